# Model-written and model-labelled.
places:
  surfaces:
    user: []
    left counter: [stack of warm corn tortillas, avocado, salsa]
    right counter: [bunch of chopped green onions, onion, avocado]
    cooler 1: [tub of raw ground beef, sour cream]
    cooler 2: [bottle of mexican mineral soda]
    griddle: [wide metal griddle scraper]
    hand sink: [pump bottle of hand sanitizer]
    order window: [wireless credit card reader, cholula]
    shelf: [can of cooked garbanzo beans, salt]
  bins: [trash can]
  drawers: [cash drawer]
matches:
  counter: {fits: [left counter, right counter]}
  cooler: {fits: [cooler 1, cooler 2]}
  salt shaker: {fits: [salt]}
  cholula bottle: {fits: [cholula]}
  avocados: {fits: [avocado]}
  sauces: {fits: [salsa, cholula]}
requests:
  - ["gimme the avocado on the counter by the flat top", "bring avocado (from counter (near griddle))"]
  - ["salsa in the cooler next to the trash", "move salsa to cooler (near trash can)"]
  - ["tortillas on the counter right by me", "move stack of warm corn tortillas to counter (near user)"]
  - ["take the beef outta the cooler by the sink and drop it on the counter closest to the window", "move tub of raw ground beef (from cooler (near hand sink)) to counter (near order window)"]
  - ["head to the ice chest by the cash drawer reach in get the sour cream and come back and hand it to me", "bring sour cream (from cooler (near cash drawer))"]
  - ["scraper on the shelf over the griddle", "move wide metal griddle scraper to shelf"]
  - ["soda goes to the window by the trash can", "move bottle of mexican mineral soda to order window"]
  - ["put the sour cream where the tortillas are at", "move sour cream to where stack of warm corn tortillas is"]
  - ["scallions to the left counter", "move bunch of chopped green onions to left counter"]
  - ["mince on the griddle asap", "move tub of raw ground beef to griddle"]
  - ["chickpeas over here", "bring can of cooked garbanzo beans"]
  - ["purell out at the window", "move pump bottle of hand sanitizer to order window"]
  - ["customer wants to tap, get me the payment thing", "bring wireless credit card reader"]
  - ["find the topo chico", "find bottle of mexican mineral soda"]
  - ["salt shaker to the window", "move salt shaker to order window"]
  - ["toss me the cholula bottle", "bring cholula bottle"]
  - ["all the avocados in cooler 2", "move all avocados to cooler 2"]
  - ["reader = drawer, salsa = trash, salt = me", "move wireless credit card reader to cash drawer; move salsa to trash can; bring salt"]
  - ["ill take the tortillas, sink takes the scraper", "bring stack of warm corn tortillas; move wide metal griddle scraper to hand sink"]
  - ["move it all from the left counter to the shelf but leave sauces and the tortillas", "move everything (from left counter) (not sauces) (not stack of warm corn tortillas) to shelf"]
  - ["if theres beef in cooler 1 tortillas go on the griddle if not they go on the shelf", "if tub of raw ground beef (from cooler 1): move stack of warm corn tortillas to griddle; else: move stack of warm corn tortillas to shelf"]
  - ["deep six that sour cream", "move sour cream to trash can"]
