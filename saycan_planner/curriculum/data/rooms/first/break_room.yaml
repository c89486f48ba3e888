# Model-written.
places:
  surfaces:
    user: []
    table 1: [newspaper, paper cup, paper cup]
    table 2: [box of glazed doughnuts, lanyard]
    counter under the noticeboard: [jar of instant coffee, jar of decaf coffee, sugar bowl]
    sink: [teaspoon]
    couch: [phone charger]
    mini fridge top: [ginger ale, ginger ale, yogurt]
  bins: [recycling bin]
  drawers: [supplies drawer]
matches:
  table: {fits: [table 1, table 2]}
  drinks: {fits: [ginger ale]}
  root beer: {fits: []}
  something to eat: {fits: [box of glazed doughnuts, yogurt]}
  coffee: {fits: [jar of instant coffee, jar of decaf coffee]}
requests:
  - ["Donuts to the table by the couch.", "move box of glazed doughnuts to table (near couch)"]
  - ["Someone left a charger on the sofa; put it in the drawer.", "move phone charger (from couch) to supplies drawer"]
  - ["No caffeine for me today, so pass the other coffee.", "bring jar of decaf coffee"]
  - ["Today's paper can be recycled.", "move newspaper to recycling bin"]
  - ["Little spoon next to the sugar.", "move teaspoon to where sugar bowl is"]
  - ["Leave the badge strap below the bulletin board.", "move lanyard to counter under the noticeboard"]
  - ["yoghurt on a table pls", "move yogurt to table"]
  - ["Head over to table two.", "go to table 2"]
  - ["Recycle the cups and the newspaper.", "move all paper cup to recycling bin; move newspaper to recycling bin"]
  - ["Two drinks to table 1, please.", "move 2 drinks to table 1"]
  - ["Clear table 2 onto the couch, but not the doughnuts.", "move everything (from table 2) (not box of glazed doughnuts) to couch"]
  - ["Instant coffee, sugar, a cup and the spoon, all to me.", "bring jar of instant coffee; bring sugar bowl; bring paper cup; bring teaspoon"]
  - ["Lanyard and charger go on the sofa and the first table respectively.", "move lanyard to couch; move phone charger to table 1"]
  - ["Root beer please. No root beer, then ginger ale.", "if root beer: bring root beer; else: bring ginger ale"]
  - ["Bring me the spoon if there's a yogurt.", "if yogurt: bring teaspoon"]
  - ["If any cups are in the sink, recycle them.", "if paper cup (from sink): move all paper cup (from sink) to recycling bin"]
  - ["Unless the paper is on table 2, bring me the charger.", "if no newspaper (from table 2): bring phone charger"]
  - ["After the meeting ends, bring the doughnuts.", "no skill for waiting"]
  - ["Wipe down both tables.", "no skill for wiping"]
  - ["Is the supplies drawer shut?", "question state: supplies drawer"]
  - ["For future reference, I only drink decaf.", "preference"]
  - ["Anything to eat round here? I'm famished.", "bring something to eat"]
