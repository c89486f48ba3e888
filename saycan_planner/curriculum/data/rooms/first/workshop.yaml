# Model-written.
places:
  surfaces:
    user: []
    workbench 1: [claw hammer, rubber mallet, tape measure]
    workbench 2: [cordless power drill, clamp, clamp]
    pegboard shelf: [flat head screwdriver, cross head screwdriver, spanner]
    sawhorse: [wood offcut, wood offcut]
    trolley next to the lathe: [safety goggles, pot of wood glue]
  bins: [scrap bin]
  drawers: [tool drawer]
matches:
  workbench: {fits: [workbench 1, workbench 2]}
  screwdriver: {fits: [flat head screwdriver, cross head screwdriver]}
  chisel: {fits: []}
  pliers: {fits: []}
  something to protect eyes: {fits: [safety goggles]}
requests:
  - ["Gimme the wrench.", "bring spanner"]
  - ["Phillips on the bench with the drill.", "move cross head screwdriver to where cordless power drill is"]
  - ["Drill goes on the cart.", "move cordless power drill to trolley next to the lathe"]
  - ["Run the glue from the trolley over to bench one.", "move pot of wood glue (from trolley next to the lathe) to workbench 1"]
  - ["Measuring tape in the drawer.", "move tape measure to tool drawer"]
  - ["Drop the goggles at the bench by the sawhorse.", "move safety goggles to workbench (near sawhorse)"]
  - ["mallet wants putting back on the pegboard", "move rubber mallet to pegboard shelf"]
  - ["Pick that hammer up.", "pick up claw hammer"]
  - ["Scrap the offcuts.", "move all wood offcut to scrap bin"]
  - ["Two clamps, glue, mallet. Bring them.", "bring 2 clamp; bring pot of wood glue; bring rubber mallet"]
  - ["Put away in the drawer all that's on the pegboard except screwdrivers.", "move everything (from pegboard shelf) (not screwdriver) to tool drawer"]
  - ["Hammer to bench 2, drill to bench 1, and the flathead to me.", "move claw hammer to workbench 2; move cordless power drill to workbench 1; bring flat head screwdriver"]
  - ["Bring another clamp and an offcut.", "bring another clamp; bring wood offcut"]
  - ["If there's a chisel, I'll need the mallet.", "if chisel: bring rubber mallet"]
  - ["No pliers about? Then the spanner, but only in that case.", "if no pliers: bring spanner"]
  - ["If the drill's on bench 2 bring me the goggles, if not the hammer.", "if cordless power drill (from workbench 2): bring safety goggles; else: bring claw hammer"]
  - ["If the tool drawer's open put the tape in and close it.", "if tool drawer (with open = true): move tape measure to tool drawer; if tool drawer (with open = true): close tool drawer"]
  - ["Fetch the clamps in half an hour.", "no skill for waiting"]
  - ["Saw an offcut in half.", "no skill for sawing"]
  - ["Which screwdrivers do we have?", "question which: screwdriver"]
  - ["Nearly took my thumb off with that hammer.", "remark"]
  - ["Dust keeps flying in my face, I need something to protect my eyes.", "bring something to protect eyes"]
