# Model-written and model-labelled.
about: A leisure centre robot that keeps the pools clean, dosed and warm.
robot: {at: plant room, holding: null, battery: 67}
things:
  pool:
    lap pool: {covered: false, temp_c: 27, chlorine_ppm: 2}
    diving pool: {covered: true, temp_c: 26, chlorine_ppm: 3}
    toddler pool: {covered: false, temp_c: 31, chlorine_ppm: 0.5}
    hot tub: {covered: true, temp_c: 37, chlorine_ppm: 4}
    cold plunge: {covered: false, temp_c: 10, chlorine_ppm: 1}
  filter:
    sand filter F1: {at: plant room, serves: lap pool, pressure_psi: 22}
    glass filter F2: {at: plant room, serves: diving pool, pressure_psi: 11}
    zeolite filter F3: {at: spa deck, serves: hot tub, pressure_psi: 17}
  pump:
    main circulation pump: {at: plant room, running: true}
    jet pump: {at: spa deck, running: false}
    fountain pump: {at: plant room, running: true}
  place: {plant room: {}, spa deck: {}}
skills:
  skim: {wordings: ["skim the {pool}", "net the surface of {pool}", "scoop floating debris from the {pool}"], arguments: {pool: pool}, gist: skimming}
  vacuum: {wordings: ["vacuum the {pool}", "suction the floor of {pool}", "clean the bottom of the {pool}"], arguments: {pool: pool}, gist: vacuuming}
  dose: {wordings: ["dose the {pool} with {grams} grams of {chemical}", "add {grams} g {chemical} to {pool}", "treat {pool} with {chemical}, {grams} grams"], arguments: {pool: pool, chemical: [chlorine, soda ash, algaecide], grams: {from: 10, to: 2000}}, gist: dosing}
  set_heat: {wordings: ["set the {pool} to {degrees} degrees", "put the {pool} thermostat at {degrees}", "hold {pool} water at {degrees} C"], arguments: {pool: pool, degrees: {from: 5, to: 40}}, gist: setting the temperature}
  cover: {wordings: ["cover the {pool}", "roll the blanket over {pool}", "put the {pool} cover on"], arguments: {pool: pool}, gist: covering}
  uncover: {wordings: ["uncover the {pool}", "reel the blanket off {pool}", "take the {pool} cover away"], arguments: {pool: pool}, gist: uncovering}
  backwash: {wordings: ["backwash {filter}", "reverse the flow through the {filter}", "flush out {filter}"], arguments: {filter: filter}, gist: backwashing}
  start: {wordings: ["start the {pump}", "switch {pump} on", "run the {pump}"], arguments: {pump: pump}, gist: starting pumps}
  stop: {wordings: ["stop the {pump}", "switch {pump} off", "shut down the {pump}"], arguments: {pump: pump}, gist: stopping pumps}
  drain: {wordings: ["drain the {pool}", "empty {pool} completely", "let all the water out of the {pool}"], arguments: {pool: pool}, gist: draining}
matches:
  pools meant for adults: {kind: pool, fits: [lap pool, diving pool, hot tub, cold plunge]}
  wave pool: {kind: pool, fits: []}
