# Model-written.
places:
  surfaces:
    user: []
    console table: [car keys, house keys, pile of junk mail]
    shoe rack: [trainers, wellington boots]
    coat stand: [long beige raincoat, scarf]
    bench under the stairs: [dog lead, tennis ball, tennis ball]
    doormat: [small brown parcel, postcard]
    stair 1: [umbrella]
    stair 2: []
  bins: [recycling box]
  drawers: [glove drawer]
matches:
  keys: {fits: [car keys, house keys]}
  stair: {fits: [stair 1, stair 2]}
  hat: {fits: []}
  attic: {fits: []}
  something to keep the rain off: {fits: [umbrella, long beige raincoat]}
requests:
  - ["Grab my sneakers.", "bring trainers"]
  - ["The package on the mat should go on the console.", "move small brown parcel (from doormat) to console table"]
  - ["Leash over by the brolly.", "move dog lead to where umbrella is"]
  - ["Recycle the junk.", "move pile of junk mail to recycling box"]
  - ["wellies to the mat", "move wellington boots to doormat"]
  - ["Leave my mac on the bench.", "move long beige raincoat to bench under the stairs"]
  - ["Take the scarf up to the attic.", "move scarf to attic"]
  - ["Go over to the shoe rack.", "go to shoe rack"]
  - ["Walkies! Lead, one ball and the door keys.", "bring dog lead; bring tennis ball; bring house keys"]
  - ["Both sets of keys into the drawer.", "move all keys to glove drawer"]
  - ["Recycle anything on the console that's not keys.", "move everything (from console table) (not keys) to recycling box"]
  - ["Postcard to me, parcel to the second stair.", "bring postcard; move small brown parcel to stair 2"]
  - ["Gather the balls and drop them next to the trainers.", "move all tennis ball to where trainers is"]
  - ["A hat, but if there's none then my scarf.", "if hat: bring hat; else: bring scarf"]
  - ["If a parcel's on the doormat, bring it in to me.", "if small brown parcel (from doormat): bring small brown parcel (from doormat)"]
  - ["If the car keys are on the bench, return them to the console.", "if car keys (from bench under the stairs): move car keys (from bench under the stairs) to console table"]
  - ["Raincoat please, unless there's an umbrella.", "if no umbrella: bring long beige raincoat"]
  - ["If it's going to rain, get my wellies.", "no skill for checking the weather"]
  - ["Lock the front door and bring the keys.", "no skill for locking"]
  - ["Is there anything on the doormat?", "question which: everything (from doormat)"]
  - ["I always like my car keys kept on the console.", "preference"]
  - ["It's pouring and I've nothing to keep the rain off.", "bring something to keep the rain off"]
