# Model-written.
places:
  surfaces:
    user: []
    island: [green lunch box, yellow lunch box, grapes]
    counter 1: [blender, loaf of wholemeal bread]
    counter 2: [juice pouch, juice pouch, string cheese]
    high chair: [sippy cup, bib]
    table under the skylight: [maths homework book, crayon, crayon]
    sink: [banana peel]
  bins: [kitchen bin]
  drawers: [craft drawer]
matches:
  counter: {fits: [counter 1, counter 2]}
  lunch box: {fits: [green lunch box, yellow lunch box]}
  raisins: {fits: []}
  food: {fits: [grapes, loaf of wholemeal bread, string cheese]}
  something to eat: {fits: [grapes, loaf of wholemeal bread, string cheese]}
requests:
  - ["The baby's beaker needs to go in the sink.", "move sippy cup to sink"]
  - ["Brown bread on the island, hon.", "move loaf of wholemeal bread to island"]
  - ["There's a banana skin in the sink, throw it out.", "move banana peel (from sink) to kitchen bin"]
  - ["Can I have the math book?", "bring maths homework book"]
  - ["Put the yellow lunchbox on the counter with the blender.", "move yellow lunch box to where blender is"]
  - ["Cheese stick to the baby's chair.", "move string cheese to high chair"]
  - ["Smoothie maker on the counter by the sink.", "move blender to counter (near sink)"]
  - ["bib gos on the table", "move bib to table under the skylight"]
  - ["Crayons away in the craft drawer.", "move all crayon to craft drawer"]
  - ["Put two juices and the cheese next to the green lunch box.", "move 2 juice pouch to where green lunch box is; move string cheese to where green lunch box is"]
  - ["Everything on the island that isn't food goes to counter 2.", "move everything (from island) (not food) to counter 2"]
  - ["Green box to me, yellow to the table, bib to the sink.", "bring green lunch box; move yellow lunch box to table under the skylight; move bib to sink"]
  - ["Fetch the lunch boxes.", "bring all lunch box"]
  - ["Put raisins on the high chair, or grapes if we have none.", "if raisins: move raisins to high chair; else: move grapes to high chair"]
  - ["If the homework's still on the table, bring it to me.", "if maths homework book (from table under the skylight): bring maths homework book (from table under the skylight)"]
  - ["Unless the sippy cup's on the high chair, put a juice there.", "if no sippy cup (from high chair): move juice pouch to high chair"]
  - ["The craft drawer, if open, should be closed.", "if craft drawer (with open = true): close craft drawer"]
  - ["If the baby's awake, bring the bib.", "no skill for checking who is awake"]
  - ["Make two sandwiches for the lunch boxes.", "no skill for making sandwiches"]
  - ["What's on counter two?", "question which: everything (from counter 2)"]
  - ["Never give the baby whole grapes, that's a rule.", "preference"]
  - ["I fed everyone but myself and I'm so hungry.", "bring something to eat"]
