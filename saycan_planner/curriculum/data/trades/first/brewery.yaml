# Model-written.
about: A cellar robot in a craft brewery that tends tanks and handles kegs.
robot: {zone: brewhouse, holding: null, battery: 72}
things:
  zone: {brewhouse: {}, cold store: {}, taproom: {}, loading dock: {}}
  tank:
    FV1: {beer: pale ale, temp_c: 19, gravity: 1024}
    FV2: {beer: stout, temp_c: 21, gravity: 1012}
    FV3: {beer: lager, temp_c: 11, gravity: 1040}
  keg:
    porter keg: {zone: cold store, litres: 50}
    pilsner keg: {zone: cold store, litres: 30}
    cider keg: {zone: loading dock, litres: 20}
    returned keg: {zone: taproom, litres: 0}
  valve:
    steam valve: {zone: brewhouse, open: true}
    CO2 valve: {zone: cold store, open: false}
    mains water valve: {zone: brewhouse, open: true}
skills:
  haul: {wordings: ["haul the {keg} to the {zone}", "deliver {keg} to {zone}", "stock the {zone} with the {keg}"], arguments: {keg: keg, zone: zone}, gist: carrying kegs}
  rinse: {wordings: ["rinse the {keg}", "flush {keg} with water", "hose out {keg}"], arguments: {keg: keg}, gist: rinsing kegs}
  sterilise: {wordings: ["sterilise the {keg}", "sanitise {keg}", "run disinfectant through {keg}"], arguments: {keg: keg}, gist: sterilising kegs}
  open: {wordings: ["open the {valve}", "turn {valve} on", "start the flow at {valve}"], arguments: {valve: valve}, gist: opening valves}
  close: {wordings: ["close the {valve}", "shut {valve} off", "stop the flow at {valve}"], arguments: {valve: valve}, gist: closing valves}
  set_temp: {wordings: ["set {tank} to {degrees} degrees", "hold {tank} at {degrees} C", "dial in {degrees} on the jacket of {tank}"], arguments: {tank: tank, degrees: {from: 0, to: 30}}, gist: setting temperature}
  hop: {wordings: ["add {grams} grams of {variety} to {tank}", "dry-hop {tank} with {grams} g {variety}", "dose {variety} hops into {tank}, {grams} grams"], arguments: {tank: tank, variety: [Citra, Saaz, Fuggle], grams: {from: 50, to: 5000}}, gist: adding hops}
  sample: {wordings: ["sample {tank}", "draw a test jar from {tank}", "take a specimen out of {tank}"], arguments: {tank: tank}, gist: sampling}
  dump: {wordings: ["dump {tank}", "send the batch in {tank} to the drain", "discard the contents of {tank}"], arguments: {tank: tank}, gist: dumping a batch}
matches:
  kegs of beer: {kind: keg, fits: [porter keg, pilsner keg]}
  wheat beer keg: {kind: keg, fits: []}
