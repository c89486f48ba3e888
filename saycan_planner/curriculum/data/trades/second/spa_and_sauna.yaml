# Model-written.
about: An attendant robot that looks after the cabins, baths and guests of a day spa.
robot: {in: reception, holding: null, battery: 38}
things:
  room:
    reception: {}
    Birch Cabin: {style: Finnish sauna, locked: false, heater: stove one}
    Cedar Cabin: {style: infrared sauna, locked: true, heater: panel two}
    Marble Room: {style: steam room, locked: false, heater: boiler three}
  heater:
    stove one: {running: true, degrees: 85}
    panel two: {running: false, degrees: 45}
    boiler three: {running: false, degrees: 40}
  bath:
    whirlpool: {covered: true, degrees: 38}
    plunge pool: {covered: false, degrees: 9}
  guest:
    locker 7 guest: {in: Birch Cabin, package: bridal, member: false}
    locker 12 guest: {in: reception, package: sports recovery, member: true}
  supply:
    hooded towelling robe: {in: reception, used: false}
    Egyptian cotton towel: {in: Marble Room, used: true}
    chilled mint tea: {in: reception, used: false}
    bottle of spring water: {in: reception, used: false}
    pair of felt slippers: {in: Birch Cabin, used: true}
skills:
  go: {wordings: ["proceed to {room}", "attend the {room}", "make your way to {room}"], arguments: {room: room}, gist: driving}
  offer: {wordings: ["present the {supply} to {guest}", "furnish {guest} with the {supply}", "deliver {supply} to {guest}"], arguments: {supply: supply, guest: guest}, gist: handing things to guests}
  heat_on: {wordings: ["enable {heater}", "call for heat from {heater}", "bring {heater} out of standby"], arguments: {heater: heater}, gist: starting heaters}
  heat_off: {wordings: ["inhibit {heater}", "cancel the heat call on {heater}", "return {heater} to standby"], arguments: {heater: heater}, gist: stopping heaters}
  thermostat: {wordings: ["set {heater} to {degrees} degrees", "dial {degrees} on {heater}", "give {heater} a target of {degrees}"], arguments: {heater: heater, degrees: {from: 30, to: 105}}, gist: setting temperature}
  infuse: {wordings: ["infuse {room} with {scent}", "dispense {scent} essence in {room}", "atomise {scent} oil into {room}"], arguments: {room: room, scent: [eucalyptus, lavender, pine]}, gist: scenting}
  squeegee: {wordings: ["squeegee the floor of {room}", "clear standing water in {room}", "mop {room} dry"], arguments: {room: room}, gist: drying floors}
  lock: {wordings: ["engage the maglock on {room}", "lock {room}", "bar entry to {room}"], arguments: {room: room}, gist: locking}
  unlock: {wordings: ["release the maglock on {room}", "unlock {room}", "permit entry to {room}"], arguments: {room: room}, gist: unlocking}
  cover: {wordings: ["extend the cover over the {bath}", "deploy the {bath} thermal blanket", "cover the {bath}"], arguments: {bath: bath}, gist: covering baths}
  uncover: {wordings: ["retract the cover of the {bath}", "stow the {bath} thermal blanket", "uncover the {bath}"], arguments: {bath: bath}, gist: uncovering baths}
  bin: {wordings: ["dispose of the {supply}", "consign {supply} to refuse", "write off and bin the {supply}"], arguments: {supply: supply}, gist: throwing away}
matches:
  drinks: {kind: supply, fits: [chilled mint tea, bottle of spring water]}
  things to wear: {kind: supply, fits: [hooded towelling robe, pair of felt slippers], borderline: [Egyptian cotton towel]}
  champagne: {kind: supply, fits: []}
