format: 1
wording: "bring it to you"
argument: user
requires: [holding_something, place_known, place_elsewhere]
effect: at_place
deadline: 120
