format: 1
wording: "pull the {name} closer"
argument: object
requires: [hand_empty, object_here, not_at_a_drawer]
