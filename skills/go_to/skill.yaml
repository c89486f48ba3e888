format: 1
wording: "go to the {name}"
argument: place
requires: [place_known, place_elsewhere]
effect: at_place
deadline: 120