requests:
  - ["Hoover the lap pool.", "vacuum(lap pool)"]
  - ["Go over the top of the toddler pool with the leaf rake.", "skim(toddler pool)"]
  - ["peel the cover back on the diving pool", "uncover(diving pool)"]
  - ["Pull the plug on the cold plunge, I want it bone dry.", "drain(cold plunge)"]
  - ["F1's due a backflush, off you go.", "backwash(sand filter F1)"]
  - ["Kick the jet pump into life.", "start(jet pump)"]
  - ["Might I trouble you to draw the sheet across the lap pool?", "cover(lap pool)"]
  - ["Go in the plant room, find the fountain pump and knock it off.", "stop(fountain pump)"]
  - ["Leaves and dead wasps bobbing about all over the lap pool.", "skim(lap pool)"]
  - ["I can feel grit under my feet in the toddler pool.", "vacuum(toddler pool)"]
  - ["Dive club's here and they can hardly jump through a cover.", "uncover(diving pool)"]
  - ["The main circulation pump is screeching and smoking!", "stop(main circulation pump)"]
  - ["We're sat in the tub and the jets aren't going.", "start(jet pump)"]
  - ["Sand filter F1 is so clogged there's barely a trickle.", "backwash(sand filter F1)"]
  - ["The tilers can't start on the cold plunge while there's water in it.", "drain(cold plunge)"]
  - ["Everyone's gone and the toddler pool is losing heat with nothing over it.", "cover(toddler pool)"]
  - ["Lid off the jacuzzi.", "uncover(hot tub)"]
  - ["skim the kiddies' paddling bit", "skim(toddler pool)"]
  - ["Backwash the filter that does the diving pool.", "backwash(glass filter F2)"]
  - ["Put on the pump up on the spa deck.", "start(jet pump)"]
  - ["Vac the one with the swimming lanes.", "vacuum(lap pool)"]
  - ["Half a kilo of chlorine into the lap pool.", "dose(lap pool | chlorine | 500)"]
  - ["Make the diving pool two degrees warmer.", "set_heat(diving pool | 28)"]
  - ["Cold plunge is going green, eighty grams of the algae killer.", "dose(cold plunge | algaecide | 80)"]
  - ["hot tub at thirty nine with the jets on", "set_heat(hot tub | 39); start(jet pump)"]
  - ["Power cut coming, all pumps off.", "stop(all pump)"]
  - ["Each pool reading below 1.5 ppm gets 200 g of chlorine.", "dose(all pool (with chlorine_ppm < 1.5) | chlorine | 200)"]
  - ["Backwash two of the filters, any will do.", "backwash(2 filter)"]
  - ["Covers on the lot, just not the lap pool.", "cover(all pool (not lap pool))"]
  - ["Flush the filter with the highest pressure.", "backwash(filter (with pressure_psi highest))"]
  - ["Skim all the pools meant for adults.", "skim(all pools meant for adults)"]
  - ["Lap pool closing routine, so that's skim, vacuum, cover.", "skim(lap pool); vacuum(lap pool); cover(lap pool)"]
  - ["Drain the hot tub, though the jet pump has to be stopped beforehand.", "stop(jet pump); drain(hot tub)"]
  - ["100 grams soda ash in the toddler pool, scratch that, 60.", "dose(toddler pool | soda ash | 60)"]
  - ["Backwash F2 and F3 and then shut the fountain off.", "backwash(glass filter F2); backwash(zeolite filter F3); stop(fountain pump)"]
  - ["Please vacuum cold plunge, after make it 8 degree.", "vacuum(cold plunge); set_heat(cold plunge | 8)"]
  - ["F3 only needs backwashing if it's over 20 psi, so do it in that case.", "if zeolite filter F3 (with pressure_psi > 20): backwash(zeolite filter F3)"]
  - ["If the toddler pool is colder than 30, set it to 32 and cover it.", "if toddler pool (with temp_c < 30): set_heat(toddler pool | 32); if toddler pool (with temp_c < 30): cover(toddler pool)"]
  - ["Stop the fountain pump if the main pump's running, or else start the main one.", "if main circulation pump (with running = true): stop(fountain pump); else: start(main circulation pump)"]
  - ["Refill the cold plunge from the hose.", "no skill for refilling"]
  - ["Uncover the diving pool and repaint the depth markings.", "no skill for painting"]
  - ["If there's nobody swimming, cover the lap pool.", "no skill for checking for swimmers"]
  - ["Skim the wave pool.", "skim(wave pool)"]
  - ["How warm is the hot tub just now?", "question state: hot tub"]
  - ["Which pumps are going at the moment?", "question which: pump (with running = true)"]
  - ["No draining the lap pool, whatever the apprentice tells you.", "remark"]
  - ["I always like the pools skimmed before they're vacuumed, keep that in mind.", "preference"]
  - ["That filter needs a backwash.", "backwash(which filter)"]
