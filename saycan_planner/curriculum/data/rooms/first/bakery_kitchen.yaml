# Model-written.
places:
  surfaces:
    user: []
    kneading bench: [dough scraper, sack of rye flour, sack of white flour]
    cooling rack 1: [baguette, baguette]
    cooling rack 2: [scone, scone, scone]
    table beside the oven: [oven glove, digital kitchen scale]
    wash basin: [large copper mixing bowl]
    front counter: [piping bag, icing sugar]
  bins: [food waste bin]
  drawers: [tool drawer]
matches:
  cooling rack: {fits: [cooling rack 1, cooling rack 2]}
  flour: {fits: [sack of rye flour, sack of white flour]}
  baked goods: {fits: [baguette, scone]}
  muffin: {fits: []}
  something to eat: {fits: [baguette, scone]}
requests:
  - ["Powdered sugar is needed on the bench.", "move icing sugar to kneading bench"]
  - ["Take one French stick from rack one out to the front.", "move baguette (from cooling rack 1) to front counter"]
  - ["Oven mitt, quick!", "bring oven glove"]
  - ["Have the big bowl put next to the scales.", "move large copper mixing bowl to where digital kitchen scale is"]
  - ["The rye, lug it to the table by the oven.", "move sack of rye flour to table beside the oven"]
  - ["Pastry bag into the sink.", "move piping bag to wash basin"]
  - ["Set the scraper on the rack nearest the basin.", "move dough scraper to cooling rack (near wash basin)"]
  - ["Go locate the weighing scales.", "find digital kitchen scale"]
  - ["All the baked goods go to the front counter, except baguettes.", "move all baked goods (not baguette) to front counter"]
  - ["Two scones for me and one for the front counter.", "bring 2 scone; move scone to front counter"]
  - ["Scraper, glove and piping bag: tool drawer.", "move dough scraper to tool drawer; move oven glove to tool drawer; move piping bag to tool drawer"]
  - ["Empty the bench onto the oven table, though the flour stays.", "move everything (from kneading bench) (not flour) to table beside the oven"]
  - ["Throw the baguettes away and put the scones on rack 1.", "move all baguette to food waste bin; move all scone to cooling rack 1"]
  - ["Take a scone to the front, but only if there are no muffins.", "if no muffin: move scone to front counter"]
  - ["If rack 2 has a baguette on it, bring that, else bring the glove.", "if baguette (from cooling rack 2): bring baguette (from cooling rack 2); else: bring oven glove"]
  - ["As long as there's rye flour, bring the scale and the bowl.", "if sack of rye flour: bring digital kitchen scale; if sack of rye flour: bring large copper mixing bowl"]
  - ["If there are six scones, move four to the front.", "if 6 scone: move 4 scone to front counter"]
  - ["Once the scones have cooled, take them out front.", "no skill for waiting"]
  - ["Weigh out 300 grams of white flour.", "no skill for weighing"]
  - ["How many baguettes on the first rack?", "question count: baguette (from cooling rack 1)"]
  - ["No need for the piping bag after all.", "remark"]
  - ["Been up since four and haven't had a bite.", "bring something to eat"]
