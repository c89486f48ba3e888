# Model-written.
about: An events robot that sets up rooms and AV at a conference centre.
robot: {in: Foyer, holding: null, battery: 72}
things:
  room:
    Foyer: {event: registration, floor: 0, blinds: up}
    Main Auditorium: {event: keynote, floor: 0, blinds: down}
    Cedar Suite: {event: dentists' workshop, floor: 1, blinds: up}
    Willow Room: {event: press briefing, floor: 1, blinds: down}
  speaker:
    PA-1: {in: Main Auditorium, live: true, volume: 60}
    PA-2: {in: Cedar Suite, live: false, volume: 0}
    PA-3: {in: Foyer, live: false, volume: 0}
  item:
    oak lectern: {in: Main Auditorium, owner: venue, kg: 28}
    flip chart: {in: Cedar Suite, owner: venue, kg: 7}
    coffee urn: {in: Foyer, owner: caterer, kg: 12}
    pastry trolley: {in: Foyer, owner: caterer, kg: 18}
    roll-up banner: {in: Willow Room, owner: sponsor, kg: 3}
    laser pointer: {in: Cedar Suite, owner: presenter, kg: 0.1}
  recording:
    REC_001: {of: keynote, minutes: 55}
    REC_002: {of: sound check, minutes: 4}
skills:
  go: {wordings: ["attend {room}", "navigate to {room}", "station yourself in {room}"], arguments: {room: room}, gist: driving}
  porter: {wordings: ["porter the {item} to {room}", "reallocate {item} to {room}", "convey {item} into {room}"], arguments: {item: item, room: room}, gist: carrying things}
  lower: {wordings: ["deploy the blackout in {room}", "lower the blinds of {room}", "extend the shades in {room}"], arguments: {room: room}, gist: lowering blinds}
  raise: {wordings: ["stow the blackout in {room}", "raise the blinds of {room}", "retract the shades in {room}"], arguments: {room: room}, gist: raising blinds}
  wake: {wordings: ["take {speaker} out of standby", "power the amplifier of {speaker}", "make {speaker} live"], arguments: {speaker: speaker}, gist: switching speakers on}
  standby: {wordings: ["put {speaker} into standby", "depower the amplifier of {speaker}", "shut {speaker} down"], arguments: {speaker: speaker}, gist: switching speakers off}
  gain: {wordings: ["trim the gain of {speaker} to {level}", "set {speaker} fader at {level}", "select output level {level} on {speaker}"], arguments: {speaker: speaker, level: {from: 0, to: 100}}, gist: setting volume}
  seat: {wordings: ["configure {room} in {layout} style for {seats}", "lay out {seats} chairs in {room} as {layout}", "reset {room} to {layout} with {seats} places"], arguments: {room: room, layout: [theatre, boardroom, cabaret], seats: {from: 4, to: 400}}, gist: arranging seats}
  vacuum: {wordings: ["run a carpet pass in {room}", "vacuum {room}", "extract floor debris from {room}"], arguments: {room: room}, gist: vacuuming}
  publish: {wordings: ["publish {recording} to the portal", "upload {recording}", "release {recording} to delegates"], arguments: {recording: recording}, gist: publishing recordings}
  erase: {wordings: ["purge {recording}", "erase {recording} for good", "delete {recording} from storage"], arguments: {recording: recording}, gist: erasing recordings}
  dock: {wordings: ["dock at the charger", "replenish the battery", "begin a charge cycle"], gist: charging}
matches:
  refreshments: {kind: item, fits: [coffee urn, pastry trolley]}
  presentation aids: {kind: item, fits: [oak lectern, flip chart, laser pointer], borderline: [roll-up banner]}
  wheelchair ramp: {kind: item, fits: []}
requests:
  - ["Somebody swore on REC_002. Make it vanish off the face of the earth.", "erase(REC_002)"]
  - ["Doors are at 8.30, so whizz the hoover round the Foyer.", "vacuum(Foyer)"]
  - ["Hang about in the Willow Room for me, would you?", "go(Willow Room)"]
  - ["Let some daylight into the auditorium so people stay awake.", "raise(Main Auditorium)"]
  - ["Flip chart to Willow. Don't worry about pens, I'm bringing my own.", "porter(flip chart | Willow Room)"]
  - ["Go and get some juice in you, it's a long day tomorrow.", "dock()"]
  - ["Pull the plug on PA-1 while I phone the engineer.", "standby(PA-1)"]
  - ["We can't see the slides in Cedar for the sun.", "lower(Cedar Suite)"]
  - ["There are crumbs trodden all over the Willow Room carpet.", "vacuum(Willow Room)"]
  - ["Delegates keep complaining that the keynote video isn't online.", "publish(REC_001)"]
  - ["I'm on stage in the Main Auditorium and I haven't got the laser pointer!", "porter(laser pointer | Main Auditorium)"]
  - ["PA-1 is deafening, 40 would be plenty.", "gain(PA-1 | 40)"]
  - ["A dozen directors are about to turn up to Willow expecting a boardroom set-up.", "seat(Willow Room | boardroom | 12)"]
  - ["Can we have the Foyer speaker playing at 25?", "wake(PA-3); gain(PA-3 | 25)"]
  - ["The dentists need their PA running at half of full volume.", "wake(PA-2); gain(PA-2 | 50)"]
  - ["PA-3 blasting at max, go", "wake(PA-3); gain(PA-3 | 100)"]
  - ["I would like that sound comes from PA-2, as loud as PA-1 is.", "wake(PA-2); gain(PA-2 | 60)"]
  - ["Can we have the auditorium speaker playing at 75?", "gain(PA-1 | 75)"]
  - ["Whatever belongs to the caterers, take it up to Cedar.", "porter(all item (with owner = caterer) | Cedar Suite)"]
  - ["Hoover the ground floor rooms.", "vacuum(all room (with floor = 0))"]
  - ["Put both recordings on the website.", "publish(all recording)"]
  - ["Speakers off.", "standby(all speaker)"]
  - ["Black out everywhere apart from the Foyer and Willow.", "lower(all room (not Foyer) (not Willow Room))"]
  - ["I'll manage the light stuff, you take the heaviest item down to the Foyer.", "porter(item (with kg highest) | Foyer)"]
  - ["The journalists are starving, get the refreshments to the Willow Room.", "porter(all refreshments | Willow Room)"]
  - ["Gather all presentation aids in Willow.", "porter(all presentation aids | Willow Room)"]
  - ["Theatre style for forty wherever the press briefing is.", "seat(Willow Room | theatre | 40)"]
  - ["The sponsor's thingy should stand at registration.", "porter(roll-up banner | Foyer)"]
  - ["Shut off the speaker in the room with the podium.", "standby(PA-1)"]
  - ["wipe the four minute clip", "erase(REC_002)"]
  - ["Open the blinds in the room where REC_001's event is held.", "raise(Main Auditorium)"]
  - ["Take the lectern to the dentists, drop the blinds there and switch their speaker on.", "porter(oak lectern | Cedar Suite); lower(Cedar Suite); wake(PA-2)"]
  - ["Upload the keynote, scrap the sound check, then go charge.", "publish(REC_001); erase(REC_002); dock()"]
  - ["Clear everything out of Cedar into the Foyer and then do it cabaret for 48.", "porter(all item (from Cedar Suite) | Foyer); seat(Cedar Suite | cabaret | 48)"]
  - ["Auditorium wants a vacuum, and its PA ten lower.", "vacuum(Main Auditorium); gain(PA-1 | 50)"]
  - ["so um the urn goes to willow, blinds up in there, and the banner comes out to the foyer", "porter(coffee urn | Willow Room); raise(Willow Room); porter(roll-up banner | Foyer)"]
  - ["After you've vacuumed the first-floor rooms, come and find me at registration.", "vacuum(all room (with floor = 1)); go(Foyer)"]
  - ["Three hundred, theatre, Main Auditorium; flip chart in there too; PA-3 on; and dock.", "seat(Main Auditorium | theatre | 300); porter(flip chart | Main Auditorium); wake(PA-3); dock()"]
  - ["Kindly shade the Foyer and move the venue's own kit into it.", "lower(Foyer); porter(all item (with owner = venue) | Foyer)"]
  - ["Under 30 percent battery, charge. Otherwise hoover Cedar.", "if robot (with battery < 30): dock(); else: vacuum(Cedar Suite)"]
  - ["If Willow's blinds are down, put them up.", "if Willow Room (with blinds = down): raise(Willow Room)"]
  - ["Only publish REC_001 if it runs under an hour.", "if REC_001 (with minutes < 60): publish(REC_001)"]
  - ["It's freezing in Cedar, turn the heating up.", "no skill for adjusting the heating"]
  - ["Banner to the Foyer and print twenty more name badges.", "no skill for printing badges"]
  - ["At quarter past two, lower the Cedar blinds.", "no skill for waiting"]
  - ["We need the wheelchair ramp in the Main Auditorium.", "porter(wheelchair ramp | Main Auditorium)"]
  - ["Is PA-2 on at the moment?", "question state: PA-2"]
  - ["Don't move the coffee urn.", "remark"]
