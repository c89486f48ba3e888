# Model-written and model-labelled.
places:
  surfaces:
    user: []
    front trestle: [plate of egg and cress sandwiches, saucer, sugar]
    back trestle: [book of pink raffle tickets, metal cash box with coins]
    red trolley: [tray of iced fairy cakes, saucer]
    blue trolley: [bottle of orange barley cordial, bleach]
    sink: [pair of yellow rubber gloves]
    oven: [sausage roll, sausage roll]
    hatch: [teaspoon]
    store cupboard: [roll of black bin liners, coffee]
  bins: [dustbin]
  drawers: []
matches:
  trestle: {fits: [front trestle, back trestle]}
  trolley: {fits: [red trolley, blue trolley]}
  sugar bowl: {fits: [sugar]}
  kenco coffee: {fits: [coffee]}
  saucers: {fits: [saucer]}
  food: {fits: [plate of egg and cress sandwiches, tray of iced fairy cakes, sausage roll, sugar]}
requests:
  - ["bring me the saucer from the cart by the oven dear", "bring saucer (from trolley (near oven))"]
  - ["coffee on the trestle nearest the hatch", "move coffee to trestle (near hatch)"]
  - ["put the rubber gloves on the trolley next to the dustbin", "move pair of yellow rubber gloves to trolley (near dustbin)"]
  - ["go across to the trestle by the cupboard and pick up the cash box, then walk it over to the trolley beside me and lower it on gently", "move metal cash box with coins (from trestle (near store cupboard)) to trolley (near user)"]
  - ["the cordials on the trolley near the sink and its wanted at the hatch", "move bottle of orange barley cordial (from trolley (near sink)) to hatch"]
  - ["bleach away in the cupboard behind the dustbin", "move bleach to store cupboard"]
  - ["raffle tickets on the hatch next to me", "move book of pink raffle tickets to hatch"]
  - ["teaspoon should be wherever the sugar is", "move teaspoon to where sugar is"]
  - ["sarnies to the hatch", "move plate of egg and cress sandwiches to hatch"]
  - ["cupcakes out on the front trestle please", "move tray of iced fairy cakes to front trestle"]
  - ["pass the marigolds", "bring pair of yellow rubber gloves"]
  - ["i need the trash bags", "bring roll of black bin liners"]
  - ["put the takings in the cupboard", "move metal cash box with coins to store cupboard"]
  - ["the barley stuff, back trestle", "move bottle of orange barley cordial to back trestle"]
  - ["sugar bowl onto the red trolley", "move sugar bowl to red trolley"]
  - ["fetch the kenco coffee", "bring kenco coffee"]
  - ["two saucers to the hatch", "move 2 saucers to hatch"]
  - ["tickets, dustbin. teaspoon, sink. cash box, my hands", "move book of pink raffle tickets to dustbin; move teaspoon to sink; bring metal cash box with coins"]
  - ["one sausage roll headed my way and the cakes hatchward", "bring sausage roll; move tray of iced fairy cakes to hatch"]
  - ["load the blue trolley with everything from the front trestle save the eatables and the saucer", "move everything (from front trestle) (not food) (not saucer) to blue trolley"]
  - ["should there be a sausage roll in the oven put the sandwiches on the back trestle, otherwise put them on the hatch", "if sausage roll (from oven): move plate of egg and cress sandwiches to back trestle; else: move plate of egg and cress sandwiches to hatch"]
  - ["toddle off to the hatch and stop there", "go to hatch"]
