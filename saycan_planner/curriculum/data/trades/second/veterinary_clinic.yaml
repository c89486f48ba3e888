# Model-written.
about: A nursing assistant robot in a small-animal veterinary clinic.
robot: {room: prep room, holding: null, battery: 62}
things:
  room: {prep room: {}, theatre: {}, recovery ward: {}, waiting room: {}}
  patient:
    Biscuit: {room: recovery ward, species: dog, kg: 28, fasting: false}
    Mochi: {room: prep room, species: cat, kg: 4, fasting: true}
    Clover: {room: recovery ward, species: rabbit, kg: 2, fasting: false}
    Captain: {room: waiting room, species: parrot, kg: 0.4, fasting: false}
    Noodle: {room: recovery ward, species: python, kg: 3, fasting: true}
  heat pad:
    HP1: {under: Mochi, active: false, celsius: 35}
    HP2: {under: Clover, active: false, celsius: 36}
    HP3: {under: Noodle, active: true, celsius: 30}
  instrument:
    curved artery forceps: {used_on: Biscuit, sterile: false, damaged: false}
    dental scaler: {used_on: Clover, sterile: false, damaged: true}
    number 3 scalpel: {used_on: none, sterile: true, damaged: false}
    suture scissors: {used_on: none, sterile: true, damaged: true}
skills:
  go: {wordings: ["go to the {room}", "attend in {room}", "relocate base to {room}"], arguments: {room: room}, gist: driving}
  transfer: {wordings: ["transfer {patient} to the {room}", "trolley {patient} through to {room}", "admit {patient} to {room}"], arguments: {patient: patient, room: room}, gist: moving animals}
  feed: {wordings: ["dispense {grams} g of ration to {patient}", "feed {patient} {grams} grams", "portion out {grams} g for {patient}"], arguments: {patient: patient, grams: {from: 5, to: 500}}, gist: feeding}
  water: {wordings: ["replenish the drinker of {patient}", "offer oral fluids to {patient}", "fill the water bowl for {patient}"], arguments: {patient: patient}, gist: giving water}
  measure: {wordings: ["record the {sign} of {patient}", "take {sign} obs on {patient}", "chart {sign} for {patient}"], arguments: {patient: patient, sign: [weight, temperature, pulse]}, gist: taking observations}
  disinfect: {wordings: ["disinfect the {room}", "carry out a terminal clean of {room}", "apply biocide to the {room} surfaces"], arguments: {room: room}, gist: cleaning rooms}
  rinse: {wordings: ["rinse the {instrument}", "flush gross soil from {instrument}", "cold-wash the {instrument}"], arguments: {instrument: instrument}, gist: rinsing}
  autoclave: {wordings: ["autoclave the {instrument}", "run {instrument} through a 134 C steam cycle", "sterilise the {instrument}"], arguments: {instrument: instrument}, gist: sterilising}
  pad_on: {wordings: ["activate {pad}", "commence warming on {pad}", "supply current to {pad}"], arguments: {pad: heat pad}, gist: switching pads on}
  pad_off: {wordings: ["deactivate {pad}", "cease warming on {pad}", "cut current to {pad}"], arguments: {pad: heat pad}, gist: switching pads off}
  pad_set: {wordings: ["set {pad} to {celsius} degrees", "select {celsius} C on {pad}", "regulate {pad} at {celsius}"], arguments: {pad: heat pad, celsius: {from: 25, to: 42}}, gist: setting pad temperature}
  condemn: {wordings: ["condemn the {instrument}", "drop {instrument} in the sharps bin", "permanently dispose of the {instrument}"], arguments: {instrument: instrument}, gist: discarding instruments}
matches:
  mammals: {kind: patient, fits: [Biscuit, Mochi, Clover]}
  cutting instruments: {kind: instrument, fits: [number 3 scalpel, suture scissors]}
  hamster: {kind: patient, fits: []}
