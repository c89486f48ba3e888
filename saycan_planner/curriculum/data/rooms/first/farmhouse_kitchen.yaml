# Model-written.
places:
  surfaces:
    user: []
    counter 1: [chipped blue teapot, kettle]
    counter 2: [lemon, lemon, jar of smooth peanut butter]
    sink: [colander]
    long pine table: [egg, egg, egg, rolling pin]
    shelf above the stove: [jar of crunchy peanut butter, bottle of milk]
    windowsill: [pot of basil]
  bins: [compost bin]
  drawers: [cutlery drawer]
matches:
  counter: {fits: [counter 1, counter 2]}
  lime: {fits: []}
  something to drink: {fits: [bottle of milk]}
requests:
  - ["Stick the strainer on the worktop next to the sink.", "move colander to counter (near sink)"]
  - ["The crunchy peanut butter wants to go beside the kettle.", "move jar of crunchy peanut butter to where kettle is"]
  - ["teapot, big wooden table please", "move chipped blue teapot to long pine table"]
  - ["Walk over to the table, get an egg and carry it to the second counter.", "move egg (from long pine table) to counter 2"]
  - ["Could the basil be put up over the cooker?", "move pot of basil to shelf above the stove"]
  - ["pass us the roling pin", "bring rolling pin"]
  - ["Leave the milk on either counter, I don't mind which.", "move bottle of milk to counter"]
  - ["One lemon needs chucking out.", "move lemon to compost bin"]
  - ["I need two eggs, the milk and a lemon.", "bring 2 egg; bring bottle of milk; bring lemon"]
  - ["Clear the table onto counter 1 but leave the eggs.", "move everything (from long pine table) (not egg) to counter 1"]
  - ["Kettle and teapot to the window ledge and the sink respectively.", "move kettle to windowsill; move chipped blue teapot to sink"]
  - ["Set the lemons down by the basil.", "move all lemon to where pot of basil is"]
  - ["Bring me the rolling pin, and put whatever else is on the table in the sink.", "bring rolling pin; move everything (from long pine table) (not rolling pin) to sink"]
  - ["A lime, or failing that a lemon.", "if lime: bring lime; else: bring lemon"]
  - ["If we have at least three eggs, bring me the milk and the colander.", "if 3 egg: bring bottle of milk; if 3 egg: bring colander"]
  - ["Shut the cutlery drawer if it's been left open.", "if cutlery drawer (with open = true): close cutlery drawer"]
  - ["Unless there's a colander in the sink, put the kettle there.", "if no colander (from sink): move kettle to sink"]
  - ["Bring the kettle over in a quarter of an hour.", "no skill for waiting"]
  - ["Get a lemon and cut it into wedges.", "no skill for slicing"]
  - ["How are we off for eggs, how many left?", "question count: egg"]
  - ["I never could stand crunchy peanut butter, remember that.", "preference"]
  - ["My throat's as dry as dust.", "bring something to drink"]
