format: 1
wording: "take the {name} out of the drawer"
argument: object
requires: [hand_empty, at_a_drawer, drawer_open, object_here]
effect: object_held
deadline: 90
