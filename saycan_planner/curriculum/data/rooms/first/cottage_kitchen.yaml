# Model-written.
places:
  surfaces:
    user: []
    welsh dresser: [china gravy boat, egg cup, egg cup]
    round table: [jar of strawberry jam, jar of raspberry jam, butter dish]
    stone sink: [ladle]
    stool next to the back door: [torch, turnip]
    chopping block: [carrot, carrot, aubergine]
    window seat: [reading glasses, flask of cocoa]
  bins: [scraps bucket]
  drawers: [linen drawer]
matches:
  jam: {fits: [jar of strawberry jam, jar of raspberry jam]}
  vegetables: {fits: [turnip, carrot, aubergine]}
  marmalade: {fits: []}
  parsnip: {fits: []}
  something to drink: {fits: [flask of cocoa]}
requests:
  - ["Be a dear and fetch my specs.", "bring reading glasses"]
  - ["The eggplant can go over with the turnip.", "move aubergine to where turnip is"]
  - ["Pop the flashlight on the dresser.", "move torch to welsh dresser"]
  - ["I should like the sauce boat taken from the dresser to the table.", "move china gravy boat (from welsh dresser) to round table"]
  - ["That big soup spoon in the sink, put it on the block.", "move ladle (from stone sink) to chopping block"]
  - ["Rasberry jam on the seat under the window.", "move jar of raspberry jam to window seat"]
  - ["The turnip's for the scraps.", "move turnip to scraps bucket"]
  - ["Butter on the stool, please.", "move butter dish to stool next to the back door"]
  - ["All the veg into the sink, save for the aubergine.", "move all vegetables (not aubergine) to stone sink"]
  - ["Lay the table with two egg cups and the gravy boat.", "move 2 egg cup to round table; move china gravy boat to round table"]
  - ["I'll have the strawberry jam; the rest of what's on the table goes on the dresser.", "bring jar of strawberry jam; move everything (from round table) (not jar of strawberry jam) to welsh dresser"]
  - ["Bring the carrots, the ladle and the torch.", "bring all carrot; bring ladle; bring torch"]
  - ["The jams can both go where the egg cups are.", "move all jam to where egg cup is"]
  - ["Marmalade for preference, or else the strawberry jam.", "if marmalade: bring marmalade; else: bring jar of strawberry jam"]
  - ["If my glasses are on the window seat, put them on the table.", "if reading glasses (from window seat): move reading glasses (from window seat) to round table"]
  - ["Put a carrot in the sink unless we've a parsnip.", "if no parsnip: move carrot to stone sink"]
  - ["Is the linen drawer open? Close it if it is.", "if linen drawer (with open = true): close linen drawer"]
  - ["If it's foggy out, bring the torch.", "no skill for checking the weather"]
  - ["Peel the carrots and leave them on the block.", "no skill for peeling"]
  - ["What have you moved so far today?", "question history"]
  - ["Turnips have never agreed with me.", "preference"]
  - ["I could do with wetting my whistle.", "bring something to drink"]
