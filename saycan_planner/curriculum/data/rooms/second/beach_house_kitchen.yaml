# Model-written and model-labelled.
places:
  surfaces:
    user: []
    timber bench: [large ripe rockmelon half, vegemite, stubby of beer]
    granite bench: [large red bell pepper, pepper grinder]
    cane chair: [pair of blue rubber flip flops]
    plastic chair: [pair of polarised black sunglasses]
    island: [bag of mixed jelly sweets, milo, fly swatter, lamington]
    fridge: [squeezy bottle of tomato ketchup, stubby of beer]
    freezer: [box of raspberry ice lollies]
    sink: [scratched white plastic chopping board]
  bins: [rubbish bin]
  drawers: [utensil drawer]
matches:
  bench: {fits: [timber bench, granite bench]}
  chair: {fits: [cane chair, plastic chair]}
  vegemite jar: {fits: [vegemite]}
  milo tin: {fits: [milo]}
  stubbies: {fits: [stubby of beer]}
  fruit: {fits: [large ripe rockmelon half]}
requests:
  - ["grab us the beer off the benchtop next to the freezer mate", "bring stubby of beer (from bench (near freezer))"]
  - ["sunglasses on the chair next to me", "move pair of polarised black sunglasses to chair (near user)"]
  - ["flip flops are on the seat by the bin bring em here", "bring pair of blue rubber flip flops (from chair (near rubbish bin))"]
  - ["rockmelon from the bench by the fridge to the chair by the island", "move large ripe rockmelon half (from bench (near fridge)) to chair (near island)"]
  - ["lift up the ketchup, then drive to the counter alongside the sink and stand it upright on there", "move squeezy bottle of tomato ketchup to bench (near sink)"]
  - ["chopping board on the island in front of me", "move scratched white plastic chopping board to island"]
  - ["swatter in the drawer next to the rubbish bin", "move fly swatter to utensil drawer"]
  - ["put the milo wherever the vegemite ended up", "move milo to where vegemite is"]
  - ["capsicum in the fridge", "move large red bell pepper to fridge"]
  - ["cantaloupe onto the island thanks", "move large ripe rockmelon half to island"]
  - ["pass me sunnies", "bring pair of polarised black sunglasses"]
  - ["icy poles out on the granite bench", "move box of raspberry ice lollies to granite bench"]
  - ["have a look for my jandals", "find pair of blue rubber flip flops"]
  - ["theres a blowie in here get me something to whack it with", "bring fly swatter"]
  - ["vegemite jar to the island", "move vegemite jar to island"]
  - ["chuck us the milo tin", "bring milo tin"]
  - ["two stubbies on the island", "move 2 stubbies to island"]
  - ["lamington for the bin, sweets for me, grinder for the island", "move lamington to rubbish bin; bring bag of mixed jelly sweets; move pepper grinder to island"]
  - ["ketchup hither n rockmelon fridge", "bring squeezy bottle of tomato ketchup; move large ripe rockmelon half to fridge"]
  - ["all the stuff on the timber bench onto the island, not fruit tho and not the beer", "move everything (from timber bench) (not fruit) (not stubby of beer) to island"]
  - ["if theres beer in the fridge bring me the sweets or else put the sweets on the cane chair", "if stubby of beer (from fridge): bring bag of mixed jelly sweets; else: move bag of mixed jelly sweets to cane chair"]
  - ["lamingtons gone soggy turf it", "move lamington to rubbish bin"]
