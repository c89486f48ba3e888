# Model-written.
about: A warden's robot that looks after pitches, deliveries and facilities on a campsite.
robot: {at: reception, holding: null, battery: 57}
things:
  place:
    reception: {}
    pitch 3: {guest: Okafor, unit: tent, nights_left: 1, hookup_live: false}
    pitch 8: {guest: Lindqvist, unit: caravan, nights_left: 6, hookup_live: true}
    pitch 11: {guest: Moreau, unit: tent, nights_left: 3, hookup_live: true}
    pitch 15: {guest: none, unit: none, hookup_live: false}
  item:
    sack of logs: {at: reception, owner: site, damaged: false}
    bag of charcoal: {at: reception, owner: site, damaged: false}
    folding chair: {at: pitch 15, owner: site, damaged: true}
    camping stool: {at: pitch 11, owner: site, damaged: false}
    brown parcel: {at: reception, owner: Lindqvist, damaged: false}
    rubber mallet: {at: pitch 8, owner: Okafor, damaged: false}
  heater:
    HW1: {heats: showers, running: false, degrees: 35}
    HW2: {heats: hot tub, running: false, degrees: 30}
    HW3: {heats: dishwashing sinks, running: true, degrees: 50}
  barrier: {entry boom: {raised: false}, exit boom: {raised: true}}
skills:
  go: {wordings: ["trundle to {place}", "set course for {place}", "go to {place}"], arguments: {place: place}, gist: driving}
  deliver: {wordings: ["cart the {item} to {place}", "drop off the {item} at {place}", "haul {item} over to {place}"], arguments: {item: item, place: place}, gist: delivering}
  mow: {wordings: ["mow {place} on the {cut} setting", "run the cutting deck over {place} at {cut} height", "give {place} a {cut} cut"], arguments: {place: place, cut: [short, medium, long]}, gist: mowing}
  litter_pick: {wordings: ["litter-pick {place}", "collect loose refuse from {place}", "do a debris pass of {place}"], arguments: {place: place}, gist: picking litter}
  connect: {wordings: ["make the hook-up at {place} live", "energise the bollard at {place}", "enable mains supply to {place}"], arguments: {place: place}, gist: connecting power}
  disconnect: {wordings: ["make the hook-up at {place} dead", "isolate the bollard at {place}", "disable mains supply to {place}"], arguments: {place: place}, gist: disconnecting power}
  raise: {wordings: ["raise the {barrier}", "drive the {barrier} to vertical", "lift the arm of the {barrier}"], arguments: {barrier: barrier}, gist: raising barriers}
  lower: {wordings: ["lower the {barrier}", "drive the {barrier} to horizontal", "rest the arm of the {barrier}"], arguments: {barrier: barrier}, gist: lowering barriers}
  ignite: {wordings: ["ignite {heater}", "start the burner of {heater}", "put {heater} into service"], arguments: {heater: heater}, gist: starting heaters}
  shut_down: {wordings: ["shut down {heater}", "extinguish the burner of {heater}", "take {heater} out of service"], arguments: {heater: heater}, gist: stopping heaters}
  set_temp: {wordings: ["set {heater} to {degrees} degrees", "dial {degrees} on the {heater} thermostat", "adjust the {heater} setpoint to {degrees}"], arguments: {heater: heater, degrees: {from: 20, to: 65}}, gist: setting temperature}
  compact: {wordings: ["crush the {item} in the compactor", "dispose of the {item} for good", "compact {item} as waste"], arguments: {item: item}, gist: destroying things}
matches:
  fuel: {kind: item, fits: [sack of logs, bag of charcoal]}
  seating: {kind: item, fits: [folding chair, camping stool]}
  air bed: {kind: item, fits: []}
