# Model-written.
about: A floor-cleaning robot that works in a secondary school.
robot: {location: caretaker store, battery: 55, tank_litres: 12}
things:
  area:
    caretaker store: {surface: concrete, dirty: false, size_m2: 12}
    sports hall: {surface: wood, dirty: true, size_m2: 600}
    canteen: {surface: vinyl, dirty: true, size_m2: 280}
    library: {surface: carpet, dirty: false, size_m2: 150}
    Chemistry Lab: {surface: vinyl, dirty: false, size_m2: 90}
    Room 7B: {surface: carpet, dirty: true, size_m2: 55}
    main corridor: {surface: tile, dirty: true, size_m2: 200}
  door:
    gym door: {location: sports hall, locked: true}
    lab door: {location: Chemistry Lab, locked: false}
  bin:
    blue recycling bin: {location: library, percent_full: 40}
    food waste bin: {location: canteen, percent_full: 95}
    litter bin: {location: main corridor, percent_full: 70}
skills:
  go: {wordings: ["go to the {area}", "drive into {area}", "head for the {area}"], arguments: {area: area}, gist: driving}
  vacuum: {wordings: ["vacuum the {area}", "suck up the dust in {area}", "run the vacuum over {area}"], arguments: {area: area}, gist: vacuuming}
  mop: {wordings: ["mop the {area}", "wet-clean the floor of {area}", "wash the {area} floor"], arguments: {area: area}, gist: mopping}
  polish: {wordings: ["polish the {area} to a {finish} finish", "buff {area} {finish}", "apply {finish} polish in {area}"], arguments: {area: area, finish: [matt, satin, gloss]}, gist: polishing floors}
  lock: {wordings: ["lock the {door}", "secure {door}", "turn the key to lock {door}"], arguments: {door: door}, gist: locking}
  unlock: {wordings: ["unlock the {door}", "release the lock on {door}", "unbolt {door}"], arguments: {door: door}, gist: unlocking}
  empty: {wordings: ["empty the {bin}", "throw away the contents of {bin}", "tip {bin} into the compactor"], arguments: {bin: bin}, gist: emptying bins}
  fill: {wordings: ["fill the water tank to {litres} litres", "take on water up to {litres} litres", "bring the tank level to {litres} L"], arguments: {litres: {from: 1, to: 40}}, gist: filling the tank}
  charge: {wordings: ["charge the battery", "return to the charger", "recharge"], gist: charging}
matches:
  rooms where lessons or sport take place: {kind: area, fits: [sports hall, Chemistry Lab, Room 7B], borderline: [library]}
  staff room: {kind: area, fits: []}
requests:
  - ["Hoover 7B for me, would you?", "vacuum(Room 7B)"]
  - ["canteen. wet mop and suds. go", "mop(canteen)"]
  - ["Kindly make your way over to the library.", "go(library)"]
  - ["get that lab door locked up", "lock(lab door)"]
  - ["Chuck out whatever's in the litter bin.", "empty(litter bin)"]
  - ["Please you make washing of floor in main corridor", "mop(main corridor)"]
  - ["Take the lock off the gym door, ta.", "unlock(gym door)"]
  - ["Off to your dock and juice up.", "charge()"]
  - ["Year 8 have left pencil shavings all over the carpet in 7B.", "vacuum(Room 7B)"]
  - ["There's a puddle of orange squash on the canteen floor and someone's going to slip.", "mop(canteen)"]
  - ["My PE class is stuck outside, the gym door's locked and I've no key.", "unlock(gym door)"]
  - ["Can't fit one more banana skin in the food waste bin.", "empty(food waste bin)"]
  - ["Anyone could wander in through the lab door and get at the acids. It shouldn't be left unlocked.", "lock(lab door)"]
  - ["You won't last the evening shift on that battery.", "charge()"]
  - ["The head wants the sports hall floor at a high gloss.", "polish(sports hall | gloss)"]
  - ["You're wanted in the Chemistry Lab.", "go(Chemistry Lab)"]
  - ["Mop where the kids eat their lunch.", "mop(canteen)"]
  - ["empty the bin by the bookshelves in the library", "empty(blue recycling bin)"]
  - ["Give the hallway a going-over with the vac.", "vacuum(main corridor)"]
  - ["The room with the Bunsen burners needs mopping.", "mop(Chemistry Lab)"]
  - ["Unlock the way into the sports hall.", "unlock(gym door)"]
  - ["Top your tank up to halfway.", "fill(20)"]
  - ["Put ten more litres in on top of what you've got.", "fill(22)"]
  - ["Polish the corridor, but no shine at all please, the flat finish.", "polish(main corridor | matt)"]
  - ["tank to sixty litres", "fill(60)"]
  - ["Every bin emptied, please.", "empty(all bin)"]
  - ["Vacuum anywhere that's carpeted.", "vacuum(all area (with surface = carpet))"]
  - ["Empty a couple of the bins, I don't mind which.", "empty(2 bin)"]
  - ["Mop all the vinyl floors apart from the canteen.", "mop(all area (with surface = vinyl) (not canteen))"]
  - ["Just do the fullest bin.", "empty(bin (with percent_full highest))"]
  - ["Vacuum all the rooms where lessons or sport take place.", "vacuum(all rooms where lessons or sport take place)"]
  - ["Vac the corridor, then mop it, then buff it satin.", "vacuum(main corridor); mop(main corridor); polish(main corridor | satin)"]
  - ["Before you mop the canteen, get the food bin emptied.", "empty(food waste bin); mop(canteen)"]
  - ["hoover the library no sorry I mean 7B", "vacuum(Room 7B)"]
  - ["Drive to the sports hall, unlock the door to get in and wash the floor.", "mop(sports hall)"]
  - ["The litter bin and the recycling need tipping out, and after that go on charge.", "empty(litter bin); empty(blue recycling bin); charge()"]
  - ["If the library's down as dirty, hoover it.", "if library (with dirty = true): vacuum(library)"]
  - ["Under 25 percent battery? Then charge. Otherwise mop the corridor.", "if robot (with battery < 25): charge(); else: mop(main corridor)"]
  - ["Should your tank have less than 15 litres, fill it to 35.", "if robot (with tank_litres < 15): fill(35)"]
  - ["Polish the trophies in the main corridor.", "no skill for polishing trophies"]
  - ["Mop the canteen and stack the chairs.", "no skill for stacking chairs"]
  - ["Vacuum 7B at half past three.", "no skill for waiting"]
  - ["The staff room needs a hoover.", "vacuum(staff room)"]
  - ["How many areas are still dirty?", "question count: area (with dirty = true)"]
  - ["Is the lab door locked?", "question state: lab door"]
  - ["Lovely job mopping the corridor yesterday.", "remark"]
  - ["From now on, never use gloss polish in the canteen.", "preference"]
  - ["Empty that bin.", "empty(which bin)"]
