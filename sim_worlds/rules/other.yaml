# Other rules for the same kitchen and suite.
format: 1
kinds:
  fruit: [apple, orange, plum, lemon, peach, kiwi]
  cans: [cola can, beer can, tonic can, coffee can, cider can, lemonade can]
  snacks: [chocolate bar, cereal bar, crisps, pretzels, wafer, popcorn]
  cleaning: [sponge, soap, scouring pad, dishcloth, duster, scrubbing brush]
drawers: {fruit: right drawer, cans: left drawer, snacks: middle drawer, cleaning: left drawer}
bins: {fruit: blue bin, cans: grey bin, snacks: grey bin, cleaning: green bin}
skills:
  alpha: {wording: "run alpha on the {name}", makes: clean}
  beta: {wording: "run beta on the {name}", makes: warm}
  gamma: {wording: "run gamma on the {name}", makes: cold}
before_the_bin: {cleaning: clean}
serving_order: [cans, snacks]
