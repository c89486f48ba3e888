# Model-written.
about: An automated straddle carrier that shifts and services boxes at a container terminal.
robot: {location: Block A, holding: null, battery: 57}
moves: {what: container, to: zone}
things:
  zone:
    Block A: {}
    Berth 1: {ship_for: Rotterdam}
    Berth 2: {ship_for: Singapore}
    Customs Shed: {}
    Rail Head: {}
  container:
    KLTU 4410: {location: Block A, cargo: bananas, tonnes: 21, cleared: true}
    KLTU 7782: {location: Berth 1, cargo: frozen prawns, tonnes: 24, cleared: false}
    ORVU 1093: {location: Block A, cargo: fireworks, tonnes: 9, cleared: false}
    ORVU 5526: {location: Rail Head, cargo: tyres, tonnes: 15, cleared: true}
    DMXU 3001: {location: Block A, cargo: none, tonnes: 4, cleared: true}
    DMXU 8847: {location: Customs Shed, cargo: vaccines, tonnes: 7, cleared: false}
  reefer unit:
    RU-1: {fitted_to: KLTU 4410, powered: false, setpoint: 12}
    RU-2: {fitted_to: KLTU 7782, powered: true, setpoint: -18}
    RU-3: {fitted_to: DMXU 8847, powered: false, setpoint: 8}
  barrier:
    Boom N: {serves: lorries, raised: false}
    Boom S: {serves: trains, raised: true}
skills:
  go: {wordings: ["travel to {zone}", "route to {zone}", "reposition at {zone}"], arguments: {zone: zone}, gist: driving}
  hoist: {wordings: ["hoist {container}", "lock the spreader onto {container}", "pick up {container}"], arguments: {container: container}, gist: picking up}
  ground: {wordings: ["ground {container}", "land {container} and release the twistlocks", "put down {container}"], arguments: {container: container}, gist: putting down}
  weigh: {wordings: ["verify the gross mass of {container}", "take a load-cell reading of {container}", "weigh {container}"], arguments: {container: container}, gist: weighing}
  scan: {wordings: ["radiograph {container}", "run non-intrusive inspection on {container}", "x-ray {container}"], arguments: {container: container}, gist: scanning}
  seal: {wordings: ["affix a {type} seal to {container}", "secure the doors of {container} with a {type} seal", "seal {container}, type {type}"], arguments: {container: container, type: [bolt, cable, electronic]}, gist: sealing}
  connect: {wordings: ["put {unit} on shore power", "make the supply to {unit}", "energise {unit}"], arguments: {unit: reefer unit}, gist: powering reefers}
  disconnect: {wordings: ["take {unit} off shore power", "break the supply to {unit}", "isolate {unit}"], arguments: {unit: reefer unit}, gist: unplugging reefers}
  set_temp: {wordings: ["set {unit} to {celsius} degrees", "program carriage temperature {celsius} on {unit}", "key {celsius} C into {unit}"], arguments: {unit: reefer unit, celsius: {from: -30, to: 25}}, gist: setting temperature}
  raise: {wordings: ["raise {barrier}", "drive {barrier} to vertical", "lift the arm of {barrier}"], arguments: {barrier: barrier}, gist: raising barriers}
  lower: {wordings: ["lower {barrier}", "drive {barrier} to horizontal", "drop the arm of {barrier}"], arguments: {barrier: barrier}, gist: lowering barriers}
  shear: {wordings: ["shear {container} for scrap", "demolish {container}", "cut {container} up"], arguments: {container: container}, gist: scrapping containers}
matches:
  foodstuffs: {kind: container, fits: [KLTU 4410, KLTU 7782]}
  perishables: {kind: container, fits: [KLTU 4410, KLTU 7782, DMXU 8847]}
  coffee container: {kind: container, fits: []}
