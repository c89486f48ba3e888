# Model-written and model-labelled.
places:
  surfaces:
    user: []
    oak table: [tin of dark black treacle, swede, egg]
    pine table: [blue and white striped milk jug, rolling pin]
    left counter: [wedge of mature cheddar cheese, ketchup, egg]
    right counter: [heavy cast iron frying pan, turnip]
    stove: [pair of quilted oven gloves]
    sink: [potato peeler]
    dresser: [jar of homemade bramble jam, honey]
    stool: [battery powered yellow torch]
  bins: [scrap bucket]
  drawers: [cutlery drawer]
matches:
  table: {fits: [oak table, pine table]}
  counter: {fits: [left counter, right counter]}
  ketchup bottle: {fits: [ketchup]}
  honey pot: {fits: [honey]}
  eggs: {fits: [egg]}
  vegetables: {fits: [swede, turnip]}
requests:
  - ["get me an egg off the worktop next to the hob", "bring egg (from counter (near stove))"]
  - ["rolling pin wants to go on the table nearest me", "move rolling pin to table (near user)"]
  - ["stick the peeler on the counter by the scrap bucket", "move potato peeler to counter (near scrap bucket)"]
  - ["walk over to the table by the dresser, lift the treacle off it, turn round and carry it to the counter beside the sink and set it down", "move tin of dark black treacle (from table (near dresser)) to counter (near sink)"]
  - ["theres a milk jug on the table closest to the cutlery drawer put it in the sink", "move blue and white striped milk jug (from table (near cutlery drawer)) to sink"]
  - ["put the turnip on the stool by the scrap bucket", "move turnip to stool"]
  - ["cheddar on the dresser behind me pls", "move wedge of mature cheddar cheese to dresser"]
  - ["leave the jam wherever the cheese is", "move jar of homemade bramble jam to where wedge of mature cheddar cheese is"]
  - ["need the rutabaga over here", "bring swede"]
  - ["molasses onto the pine table", "move tin of dark black treacle to pine table"]
  - ["skillet on the cooker quick", "move heavy cast iron frying pan to stove"]
  - ["powers gone go look for the flashlight", "find battery powered yellow torch"]
  - ["grab the pitcher and hang on to it", "pick up blue and white striped milk jug"]
  - ["pass the thing for flattening pastry", "bring rolling pin"]
  - ["ketchup bottle to the oak table", "move ketchup bottle to oak table"]
  - ["can i have the honey pot", "bring honey pot"]
  - ["take two eggs to the right counter", "move 2 eggs to right counter"]
  - ["turnip scrap bucket, gloves my way, peeler drawer", "move turnip to scrap bucket; bring pair of quilted oven gloves; move potato peeler to cutlery drawer"]
  - ["dresser gets the torch and i get the cheddar", "move battery powered yellow torch to dresser; bring wedge of mature cheddar cheese"]
  - ["shift everything off the oak table to the dresser bar any veg and the treacle", "move everything (from oak table) (not vegetables) (not tin of dark black treacle) to dresser"]
  - ["if theres an egg on the left counter take the frying pan to the stove otherwise take it to the sink", "if egg (from left counter): move heavy cast iron frying pan to stove; else: move heavy cast iron frying pan to sink"]
  - ["that turnips had it, sling it", "move turnip to scrap bucket"]
