format: 1
wording: "find {a} {name}"
argument: object
requires: [object_elsewhere]
effect: at_object
deadline: 600
