# Model-written.
places:
  surfaces:
    user: []
    wobbly table: [empty pizza box, beer can, beer can, beer can]
    counter 1: [toaster, half a loaf of bread]
    counter 2: [pack of instant noodles, ketchup]
    sink: [dirty plate, saucepan]
    drying rack: [clean plate]
    top of the fridge: [box of cornflakes, bottle opener]
  bins: [black bin]
  drawers: [junk drawer]
matches:
  counter: {fits: [counter 1, counter 2]}
  plate: {fits: [dirty plate, clean plate]}
  mayonnaise: {fits: []}
  something to eat: {fits: [half a loaf of bread, pack of instant noodles, box of cornflakes]}
requests:
  - ["yo toss the pizza box", "move empty pizza box to black bin"]
  - ["ramen. me. now", "bring pack of instant noodles"]
  - ["Put the cereal on the side where the toaster is.", "move box of cornflakes to where toaster is"]
  - ["get the pot outta the sink n onto the rack", "move saucepan (from sink) to drying rack"]
  - ["The tomato sauce should be on that rickety table.", "move ketchup to wobbly table"]
  - ["Bread goes up on the fridge.", "move half a loaf of bread to top of the fridge"]
  - ["Dump the washed plate on the counter beside the fridge.", "move clean plate to counter (near top of the fridge)"]
  - ["Open the junk drawer, would ya.", "open junk drawer"]
  - ["Get rid of the beer cans.", "move all beer can to black bin"]
  - ["Bin two of the cans and the pizza box, then bring me the opener.", "move 2 beer can to black bin; move empty pizza box to black bin; bring bottle opener"]
  - ["Whatever's in the sink, except the pan, stick it on counter 2.", "move everything (from sink) (not saucepan) to counter 2"]
  - ["bread ketchup and the clean plate all to the table", "move half a loaf of bread to wobbly table; move ketchup to wobbly table; move clean plate to wobbly table"]
  - ["Noodles and cornflakes go to counter 1 and counter 2, in that order.", "move pack of instant noodles to counter 1; move box of cornflakes to counter 2"]
  - ["if theres no mayo ill have ketchup", "if no mayonnaise: bring ketchup"]
  - ["If there's a dirty plate on the table, put it in the sink.", "if dirty plate (from wobbly table): move dirty plate (from wobbly table) to sink"]
  - ["Five or more beer cans? Then bin them all.", "if 5 beer can: move all beer can to black bin"]
  - ["Get me the noodles, or cereal if we're out.", "if pack of instant noodles: bring pack of instant noodles; else: bring box of cornflakes"]
  - ["If Jake's home, bring the opener.", "no skill for checking who is home"]
  - ["Toast some bread and bring it here.", "no skill for toasting"]
  - ["we got any ketchup?", "question which: ketchup"]
  - ["House rule from now on: pizza boxes never go on the fridge.", "preference"]
  - ["mate i am absolutely starving", "bring something to eat"]
