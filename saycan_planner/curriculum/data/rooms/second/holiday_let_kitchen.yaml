# Model-written and model-labelled.
places:
  surfaces:
    user: []
    marble counter: [glass cafetiere with steel plunger, wine glass, prosecco]
    wooden counter: [laminated sheet of house instructions, front door key with cork fob]
    tall stool: [leather bound visitors book]
    short stool: [kitchen roll]
    breakfast bar: [packet of all butter shortbread, marmalade, wine glass]
    dishwasher: [cheese grater]
    fridge: [pot of cornish clotted cream, yoghurt]
    windowsill: [television remote control with taped back]
  bins: [wastebasket]
  drawers: [top drawer, bottom drawer]
matches:
  counter: {fits: [marble counter, wooden counter]}
  stool: {fits: [tall stool, short stool]}
  prosecco bottle: {fits: [prosecco]}
  marmalade jar: {fits: [marmalade]}
  wine glasses: {fits: [wine glass]}
  food: {fits: [packet of all butter shortbread, marmalade, pot of cornish clotted cream, yoghurt]}
requests:
  - ["could you fetch the wine glass thats on the worktop over the dishwasher", "bring wine glass (from counter (near dishwasher))"]
  - ["put the remote on the stool beside me", "move television remote control with taped back to stool (near user)"]
  - ["visitors book is on the stool by the wastebasket, it should be on the counter by the windowsill", "move leather bound visitors book (from stool (near wastebasket)) to counter (near windowsill)"]
  - ["grater on the countertop next to the refrigerator", "move cheese grater to counter (near fridge)"]
  - ["roll up to the counter near the top drawer, take the key from it, then come round to the breakfast bar and put it there", "move front door key with cork fob (from counter (near top drawer)) to breakfast bar"]
  - ["leave the instructions on the sill above the dishwasher", "move laminated sheet of house instructions to windowsill"]
  - ["yoghurt on the breakfast bar opposite the fridge", "move yoghurt to breakfast bar"]
  - ["cream goes next to the shortbread wherever that is", "move pot of cornish clotted cream to where packet of all butter shortbread is"]
  - ["french press to the breakfast bar", "move glass cafetiere with steel plunger to breakfast bar"]
  - ["spilt something paper towels quick", "bring kitchen roll"]
  - ["get the bubbly in the fridge", "move prosecco to fridge"]
  - ["clicker in the bottom drawer", "move television remote control with taped back to bottom drawer"]
  - ["id love those cookies", "bring packet of all butter shortbread"]
  - ["track down the guestbook", "find leather bound visitors book"]
  - ["bring the prosecco bottle over", "bring prosecco bottle"]
  - ["marmalade jar onto the wooden counter", "move marmalade jar to wooden counter"]
  - ["all wine glasses in the dishwasher before checkout", "move all wine glasses to dishwasher"]
  - ["key w me, yoghurt w the rubbish, grater top drawer", "bring front door key with cork fob; move yoghurt to wastebasket; move cheese grater to top drawer"]
  - ["dishwasher for the cafetiere and yours truly for the instructions", "move glass cafetiere with steel plunger to dishwasher; bring laminated sheet of house instructions"]
  - ["whatevers on the breakfast bar goes to the marble counter, skip the food and skip the wine glass", "move everything (from breakfast bar) (not food) (not wine glass) to marble counter"]
  - ["if the cream is in the fridge put the marmalade in the fridge too, failing that put the marmalade on the windowsill", "if pot of cornish clotted cream (from fridge): move marmalade to fridge; else: move marmalade to windowsill"]
  - ["make yourself at home over by the windowsill", "go to windowsill"]
