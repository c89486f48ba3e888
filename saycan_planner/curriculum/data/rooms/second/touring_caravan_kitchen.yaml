# Model-written and model-labelled.
places:
  surfaces:
    user: []
    folding table: [tartan vacuum flask with cup, plastic plate, brown sauce]
    fixed table: [pack of white paper napkins, plastic plate]
    left bench: [aerosol can of insect repellent, sun cream]
    right bench: [deck of dog eared playing cards]
    gas ring: [long handled gas lighter]
    sink: [colander]
    cool box: [pack of six pork sausages, margarine, squash]
    overhead locker: [tin of baked beans, weetabix]
  bins: [pedal bin]
  drawers: []
matches:
  table: {fits: [folding table, fixed table]}
  bench: {fits: [left bench, right bench]}
  hp brown sauce: {fits: [brown sauce]}
  weetabix box: {fits: [weetabix]}
  margarine tub: {fits: [margarine]}
  crockery: {fits: [plastic plate]}
requests:
  - ["can you get us the plate off the table by the sink love", "bring plastic plate (from table (near sink))"]
  - ["sun cream on the bench nearest me", "move sun cream to bench (near user)"]
  - ["the cards are on the bench by the bin pop them in the locker", "move deck of dog eared playing cards (from bench (near pedal bin)) to overhead locker"]
  - ["move the flask from the table next to the burner over to the bench by the esky", "move tartan vacuum flask with cup (from table (near gas ring)) to bench (near cool box)"]
  - ["pick the beans up, back up slowly, then go to the table under the locker and leave them on it", "move tin of baked beans to table (near overhead locker)"]
  - ["lighter goes in the locker over my head", "move long handled gas lighter to overhead locker"]
  - ["brown sauce in the cool box by the pedal bin", "move brown sauce to cool box"]
  - ["put the colander with the beans", "move colander to where tin of baked beans is"]
  - ["bangers to the gas ring", "move pack of six pork sausages to gas ring"]
  - ["mozzies everywhere get me the bug spray", "bring aerosol can of insect repellent"]
  - ["thermos in the sink", "move tartan vacuum flask with cup to sink"]
  - ["serviettes on the folding table", "move pack of white paper napkins to folding table"]
  - ["pass the thing you drain pasta in", "bring colander"]
  - ["hunt down the factor 50 would you", "find sun cream"]
  - ["hp brown sauce on the fixed table", "move hp brown sauce to fixed table"]
  - ["bring the weetabix box", "bring weetabix box"]
  - ["margarine tub out onto the folding table", "move margarine tub to folding table"]
  - ["cards thisaway, napkins binward", "bring deck of dog eared playing cards; move pack of white paper napkins to pedal bin"]
  - ["three jobs beans gas ring, squash me, repellent locker", "move tin of baked beans to gas ring; bring squash; move aerosol can of insect repellent to overhead locker"]
  - ["were setting off so all thats on the folding table goes in the locker apart from crockery and the flask", "move everything (from folding table) (not crockery) (not tartan vacuum flask with cup) to overhead locker"]
  - ["if weve got sausages bring me the lighter and if we havent put it in the locker", "if pack of six pork sausages: bring long handled gas lighter; else: move long handled gas lighter to overhead locker"]
  - ["sausages smell off give them the heave ho", "move pack of six pork sausages to pedal bin"]
