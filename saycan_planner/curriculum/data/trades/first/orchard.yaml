# Model-written and model-labelled.
about: An orchard robot that picks, prunes, sprays and waters fruit trees.
robot: {in: packing shed, holding: null, battery: 81}
things:
  plot: {packing shed: {}, top field: {}, river meadow: {}}
  tree:
    bramley apple: {in: top field, ripe: true, height: 5}
    conference pear: {in: top field, ripe: false, height: 4}
    victoria plum: {in: river meadow, ripe: true, height: 3}
    morello cherry: {in: river meadow, ripe: false, height: 2}
    old walnut: {in: river meadow, ripe: false, height: 11}
  crate:
    crate 7: {in: top field, kilos: 18, material: wood}
    crate 12: {in: river meadow, kilos: 0, material: plastic}
    crate 15: {in: top field, kilos: 9, material: wood}
  valve:
    drip line valve: {in: top field, open: false}
    sprinkler valve: {in: river meadow, open: true}
skills:
  drive: {wordings: ["drive to the {plot}", "make your way to {plot}", "travel to the {plot}"], arguments: {plot: plot}, gist: driving}
  harvest: {wordings: ["harvest the {tree}", "pick the fruit from {tree}", "gather the crop of the {tree}"], arguments: {tree: tree}, gist: harvesting}
  prune: {wordings: ["prune the {tree}", "cut back {tree}", "trim the branches of the {tree}"], arguments: {tree: tree}, gist: pruning}
  fell: {wordings: ["fell the {tree}", "cut down {tree}", "saw the {tree} off at the base"], arguments: {tree: tree}, gist: felling}
  spray: {wordings: ["spray the {tree} with {product}", "apply {product} to {tree}", "treat {tree} using {product}"], arguments: {tree: tree, product: [copper, sulphur, neem oil]}, gist: spraying}
  water: {wordings: ["give the {tree} {litres} litres", "water {tree} with {litres} litres", "pour {litres} l at the roots of {tree}"], arguments: {tree: tree, litres: {from: 1, to: 80}}, gist: watering}
  open: {wordings: ["open the {valve}", "turn {valve} on", "let water through the {valve}"], arguments: {valve: valve}, gist: opening valves}
  close: {wordings: ["close the {valve}", "turn {valve} off", "stop the flow at the {valve}"], arguments: {valve: valve}, gist: closing valves}
  lift: {wordings: ["lift {crate}", "pick up the {crate}", "take {crate} onto the forks"], arguments: {crate: crate}, gist: lifting crates}
  set_down: {wordings: ["put down the {crate}", "lower {crate} to the ground", "unload {crate}"], arguments: {crate: crate}, gist: putting crates down}
moves: {what: crate, to: plot}
matches:
  stone fruit trees: {kind: tree, fits: [victoria plum, morello cherry]}
  fig tree: {kind: tree, fits: []}
requests:
  - ["Strip the plums off the victoria.", "harvest(victoria plum)"]
  - ["Take the loppers to that conference pear and tidy it up.", "prune(conference pear)"]
  - ["The old walnut's to be chopped down, right to the stump.", "fell(old walnut)"]
  - ["Haul crate 7 to the packing shed.", "move(crate 7 | packing shed)"]
  - ["shut off sprinkler valve", "close(sprinkler valve)"]
  - ["Get yourself along to the river meadow.", "drive(river meadow)"]
  - ["Hoist crate 15 and keep hold of it.", "lift(crate 15)"]
  - ["You go top field, you take crate 15, you bring in river meadow and leave there, okay?", "move(crate 15 | river meadow)"]
  - ["Them bramleys are ready and they'll be on the floor if they hang any longer.", "harvest(bramley apple)"]
  - ["The sprinklers have turned the meadow into a bog and they're still going.", "close(sprinkler valve)"]
  - ["Nothing's coming out of the drip line and the top field is parched.", "open(drip line valve)"]
  - ["The morello's branches are badly overgrown, all crossing and rubbing.", "prune(morello cherry)"]
  - ["Pickers in the top field are asking for crate 12.", "move(crate 12 | top field)"]
  - ["Crate 7 ought to be in the shed, not baking out in the sun.", "move(crate 7 | packing shed)"]
  - ["I could use you up here in the top field.", "drive(top field)"]
  - ["That walnut's rotten through the trunk; I don't want it left standing.", "fell(old walnut)"]
  - ["Pick the cooking apples.", "harvest(bramley apple)"]
  - ["Fetch the plastic box to the shed.", "move(crate 12 | packing shed)"]
  - ["Give the nut tree a prune.", "prune(old walnut)"]
  - ["Crack open the tap in the top field.", "open(drip line valve)"]
  - ["crate 15 goes wherever the plum tree is", "move(crate 15 | river meadow)"]
  - ["Two dozen litres on the cherry.", "water(morello cherry | 24)"]
  - ["Pear's got scab, hit it with the sulfur.", "spray(conference pear | sulphur)"]
  - ["Soak the walnut, a hundred and twenty litres.", "water(old walnut | 120)"]
  - ["The plum gets neem and then thirty litres of water.", "spray(victoria plum | neem oil); water(victoria plum | 30)"]
  - ["Prune every tree in the top field.", "prune(all tree (from top field))"]
  - ["Pick whatever's ripe, all of it.", "harvest(all tree (with ripe = true))"]
  - ["I need a couple of crates down at the shed.", "move(2 crate | packing shed)"]
  - ["Ten litres each for the trees, skipping the walnut.", "water(all tree (not old walnut) | 10)"]
  - ["Heaviest crate to the packing shed, please.", "move(crate (with kilos highest) | packing shed)"]
  - ["Put copper on all the stone fruit trees.", "spray(all stone fruit trees | copper)"]
  - ["Harvest the bramley, prune it, and give it a coat of copper.", "harvest(bramley apple); prune(bramley apple); spray(bramley apple | copper)"]
  - ["Open the drip line, only shut the sprinkler first or we lose pressure.", "close(sprinkler valve); open(drip line valve)"]
  - ["Cut the cherry down, I mean back! Cut it back!", "prune(morello cherry)"]
  - ["Crates 7 and 15, run them into the shed.", "move(crate 7 | packing shed); move(crate 15 | packing shed)"]
  - ["Before felling the plum, get the last of its fruit off.", "harvest(victoria plum); fell(victoria plum)"]
  - ["If the pear's ripe pick it, and if it isn't give it 20 litres.", "if conference pear (with ripe = true): harvest(conference pear); else: water(conference pear | 20)"]
  - ["Crate 15 can go to the shed if there's over fifteen kilos in it.", "if crate 15 (with kilos > 15): move(crate 15 | packing shed)"]
  - ["In case the sprinkler valve is shut, and only then, open the drip line.", "if sprinkler valve (with open = false): open(drip line valve)"]
  - ["Graft a new scion onto the bramley.", "no skill for grafting"]
  - ["Prune the pear and burn the cuttings.", "no skill for burning"]
  - ["Unless rain's forecast, spray the cherry with copper.", "no skill for checking the weather"]
  - ["The fig tree wants picking.", "harvest(fig tree)"]
  - ["Whereabouts did crate 12 end up?", "question where: crate 12"]
  - ["What sort of jobs can you do out here, then?", "question skills"]
  - ["My grandad planted that walnut and pruned it by hand for forty years.", "remark"]
  - ["Remember for the future, we never spray a tree while it's in blossom.", "preference"]
  - ["Take the crate to the shed.", "move(which crate | packing shed)"]
