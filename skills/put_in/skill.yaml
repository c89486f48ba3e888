format: 1
wording: "put the {name} in the drawer"
argument: object
requires: [holding_object, at_a_drawer, drawer_open]
effect: object_placed
deadline: 90
