# Model-written.
about: A workshop robot that assists the mechanics in a car repair garage.
robot: {location: parts store, holding: null, battery: 51}
things:
  bay: {Bay 1: {}, Bay 2: {}, forecourt: {}, parts store: {}}
  vehicle:
    red hatchback: {location: Bay 1, raised: false, tyre_psi: 26}
    silver estate: {location: Bay 2, raised: true, tyre_psi: 33}
    plumber's van: {location: forecourt, raised: false, tyre_psi: 45}
    black taxi: {location: forecourt, raised: false, tyre_psi: 29}
  part:
    front brake pads: {location: parts store, worn_out: false}
    12V battery: {location: parts store, worn_out: false}
    wiper blades: {location: parts store, worn_out: false}
    rusty exhaust silencer: {location: Bay 2, worn_out: true}
    cracked brake disc: {location: Bay 1, worn_out: true}
skills:
  go: {wordings: ["go to {bay}", "roll over to the {bay}", "get to {bay}"], arguments: {bay: bay}, gist: moving}
  raise: {wordings: ["raise the {vehicle}", "lift {vehicle} on the ramp", "jack up the {vehicle}"], arguments: {vehicle: vehicle}, gist: raising vehicles}
  lower: {wordings: ["lower the {vehicle}", "bring {vehicle} down off the ramp", "let the {vehicle} down to the floor"], arguments: {vehicle: vehicle}, gist: lowering vehicles}
  fit: {wordings: ["fit the {part} to the {vehicle}", "install {part} on {vehicle}", "equip the {vehicle} with the {part}"], arguments: {part: part, vehicle: vehicle}, gist: fitting parts}
  inflate: {wordings: ["inflate the tyres of the {vehicle} to {psi} psi", "set {vehicle} tyre pressure to {psi}", "put {psi} psi in the tyres on the {vehicle}"], arguments: {vehicle: vehicle, psi: {from: 20, to: 70}}, gist: inflating tyres}
  top_up: {wordings: ["top up the {fluid} in the {vehicle}", "add {fluid} to {vehicle}", "refill the {vehicle} with {fluid}"], arguments: {vehicle: vehicle, fluid: [oil, coolant, screenwash]}, gist: topping up fluids}
  drain: {wordings: ["drain the {fluid} from the {vehicle}", "empty {vehicle} of {fluid}", "let the {fluid} out of the {vehicle}"], arguments: {vehicle: vehicle, fluid: [oil, coolant, screenwash]}, gist: draining fluids}
  diagnose: {wordings: ["run diagnostics on the {vehicle}", "read the fault codes of {vehicle}", "scan the {vehicle}"], arguments: {vehicle: vehicle}, gist: reading fault codes}
  scrap: {wordings: ["scrap the {part}", "crush {part}", "throw the {part} in the scrap bin"], arguments: {part: part}, gist: scrapping parts}
matches:
  passenger cars: {kind: vehicle, fits: [red hatchback, silver estate, black taxi]}
  timing belt: {kind: part, fits: []}
