# Model-written.
about: A gantry robot that tends trays, lights and feed tanks in an indoor salad farm.
robot: {zone: rack_a, holding: null, battery: 71}
things:
  rack: {rack_a: {fed_by: tank_1}, rack_b: {fed_by: tank_2}, germination_rack: {fed_by: tank_2}}
  tray:
    tray_11: {zone: rack_a, crop: basil, age_days: 26, has_mildew: false}
    tray_12: {zone: rack_a, crop: rocket, age_days: 19, has_mildew: true}
    tray_21: {zone: rack_b, crop: romaine, age_days: 33, has_mildew: false}
    tray_22: {zone: rack_b, crop: coriander, age_days: 14, has_mildew: true}
    tray_31: {zone: germination_rack, crop: butterhead, age_days: 4, has_mildew: false}
  light:
    led_north: {zone: rack_a, is_lit: true, output_pct: 80}
    led_south: {zone: rack_b, is_lit: false, output_pct: 50}
    led_low: {zone: germination_rack, is_lit: false, output_pct: 20}
  tank:
    tank_1: {ph: 7.1, level_pct: 85}
    tank_2: {ph: 5.9, level_pct: 15}
skills:
  traverse: {wordings: ["traverse to {rack}", "position the gantry at {rack}", "go to {rack}"], arguments: {rack: rack}, gist: travelling}
  shelve: {wordings: ["transfer {tray} to {rack}", "slot {tray} into {rack}", "re-home {tray} on {rack}"], arguments: {tray: tray, rack: rack}, gist: moving trays}
  harvest: {wordings: ["harvest {tray}", "run the cutter bar over {tray}", "take the crop off {tray}"], arguments: {tray: tray}, gist: harvesting}
  mist: {wordings: ["mist {tray}", "apply foliar water to {tray}", "fog the canopy of {tray}"], arguments: {tray: tray}, gist: misting}
  sanitise: {wordings: ["sanitise {rack}", "run a UV-C pass along {rack}", "decontaminate the frame of {rack}"], arguments: {rack: rack}, gist: sanitising racks}
  light_on: {wordings: ["energise {light}", "begin the photoperiod on {light}", "power up {light}"], arguments: {light: light}, gist: switching lights on}
  light_off: {wordings: ["de-energise {light}", "end the photoperiod on {light}", "power down {light}"], arguments: {light: light}, gist: switching lights off}
  set_output: {wordings: ["set {light} output to {percent}", "trim the driver of {light} to {percent} percent", "command {percent} percent duty on {light}"], arguments: {light: light, percent: {from: 0, to: 100}}, gist: dimming}
  dose: {wordings: ["dose {tank} with {ml} ml of {additive}", "inject {ml} ml {additive} into {tank}", "meter {additive} into {tank}, {ml} ml"], arguments: {tank: tank, additive: [nutrient, acid, alkali], ml: {from: 5, to: 500}}, gist: dosing}
  fill: {wordings: ["fill {tank}", "admit make-up water to {tank}", "restore the level in {tank}"], arguments: {tank: tank}, gist: filling tanks}
  drain: {wordings: ["drain {tank}", "run {tank} to waste", "empty out {tank}"], arguments: {tank: tank}, gist: draining tanks}
  cull: {wordings: ["cull {tray}", "macerate the plants in {tray}", "destroy the contents of {tray}"], arguments: {tray: tray}, gist: destroying crops}
matches:
  herbs: {kind: tray, fits: [tray_11, tray_22]}
  lettuces: {kind: tray, fits: [tray_21, tray_31]}
  strawberries: {kind: tray, fits: []}
