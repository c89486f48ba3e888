# Model-written.
about: A stock robot that tends the houses, brooders and egg trays on a poultry farm.
robot: {in: packing room, holding: null, battery: 66}
things:
  building:
    house 1: {birds: laying hens, pophole: closed, feed_pct: 15, water_pct: 80}
    house 2: {birds: ducks, pophole: open, feed_pct: 70, water_pct: 10}
    house 3: {birds: turkeys, pophole: closed, feed_pct: 35, water_pct: 55}
    house 4: {birds: geese, pophole: open, feed_pct: 90, water_pct: 25}
    rearing shed: {birds: chicks, feed_pct: 60, water_pct: 65}
    packing room: {}
  heater:
    HT-7: {in: rearing shed, lit: false, celsius: 28}
    HT-8: {in: house 3, lit: true, celsius: 20}
    HT-9: {in: house 1, lit: false, celsius: 14}
  tray:
    tray E1: {in: house 1, shell: brown, eggs: 30, dirty: true}
    tray E2: {in: house 2, shell: blue, eggs: 18, dirty: true}
    tray E3: {in: packing room, shell: white, eggs: 24, dirty: false}
    tray E4: {in: packing room, shell: speckled, eggs: 7, dirty: false}
skills:
  go: {wordings: ["drive to {building}", "make for {building}", "attend {building}"], arguments: {building: building}, gist: driving}
  carry: {wordings: ["shuttle {tray} to {building}", "transport {tray} into {building}", "unload {tray} at {building}"], arguments: {tray: tray, building: building}, gist: carrying trays}
  feed: {wordings: ["run the feed auger in {building}", "charge the feed pans of {building}", "dispense a ration in {building}"], arguments: {building: building}, gist: feeding}
  water: {wordings: ["prime the drinker line in {building}", "replenish the header tank of {building}", "refill the drinkers in {building}"], arguments: {building: building}, gist: watering}
  open_pophole: {wordings: ["winch up the pophole of {building}", "raise the range hatch on {building}", "enable range access for {building}"], arguments: {building: building}, gist: opening popholes}
  close_pophole: {wordings: ["winch down the pophole of {building}", "drop the range hatch on {building}", "disable range access for {building}"], arguments: {building: building}, gist: closing popholes}
  bed: {wordings: ["spread fresh {litter} in {building}", "top-dress {building} with {litter}", "re-litter {building} using {litter}"], arguments: {building: building, litter: [straw, shavings, sand]}, gist: laying bedding}
  light: {wordings: ["strike the burner of {heater}", "ignite {heater}", "open the gas to {heater} and spark it"], arguments: {heater: heater}, gist: lighting heaters}
  extinguish: {wordings: ["extinguish {heater}", "shut the gas to {heater}", "isolate {heater}"], arguments: {heater: heater}, gist: turning heaters off}
  set_heat: {wordings: ["set the stat on {heater} to {celsius}", "assign {heater} a target of {celsius} degrees", "regulate {heater} to {celsius}"], arguments: {heater: heater, celsius: {from: 10, to: 36}}, gist: setting temperature}
  wash: {wordings: ["sanitise the shells in {tray}", "put {tray} through the egg washer", "wet-clean {tray}"], arguments: {tray: tray}, gist: washing eggs}
  candle: {wordings: ["candle {tray}", "backlight {tray} to find cracks", "inspect {tray} over the lamp"], arguments: {tray: tray}, gist: candling eggs}
  condemn: {wordings: ["condemn the eggs in {tray}", "tip {tray} into the macerator", "send {tray} to waste"], arguments: {tray: tray}, gist: destroying eggs}
matches:
  waterfowl: {kind: building, fits: [house 2, house 4]}
  birds that don't swim: {kind: building, fits: [house 1, house 3, rearing shed]}
  guinea fowl: {kind: building, fits: []}
