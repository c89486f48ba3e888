# Model-written and model-labelled.
places:
  surfaces:
    user: []
    table 1: [greasy empty pepperoni pizza box, can of lager, fork]
    table 2: [overdue organic chemistry library book, can of lager]
    white counter: [cup of chicken flavour instant noodles, sriracha, nutella]
    grey counter: [electric toasted sandwich maker, spatula]
    microwave: [bowl of cold leftover porridge]
    fridge: [carton of semi skimmed milk, mayo]
    sink: [burnt non stick wok]
    window ledge: [phone charger]
  bins: [trash]
  drawers: [junk drawer]
matches:
  table: {fits: [table 1, table 2]}
  counter: {fits: [white counter, grey counter]}
  sriracha bottle: {fits: [sriracha]}
  hellmanns mayo: {fits: [mayo]}
  nutella jar: {fits: [nutella]}
  drinks: {fits: [can of lager, carton of semi skimmed milk]}
  cutlery: {fits: [fork]}
requests:
  - ["yo grab me the lager off the table by the window ledge", "bring can of lager (from table (near window ledge))"]
  - ["wok on the counter nxt to the microwave", "move burnt non stick wok to counter (near microwave)"]
  - ["pizza box is on the table by the bin, move it to the window ledge", "move greasy empty pepperoni pizza box (from table (near trash)) to window ledge"]
  - ["take the noodles from the worktop beside the fridge n put em on the table next to me", "move cup of chicken flavour instant noodles (from counter (near fridge)) to table (near user)"]
  - ["first get the charger then head for the table closest to the junk drawer and when ur there put it down", "move phone charger to table (near junk drawer)"]
  - ["library book on the ledge above the trash", "move overdue organic chemistry library book to window ledge"]
  - ["porridge into the fridge next to me", "move bowl of cold leftover porridge to fridge"]
  - ["stick the fork where the noodles are", "move fork to where cup of chicken flavour instant noodles is"]
  - ["ramen pls im starving", "bring cup of chicken flavour instant noodles"]
  - ["breville over to table 2", "move electric toasted sandwich maker to table 2"]
  - ["oatmeal on table one", "move bowl of cold leftover porridge to table 1"]
  - ["gimme the hot sauce", "bring sriracha"]
  - ["fish slice in the drawer", "move spatula to junk drawer"]
  - ["go look for my textbook", "find overdue organic chemistry library book"]
  - ["sriracha bottle in the fridge", "move sriracha bottle to fridge"]
  - ["pass the hellmanns mayo", "bring hellmanns mayo"]
  - ["nutella jar 2 the grey counter", "move nutella jar to grey counter"]
  - ["pizza box > bin, fork > sink, charger > me", "move greasy empty pepperoni pizza box to trash; move fork to sink; bring phone charger"]
  - ["dibs on the milk bring it here, spatula can go sinkwards", "bring carton of semi skimmed milk; move spatula to sink"]
  - ["everything on table 1 onto the white counter except drinks and the fork", "move everything (from table 1) (not drinks) (not fork) to white counter"]
  - ["if theres lager on table 2 put the book on the window ledge else put it on the grey counter", "if can of lager (from table 2): move overdue organic chemistry library book to window ledge; else: move overdue organic chemistry library book to grey counter"]
  - ["pizza box needs to be gone, junk it", "move greasy empty pepperoni pizza box to trash"]
