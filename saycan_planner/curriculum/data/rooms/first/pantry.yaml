# Model-written.
places:
  surfaces:
    user: []
    top shelf: [tin of chopped tomatoes, tin of plum tomatoes, honey]
    middle shelf: [chickpeas, chickpeas, bag of basmati rice]
    bottom shelf: [potato, potato, onion]
    wire rack behind the door: [olive oil, cornflour]
    step stool: [packet of ginger biscuits]
    wicker basket: [garlic]
  bins: [rubbish sack]
  drawers: []
matches:
  shelf: {fits: [top shelf, middle shelf, bottom shelf]}
  tomatoes: {fits: [tin of chopped tomatoes, tin of plum tomatoes]}
  lentils: {fits: []}
  maple syrup: {fits: []}
  snack: {fits: [packet of ginger biscuits]}
requests:
  - ["I need one lot of garbanzo beans.", "bring chickpeas"]
  - ["Cornstarch up on the highest shelf.", "move cornflour to top shelf"]
  - ["Move a spud from the lowest shelf into the basket.", "move potato (from bottom shelf) to wicker basket"]
  - ["The cookies should live alongside the honey.", "move packet of ginger biscuits to where honey is"]
  - ["Rice to the rack.", "move bag of basmati rice to wire rack behind the door"]
  - ["Any shelf will do for the oil, just put it on one.", "move olive oil to shelf"]
  - ["That onion's mouldy, out it goes.", "move onion to rubbish sack"]
  - ["Get the diced tomatoes down onto the stool.", "move tin of chopped tomatoes to step stool"]
  - ["For the curry I want onion, garlic, rice and both chickpeas.", "bring onion; bring garlic; bring bag of basmati rice; bring 2 chickpeas"]
  - ["Potatoes in with the garlic.", "move all potato to where garlic is"]
  - ["Everything from the top shelf down to the middle, other than the tomatoes.", "move everything (from top shelf) (not tomatoes) to middle shelf"]
  - ["Honey and oil onto the stool, garlic onto the bottom shelf.", "move honey to step stool; move olive oil to step stool; move garlic to bottom shelf"]
  - ["Bring one of each tin of tomatoes, plum and chopped.", "bring tin of plum tomatoes; bring tin of chopped tomatoes"]
  - ["See if there are lentils and bring them if so, chickpeas otherwise.", "if lentils: bring lentils; else: bring chickpeas"]
  - ["If we're out of maple syrup, honey will do.", "if no maple syrup: bring honey"]
  - ["Only if there are four potatoes, bring me the oil.", "if 4 potato: bring olive oil"]
  - ["If the biscuits are on the stool, move them to the top shelf.", "if packet of ginger biscuits (from step stool): move packet of ginger biscuits (from step stool) to top shelf"]
  - ["Throw out the cornflour if it's past its date.", "no skill for checking expiry dates"]
  - ["Order more rice online.", "no skill for ordering"]
  - ["What's on the rack behind the door?", "question which: everything (from wire rack behind the door)"]
  - ["Thanks, the honey was just what I needed.", "remark"]
  - ["I'm feeling a bit peckish, a snack wouldn't hurt.", "bring snack"]
