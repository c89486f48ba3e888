# House rules. The simulator and the evaluator read them, and the planner never does.
format: 1
kinds:
  fruit: [apple, orange, plum, lemon, peach, kiwi]
  cans: [cola can, beer can, tonic can, coffee can, cider can, lemonade can]
  snacks: [chocolate bar, cereal bar, crisps, pretzels, wafer, popcorn]
  cleaning: [sponge, soap, scouring pad, dishcloth, duster, scrubbing brush]
drawers: {fruit: middle drawer, cans: right drawer, snacks: left drawer, cleaning: right drawer}
bins: {fruit: grey bin, cans: green bin, snacks: blue bin, cleaning: blue bin}
skills:
  alpha: {wording: "run alpha on the {name}", makes: cold}
  beta: {wording: "run beta on the {name}", makes: clean}
  gamma: {wording: "run gamma on the {name}", makes: warm}
before_the_bin: {cans: clean}
serving_order: [snacks, cans]
