# Model-written.
places:
  surfaces:
    user: []
    fold down table: [enamel mug, enamel mug, road map]
    hob cover: [camping kettle]
    tiny sink: [spork]
    overhead locker: [tin of baked beans, tin of black beans, bag of marshmallows]
    bench 1: [head torch, insect repellent]
    bench 2: [can of cider, sweet wrapper]
  bins: [bin bag]
  drawers: []
matches:
  bench: {fits: [bench 1, bench 2]}
  tins: {fits: [tin of baked beans, tin of black beans]}
  sausages: {fits: []}
  something sweet: {fits: [bag of marshmallows]}
requests:
  - ["Bug spray, please.", "bring insect repellent"]
  - ["Stow the map up top in the locker.", "move road map to overhead locker"]
  - ["Get the baked beans down from the locker and put them by the kettle.", "move tin of baked beans (from overhead locker) to where camping kettle is"]
  - ["Candy wrapper in the garbage.", "move sweet wrapper to bin bag"]
  - ["The headlamp can sit on the folding table.", "move head torch to fold down table"]
  - ["Kettle on the bench next to the sink.", "move camping kettle to bench (near tiny sink)"]
  - ["marshmellows onto the second bench", "move bag of marshmallows to bench 2"]
  - ["Go look for the spork.", "find spork"]
  - ["Mugs in the sink.", "move all enamel mug to tiny sink"]
  - ["Bring the cider, a mug and the map.", "bring can of cider; bring enamel mug; bring road map"]
  - ["Unload the locker onto the table, all but the tins.", "move everything (from overhead locker) (not tins) to fold down table"]
  - ["Black beans and spork on the hob, torch to me.", "move tin of black beans to hob cover; move spork to hob cover; bring head torch"]
  - ["Whatever's on bench 1 goes in the locker.", "move everything (from bench 1) to overhead locker"]
  - ["If there are no sausages, put the baked beans on the hob.", "if no sausages: move tin of baked beans to hob cover"]
  - ["If there's a cider left I'll have it, else the kettle.", "if can of cider: bring can of cider; else: bring camping kettle"]
  - ["In the event the map's on bench 2, move it to the table.", "if road map (from bench 2): move road map (from bench 2) to fold down table"]
  - ["Got four mugs? If yes, bring them all.", "if 4 enamel mug: bring all enamel mug"]
  - ["Hand me the torch once it gets dark.", "no skill for waiting"]
  - ["Fill the kettle and boil it.", "no skill for boiling"]
  - ["How many tins are there?", "question count: tins"]
  - ["That insect repellent did nothing last night.", "remark"]
  - ["I'm craving something sweet.", "bring something sweet"]
