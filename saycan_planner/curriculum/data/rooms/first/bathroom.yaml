# Model-written.
places:
  surfaces:
    user: []
    washbasin: [blue toothbrush, pink toothbrush, bar of soap]
    edge of the bathtub: [bottle of dandruff shampoo, rubber duck, razor]
    towel rail: [bath towel, flannel]
    glass shelf under the mirror: [tube of mint toothpaste, cotton buds]
    toilet tank: [toilet roll, toilet roll, empty cardboard tube]
    laundry basket: []
  bins: [small bin]
  drawers: [vanity drawer]
matches:
  toothbrush: {fits: [blue toothbrush, pink toothbrush]}
  conditioner: {fits: []}
  mouthwash: {fits: []}
  something to dry off with: {fits: [bath towel, flannel]}
requests:
  - ["Washcloth in the laundry.", "move flannel to laundry basket"]
  - ["I need a roll of loo paper!", "bring toilet roll"]
  - ["Q-tips get put in the drawer.", "move cotton buds to vanity drawer"]
  - ["Move the shaver from the tub to below the mirror.", "move razor (from edge of the bathtub) to glass shelf under the mirror"]
  - ["Soap by the ducky.", "move bar of soap to where rubber duck is"]
  - ["toothpast to the sink", "move tube of mint toothpaste to washbasin"]
  - ["That cardboard thing is rubbish, get rid.", "move empty cardboard tube to small bin"]
  - ["Set the shampoo on the cistern.", "move bottle of dandruff shampoo to toilet tank"]
  - ["Toothbrushes up on the glass shelf.", "move all toothbrush to glass shelf under the mirror"]
  - ["Pass the pink brush, the toothpaste and the flannel.", "bring pink toothbrush; bring tube of mint toothpaste; bring flannel"]
  - ["Take it all off the side of the bath and into the basin, though not the razor.", "move everything (from edge of the bathtub) (not razor) to washbasin"]
  - ["One toilet roll to me and one to the drawer.", "bring toilet roll; move toilet roll to vanity drawer"]
  - ["Whatever's hanging on the rail goes in the wash basket.", "move everything (from towel rail) to laundry basket"]
  - ["If there's conditioner, bring it along with the shampoo.", "if conditioner: bring conditioner; if conditioner: bring bottle of dandruff shampoo"]
  - ["Toothpaste please, unless there's mouthwash, in which case that.", "if mouthwash: bring mouthwash; else: bring tube of mint toothpaste"]
  - ["If the razor's on the tub, stow it in the drawer.", "if razor (from edge of the bathtub): move razor (from edge of the bathtub) to vanity drawer"]
  - ["No soap on the bath edge? If so, put it there.", "if no bar of soap (from edge of the bathtub): move bar of soap to edge of the bathtub"]
  - ["Give it five minutes and then bring my towel.", "no skill for waiting"]
  - ["Run me a bath.", "no skill for running a bath"]
  - ["How many loo rolls have we got?", "question count: toilet roll"]
  - ["The pink toothbrush is my sister's, funnily enough.", "remark"]
  - ["I'm dripping wet and have nothing to dry off with.", "bring something to dry off with"]
