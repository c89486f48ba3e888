# Model-written and model-labelled.
about: A greenhouse rover that tends potted crops and controls the air.
robot: {zone: Potting Shed, holding: null, tank_litres: 12}
things:
  area: {Potting Shed: {}, North House: {}, South House: {}}
  plant:
    cherry tomato: {zone: South House, soil_moisture: 18, ripe: true}
    jalapeno: {zone: South House, soil_moisture: 42, ripe: false}
    cucumber: {zone: South House, soil_moisture: 55, ripe: true}
    sweet basil: {zone: North House, soil_moisture: 25, ripe: false}
    peppermint: {zone: North House, soil_moisture: 70, ripe: true}
    strawberry: {zone: North House, soil_moisture: 33, ripe: true}
  vent:
    ridge vent: {zone: South House, is_open: false}
    side louvre: {zone: North House, is_open: true}
  heater:
    Heater H1: {zone: North House, running: false, setpoint_c: 14}
    Heater H2: {zone: South House, running: true, setpoint_c: 20}
skills:
  water: {wordings: ["water the {plant}", "irrigate {plant}", "wet the soil of the {plant}"], arguments: {plant: plant}, gist: watering}
  feed: {wordings: ["feed the {plant} with {feed}", "apply {feed} to {plant}", "give {plant} a dose of {feed} fertiliser"], arguments: {plant: plant, feed: [nitrogen, potash, seaweed]}, gist: fertilising}
  harvest: {wordings: ["harvest the {plant}", "pick the crop from {plant}", "gather produce off the {plant}"], arguments: {plant: plant}, gist: harvesting}
  uproot: {wordings: ["uproot the {plant}", "pull {plant} out and compost it", "dig up {plant}"], arguments: {plant: plant}, gist: uprooting}
  open_vent: {wordings: ["open the {vent}", "crank {vent} open", "let air through the {vent}"], arguments: {vent: vent}, gist: opening vents}
  close_vent: {wordings: ["close the {vent}", "wind {vent} shut", "seal the {vent}"], arguments: {vent: vent}, gist: closing vents}
  switch_on: {wordings: ["switch on {heater}", "start {heater}", "power {heater} up"], arguments: {heater: heater}, gist: switching heaters on}
  switch_off: {wordings: ["switch off {heater}", "stop {heater}", "cut the power to {heater}"], arguments: {heater: heater}, gist: switching heaters off}
  set_heat: {wordings: ["set {heater} to {degrees} degrees", "dial {degrees} on {heater}", "change the setpoint of {heater} to {degrees} C"], arguments: {heater: heater, degrees: {from: 5, to: 30}}, gist: setting temperatures}
  refill: {wordings: ["refill the tank", "take on water at the tap", "top up the water tank"], gist: refilling}
matches:
  herbs: {kind: plant, fits: [sweet basil, peppermint]}
  orchid: {kind: plant, fits: []}
requests:
  - ["Give the cucumber a good soak.", "water(cucumber)"]
  - ["Rip the peppermint out, roots and all.", "uproot(peppermint)"]
  - ["ridge vent up pls, wide open", "open_vent(ridge vent)"]
  - ["Kill Heater H2.", "switch_off(Heater H2)"]
  - ["Would you be a dear and pluck the fruit off the strawberry?", "harvest(strawberry)"]
  - ["Fire up H1.", "switch_on(Heater H1)"]
  - ["Batten down the side louvre.", "close_vent(side louvre)"]
  - ["Trundle over to the South House, find the jalapeno and put some water on it.", "water(jalapeno)"]
  - ["The basil's drooping and its compost is like dust.", "water(sweet basil)"]
  - ["There's no fresh air at all in the South House, it's all shut up.", "open_vent(ridge vent)"]
  - ["Rain is blowing in through the louvre!", "close_vent(side louvre)"]
  - ["Those tomatoes will split if they stay on the vine any longer.", "harvest(cherry tomato)"]
  - ["I can hear your tank sucking air.", "refill()"]
  - ["Frost is coming down and the North House has no heat on.", "switch_on(Heater H1)"]
  - ["The cucumber has mosaic virus, the whole plant has to go.", "uproot(cucumber)"]
  - ["We're burning money with H2 going on a day like this.", "switch_off(Heater H2)"]
  - ["Seaweed for the chilli.", "feed(jalapeno | seaweed)"]
  - ["pick me some of the stuff you make pesto from", "harvest(sweet basil)"]
  - ["Shut the vent in the North House.", "close_vent(side louvre)"]
  - ["The cukes want picking.", "harvest(cucumber)"]
  - ["Put the south heater's thermostat on 17.", "set_heat(Heater H2 | 17)"]
  - ["Get Heater H1 running at sixteen.", "switch_on(Heater H1); set_heat(Heater H1 | 16)"]
  - ["Knock three degrees off H2.", "set_heat(Heater H2 | 17)"]
  - ["Tomato is short of potassium, sort that out.", "feed(cherry tomato | potash)"]
  - ["H2 to 38, I want it tropical.", "set_heat(Heater H2 | 38)"]
  - ["Water whatever's under 30 on soil moisture.", "water(all plant (with soil_moisture < 30))"]
  - ["Bring in everything that's ripe in the North House.", "harvest(all plant (from North House) (with ripe = true))"]
  - ["The herbs all get nitrogen today.", "feed(all herbs | nitrogen)"]
  - ["Only the driest plant needs a drink.", "water(plant (with soil_moisture lowest))"]
  - ["Hose the lot, but skip the mint.", "water(all plant (not peppermint))"]
  - ["I need a trial group, so put seaweed on any three plants.", "feed(3 plant | seaweed)"]
  - ["Pick the basil and then pull it up, it's finished.", "harvest(sweet basil); uproot(sweet basil)"]
  - ["Open the ridge vent, but turn H2 off first.", "switch_off(Heater H2); open_vent(ridge vent)"]
  - ["water strawberry tomato and jalapeno", "water(strawberry); water(cherry tomato); water(jalapeno)"]
  - ["Dig out the jalap... hang on, no, leave it in, just give it potash.", "feed(jalapeno | potash)"]
  - ["Once you've watered the cucumber, give it nitrogen, and fill your tank last.", "water(cucumber); feed(cucumber | nitrogen); refill()"]
  - ["Is the jalapeno ripe? If so pick it, and if not water it.", "if jalapeno (with ripe = true): harvest(jalapeno); else: water(jalapeno)"]
  - ["Fill up if you're carrying less than five litres.", "if robot (with tank_litres < 5): refill()"]
  - ["Provided no vent is open, start H1.", "if no vent (with is_open = true): switch_on(Heater H1)"]
  - ["Repot the strawberry into something bigger.", "no skill for repotting"]
  - ["Harvest the tomatoes and tie the stems to their canes.", "no skill for tying stems"]
  - ["Water the basil every other morning.", "no skill for scheduling"]
  - ["My orchid could use a splash of water.", "water(orchid)"]
  - ["Which plants are ready to pick?", "question which: plant (with ripe = true)"]
  - ["is the ridge vent open or what", "question state: ridge vent"]
  - ["Don't you dare uproot the strawberry.", "remark"]
  - ["As a rule, herbs never get potash in this nursery.", "preference"]
  - ["Set the heater to 18.", "set_heat(which heater | 18)"]
