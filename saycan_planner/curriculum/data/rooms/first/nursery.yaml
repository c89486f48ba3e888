# Model-written.
places:
  surfaces:
    user: []
    changing table: [nappy, nappy, pack of baby wipes, dirty nappy]
    cot: [dummy, knitted yellow blanket]
    rocking chair: [bedtime story book]
    toy chest: [rattle, plush grey rabbit, plush grey elephant]
    shelf beside the night light: [thermometer, bottle of formula]
    play mat: [wooden block, wooden block]
  bins: [nappy pail]
  drawers: [clothes drawer]
matches:
  soft toys: {fits: [plush grey rabbit, plush grey elephant]}
  teething ring: {fits: []}
  something to read: {fits: [bedtime story book]}
requests:
  - ["Pacifier, quickly.", "bring dummy"]
  - ["The bunny goes in the crib.", "move plush grey rabbit to cot"]
  - ["Get that soiled diaper into the pail.", "move dirty nappy to nappy pail"]
  - ["Blankie from the cot over to the rocker.", "move knitted yellow blanket (from cot) to rocking chair"]
  - ["Wipes up next to the thermometer.", "move pack of baby wipes to where thermometer is"]
  - ["Leave her bottle where the storybook is.", "move bottle of formula to where bedtime story book is"]
  - ["rattle on the mat", "move rattle to play mat"]
  - ["Put the book on the night light shelf.", "move bedtime story book to shelf beside the night light"]
  - ["Tidy the blocks into the toy box.", "move all wooden block to toy chest"]
  - ["A clean diaper, the wipes and the thermometer, please.", "bring nappy; bring pack of baby wipes; bring thermometer"]
  - ["All the soft toys to the mat apart from the elephant.", "move all soft toys (not plush grey elephant) to play mat"]
  - ["Empty the cot onto the changing table, leaving just the dummy.", "move everything (from cot) (not dummy) to changing table"]
  - ["Elephant for me, rabbit for the rocker, blanket for the drawer.", "bring plush grey elephant; move plush grey rabbit to rocking chair; move knitted yellow blanket to clothes drawer"]
  - ["Try for a teething ring, else the rattle.", "if teething ring: bring teething ring; else: bring rattle"]
  - ["If there's a block in the crib, move it to the mat.", "if wooden block (from cot): move wooden block (from cot) to play mat"]
  - ["If there are at least two clean nappies, put one in the drawer.", "if 2 nappy: move nappy to clothes drawer"]
  - ["Bring the dummy unless there's formula.", "if no bottle of formula: bring dummy"]
  - ["Bring the bottle at midnight.", "no skill for waiting"]
  - ["Rock her to sleep.", "no skill for rocking"]
  - ["Where's the soother?", "question where: dummy"]
  - ["Don't bring the rattle, she's just dropped off.", "remark"]
  - ["She wants a story and I've got nothing to read.", "bring something to read"]
