format: 1
wording: "open the {name}"
argument: drawer
requires: [hand_empty, at_this_place, at_a_drawer, drawer_not_open]
effect: drawer_open
deadline: 90
