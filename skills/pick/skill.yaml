format: 1
wording: "pick up the {name}"
argument: object
requires: [hand_empty, object_here, not_at_a_drawer]
effect: object_held
deadline: 90
