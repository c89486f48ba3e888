# Model-written.
places:
  surfaces:
    user: []
    prep station 1: [chef knife, shallot, shallot]
    prep station 2: [bunch of fresh coriander, bunch of fresh parsley]
    pass: [plate of grilled prawns, order ticket]
    shelf above the grill: [tongs, sea salt]
    pot wash: [stock pot, sieve]
    cold counter: [lime, lime, double cream]
  bins: [waste bin]
  drawers: [knife drawer]
matches:
  prep station: {fits: [prep station 1, prep station 2]}
  herbs: {fits: [bunch of fresh coriander, bunch of fresh parsley]}
  leek: {fits: []}
  something to cut with: {fits: [chef knife]}
requests:
  - ["Cilantro on the pass, now!", "move bunch of fresh coriander to pass"]
  - ["Shrimp to me.", "bring plate of grilled prawns"]
  - ["Heavy cream over to the station with the shallots.", "move double cream to where shallot is"]
  - ["Big pot out of pot wash, onto station two.", "move stock pot (from pot wash) to prep station 2"]
  - ["Knife away in its drawer.", "move chef knife to knife drawer"]
  - ["That ticket's dead, trash it.", "move order ticket to waste bin"]
  - ["Tongs on the prep station next to the pass.", "move tongs to prep station (near pass)"]
  - ["Strainer goes over the grill.", "move sieve to shelf above the grill"]
  - ["Herbs to the cold counter.", "move all herbs to cold counter"]
  - ["Two limes, one shallot, salt. To me.", "bring 2 lime; bring shallot; bring sea salt"]
  - ["Strip station 1, all of it to pot wash, not the shallots.", "move everything (from prep station 1) (not shallot) to pot wash"]
  - ["Parsley and cream to stations 1 and 2 respectively.", "move bunch of fresh parsley to prep station 1; move double cream to prep station 2"]
  - ["Grab the limes and set them by the prawns.", "move all lime to where plate of grilled prawns is"]
  - ["Leek, or a shallot if we're out.", "if leek: bring leek; else: bring shallot"]
  - ["Any ticket on the pass, bring it here.", "if order ticket (from pass): bring order ticket (from pass)"]
  - ["If there's no coriander, send parsley to the pass.", "if no bunch of fresh coriander: move bunch of fresh parsley to pass"]
  - ["If we've got three limes, one goes to station 2.", "if 3 lime: move lime to prep station 2"]
  - ["Toss the cream if it smells off.", "no skill for smelling"]
  - ["Dice the shallots.", "no skill for dicing"]
  - ["Where are my tongs?", "question where: tongs"]
  - ["Nice work on the prawns, everyone.", "remark"]
  - ["I've got nothing to cut with here.", "bring something to cut with"]
