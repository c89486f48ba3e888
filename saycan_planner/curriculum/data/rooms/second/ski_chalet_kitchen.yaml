# Model-written and model-labelled.
places:
  surfaces:
    user: []
    long table: [red enamel cheese fondue pot, baguette, goggles]
    round table: [tin of swiss drinking chocolate, glass tumbler]
    north ledge: [pair of damp wool mittens]
    south ledge: [small green first aid kit, glass tumbler]
    wood stove: [jug of spiced mulled wine]
    sink: [whisk]
    fridge: [jar of tiny pickled gherkins, mustard, wedge of aged gruyere]
    sideboard: [muesli, bag of mini white marshmallows]
  bins: [waste bin]
  drawers: []
matches:
  table: {fits: [long table, round table]}
  ledge: {fits: [north ledge, south ledge]}
  dijon mustard: {fits: [mustard]}
  muesli box: {fits: [muesli]}
  tumblers: {fits: [glass tumbler]}
  food: {fits: [baguette, jar of tiny pickled gherkins, mustard, wedge of aged gruyere, muesli, bag of mini white marshmallows, tin of swiss drinking chocolate]}
requests:
  - ["mittens on the ledge nearest the log burner so they dry", "move pair of damp wool mittens to ledge (near wood stove)"]
  - ["pls bring the tumbler from the sill by the sink", "bring glass tumbler (from ledge (near sink))"]
  - ["marshmallows to the table im sitting by", "move bag of mini white marshmallows to table (near user)"]
  - ["my goggles are on the table by the bin, stick them on the sideboard", "move goggles (from table (near waste bin)) to sideboard"]
  - ["start at the table next to the fridge, take the baguette from there, keep hold of it until you reach the ledge by the sideboard and let go there", "move baguette (from table (near fridge)) to ledge (near sideboard)"]
  - ["gruyere on the sideboard next to the stove", "move wedge of aged gruyere to sideboard"]
  - ["take the whisk from the sink beside the bin to the round table", "move whisk (from sink) to round table"]
  - ["set the gherkins where the fondue pot is", "move jar of tiny pickled gherkins to where red enamel cheese fondue pot is"]
  - ["gluhwein over here", "bring jug of spiced mulled wine"]
  - ["cornichons on the long table", "move jar of tiny pickled gherkins to long table"]
  - ["cut my thumb get me the thing with the plasters in", "bring small green first aid kit"]
  - ["cocoa back on the sideboard", "move tin of swiss drinking chocolate to sideboard"]
  - ["go and look for my gloves", "find pair of damp wool mittens"]
  - ["french stick to the round table", "move baguette to round table"]
  - ["dijon mustard on the long table", "move dijon mustard to long table"]
  - ["hand over the muesli box", "bring muesli box"]
  - ["all the tumblers into the sink", "move all tumblers to sink"]
  - ["baguette bin / fondue pot sink / goggles me", "move baguette to waste bin; move red enamel cheese fondue pot to sink; bring goggles"]
  - ["mine is the mulled wine so hand it here, whisk is for the sideboard", "bring jug of spiced mulled wine; move whisk to sideboard"]
  - ["everything from the long table to the sink other than food and my goggles", "move everything (from long table) (not food) (not goggles) to sink"]
  - ["if we have gruyere put the fondue pot on the stove, if we dont then on the sideboard", "if wedge of aged gruyere: move red enamel cheese fondue pot to wood stove; else: move red enamel cheese fondue pot to sideboard"]
  - ["plant yourself at the sideboard", "go to sideboard"]
