format: 1
wording: "close the {name}"
argument: drawer
requires: [hand_empty, at_this_place, at_a_drawer, drawer_not_shut]
effect: drawer_shut
deadline: 90