requests:
  - ["Give the ladies in house 1 their breakfast.", "feed(house 1)"]
  - ["E4 smells like the end of the world, get shot of it.", "condemn(tray E4)"]
  - ["Let house 3 out so they can stretch their legs.", "open_pophole(house 3)"]
  - ["I'll see you in the rearing shed, wait there till I've found my wellies.", "go(rearing shed)"]
  - ["Dark by five these days, so put house 4 to bed and shut them in now.", "close_pophole(house 4)"]
  - ["Tray E1 could do with a bath. Don't bother boxing them, my daughter does that.", "wash(tray E1)"]
  - ["Snuff HT-8, the gas man's coming at eleven.", "extinguish(HT-8)"]
  - ["The ducks are gasping, their drinkers are nearly dry.", "water(house 2)"]
  - ["Chicks are all huddled up shivering and no flame on in there.", "light(HT-7)"]
  - ["There's a fox in the field and nothing to stop it walking into house 2.", "close_pophole(house 2)"]
  - ["Can't sell E2 with muck all over the shells.", "wash(tray E2)"]
  - ["Them hens are pecking at empty pans.", "feed(house 1)"]
  - ["I've a feeling there are hairline cracks in E3 and I need to know for sure.", "candle(tray E3)"]
  - ["Heat the rearing shed to 33.", "light(HT-7); set_heat(HT-7 | 33)"]
  - ["HT-9 wants to be burning at eighteen.", "light(HT-9); set_heat(HT-9 | 18)"]
  - ["can you get the chicks heater going at thirty one", "light(HT-7); set_heat(HT-7 | 31)"]
  - ["Frost coming. Warm the layers to sixteen degrees.", "light(HT-9); set_heat(HT-9 | 16)"]
  - ["Heat the turkeys to 23.", "set_heat(HT-8 | 23)"]
  - ["Top up the drinkers anywhere that's under thirty percent.", "water(all building (with water_pct < 30))"]
  - ["Mucky trays through the washer.", "wash(all tray (with dirty = true))"]
  - ["Shut whatever hatches are still up.", "close_pophole(all building (with pophole = open))"]
  - ["Skip E1 and E2 and candle the rest.", "candle(all tray (not tray E1) (not tray E2))"]
  - ["Every heater to 17 save for the chicks' one.", "set_heat(all heater (not HT-7) | 17)"]
  - ["Feed whichever lot has least left in the pans.", "feed(building (with feed_pct lowest))"]
  - ["Fresh straw for the waterfowl.", "bed(all waterfowl | straw)"]
  - ["All the birds that don't swim get new shavings today.", "bed(all birds that don't swim | shavings)"]
  - ["Take the duck eggs to the packing room.", "carry(tray E2 | packing room)"]
  - ["Sand down on the floor for the gobblers, please.", "bed(house 3 | sand)"]
  - ["Shine a light through the tray with two dozen in.", "candle(tray E3)"]
  - ["Three degrees off the heater in with the turkeys.", "set_heat(HT-8 | 17)"]
  - ["Let out the birds in the house where the brown eggs are.", "open_pophole(house 1)"]
  - ["Feed the turkeys, turn their heater off and let them out.", "feed(house 3); extinguish(HT-8); open_pophole(house 3)"]
  - ["Blue eggs need a scrub, speckled ones are for the bin, and the geese want water.", "wash(tray E2); condemn(tray E4); water(house 4)"]
  - ["Put shavings down in the rearing shed and light the heater there.", "bed(rearing shed | shavings); light(HT-7)"]
  - ["Candle both trays in the packing room then come find me at house 4.", "candle(all tray (from packing room)); go(house 4)"]
  - ["First please the water for hens, second their eggs to packing room.", "water(house 1); carry(tray E1 | packing room)"]
  - ["Once you've shut the ducks in, give the chicks some grub.", "close_pophole(house 2); feed(rearing shed)"]
  - ["heaters all off, straw in 3, geese indoors hatch down, white eggs washed", "extinguish(all heater); bed(house 3 | straw); close_pophole(house 4); wash(tray E3)"]
  - ["Run the speckled tray over to the chicks' shed and fill the drinkers while you're in there.", "carry(tray E4 | rearing shed); water(rearing shed)"]
  - ["Feed the turkeys if their pans are less than half full.", "if house 3 (with feed_pct < 50): feed(house 3)"]
  - ["Wash E3 if it's dirty; if it's clean, just candle it.", "if tray E3 (with dirty = true): wash(tray E3); else: candle(tray E3)"]
  - ["If none of the heaters is lit, light HT-7.", "if no heater (with lit = true): light(HT-7)"]
  - ["The chicks are due their vaccination, crack on.", "no skill for vaccinating"]
  - ["Water the geese and clip their wings.", "no skill for clipping wings"]
  - ["Not yet, but in an hour, let the hens out.", "no skill for waiting"]
  - ["Feed the guinea fowl.", "feed(guinea fowl)"]
  - ["Which houses have their popholes open?", "question which: building (with pophole = open)"]
  - ["Don't you go letting those turkeys out.", "remark"]
