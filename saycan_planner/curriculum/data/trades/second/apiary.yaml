# Model-written.
about: A field robot that tends beehives and extracts honey for a small bee farm.
robot: {at: honey shed, holding: null, battery: 44}
things:
  site: {honey shed: {}, orchard: {}, heather moor: {}}
  hive:
    hive_1: {at: orchard, paint: blue, queen: Carniolan, mites: 2}
    hive_2: {at: orchard, paint: yellow, queen: Buckfast, mites: 14}
    hive_3: {at: heather moor, paint: white, queen: Italian, mites: 7}
    hive_4: {at: orchard, paint: white, queen: none, mites: 0}
  super:
    super A: {from_hive: hive_1, forage: apple, capped: true, kg: 13}
    super B: {from_hive: hive_2, forage: clover, capped: false, kg: 6}
    super C: {from_hive: hive_3, forage: heather, capped: true, kg: 17}
    super D: {from_hive: hive_4, forage: lime tree, capped: false, kg: 3}
  machine:
    radial extractor: {at: honey shed, running: false, rpm: 100}
    cappings spinner: {at: honey shed, running: false, rpm: 150}
    creaming paddle: {at: honey shed, running: true, rpm: 30}
skills:
  go: {wordings: ["drive to the {site}", "make for the {site}", "head to waypoint {site}"], arguments: {site: site}, gist: driving}
  relocate: {wordings: ["migrate {hive} to the {site}", "re-site {hive} at the {site}", "cart {hive} to the {site}"], arguments: {hive: hive, site: site}, gist: moving hives}
  smoke: {wordings: ["smoke {hive}", "work the bellows at {hive}", "subdue {hive} with smoke"], arguments: {hive: hive}, gist: calming bees}
  feed: {wordings: ["feed {hive} with {food}", "charge the feeder of {hive} with {food}", "supply {food} to {hive}"], arguments: {hive: hive, food: [syrup, fondant, pollen]}, gist: feeding}
  treat: {wordings: ["sublimate oxalic acid in {hive}", "apply varroa control to {hive}", "treat {hive} for mites"], arguments: {hive: hive}, gist: treating mites}
  narrow: {wordings: ["insert the entrance block of {hive}", "restrict the entrance of {hive}", "fit the reducer to {hive}"], arguments: {hive: hive}, gist: narrowing entrances}
  widen: {wordings: ["withdraw the entrance block of {hive}", "give {hive} its full entrance", "pull the reducer from {hive}"], arguments: {hive: hive}, gist: widening entrances}
  harvest: {wordings: ["harvest {super}", "take the honey crop from {super}", "clear and collect {super}"], arguments: {super: super}, gist: harvesting honey}
  start: {wordings: ["engage the drive of the {machine}", "start the {machine}", "clutch in the {machine}"], arguments: {machine: machine}, gist: starting machines}
  stop: {wordings: ["disengage the drive of the {machine}", "stop the {machine}", "clutch out the {machine}"], arguments: {machine: machine}, gist: stopping machines}
  speed: {wordings: ["set the {machine} to {rpm} rpm", "govern the {machine} at {rpm}", "select {rpm} revs on the {machine}"], arguments: {machine: machine, rpm: {from: 10, to: 400}}, gist: setting speed}
  burn: {wordings: ["incinerate {hive}", "destroy {hive} by fire", "burn {hive} in the pit"], arguments: {hive: hive}, gist: burning hives}
matches:
  tree blossom honey: {kind: super, fits: [super A, super D]}
  centrifuges: {kind: machine, fits: [radial extractor, cappings spinner]}
  wax melter: {kind: machine, fits: []}
