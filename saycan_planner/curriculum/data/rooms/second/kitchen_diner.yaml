# Model-written and model-labelled.
places:
  surfaces:
    user: []
    oak worktop: [wooden chopping board with handle, cling film, tumbler]
    granite worktop: [tumbler, tall wooden black pepper grinder, courgette]
    dining table: [bottle of HP brown sauce, napkin, corkscrew, jug of orange squash]
    hob: [small stainless steel saucepan]
    sink: [colander]
    fridge: [mayonnaise, tub of Lurpak spreadable butter]
    stool: []
  bins: [pedal bin]
  drawers: [cutlery drawer]
matches:
  worktop: {fits: [oak worktop, granite worktop]}
  mayonnaise jar: {fits: [mayonnaise]}
  serviette: {fits: [napkin]}
  roll of cling film: {fits: [cling film]}
  drinks: {fits: [jug of orange squash]}
requests:
  - ["colander on the counter next to the stove please", "move colander to worktop (near hob)"]
  - ["could i have the tumbler thats on the worktop by the pedal bin", "bring tumbler (from worktop (near pedal bin))"]
  - ["put the corkscrew on the work surface nearest me", "move corkscrew to worktop (near user)"]
  - ["courgette on the worktop beside the sink, stick it in the fridge", "move courgette (from worktop (near sink)) to fridge"]
  - ["Head for the worktop by the fridge, lift the chopping board, carry it to the worktop by the hob and lay it flat.", "move wooden chopping board with handle (from worktop (near fridge)) to worktop (near hob)"]
  - ["leave the colander on the stool by the bin", "move colander to stool"]
  - ["put the mayonnaise on the dining table in front of me", "move mayonnaise to dining table"]
  - ["butter over to the same spot as the corkscrew", "move tub of Lurpak spreadable butter to where corkscrew is"]
  - ["zucchini in the sink for a wash", "move courgette to sink"]
  - ["pass the HP", "bring bottle of HP brown sauce"]
  - ["wheres the strainer go find it", "find colander"]
  - ["wine opener away in the drawer", "move corkscrew to cutlery drawer"]
  - ["pepper mill on the table ta", "move tall wooden black pepper grinder to dining table"]
  - ["the cordial needs to go in the fridge", "move jug of orange squash to fridge"]
  - ["get me the mayonnaise jar out of the fridge", "bring mayonnaise jar (from fridge)"]
  - ["put a serviette on the stool", "move serviette to stool"]
  - ["roll of cling film to the granite worktop", "move roll of cling film to granite worktop"]
  - ["napkin's for the bin, saucepan's for the sink", "move napkin to pedal bin; move small stainless steel saucepan to sink"]
  - ["me: lurpak. hob: colander. stool: brown sauce", "bring tub of Lurpak spreadable butter; move colander to hob; move bottle of HP brown sauce to stool"]
  - ["everything off the dining table onto the oak worktop, drinks stay and so does the napkin", "move everything (from dining table) (not drinks) (not napkin) to oak worktop"]
  - ["any mayonnaise in the fridge? then put it on the table, failing that bring me the brown sauce", "if mayonnaise (from fridge): move mayonnaise (from fridge) to dining table; else: bring bottle of HP brown sauce"]
  - ["station yourself at the hob", "go to hob"]