requests:
  - ["Mochi's spay is at eleven, so wheel her into theatre now.", "transfer(Mochi | theatre)"]
  - ["The scaler has scraped its last tooth. Sling it.", "condemn(dental scaler)"]
  - ["I'm going to scrub up, meet me in theatre.", "go(theatre)"]
  - ["Pop Biscuit on the scales so I can work out his dose.", "measure(Biscuit | weight)"]
  - ["Don't sterilise the forceps yet, only run them under the tap.", "rinse(curved artery forceps)"]
  - ["Blitz the waiting room, evening surgery starts at five.", "disinfect(waiting room)"]
  - ["Let Captain wet his whistle while I ring the owner.", "water(Captain)"]
  - ["Biscuit's panting and his bowl is bone dry.", "water(Biscuit)"]
  - ["A puppy with parvo has been sick all over the prep room.", "disinfect(prep room)"]
  - ["I can't operate with forceps that aren't sterile.", "autoclave(curved artery forceps)"]
  - ["Poor Clover's shivering on a cold mat.", "pad_on(HP2)"]
  - ["We still don't know whether the cat has a fever.", "measure(Mochi | temperature)"]
  - ["The dog's family are in the waiting room, ready to take him home.", "transfer(Biscuit | waiting room)"]
  - ["Keep Mochi warm at 38.", "pad_on(HP1); pad_set(HP1 | 38)"]
  - ["Bunny's mat should be heating at thirty-seven.", "pad_on(HP2); pad_set(HP2 | 37)"]
  - ["HP1 going at 39 stat", "pad_on(HP1); pad_set(HP1 | 39)"]
  - ["I'd like HP2 working, but two degrees cooler than it's set.", "pad_on(HP2); pad_set(HP2 | 34)"]
  - ["Keep Noodle warm at 32.", "pad_set(HP3 | 32)"]
  - ["Everything that isn't sterile, into the steamer.", "autoclave(all instrument (with sterile = false))"]
  - ["Heart rates on the nil-by-mouth patients, please.", "measure(all patient (with fasting = true) | pulse)"]
  - ["Throw away both broken instruments.", "condemn(all instrument (with damaged = true))"]
  - ["Fresh water for everyone in recovery other than the snake.", "water(all patient (from recovery ward) (not Noodle))"]
  - ["I've mopped theatre and prep, can you do the rest?", "disinfect(all room (not theatre) (not prep room))"]
  - ["Our heaviest patient gets 300 grams.", "feed(patient (with kg highest) | 300)"]
  - ["Temps on all the mammals.", "measure(all mammals | temperature)"]
  - ["Swill off the cutting instruments.", "rinse(all cutting instruments)"]
  - ["Twenty grams of food for the bird.", "feed(Captain | 20)"]
  - ["Turn off the reptile's heat mat.", "pad_off(HP3)"]
  - ["Sterilise the tool we used on the dog.", "autoclave(curved artery forceps)"]
  - ["Who's lying on HP2? Take their pulse, anyway.", "measure(Clover | pulse)"]
  - ["Sanitise the room the parrot's in.", "disinfect(waiting room)"]
  - ["Take the cat to recovery and switch her pad on.", "transfer(Mochi | recovery ward); pad_on(HP1)"]
  - ["Rinse what we used on the rabbit, autoclave it, then clean theatre.", "rinse(dental scaler); autoclave(dental scaler); disinfect(theatre)"]
  - ["biscuit needs weighing then quarter of a kilo of kibble and a drink", "measure(Biscuit | weight); feed(Biscuit | 250); water(Biscuit)"]
  - ["Bring Captain through to prep once you've disinfected it.", "disinfect(prep room); transfer(Captain | prep room)"]
  - ["Weigh anyone under five kilos, and bin the scissors.", "measure(all patient (with kg < 5) | weight); condemn(suture scissors)"]
  - ["Python's pad up one degree, his temperature charted, then come to the waiting room.", "pad_set(HP3 | 31); measure(Noodle | temperature); go(waiting room)"]
  - ["All the mats off, and Clover can have 40 g of pellets.", "pad_off(all heat pad); feed(Clover | 40)"]
  - ["Put the parrot in with the dog, then mop where the parrot was.", "transfer(Captain | recovery ward); disinfect(waiting room)"]
  - ["Unless Mochi is fasting, give her 50 grams.", "if Mochi (with fasting = false): feed(Mochi | 50)"]
  - ["Scalpel damaged? Then bin it. Otherwise autoclave it.", "if number 3 scalpel (with damaged = true): condemn(number 3 scalpel); else: autoclave(number 3 scalpel)"]
  - ["If there's no animal in theatre, give it a deep clean.", "if no patient (from theatre): disinfect(theatre)"]
  - ["Biscuit's claws could do with a trim.", "no skill for trimming claws"]
  - ["Weigh Clover and give her the booster jab.", "no skill for vaccinating"]
  - ["Let Biscuit come round for two hours before you feed him 100 g.", "no skill for waiting"]
  - ["Fetch the hamster into prep.", "transfer(hamster | prep room)"]
  - ["Which of them are being starved today?", "question which: patient (with fasting = true)"]
  - ["You were ever so gentle with that rabbit, thank you.", "remark"]
