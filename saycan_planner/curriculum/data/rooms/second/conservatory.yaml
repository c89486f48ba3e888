# Model-written and model-labelled.
places:
  surfaces:
    user: []
    iron plant stand: [white moth orchid in a pot, plant label, small brass plant mister]
    cane plant stand: [plant label, spiky cactus in a clay pot, twine]
    wicker chair: [folded newspaper crossword page, cushion]
    coffee table: [pair of red pruning shears, lemonade, packet of sunflower seeds, trowel]
    window ledge: [bottle of liquid tomato fertiliser, dead leaf]
    sink: [watering can]
    radiator: []
  bins: [compost bin]
  drawers: [potting drawer]
matches:
  plant stand: {fits: [iron plant stand, cane plant stand]}
  ball of twine: {fits: [twine]}
  glass of lemonade: {fits: [lemonade]}
  garden trowel: {fits: [trowel]}
  tools: {fits: [pair of red pruning shears, trowel]}
requests:
  - ["fetch me the label from the plant stand by the radiator", "bring plant label (from plant stand (near radiator))"]
  - ["watering can on the plant stand next to the compost", "move watering can to plant stand (near compost bin)"]
  - ["pop the shears on the stand nearest to me dear", "move pair of red pruning shears to plant stand (near user)"]
  - ["orchid is on the plant stand by the sink, i want it on the one by the wicker chair", "move white moth orchid in a pot (from plant stand (near sink)) to plant stand (near wicker chair)"]
  - ["make your way to the plant stand beside the windowsill, carefully lift the cactus, carry it to the coffee table and lower it down", "move spiky cactus in a clay pot (from plant stand (near window ledge)) to coffee table"]
  - ["seeds on the window ledge above the radiator", "move packet of sunflower seeds to window ledge"]
  - ["put the crossword on the coffee table beside me", "move folded newspaper crossword page to coffee table"]
  - ["take the mister to where the cactus is", "move small brass plant mister to where spiky cactus in a clay pot is"]
  - ["secateurs please", "bring pair of red pruning shears"]
  - ["string in the drawer", "move twine to potting drawer"]
  - ["the plant food can go in the sink", "move bottle of liquid tomato fertiliser to sink"]
  - ["id like my puzzle", "bring folded newspaper crossword page"]
  - ["move the prickly one onto the window ledge", "move spiky cactus in a clay pot to window ledge"]
  - ["little spritzer on the coffee table ta", "move small brass plant mister to coffee table"]
  - ["ball of twine off the cane plant stand and onto the chair", "move ball of twine (from cane plant stand) to wicker chair"]
  - ["bring my glass of lemonade", "bring glass of lemonade"]
  - ["garden trowel to the sink", "move garden trowel to sink"]
  - ["dead leaf compost, cushion radiator, seeds drawer", "move dead leaf to compost bin; move cushion to radiator; move packet of sunflower seeds to potting drawer"]
  - ["mine's the watering can, bring that, and the ledge gets the orchid", "bring watering can; move white moth orchid in a pot to window ledge"]
  - ["everything on the coffee table over to the window ledge save for the tools and the lemonade", "move everything (from coffee table) (not tools) (not lemonade) to window ledge"]
  - ["if the watering can's in the sink put it on the iron stand, otherwise the mister goes on the cane stand", "if watering can (from sink): move watering can (from sink) to iron plant stand; else: move small brass plant mister to cane plant stand"]
  - ["be rid of that dead leaf would you", "move dead leaf to compost bin"]