requests:
  - ["Lug the porter keg through to the taproom.", "haul(porter keg | taproom)"]
  - ["quick swill of plain water through the returned keg", "rinse(returned keg)"]
  - ["Crack the CO2 valve for us.", "open(CO2 valve)"]
  - ["Kill the steam!", "close(steam valve)"]
  - ["Pull me a bit off FV2 for the lab.", "sample(FV2)"]
  - ["Pour FV3 away, the whole lot. Yes I'm sure.", "dump(FV3)"]
  - ["Bitte, the returned keg make sterile.", "sterilise(returned keg)"]
  - ["Would you be so good as to wheel the cider keg into the cold store?", "haul(cider keg | cold store)"]
  - ["Taproom's run dry of pilsner and there's a queue.", "haul(pilsner keg | taproom)"]
  - ["FV1's infected, tastes of vinegar. It's only fit for the sewer.", "dump(FV1)"]
  - ["Someone left the mains running and the floor's flooding.", "close(mains water valve)"]
  - ["I'm trying to carbonate and no gas is coming through.", "open(CO2 valve)"]
  - ["The lab's short of a test jar of FV3.", "sample(FV3)"]
  - ["The swab shows live bacteria in the returned keg. Water won't shift that.", "sterilise(returned keg)"]
  - ["Van driver's at the loading dock asking for his porter.", "haul(porter keg | loading dock)"]
  - ["FV2 is running hot, it ought to be at 18.", "set_temp(FV2 | 18)"]
  - ["Take a sample of the stout.", "sample(FV2)"]
  - ["The barrel sat on the loading dock goes in the taproom.", "haul(cider keg | taproom)"]
  - ["Turn on the carbon dioxide.", "open(CO2 valve)"]
  - ["fermenter one down the drain", "dump(FV1)"]
  - ["Bring the pils out to where the customers drink.", "haul(pilsner keg | taproom)"]
  - ["Kilo and a half of Citra into the pale.", "hop(FV1 | Citra | 1500)"]
  - ["Let the lager come up three degrees.", "set_temp(FV3 | 14)"]
  - ["Cold crash FV2 to two.", "set_temp(FV2 | 2)"]
  - ["FV3 gets Saaz, half a kilo, and then drop it to 8 degrees.", "hop(FV3 | Saaz | 500); set_temp(FV3 | 8)"]
  - ["Samples from each tank, please.", "sample(all tank)"]
  - ["We're off home, shut any valves still open.", "close(all valve (with open = true))"]
  - ["Two kegs out of the cold store to the dock, any two.", "haul(2 keg (from cold store) | loading dock)"]
  - ["Bar FV3, put every tank on 17.", "set_temp(all tank (not FV3) | 17)"]
  - ["Sample whichever tank reads the lowest gravity.", "sample(tank (with gravity lowest))"]
  - ["All the kegs of beer are to go to the taproom.", "haul(all kegs of beer | taproom)"]
  - ["Rinse the returned keg, sanitise it and leave it in the brewhouse.", "rinse(returned keg); sterilise(returned keg); haul(returned keg | brewhouse)"]
  - ["Dump FV1, though take a sample off it first.", "sample(FV1); dump(FV1)"]
  - ["200 grams of Saaz in FV2, hang on, make that Fuggle.", "hop(FV2 | Fuggle | 200)"]
  - ["Nip into the cold store, lift the pilsner keg and run it out to the loading dock.", "haul(pilsner keg | loading dock)"]
  - ["Steam off, water off, CO2 on.", "close(steam valve); close(mains water valve); open(CO2 valve)"]
  - ["If FV2's gravity is 1012 or lower, chill it to 4, and if not just sample it.", "if FV2 (with gravity <= 1012): set_temp(FV2 | 4); else: sample(FV2)"]
  - ["Shut the steam valve if it happens to be open.", "if steam valve (with open = true): close(steam valve)"]
  - ["As long as the returned keg has zero litres in it, rinse it and then sterilise it.", "if returned keg (with litres = 0): rinse(returned keg); if returned keg (with litres = 0): sterilise(returned keg)"]
  - ["Add 500 grams of yeast to FV1.", "no skill for adding yeast"]
  - ["Sample FV3, then bottle the rest.", "no skill for bottling"]
  - ["Give it twenty minutes, then close the steam valve.", "no skill for waiting"]
  - ["Fetch the wheat beer keg to the taproom.", "haul(wheat beer keg | taproom)"]
  - ["Which tanks are warmer than 15?", "question which: tank (with temp_c > 15)"]
  - ["where's the cider got to", "question where: cider keg"]
  - ["Glad we didn't dump FV2, that stout's a cracker.", "remark"]
  - ["House rule: a keg always gets rinsed before it's sterilised.", "preference"]
  - ["Bring the keg from the cold store to the taproom.", "haul(which keg (from cold store) | taproom)"]
