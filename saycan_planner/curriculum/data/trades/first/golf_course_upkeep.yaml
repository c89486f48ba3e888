# Model-written and model-labelled.
about: A greenkeeping robot on a golf course.
robot: {location: keepers' shed, holding: null, battery: 81}
things:
  turf:
    1st green: {grass_mm: 5, moisture: 22, leafy: false}
    18th green: {grass_mm: 7, moisture: 11, leafy: true}
    practice green: {grass_mm: 6, moisture: 14, leafy: false}
    9th fairway: {grass_mm: 20, moisture: 30, leafy: true}
  bunker:
    pot bunker: {hole: 4, raked: false}
    horseshoe bunker: {hole: 12, raked: true}
    lakeside bunker: {hole: 17, raked: false}
  sprinkler:
    north sprinkler: {location: 1st green, spraying: true}
    south sprinkler: {location: 18th green, spraying: false}
    east sprinkler: {location: 9th fairway, spraying: false}
  tree: {old oak: {dead: false, height_m: 19}, weeping willow: {dead: false, height_m: 9}, silver birch: {dead: true, height_m: 12}}
  building: {keepers' shed: {}, clubhouse: {}}
skills:
  go: {wordings: ["go to the {building}", "drive over to {building}", "make your way to the {building}"], arguments: {building: building}, gist: driving}
  mow: {wordings: ["mow the {turf} to {height} mm", "cut {turf} at {height} millimetres", "take the grass on the {turf} down to {height}"], arguments: {turf: turf, height: {from: 3, to: 25}}, gist: mowing}
  blow: {wordings: ["blow the leaves off the {turf}", "clear debris from {turf}", "use the blower on the {turf}"], arguments: {turf: turf}, gist: blowing leaves}
  spread: {wordings: ["spread {material} on the {turf}", "dress {turf} with {material}", "apply {material} to {turf}"], arguments: {material: [sand, seed, fertiliser], turf: turf}, gist: spreading}
  rake: {wordings: ["rake the {bunker}", "smooth the sand in {bunker}", "groom {bunker}"], arguments: {bunker: bunker}, gist: raking}
  water_on: {wordings: ["turn on the {sprinkler}", "start {sprinkler}", "open the feed to the {sprinkler}"], arguments: {sprinkler: sprinkler}, gist: starting sprinklers}
  water_off: {wordings: ["turn off the {sprinkler}", "stop {sprinkler}", "close the feed to the {sprinkler}"], arguments: {sprinkler: sprinkler}, gist: stopping sprinklers}
  prune: {wordings: ["prune the {tree}", "trim back {tree}", "thin the branches of the {tree}"], arguments: {tree: tree}, gist: pruning}
  fell: {wordings: ["fell the {tree}", "cut down {tree}", "saw through the trunk of the {tree}"], arguments: {tree: tree}, gist: felling}
matches:
  putting surfaces: {kind: turf, fits: [1st green, 18th green, practice green]}
  pine: {kind: tree, fits: []}
requests:
  - ["Shave the 1st green to 4 mil.", "mow(1st green | 4)"]
  - ["Get those leaves shifted off the 9th fairway.", "blow(9th fairway)"]
  - ["Be a good chap and level out the sand in the pot bunker.", "rake(pot bunker)"]
  - ["south sprinkler on", "water_on(south sprinkler)"]
  - ["That's enough from the north sprinkler, shut it off.", "water_off(north sprinkler)"]
  - ["Lop a few limbs off the old oak.", "prune(old oak)"]
  - ["Chop the silver birch right down, committee's signed it off.", "fell(silver birch)"]
  - ["Trundle along to the clubhouse, please.", "go(clubhouse)"]
  - ["Lakeside bunker looks like a herd of cattle walked through it.", "rake(lakeside bunker)"]
  - ["Members can't find their balls on the 18th green for all the leaves.", "blow(18th green)"]
  - ["We're trying to putt on the 1st and getting absolutely drenched!", "water_off(north sprinkler)"]
  - ["A few of the willow's branches hang so low they're hitting the buggies.", "prune(weeping willow)"]
  - ["That birch is rotten to the core. I want nothing left but a stump.", "fell(silver birch)"]
  - ["The 18th green is parched and its sprinkler's doing nothing.", "water_on(south sprinkler)"]
  - ["You're wanted at the clubhouse.", "go(clubhouse)"]
  - ["practice green's starving, hasn't had a feed since March", "spread(fertiliser | practice green)"]
  - ["Tidy the sand trap on seventeen.", "rake(lakeside bunker)"]
  - ["Give the tree that drops the acorns a trim.", "prune(old oak)"]
  - ["Start whichever sprinkler it is that's on the fairway.", "water_on(east sprinkler)"]
  - ["Blower over the green where folk warm up their putting.", "blow(practice green)"]
  - ["the U-shaped bunker wants raking", "rake(horseshoe bunker)"]
  - ["Cut the fairway to half the height it is now.", "mow(9th fairway | 10)"]
  - ["Take two millimetres off the 18th green.", "mow(18th green | 5)"]
  - ["Overseed the 9th fairway.", "spread(seed | 9th fairway)"]
  - ["Practice green: mow at three, then a sand topdress.", "mow(practice green | 3); spread(sand | practice green)"]
  - ["Medal day, so rake the lot, every bunker.", "rake(all bunker)"]
  - ["Bring down all trees that are dead.", "fell(all tree (with dead = true))"]
  - ["Pressure will only stand two sprinklers, so switch on any two.", "water_on(2 sprinkler)"]
  - ["Prune all the trees but leave the oak alone.", "prune(all tree (not old oak))"]
  - ["Whichever turf has the longest grass, cut it to 12.", "mow(turf (with grass_mm highest) | 12)"]
  - ["I want all the putting surfaces at 4 mm.", "mow(all putting surfaces | 4)"]
  - ["Blow off the 18th green, mow it to 4 and fertilise it.", "blow(18th green); mow(18th green | 4); spread(fertiliser | 18th green)"]
  - ["Come back to the shed after you've raked the pot bunker.", "rake(pot bunker); go(keepers' shed)"]
  - ["Fell the willow. God, no, I mean prune it!", "prune(weeping willow)"]
  - ["north off, south on, east on", "water_off(north sprinkler); water_on(south sprinkler); water_on(east sprinkler)"]
  - ["Pot and lakeside bunkers, rake them both.", "rake(pot bunker); rake(lakeside bunker)"]
  - ["Provided moisture on the 18th green is below 15, run the south sprinkler.", "if 18th green (with moisture < 15): water_on(south sprinkler)"]
  - ["If the birch is dead fell it, and if it's not just prune it.", "if silver birch (with dead = true): fell(silver birch); else: prune(silver birch)"]
  - ["Rake the horseshoe bunker unless it's been raked already.", "if horseshoe bunker (with raked = false): rake(horseshoe bunker)"]
  - ["Hollow-tine the 1st green.", "no skill for aerating"]
  - ["Clear the leaves from the practice green and cut a new hole in it.", "no skill for cutting holes"]
  - ["If no rain is forecast, put the east sprinkler on.", "no skill for checking the weather"]
  - ["Trim the pine, would you.", "prune(pine)"]
  - ["How many bunkers are still unraked?", "question count: bunker (with raked = false)"]
  - ["What have you got done so far this morning?", "question history"]
  - ["My grandfather planted that oak, you know.", "remark"]
  - ["As a rule we don't mow the 18th green on Sundays, remember that.", "preference"]
  - ["That bunker needs a rake.", "rake(which bunker)"]
