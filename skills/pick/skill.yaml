format: 1
wording: "pick up the {name}"
argument: object
requires: [hand_empty, object_here]
effect: object_held
deadline: 60