requests:
  - ["Send the red hatchback up in the air.", "raise(red hatchback)"]
  - ["silver estate back on the deck", "lower(silver estate)"]
  - ["Whack the wiper blades on the black taxi.", "fit(wiper blades | black taxi)"]
  - ["Plug the OBD reader into the plumber's van and see what it throws up.", "diagnose(plumber's van)"]
  - ["Sling the rusty exhaust silencer.", "scrap(rusty exhaust silencer)"]
  - ["Go to the parts store, get the front brake pads, take them to Bay 2 and put them on the silver estate.", "fit(front brake pads | silver estate)"]
  - ["Over here, Bay 2.", "go(Bay 2)"]
  - ["Drop the oil out of the silver estate for me, there's a good lad.", "drain(silver estate | oil)"]
  - ["I can't get underneath the hatchback while it's sat on the floor.", "raise(red hatchback)"]
  - ["Owner's come to drive the estate home and it's still six feet up.", "lower(silver estate)"]
  - ["The taxi's check engine light is on and I've no idea why.", "diagnose(black taxi)"]
  - ["Dipstick on the van is showing way under minimum.", "top_up(plumber's van | oil)"]
  - ["the hatchback's washer bottle is bone dry", "top_up(red hatchback | screenwash)"]
  - ["The wipers on the van are in shreds, he needs the new ones.", "fit(wiper blades | plumber's van)"]
  - ["That cracked brake disc is no use to anyone, I don't want to see it again.", "scrap(cracked brake disc)"]
  - ["Taxi's tyres are soft, they ought to be at 36.", "inflate(black taxi | 36)"]
  - ["Pull the codes on the cab.", "diagnose(black taxi)"]
  - ["Junk the old muffler.", "scrap(rusty exhaust silencer)"]
  - ["The car in Bay 1 is having the new battery, pop it in.", "fit(12V battery | red hatchback)"]
  - ["Please make the station wagon come down.", "lower(silver estate)"]
  - ["Head to where the van's parked.", "go(forecourt)"]
  - ["Another six psi in the hatchback's tyres.", "inflate(red hatchback | 32)"]
  - ["van tyres, eighty-five all round", "inflate(plumber's van | 85)"]
  - ["Estate could take a bit more antifreeze, see to that.", "top_up(silver estate | coolant)"]
  - ["Oil change on the taxi, old out and new in.", "drain(black taxi | oil); top_up(black taxi | oil)"]
  - ["Bin every worn-out part we've got.", "scrap(all part (with worn_out = true))"]
  - ["Screenwash for all the vehicles on the forecourt.", "top_up(all vehicle (from forecourt) | screenwash)"]
  - ["Find the motor with the lowest tyre pressure and pump it to 34.", "inflate(vehicle (with tyre_psi lowest) | 34)"]
  - ["Code-read the lot of them, only not the taxi.", "diagnose(all vehicle (not black taxi))"]
  - ["All the passenger cars get their coolant topped off today, crack on.", "top_up(all passenger cars | coolant)"]
  - ["Scan a couple of vehicles so the apprentice can watch, doesn't matter which two.", "diagnose(2 vehicle)"]
  - ["Pads on the estate, then let it down and scan it.", "fit(front brake pads | silver estate); lower(silver estate); diagnose(silver estate)"]
  - ["Prior to fitting the battery to the van, read its codes.", "diagnose(plumber's van); fit(12V battery | plumber's van)"]
  - ["drain the hatchback's oil, wait, not oil, coolant", "drain(red hatchback | coolant)"]
  - ["Taxi's booked in for the wipers, the battery and 35 in the tyres. Off you go.", "fit(wiper blades | black taxi); fit(12V battery | black taxi); inflate(black taxi | 35)"]
  - ["See the disc and the silencer? Scrap them.", "scrap(cracked brake disc); scrap(rusty exhaust silencer)"]
  - ["If the taxi's tyres read under 30, take them to 34.", "if black taxi (with tyre_psi < 30): inflate(black taxi | 34)"]
  - ["Those pads: worn out, scrap them; otherwise fit them to the hatchback.", "if front brake pads (with worn_out = true): scrap(front brake pads); else: fit(front brake pads | red hatchback)"]
  - ["If there's no vehicle up on a ramp, lift the van.", "if no vehicle (with raised = true): raise(plumber's van)"]
  - ["Balance the wheels on the hatchback.", "no skill for balancing wheels"]
  - ["Lower the estate and respray its bumper.", "no skill for painting"]
  - ["Every Monday morning, top up the taxi's oil.", "no skill for scheduling"]
  - ["Put the timing belt on the van.", "fit(timing belt | plumber's van)"]
  - ["What pressure are the van's tyres at?", "question state: plumber's van"]
  - ["How come you didn't manage that last one?", "question failure"]
  - ["Tidy job on those wiper blades, nice one.", "remark"]
  - ["Make it a habit to always scan a vehicle before you fit anything to it.", "preference"]
  - ["Run a scan on the vehicle out on the forecourt.", "diagnose(which vehicle (from forecourt))"]