requests:
  - ["She sails on the 18:00 tide, so get 5526 alongside at Berth 2.", "move(ORVU 5526 | Berth 2)"]
  - ["3001's rusted through, turn it into razor blades.", "shear(DMXU 3001)"]
  - ["Straddle, control. Stand by for me at the Rail Head, over.", "go(Rail Head)"]
  - ["Have a peek inside 1093 with the rays, and don't open the doors.", "scan(ORVU 1093)"]
  - ["Yank the lead on RU-2 so the fitter can work on it.", "disconnect(RU-2)"]
  - ["I'll do the paperwork, you just get me a VGM on 4410.", "weigh(KLTU 4410)"]
  - ["Button up 8847 with a bolt, the haulier's due at four.", "seal(DMXU 8847 | bolt)"]
  - ["Trucks are backed up to the roundabout and their barrier's still down.", "raise(Boom N)"]
  - ["The vaccines are warming up, that fridge has no power!", "connect(RU-3)"]
  - ["Nobody believes the declared weight on the tyres.", "weigh(ORVU 5526)"]
  - ["The officers are sat in their shed waiting for the fireworks.", "move(ORVU 1093 | Customs Shed)"]
  - ["Anyone could wander in off the railway with Boom S stuck in the air like that.", "lower(Boom S)"]
  - ["7782 is missing its cable seal.", "seal(KLTU 7782 | cable)"]
  - ["Bananas should be chilling at 14.", "connect(RU-1); set_temp(RU-1 | 14)"]
  - ["Need RU-3 running at plus five.", "connect(RU-3); set_temp(RU-3 | 5)"]
  - ["Get the reefer on 8847 cooling to four degrees.", "connect(RU-3); set_temp(RU-3 | 4)"]
  - ["ru1 humming along one degree higher than its setpoint ta", "connect(RU-1); set_temp(RU-1 | 13)"]
  - ["Prawns should be chilling at minus 22.", "set_temp(RU-2 | -22)"]
  - ["Anything not yet cleared goes through the scanner.", "scan(all container (with cleared = false))"]
  - ["Boxes over twenty tonnes to Berth 2.", "move(all container (with tonnes > 20) | Berth 2)"]
  - ["Drop both booms.", "lower(all barrier)"]
  - ["Empty out Block A onto the Rail Head, all but the fireworks.", "move(all container (from Block A) (not ORVU 1093) | Rail Head)"]
  - ["4410 and 7782 have been weighed already. Do the rest.", "weigh(all container (not KLTU 4410) (not KLTU 7782))"]
  - ["Crane test at Berth 1, they want our lightest can.", "move(container (with tonnes lowest) | Berth 1)"]
  - ["Port health want the foodstuffs in the Customs Shed.", "move(all foodstuffs | Customs Shed)"]
  - ["E-seals on all perishables.", "seal(all perishables | electronic)"]
  - ["The empty is for the Singapore ship; take it to her berth.", "move(DMXU 3001 | Berth 2)"]
  - ["Unplug the reefer on the box at Berth 1.", "disconnect(RU-2)"]
  - ["X-ray the pyrotechnics.", "scan(ORVU 1093)"]
  - ["Get yourself down to the Rotterdam boat.", "go(Berth 1)"]
  - ["Pick up the container that RU-3 is fitted to and hold it there.", "hoist(DMXU 8847)"]
  - ["Shrimp over to Block A, then set its fridge to minus twenty.", "move(KLTU 7782 | Block A); set_temp(RU-2 | -20)"]
  - ["Weigh the tyres, bolt seal them, and drop them at the Rotterdam berth.", "weigh(ORVU 5526); seal(ORVU 5526 | bolt); move(ORVU 5526 | Berth 1)"]
  - ["Open the lorry gate, close the rail one.", "raise(Boom N); lower(Boom S)"]
  - ["Plug in any reefers that are off and then scan the fruit.", "connect(all reefer unit (with powered = false)); scan(KLTU 4410)"]
  - ["Take the bananas to where the tyres are, and power their unit up when you get there.", "move(KLTU 4410 | Rail Head); connect(RU-1)"]
  - ["Chop up the empty, though weigh it first for the scrap man.", "weigh(DMXU 3001); shear(DMXU 3001)"]
  - ["cleared boxes to berth two train barrier down then report to customs", "move(all container (with cleared = true) | Berth 2); lower(Boom S); go(Customs Shed)"]
  - ["Please x-ray the medicine container, after connect its cooler, after bring 1093 to Berth 1.", "scan(DMXU 8847); connect(RU-3); move(ORVU 1093 | Berth 1)"]
  - ["If 7782 has cleared, it's for the Rail Head; if not, the Customs Shed.", "if KLTU 7782 (with cleared = true): move(KLTU 7782 | Rail Head); else: move(KLTU 7782 | Customs Shed)"]
  - ["Assuming no box is on Berth 2, put the tyres there.", "if no container (from Berth 2): move(ORVU 5526 | Berth 2)"]
  - ["Is Boom N up? If so bring it down.", "if Boom N (with raised = true): lower(Boom N)"]
  - ["Cast off the mooring lines at Berth 1.", "no skill for handling mooring lines"]
  - ["Take 4410 to the Customs Shed and fumigate it.", "no skill for fumigating"]
  - ["Raise Boom N at 05:30, no earlier.", "no skill for waiting"]
  - ["Put the coffee container on the scales.", "weigh(coffee container)"]
  - ["How many boxes are sitting in Block A?", "question count: container (from Block A)"]
  - ["Standing order: dangerous goods are never to be parked next to a reefer.", "preference"]
