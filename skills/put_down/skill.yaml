format: 1
wording: "put down the {name}"
argument: object
requires: [holding_object, at_a_place, not_at_a_drawer]
effect: object_placed
deadline: 90
