# Model-written and model-labelled.
places:
  surfaces:
    user: []
    shelf 1: [can of WD-40 spray lubricant, work gloves, motor oil]
    shelf 2: [work gloves, roll of silver duct tape, zip ties]
    shelf 3: [orange fifty foot extension cord, jug of green engine coolant]
    workbench: [DeWalt cordless power drill, adjustable wrench, tape measure, oily rag, safety goggles]
    utility sink: [bucket]
    chest freezer: []
    tool cart: [set of metric hex keys]
  bins: [trash barrel]
  drawers: [hardware drawer]
matches:
  shelf: {fits: [shelf 1, shelf 2, shelf 3]}
  quart of motor oil: {fits: [motor oil]}
  bag of zip ties: {fits: [zip ties]}
  pail: {fits: [bucket]}
  tools: {fits: [DeWalt cordless power drill, adjustable wrench, tape measure, set of metric hex keys]}
requests:
  - ["gloves off the shelf by the deep freeze, bring em here", "bring work gloves (from shelf (near chest freezer))"]
  - ["stick the drill on the shelf next to the garbage", "move DeWalt cordless power drill to shelf (near trash barrel)"]
  - ["put the tape measure on whatever shelf is closest to me", "move tape measure to shelf (near user)"]
  - ["move the coolant from the shelf by the sink to the shelf by the workbench", "move jug of green engine coolant (from shelf (near utility sink)) to shelf (near workbench)"]
  - ["First go to the shelf beside the tool cart, then grab the extension cord, then carry it to the workbench and leave it on top.", "move orange fifty foot extension cord (from shelf (near tool cart)) to workbench"]
  - ["set the bucket on the tool cart next to the trash barrel", "move bucket to tool cart"]
  - ["hand me the goggles from the workbench across from the freezer", "bring safety goggles (from workbench)"]
  - ["duct tape goes where the hex keys are at", "move roll of silver duct tape to where set of metric hex keys is"]
  - ["gimme the allen wrenches", "bring set of metric hex keys"]
  - ["antifreeze on shelf one", "move jug of green engine coolant to shelf 1"]
  - ["crescent wrench in the drawer", "move adjustable wrench to hardware drawer"]
  - ["need my eye protection", "bring safety goggles"]
  - ["put the lube on the cart", "move can of WD-40 spray lubricant to tool cart"]
  - ["the fifty footer goes on shelf 2", "move orange fifty foot extension cord to shelf 2"]
  - ["quart of motor oil to the workbench", "move quart of motor oil to workbench"]
  - ["get me the bag of zip ties off shelf 2", "bring bag of zip ties (from shelf 2)"]
  - ["pail on top of the freezer", "move pail to chest freezer"]
  - ["rag's trash, dewalt's coming to me", "move oily rag to trash barrel; bring DeWalt cordless power drill"]
  - ["zip ties drawer goggles cart duct tape me", "move zip ties to hardware drawer; move safety goggles to tool cart; bring roll of silver duct tape"]
  - ["everything on the workbench goes to shelf 3, skip the tools and skip the oily rag", "move everything (from workbench) (not tools) (not oily rag) to shelf 3"]
  - ["if we have motor oil put it on the cart and if we dont put the bucket on the workbench", "if motor oil: move motor oil to tool cart; else: move bucket to workbench"]
  - ["deep six the oily rag", "move oily rag to trash barrel"]