requests:
  - ["Inspector confirmed foulbrood in hive 4. Torch it, I'm afraid.", "burn(hive_4)"]
  - ["Market's on Saturday, so rob the girls of super C.", "harvest(super C)"]
  - ["I'll walk up after lunch; you go on ahead and wait on the moor.", "go(heather moor)"]
  - ["Couple of puffs for hive 1 so I can mark the queen.", "smoke(hive_1)"]
  - ["Don't lift any frames, just give number two a drink of sugar water.", "feed(hive_2 | syrup)"]
  - ["That's quite enough from the creaming paddle, I'll do the jars myself.", "stop(creaming paddle)"]
  - ["Vape hive 3 with the oxalic, winter's only weeks off.", "treat(hive_3)"]
  - ["The yellow hive is crawling with varroa.", "treat(hive_2)"]
  - ["Wasps are strolling into hive 4, that doorway's far too big to defend.", "narrow(hive_4)"]
  - ["Real traffic jam at hive 1, the foragers can't squeeze through the gap.", "widen(hive_1)"]
  - ["Hive 3's in a foul temper and I need them docile.", "smoke(hive_3)"]
  - ["The heather's over, so hive 3 ought to be in the orchard.", "relocate(hive_3 | orchard)"]
  - ["hive 2 has eaten every scrap of its fondant", "feed(hive_2 | fondant)"]
  - ["Spin the extractor at 250.", "start(radial extractor); speed(radial extractor | 250)"]
  - ["Let's have the cappings spinner whirling at three hundred.", "start(cappings spinner); speed(cappings spinner | 300)"]
  - ["New comb, so the extractor should be turning at half its set speed.", "start(radial extractor); speed(radial extractor | 50)"]
  - ["Cappings machine must work now on 180 rpm please.", "start(cappings spinner); speed(cappings spinner | 180)"]
  - ["Spin the paddle at 45.", "speed(creaming paddle | 45)"]
  - ["Take off whatever's sealed over.", "harvest(all super (with capped = true))"]
  - ["Colonies with more than five mites get the acid.", "treat(all hive (with mites > 5))"]
  - ["Reducers in on both white ones.", "narrow(all hive (with paint = white))"]
  - ["The blue one stays behind; the rest of the orchard hives go up to the moor.", "relocate(all hive (from orchard) (not hive_1) | heather moor)"]
  - ["Syrup all round except for 1 and 3.", "feed(all hive (not hive_1) (not hive_3) | syrup)"]
  - ["Bring in the heaviest super.", "harvest(super (with kg highest))"]
  - ["A customer's asking for tree blossom honey, so harvest all we have.", "harvest(all tree blossom honey)"]
  - ["Switch the centrifuges on.", "start(all centrifuges)"]
  - ["Pollen patty for the Buckfasts.", "feed(hive_2 | pollen)"]
  - ["Collect the super that belongs to the blue hive.", "harvest(super A)"]
  - ["Wheel the queenless colony to the shed.", "relocate(hive_4 | honey shed)"]
  - ["Smoke the bees that are making the clover honey.", "smoke(hive_2)"]
  - ["Nip over to where the Italians live.", "go(heather moor)"]
  - ["Smoke the Carniolans, take their super, and give them syrup to make up for it.", "smoke(hive_1); harvest(super A); feed(hive_1 | syrup)"]
  - ["Harvest the heather honey then dose its hive for mites.", "harvest(super C); treat(hive_3)"]
  - ["Move yellow up to the moor and open its entrance right out.", "relocate(hive_2 | heather moor); widen(hive_2)"]
  - ["paddle off extractor on then come down the orchard", "stop(creaming paddle); start(radial extractor); go(orchard)"]
  - ["Burn number four and, after that, narrow the doors on whatever's on the moor.", "burn(hive_4); narrow(all hive (from heather moor))"]
  - ["Fondant for the Italians, but first pull any super over ten kilos.", "harvest(all super (with kg > 10)); feed(hive_3 | fondant)"]
  - ["Ten more revs on the creamer, and hive 2 wants its mite treatment.", "speed(creaming paddle | 40); treat(hive_2)"]
  - ["Put hive 1 next to the Italian colony, then pollen for 1 and 3.", "relocate(hive_1 | heather moor); feed(hive_1 | pollen); feed(hive_3 | pollen)"]
  - ["Harvest super B only if it's capped.", "if super B (with capped = true): harvest(super B)"]
  - ["Mite count ten or more on hive 3? Then treat it, else give it syrup.", "if hive_3 (with mites >= 10): treat(hive_3); else: feed(hive_3 | syrup)"]
  - ["If you've over 40 percent battery, drive up to the moor.", "if robot (with battery > 40): go(heather moor)"]
  - ["Catch that swarm hanging in the plum tree.", "no skill for catching swarms"]
  - ["Harvest super A and put it into jars.", "no skill for bottling honey"]
  - ["Hold off until dusk and then move hive 2 to the moor.", "no skill for waiting"]
  - ["Get the wax melter going.", "start(wax melter)"]
  - ["Where are the Buckfasts these days?", "question where: hive_2"]
  - ["Only stung twice today, a personal best.", "remark"]
