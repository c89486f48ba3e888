# Model-written.
places:
  surfaces:
    user: []
    top of the washing machine: [box of washing powder, odd sock]
    top of the dryer: [ball of lint, pillowcase, pillowcase]
    ironing board: [steam iron, white linen shirt, blue linen shirt]
    shelf over the boiler: [bleach, fabric softener, light bulb]
    deep sink: [rubber gloves]
    peg basket: [clothes peg, clothes peg]
  bins: [dustbin]
  drawers: []
matches:
  shirt: {fits: [white linen shirt, blue linen shirt]}
  stain remover: {fits: []}
  garage: {fits: []}
  something to protect hands: {fits: [rubber gloves]}
requests:
  - ["Laundry detergent up above the boiler.", "move box of washing powder to shelf over the boiler"]
  - ["Throw out the fluff.", "move ball of lint to dustbin"]
  - ["One clothespin please.", "bring clothes peg"]
  - ["The fabric conditioner needs to be on the washer.", "move fabric softener to top of the washing machine"]
  - ["Get the white shirt from the board and lay it with the pillowcases.", "move white linen shirt (from ironing board) to where pillowcase is"]
  - ["Take the bulb to the garage.", "move light bulb to garage"]
  - ["iron on tumble dryer", "move steam iron to top of the dryer"]
  - ["Stand the bleach next to the gloves.", "move bleach to where rubber gloves is"]
  - ["Pillowcases onto the ironing board.", "move all pillowcase to ironing board"]
  - ["Bring me the shirts and two pegs.", "bring all shirt; bring 2 clothes peg"]
  - ["Bin the lint; the rest of what's on the dryer comes to me.", "move ball of lint to dustbin; bring everything (from top of the dryer) (not ball of lint)"]
  - ["Bleach, powder and softener into the sink.", "move bleach to deep sink; move box of washing powder to deep sink; move fabric softener to deep sink"]
  - ["Clear the boiler shelf onto the washer, skipping the bulb and the bleach.", "move everything (from shelf over the boiler) (not light bulb) (not bleach) to top of the washing machine"]
  - ["Stain remover ideally, bleach otherwise.", "if stain remover: bring stain remover; else: bring bleach"]
  - ["If the iron is on the board, put the pillowcases there too.", "if steam iron (from ironing board): move all pillowcase to ironing board"]
  - ["Should the gloves be on the dryer, bring them.", "if rubber gloves (from top of the dryer): bring rubber gloves (from top of the dryer)"]
  - ["If we've a light bulb, let me have it.", "if light bulb: bring light bulb"]
  - ["Bring the blue shirt if it's dry.", "no skill for checking dryness"]
  - ["Iron the white shirt and bring it to me.", "no skill for ironing"]
  - ["What sorts of jobs can you do?", "question skills"]
  - ["Fabric softener makes me itch, so I never use it.", "preference"]
  - ["This stuff stings; I need something to protect my hands.", "bring something to protect hands"]
