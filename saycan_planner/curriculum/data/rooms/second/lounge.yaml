# Model-written and model-labelled.
places:
  surfaces:
    user: []
    glass side table: [black Samsung TV remote control, coaster, bag of mint humbug sweets]
    pine side table: [coaster, pair of tortoiseshell reading glasses, newspaper]
    sofa: [grey knitted wool throw, cushion]
    armchair: [white iPhone charging cable]
    mantelpiece: [matches, lavender scented candle in a jar]
    bookcase: [playing cards, dictionary, atlas]
    window sill: [used tissue]
  bins: [wastepaper basket]
  drawers: []
matches:
  side table: {fits: [glass side table, pine side table]}
  box of matches: {fits: [matches]}
  cushions: {fits: [cushion]}
  deck of playing cards: {fits: [playing cards]}
  books: {fits: [dictionary, atlas]}
requests:
  - ["pass me the coaster from the side table by the settee", "bring coaster (from side table (near sofa))"]
  - ["dictionary on the side table at my elbow please", "move dictionary to side table (near user)"]
  - ["put the candle on the side table thats next to the bin", "move lavender scented candle in a jar to side table (near wastepaper basket)"]
  - ["newspaper off the end table near the bookcase and onto the armchair", "move newspaper (from side table (near bookcase)) to armchair"]
  - ["go over to the side table by the window sill get the remote then take it across to the side table by the armchair and put it down", "move black Samsung TV remote control (from side table (near window sill)) to side table (near armchair)"]
  - ["cushion on the armchair next to the bookcase", "move cushion to armchair"]
  - ["fetch the matches from the mantelpiece behind me", "bring matches (from mantelpiece)"]
  - ["leave my reading glasses where the atlas is", "move pair of tortoiseshell reading glasses to where atlas is"]
  - ["wheres the zapper give it here", "bring black Samsung TV remote control"]
  - ["cant read a word of this get my specs", "bring pair of tortoiseshell reading glasses"]
  - ["blanket over to the armchair", "move grey knitted wool throw to armchair"]
  - ["phone lead on the pine side table", "move white iPhone charging cable to pine side table"]
  - ["hide the humbugs on the bookcase", "move bag of mint humbug sweets to bookcase"]
  - ["bring the book of maps", "bring atlas"]
  - ["box of matches up on the bookcase away from the kids", "move box of matches to bookcase"]
  - ["all the cushions onto the armchair", "move all cushions to armchair"]
  - ["lets have the deck of playing cards on the glass side table", "move deck of playing cards to glass side table"]
  - ["for the bin the tissue, for me the newspaper", "move used tissue to wastepaper basket; bring newspaper"]
  - ["atlas > sofa, candle > window sill, remote > me", "move atlas to sofa; move lavender scented candle in a jar to window sill; bring black Samsung TV remote control"]
  - ["whatever's on the bookcase put it on the sofa, minus books and minus the playing cards", "move everything (from bookcase) (not books) (not playing cards) to sofa"]
  - ["if the throw is on the sofa bring it me or else put the cushion on the armchair", "if grey knitted wool throw (from sofa): bring grey knitted wool throw (from sofa); else: move cushion to armchair"]
  - ["that used tissue wants slinging", "move used tissue to wastepaper basket"]
