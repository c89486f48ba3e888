# Model-written.
places:
  surfaces:
    user: []
    left worktop: [red mug, white mug, tin opener]
    right worktop: [small cast iron frying pan, spatula]
    draining board: [fork, fork, glass]
    top of the microwave: [banana, bagel]
    narrow shelf by the door: [carton of orange juice, box of cling film]
  bins: [pedal bin]
  drawers: [top drawer, bottom drawer]
matches:
  worktop: {fits: [left worktop, right worktop]}
  mug: {fits: [red mug, white mug]}
  croissant: {fits: []}
  something to eat: {fits: [banana, bagel]}
requests:
  - ["The skillet goes on the drainer.", "move small cast iron frying pan to draining board"]
  - ["Where the spatula is, that's where I want the can opener.", "move tin opener to where spatula is"]
  - ["Put the plastic wrap away in the lower drawer.", "move box of cling film to bottom drawer"]
  - ["OJ over here please", "bring carton of orange juice"]
  - ["Take the red cup off the left side and set it on the microwave.", "move red mug (from left worktop) to top of the microwave"]
  - ["banana in the trash", "move banana to pedal bin"]
  - ["Shift the tumbler to whichever worktop is closest to the microwave.", "move glass to worktop (near top of the microwave)"]
  - ["Just grab the spatula and keep hold of it.", "pick up spatula"]
  - ["Forks in the upper drawer, then close it.", "move all fork to top drawer; close top drawer"]
  - ["Both mugs and the spatula should be on the draining board.", "move all mug to draining board; move spatula to draining board"]
  - ["Get everything off the left worktop and onto the right, bar the white mug.", "move everything (from left worktop) (not white mug) to right worktop"]
  - ["Bagel to me, juice to the left worktop, banana to the skinny shelf.", "bring bagel; move carton of orange juice to left worktop; move banana to narrow shelf by the door"]
  - ["Bring a mug, not the red one, and a couple of forks.", "bring mug (not red mug); bring 2 fork"]
  - ["Got any croissants? If so bring one, otherwise a bagel.", "if croissant: bring croissant; else: bring bagel"]
  - ["Should there be a glass on the drainer, move it next to the juice.", "if glass (from draining board): move glass (from draining board) to where carton of orange juice is"]
  - ["If the bottom drawer is open, drop the tin opener in it.", "if bottom drawer (with open = true): move tin opener to bottom drawer"]
  - ["In case there's no banana, get me the juice.", "if no banana: bring carton of orange juice"]
  - ["Bin the bagel if it's gone stale.", "no skill for checking freshness"]
  - ["Scrub the frying pan and put it on the drainer.", "no skill for scrubbing"]
  - ["What's sitting on the microwave?", "question which: everything (from top of the microwave)"]
  - ["Don't throw the white mug out.", "remark"]
  - ["I skipped lunch and my stomach's growling.", "bring something to eat"]
