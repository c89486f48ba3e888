# Model-written and model-labelled.
places:
  surfaces:
    user: []
    round table: [pile of marked maths exercise books, mug, tin of assorted chocolate biscuits]
    square table: [mug, red biro, brass whistle on a cord]
    sink: [washing-up liquid, dirty spoon]
    fridge: [carton of semi skimmed milk, tuna sandwich]
    photocopier: [ream of white A4 paper, stapler]
    shelf: [jar of Nescafe instant coffee, sellotape]
    window ledge: [banana]
  bins: [rubbish bin]
  drawers: [stationery drawer]
matches:
  table: {fits: [round table, square table]}
  washing-up liquid bottle: {fits: [washing-up liquid]}
  sellotape roll: {fits: [sellotape]}
  instant coffee: {fits: [jar of Nescafe instant coffee]}
  food: {fits: [tuna sandwich, banana, tin of assorted chocolate biscuits]}
requests:
  - ["theres a mug on the table by the bin can you get it for me", "bring mug (from table (near rubbish bin))"]
  - ["pop the stapler on the table next to me ta", "move stapler to table (near user)"]
  - ["go to the table nearest the copier, pick up the mug, walk over to the sink and put it down in there", "move mug (from table (near photocopier)) to sink"]
  - ["banana onto whichever table is closest to the fridge", "move banana to table (near fridge)"]
  - ["take the red biro off the table by the windowsill and leave it on the table by the sink", "move red biro (from table (near window ledge)) to table (near sink)"]
  - ["stick the stapler on the shelf above the sink", "move stapler to shelf"]
  - ["leave the tuna sandwich on the window ledge by the bin pls", "move tuna sandwich to window ledge"]
  - ["put the red biro down wherever the stapler is", "move red biro to where stapler is"]
  - ["pass us the bickies", "bring tin of assorted chocolate biscuits"]
  - ["need a pen quick", "bring red biro"]
  - ["my sarnie wants to go on the square table", "move tuna sandwich to square table"]
  - ["im on playground duty get me the thing i blow", "bring brass whistle on a cord"]
  - ["the marking can go up on the shelf", "move pile of marked maths exercise books to shelf"]
  - ["A4 in the drawer thx", "move ream of white A4 paper to stationery drawer"]
  - ["washing-up liquid bottle on the window ledge", "move washing-up liquid bottle to window ledge"]
  - ["fetch the sellotape roll from the shelf", "bring sellotape roll (from shelf)"]
  - ["can the instant coffee go on the round table", "move instant coffee to round table"]
  - ["milk my way, dirty spoon binwards", "bring carton of semi skimmed milk; move dirty spoon to rubbish bin"]
  - ["drawer gets the stapler, fridge the banana, i get the biro", "move stapler to stationery drawer; move banana to fridge; bring red biro"]
  - ["shift everything on the round table to the shelf bar the food and the mug", "move everything (from round table) (not food) (not mug) to shelf"]
  - ["if theres a banana on the window ledge put it in the fridge otherwise put the tuna sandwich on the round table", "if banana (from window ledge): move banana (from window ledge) to fridge; else: move tuna sandwich to round table"]
  - ["go and loiter at the photocopier", "go to photocopier"]