requests:
  - ["Doors open at ten, so whip the lid off the whirlpool.", "uncover(whirlpool)"]
  - ["Those slippers have had their day, darling. Get rid.", "bin(pair of felt slippers)"]
  - ["Would you wait for me in reception? I shall be along once I have changed.", "go(reception)"]
  - ["Give stove one a rest so the stones can cool down.", "heat_off(stove one)"]
  - ["Work your magic with the lavender in Cedar, I'll light the candles.", "infuse(Cedar Cabin | lavender)"]
  - ["Tuck the plunge pool in under its blanket, and don't bother draining it.", "cover(plunge pool)"]
  - ["Locker 12 has a massage at noon; treat him to the mint tea.", "offer(chilled mint tea | locker 12 guest)"]
  - ["Someone nearly went flying on a puddle in the Marble Room.", "squeegee(Marble Room)"]
  - ["I've booked the Cedar Cabin and the door won't let me in.", "unlock(Cedar Cabin)"]
  - ["The lady from locker 7 is gasping for some plain water.", "offer(bottle of spring water | locker 7 guest)"]
  - ["The steam room's stone cold, it isn't even on.", "heat_on(boiler three)"]
  - ["Leaves keep blowing into the plunge pool.", "cover(plunge pool)"]
  - ["There's broken glass in Marble and nobody must be able to get in.", "lock(Marble Room)"]
  - ["Warm the infrared cabin to fifty-five.", "heat_on(panel two); thermostat(panel two | 55)"]
  - ["We'd love the hammam steaming away at 46.", "heat_on(boiler three); thermostat(boiler three | 46)"]
  - ["panel two running at 60 pls", "heat_on(panel two); thermostat(panel two | 60)"]
  - ["Let Marble be heating, five degrees over what its dial says.", "heat_on(boiler three); thermostat(boiler three | 45)"]
  - ["Warm the Finnish one to ninety.", "thermostat(stove one | 90)"]
  - ["Throw out everything that's been used.", "bin(all supply (with used = true))"]
  - ["Covers on both baths.", "cover(all bath)"]
  - ["Whatever heaters are going, shut them down.", "heat_off(all heater (with running = true))"]
  - ["Lock every room save for reception and Birch.", "lock(all room (not reception) (not Birch Cabin))"]
  - ["Hold back the tea; the rest of the supplies in reception are for locker 7.", "offer(all supply (from reception) (not chilled mint tea) | locker 7 guest)"]
  - ["Open up the warmest bath.", "uncover(bath (with degrees highest))"]
  - ["The drinks have been out all day, toss them.", "bin(all drinks)"]
  - ["Hand locker 12 all the things to wear that we've got.", "offer(all things to wear | locker 12 guest)"]
  - ["The bride would like the dressing gown.", "offer(hooded towelling robe | locker 7 guest)"]
  - ["Turn off the heat in the cabin where the bride is sitting.", "heat_off(stove one)"]
  - ["Roll back the jacuzzi's top.", "uncover(whirlpool)"]
  - ["A puff of eucalyptus in the room that boiler three heats.", "infuse(Marble Room | eucalyptus)"]
  - ["Dry the floor where the slippers were left.", "squeegee(Birch Cabin)"]
  - ["Unlock the infrared sauna, get its heater on and make it smell of pine.", "unlock(Cedar Cabin); heat_on(panel two); infuse(Cedar Cabin | pine)"]
  - ["Take the water to the sports recovery chap and mop up there afterwards.", "offer(bottle of spring water | locker 12 guest); squeegee(reception)"]
  - ["End of day: all heaters off, ice bath covered, steam room locked.", "heat_off(all heater); cover(plunge pool); lock(Marble Room)"]
  - ["Bin the towel, then lock the room it was in.", "bin(Egyptian cotton towel); lock(Marble Room)"]
  - ["could you take birch down ten degrees and bring the woman in there her tea", "thermostat(stove one | 75); offer(chilled mint tea | locker 7 guest)"]
  - ["Lavender in the unlocked rooms, and the hot tub uncovered.", "infuse(all room (with locked = false) | lavender); uncover(whirlpool)"]
  - ["Start the steam, though not before you've dried the floor in there.", "squeegee(Marble Room); heat_on(boiler three)"]
  - ["Robe to our member, slippers in the rubbish, then off to Cedar with you.", "offer(hooded towelling robe | locker 12 guest); bin(pair of felt slippers); go(Cedar Cabin)"]
  - ["If nobody's in Birch, turn its stove off and lock it.", "if no guest (from Birch Cabin): heat_off(stove one); if no guest (from Birch Cabin): lock(Birch Cabin)"]
  - ["Locker 7 gets the tea if she's a member, the water otherwise.", "if locker 7 guest (with member = true): offer(chilled mint tea | locker 7 guest); else: offer(bottle of spring water | locker 7 guest)"]
  - ["In case the whirlpool is below 36, cover it.", "if whirlpool (with degrees < 36): cover(whirlpool)"]
  - ["Give my shoulders a rub, would you?", "no skill for massaging"]
  - ["Uncover the whirlpool and test its chlorine.", "no skill for testing water"]
  - ["In twenty minutes, switch off stove one.", "no skill for waiting"]
  - ["Champagne for the bride!", "offer(champagne | locker 7 guest)"]
  - ["Is the steam room's heater on?", "question state: boiler three"]
  - ["Always go easy on the pine, our regulars dislike it.", "preference"]