requests:
  - ["That folding chair's had its day, chuck it.", "compact(folding chair)"]
  - ["New lot arrive at three, so give 15 a haircut, nice and short.", "mow(pitch 15 | short)"]
  - ["Go and wait outside pitch 11, I'm five minutes behind you.", "go(pitch 11)"]
  - ["Can we get some juice on pitch 3 so I can charge my phone?", "connect(pitch 3)"]
  - ["Pull the plug on 11. Don't speak to them, I'll explain it myself.", "disconnect(pitch 11)"]
  - ["We're toasting marshmallows tonight! Send the logs round to pitch 8.", "deliver(sack of logs | pitch 8)"]
  - ["Open sesame on the entry boom, the bread van's here.", "raise(entry boom)"]
  - ["Pitch 15 is strewn with cans and crisp packets.", "litter_pick(pitch 15)"]
  - ["Hello, we are pitch 3, from our socket comes no electricity.", "connect(pitch 3)"]
  - ["I'm stuck outside with a caravan and a pole across the way in.", "raise(entry boom)"]
  - ["People keep sneaking in through the exit because it's been left up.", "lower(exit boom)"]
  - ["Barbecue's all set up on 11 and we've no charcoal.", "deliver(bag of charcoal | pitch 11)"]
  - ["HW3 is burning gas for nothing, the sinks are closed for the season.", "shut_down(HW3)"]
  - ["Warm the hot tub up to 38 for us, would you?", "ignite(HW2); set_temp(HW2 | 38)"]
  - ["Shower water needs heating to forty-two.", "ignite(HW1); set_temp(HW1 | 42)"]
  - ["HW1 going at 45 please", "ignite(HW1); set_temp(HW1 | 45)"]
  - ["I'd like the jacuzzi heating away at six degrees above what's on its dial.", "ignite(HW2); set_temp(HW2 | 36)"]
  - ["Washing-up water needs heating to fifty-five.", "set_temp(HW3 | 55)"]
  - ["Pick up the rubbish wherever there's a tent.", "litter_pick(all place (with unit = tent))"]
  - ["Curfew. Both barriers down.", "lower(all barrier)"]
  - ["Anything broken goes in the crusher.", "compact(all item (with damaged = true))"]
  - ["Leave the parcel, but the rest of the stuff at reception goes to 15.", "deliver(all item (from reception) (not brown parcel) | pitch 15)"]
  - ["Light the boilers, just not the hot tub's.", "ignite(all heater (not HW2))"]
  - ["Medium mow for the pitch with the most nights still to go.", "mow(place (with nights_left highest) | medium)"]
  - ["Pitch 3 have bought all the fuel we've got, run it over.", "deliver(all fuel | pitch 3)"]
  - ["Round up everything you can sit on, all the seating, and bring it to reception.", "deliver(all seating | reception)"]
  - ["Take the parcel to whoever it's for.", "deliver(brown parcel | pitch 8)"]
  - ["The Moreaus have ordered firewood.", "deliver(sack of logs | pitch 11)"]
  - ["Cut the electric to the caravan.", "disconnect(pitch 8)"]
  - ["That peg hammer should go back to its owner's pitch.", "deliver(rubber mallet | pitch 3)"]
  - ["Do the grass on the vacant pitch, long setting.", "mow(pitch 15 | long)"]
  - ["Bin the broken chair, then litter-pick where it was and put the power on there.", "compact(folding chair); litter_pick(pitch 15); connect(pitch 15)"]
  - ["Let the car at the entrance in and get the shower boiler lit.", "raise(entry boom); ignite(HW1)"]
  - ["Okafors want the stool, and their hook-up switching on.", "deliver(camping stool | pitch 3); connect(pitch 3)"]
  - ["erm heaters off exit barrier down and then back to reception with you", "shut_down(all heater); lower(exit boom); go(reception)"]
  - ["Charcoal to the Lindqvists, and bring the mallet that's lying there back to reception.", "deliver(bag of charcoal | pitch 8); deliver(rubber mallet | reception)"]
  - ["Moreaus are off early: power off, rubbish up, grass short, stool to reception.", "disconnect(pitch 11); litter_pick(pitch 11); mow(pitch 11 | short); deliver(camping stool | reception)"]
  - ["Kill whatever hook-ups are live, and turn the sinks down to 40.", "disconnect(all place (with hookup_live = true)); set_temp(HW3 | 40)"]
  - ["Once you've dropped the logs with the caravan people, tidy the litter round reception.", "deliver(sack of logs | pitch 8); litter_pick(reception)"]
  - ["If the stool's damaged scrap it, else it goes to pitch 8.", "if camping stool (with damaged = true): compact(camping stool); else: deliver(camping stool | pitch 8)"]
  - ["Supposing the Okafors have more than two nights left, hook them up to the mains.", "if pitch 3 (with nights_left > 2): connect(pitch 3)"]
  - ["Drop the exit boom if it's up.", "if exit boom (with raised = true): lower(exit boom)"]
  - ["Could you put our tent up for us? We're hopeless.", "no skill for pitching tents"]
  - ["Litter-pick 15 and unblock the gents' toilet.", "no skill for unblocking toilets"]
  - ["At ten tonight, lower the exit boom.", "no skill for waiting"]
  - ["We'd like an air bed on pitch 11, please.", "deliver(air bed | pitch 11)"]
  - ["Anyone seen the Okafors' mallet? Where is it?", "question where: rubber mallet"]
  - ["From now on, no mowing before nine in the morning.", "preference"]
