# Model-written and model-labelled.
places:
  surfaces:
    user: []
    tall table: [tube of ultramarine blue oil paint, sketchbook, eraser, wide flat hog bristle brush]
    low table: [sketchbook, lump of grey modelling clay, PVA glue]
    easel: [wooden palette with thumb hole, charcoal]
    sink: [jam jar of murky water]
    drying rack: [watercolour painting of a harbour]
    shelf: [craft knife with retractable blade, masking tape, apron]
    window ledge: [dried-up marker]
  bins: [scrap bin]
  drawers: [materials drawer]
matches:
  table: {fits: [tall table, low table]}
  pot of PVA glue: {fits: [PVA glue]}
  charcoal stick: {fits: [charcoal]}
  pinny: {fits: [apron]}
  paint: {fits: [tube of ultramarine blue oil paint]}
requests:
  - ["can i get the sketchbook from the table next to the easel", "bring sketchbook (from table (near easel))"]
  - ["masking tape on the table im stood by", "move masking tape to table (near user)"]
  - ["the clay on the table by the bin needs to go on the shelf", "move lump of grey modelling clay (from table (near scrap bin)) to shelf"]
  - ["put the palette on the table nearest the drying rack", "move wooden palette with thumb hole to table (near drying rack)"]
  - ["walk to the table by the sink and pick up the eraser and then walk to the table by the window ledge and put it on there", "move eraser (from table (near sink)) to table (near window ledge)"]
  - ["glue up on the shelf over the sink", "move PVA glue to shelf"]
  - ["put the harbour painting on the easel in front of me", "move watercolour painting of a harbour to easel"]
  - ["brush needs to be where the palette is", "move wide flat hog bristle brush to where wooden palette with thumb hole is"]
  - ["miss says can you pass me the rubber", "bring eraser"]
  - ["ultramarine to the easel", "move tube of ultramarine blue oil paint to easel"]
  - ["stanley knife in the drawer before someone gets hurt", "move craft knife with retractable blade to materials drawer"]
  - ["get me a drawing pad", "bring sketchbook"]
  - ["the seaside picture goes on the window ledge", "move watercolour painting of a harbour to window ledge"]
  - ["hog bristle in the sink pls", "move wide flat hog bristle brush to sink"]
  - ["pot of PVA glue from the low table to the tall one", "move pot of PVA glue (from low table) to tall table"]
  - ["hand over a charcoal stick", "bring charcoal stick"]
  - ["hang my pinny on the easel", "move pinny to easel"]
  - ["bin the marker, shelve the clay", "move dried-up marker to scrap bin; move lump of grey modelling clay to shelf"]
  - ["apron this way to me, jam jar low table, charcoal drawer", "bring apron; move jam jar of murky water to low table; move charcoal to materials drawer"]
  - ["all thats on the tall table into the drawer leaving out any paint and the sketchbook", "move everything (from tall table) (not paint) (not sketchbook) to materials drawer"]
  - ["should the palette be on the easel put it in the sink, otherwise bring me the brush", "if wooden palette with thumb hole (from easel): move wooden palette with thumb hole (from easel) to sink; else: bring wide flat hog bristle brush"]
  - ["trundle off to the drying rack", "go to drying rack"]
