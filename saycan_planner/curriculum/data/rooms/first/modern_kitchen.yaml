# Model-written.
places:
  surfaces:
    user: []
    marble island: [stainless steel milk jug, avocado, avocado]
    breakfast bar: [tablet, espresso cup, espresso cup]
    coffee station: [bag of dark roast beans, bag of light roast beans]
    sink: [whisk]
    floating shelf 1: [pepper grinder, zucchini]
    floating shelf 2: [can of tonic, dish towel]
  bins: [trash can]
  drawers: [utensil drawer]
matches:
  floating shelf: {fits: [floating shelf 1, floating shelf 2]}
  beans: {fits: [bag of dark roast beans, bag of light roast beans]}
  mango: {fits: []}
  something to drink: {fits: [can of tonic]}
  balcony: {fits: []}
requests:
  - ["Courgette onto the island, thanks.", "move zucchini to marble island"]
  - ["I'd like the dark beans over by the tablet.", "move bag of dark roast beans to where tablet is"]
  - ["The metal pitcher belongs where we make the coffee.", "move stainless steel milk jug to coffee station"]
  - ["Fish the whisk out of the basin and put it in the utensils drawer.", "move whisk (from sink) to utensil drawer"]
  - ["can u get my ipad", "bring tablet"]
  - ["Pepper mill to the shelf that has the tonic on.", "move pepper grinder to where can of tonic is"]
  - ["Take an avocado out to the balcony.", "move avocado to balcony"]
  - ["Go and stand by the bar.", "go to breakfast bar"]
  - ["Those little coffee cups all need to go in the sink.", "move all espresso cup to sink"]
  - ["One of each roast to the island: light and dark.", "move bag of light roast beans to marble island; move bag of dark roast beans to marble island"]
  - ["Get the avocados and the zucchini and leave them on the breakfast bar.", "move all avocado to breakfast bar; move zucchini to breakfast bar"]
  - ["Apart from the tablet, the bar's contents go to shelf two.", "move everything (from breakfast bar) (not tablet) to floating shelf 2"]
  - ["Hand me the cloth, the whisk, the jug and one espresso cup.", "bring dish towel; bring whisk; bring stainless steel milk jug; bring espresso cup"]
  - ["Mango if there is one; avocado if not.", "if mango: bring mango; else: bring avocado"]
  - ["Provided there are two avocados, put one by the pepper.", "if 2 avocado: move avocado to where pepper grinder is"]
  - ["If the tablet's on the island, move it to a floating shelf.", "if tablet (from marble island): move tablet (from marble island) to floating shelf"]
  - ["Bring the light roast unless we have dark.", "if no bag of dark roast beans: bring bag of light roast beans"]
  - ["At seven tomorrow, put a cup on the coffee station.", "no skill for waiting"]
  - ["Grind the light beans for me.", "no skill for grinding"]
  - ["Any idea where the pepper mill ended up?", "question where: pepper grinder"]
  - ["That avocado yesterday was awful, ha.", "remark"]
  - ["Wow, that run made me thirsty.", "bring something to drink"]
