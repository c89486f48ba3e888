# Model-written.
places:
  surfaces:
    user: []
    bed: [striped cotton pyjama top, teddy bear]
    nightstand 1: [alarm clock, mobile phone]
    nightstand 2: [paperback, glass of water]
    dressing table: [hairbrush, small silver jewellery box, used tissue]
    chair in the corner: [navy jumper, red jumper]
    laundry hamper: [sock, sock]
  bins: [waste bin]
  drawers: [sock drawer, underwear drawer]
matches:
  nightstand: {fits: [nightstand 1, nightstand 2]}
  jumper: {fits: [navy jumper, red jumper]}
  clothes: {fits: [striped cotton pyjama top, navy jumper, red jumper, sock]}
  cardigan: {fits: []}
  something to read: {fits: [paperback]}
requests:
  - ["Hand me my cell.", "bring mobile phone"]
  - ["The dark blue sweater is for the wash basket.", "move navy jumper to laundry hamper"]
  - ["Put my book on the bedside table with the alarm on it.", "move paperback to where alarm clock is"]
  - ["PJ top from the bed to the chair.", "move striped cotton pyjama top (from bed) to chair in the corner"]
  - ["Ted should sit on the vanity.", "move teddy bear to dressing table"]
  - ["Throw that kleenex away.", "move used tissue to waste bin"]
  - ["Jewelry box on the nightstand closest to the chair.", "move small silver jewellery box to nightstand (near chair in the corner)"]
  - ["Pull out the sock drawer.", "open sock drawer"]
  - ["Socks into their drawer, and shut it after.", "move all sock to sock drawer; close sock drawer"]
  - ["Lay both jumpers on the bed.", "move all jumper to bed"]
  - ["Everything on the dressing table goes on the bed, minus the tissue and the brush.", "move everything (from dressing table) (not used tissue) (not hairbrush) to bed"]
  - ["I want my water, my book and my phone.", "bring glass of water; bring paperback; bring mobile phone"]
  - ["All clothes in the hamper but the red sweater.", "move all clothes (not red jumper) to laundry hamper"]
  - ["My cardigan if it's here, the red pullover if it isn't.", "if cardigan: bring cardigan; else: bring red jumper"]
  - ["If my phone is lying on the bed, put it on nightstand 1.", "if mobile phone (from bed): move mobile phone (from bed) to nightstand 1"]
  - ["If there are two socks, bring them both.", "if 2 sock: bring 2 sock"]
  - ["Close the underwear drawer, that's if it's open.", "if underwear drawer (with open = true): close underwear drawer"]
  - ["Bring my phone if it's finished charging.", "no skill for checking the battery"]
  - ["Fold the jumpers and put them on the bed.", "no skill for folding"]
  - ["What's on the corner chair?", "question which: everything (from chair in the corner)"]
  - ["I hate that alarm clock.", "preference"]
  - ["Can't sleep. Wish I had something to read.", "bring something to read"]
