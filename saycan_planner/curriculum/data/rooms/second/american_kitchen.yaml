# Model-written and model-labelled.
places:
  surfaces:
    user: []
    left counter: [loaf of sliced sourdough bread, spatula, paper towels]
    right counter: [spatula, box of Cheerios breakfast cereal, aluminum foil]
    island: [bag of fresh green cilantro, can opener, plastic bag]
    stove: [large cast iron skillet]
    refrigerator: [ketchup, gallon of two percent milk, bunch of green onions]
    sink: [dish soap]
    microwave: []
  bins: [garbage can]
  drawers: [silverware drawer]
matches:
  counter: {fits: [left counter, right counter]}
  ketchup bottle: {fits: [ketchup]}
  Dawn dish soap: {fits: [dish soap]}
  paper towel roll: {fits: [paper towels]}
  food: {fits: [bag of fresh green cilantro, loaf of sliced sourdough bread, box of Cheerios breakfast cereal, ketchup, bunch of green onions, gallon of two percent milk]}
requests:
  - ["grab me the spatula off the countertop next to the range", "bring spatula (from counter (near stove))"]
  - ["put the can opener on the counter by the trash", "move can opener to counter (near garbage can)"]
  - ["just set the milk on the counter im standing next to", "move gallon of two percent milk to counter (near user)"]
  - ["Walk to the counter beside the fridge, pick up the bread, turn around, go to the island and set it down.", "move loaf of sliced sourdough bread (from counter (near refrigerator)) to island"]
  - ["foil is on the counter by the microwave it needs to be on the counter by the sink", "move aluminum foil (from counter (near microwave)) to counter (near sink)"]
  - ["put the ketchup on the island across from the stove", "move ketchup to island"]
  - ["get the plastic bag from the island right by the garbage can and give it to me", "bring plastic bag (from island)"]
  - ["spatula goes wherever the skillet is sitting", "move spatula to where large cast iron skillet is"]
  - ["frying pan in the sink", "move large cast iron skillet to sink"]
  - ["gimme the scallions", "bring bunch of green onions"]
  - ["reynolds wrap on the island pls", "move aluminum foil to island"]
  - ["coriander back in the fridge before it wilts", "move bag of fresh green cilantro to refrigerator"]
  - ["i need the thing for getting cans open", "bring can opener"]
  - ["the 2% goes on the right counter", "move gallon of two percent milk to right counter"]
  - ["hand me the ketchup bottle", "bring ketchup bottle"]
  - ["move the Dawn dish soap to the left counter", "move Dawn dish soap to left counter"]
  - ["paper towel roll from the left counter over to the island", "move paper towel roll (from left counter) to island"]
  - ["plastic bag = trash, cheerios = me", "move plastic bag to garbage can; bring box of Cheerios breakfast cereal"]
  - ["three stops: can opener silverware drawer, bread microwave, ketchup right here to me", "move can opener to silverware drawer; move loaf of sliced sourdough bread to microwave; bring ketchup"]
  - ["clear the island onto the right counter but no food and not the can opener", "move everything (from island) (not food) (not can opener) to right counter"]
  - ["if the skillet's on the stove move it to the island, if not put a spatula in the sink", "if large cast iron skillet (from stove): move large cast iron skillet (from stove) to island; else: move spatula to sink"]
  - ["eighty-six that plastic bag", "move plastic bag to garbage can"]