requests:
  - ["The van's here at six and the romaine is on the order, so get chopping.", "harvest(tray_21)"]
  - ["tray 12 is past saving, put it on the compost heap", "cull(tray_12)"]
  - ["Meet me by the germination rack, I've something to show you.", "traverse(germination_rack)"]
  - ["Pull the plug on tank 1 and let it all out so I can scrub the inside.", "drain(tank_1)"]
  - ["Time for rack A to get some night. Lights out.", "light_off(led_north)"]
  - ["No need to cut the basil yet, a little spritz will do.", "mist(tray_11)"]
  - ["Auditor's in on Friday; zap the germs on rack B.", "sanitise(rack_b)"]
  - ["Tank 2 is nearly dry and the pump's sucking air.", "fill(tank_2)"]
  - ["Why is rack B still in the dark? Those plants need light!", "light_on(led_south)"]
  - ["The butterhead leaves look parched.", "mist(tray_31)"]
  - ["Packing are waiting on cut basil and haven't had a leaf.", "harvest(tray_11)"]
  - ["Tray 31 has outgrown its spot; its place is rack B now.", "shelve(tray_31 | rack_b)"]
  - ["The swab from rack A's frame came back positive for listeria.", "sanitise(rack_a)"]
  - ["Light rack B at seventy percent.", "light_on(led_south); set_output(led_south | 70)"]
  - ["I want led_low shining at half power.", "light_on(led_low); set_output(led_low | 50)"]
  - ["full sun for the romaine, 100", "light_on(led_south); set_output(led_south | 100)"]
  - ["Could the lamp over the butterhead be glowing at 35?", "light_on(led_low); set_output(led_low | 35)"]
  - ["Light rack A at sixty percent.", "set_output(led_north | 60)"]
  - ["Anything with mildew has to be destroyed.", "cull(all tray (with has_mildew = true))"]
  - ["Cut trays older than three weeks.", "harvest(all tray (with age_days > 21))"]
  - ["Both tanks get 200 ml of feed.", "dose(all tank | nutrient | 200)"]
  - ["Spray the lot, just not the rocket or the coriander.", "mist(all tray (not tray_12) (not tray_22))"]
  - ["Basil stays put. The rest of rack A goes over to rack B.", "shelve(all tray (from rack_a) (not tray_11) | rack_b)"]
  - ["Whichever tank has the highest pH, give it 40 ml of acid.", "dose(tank (with ph highest) | acid | 40)"]
  - ["The restaurant will take all our herbs, so pick them.", "harvest(all herbs)"]
  - ["lettuces onto rack a", "shelve(all lettuces | rack_a)"]
  - ["Please to make wet the leaves of cilantro.", "mist(tray_22)"]
  - ["Top off the reservoir that feeds the romaine.", "fill(tank_2)"]
  - ["Shut off the lamp above the arugula.", "light_off(led_north)"]
  - ["Twenty-five mil of pH-up in the tank reading 5.9.", "dose(tank_2 | alkali | 25)"]
  - ["Go and park next to the four-day-old seedlings.", "traverse(germination_rack)"]
  - ["Harvest the cos and then disinfect its rack.", "harvest(tray_21); sanitise(rack_b)"]
  - ["Dump rack A's tank, refill it, and add 300 ml of nutrient.", "drain(tank_1); fill(tank_1); dose(tank_1 | nutrient | 300)"]
  - ["Shift the basil to rack B and put the light on there.", "shelve(tray_11 | rack_b); light_on(led_south)"]
  - ["Scrap the coriander, UV all the racks, then water into tank 2.", "cull(tray_22); sanitise(all rack); fill(tank_2)"]
  - ["halve led north mist the butterhead and cut the rocket thanks", "set_output(led_north | 40); mist(tray_31); harvest(tray_12)"]
  - ["Fill any tank under twenty percent, then come over to rack B.", "fill(all tank (with level_pct < 20)); traverse(rack_b)"]
  - ["Bring tray 31 to rack A, but sterilise that rack first.", "sanitise(rack_a); shelve(tray_31 | rack_a)"]
  - ["Closing up: mist whatever is on rack B, every light off.", "mist(all tray (from rack_b)); light_off(all light)"]
  - ["If tank 1 is above pH 6.5 it gets 30 ml of acid.", "if tank_1 (with ph > 6.5): dose(tank_1 | acid | 30)"]
  - ["Rocket: cull if it's mildewed, harvest if not.", "if tray_12 (with has_mildew = true): cull(tray_12); else: harvest(tray_12)"]
  - ["Provided there are no trays on the germination rack, sanitise it.", "if no tray (from germination_rack): sanitise(germination_rack)"]
  - ["Sow a fresh tray of basil.", "no skill for sowing"]
  - ["Cut tray 21 and bag it up in 100 gram packs.", "no skill for bagging"]
  - ["Turn led_south on at ten tonight when power's cheap.", "no skill for waiting"]
  - ["Pick the strawberries.", "harvest(strawberries)"]
  - ["How many trays have mildew?", "question count: tray (with has_mildew = true)"]
  - ["That basil smells wonderful this week.", "remark"]
