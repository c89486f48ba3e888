# Model-written and model-labelled.
places:
  surfaces:
    user: []
    green bench: [towel, pair of white leather golf shoes, scorecard]
    brown bench: [towel, navy blue baseball cap, large black golf umbrella]
    bar: [bottle of orange Gatorade sports drink, pretzels, pencil, bottle opener]
    trophy case: [silver club championship cup]
    locker: [tube of SPF 50 sunscreen, golf balls]
    ice machine: [ice scoop]
    fireplace: [torn raffle ticket]
  bins: [garbage]
  drawers: [lost and found drawer]
matches:
  bench: {fits: [green bench, brown bench]}
  bag of pretzels: {fits: [pretzels]}
  Titleist golf balls: {fits: [golf balls]}
  golf pencil: {fits: [pencil]}
  snacks: {fits: [pretzels]}
requests:
  - ["grab me the towel on the bench by the fireplace", "bring towel (from bench (near fireplace))"]
  - ["leave the sunscreen on the bench right next to me", "move tube of SPF 50 sunscreen to bench (near user)"]
  - ["somebody left a cap on the bench by the trash put it in lost and found", "move navy blue baseball cap (from bench (near garbage)) to lost and found drawer"]
  - ["golf balls on the bench closest to the ice maker", "move golf balls to bench (near ice machine)"]
  - ["Go over to the bench by the locker, pick up the umbrella, bring it to the bench by the trophy case, and set it down gently.", "move large black golf umbrella (from bench (near locker)) to bench (near trophy case)"]
  - ["put the scorecard on the bar next to the ice machine", "move scorecard to bar"]
  - ["shoes go in the locker over by the garbage", "move pair of white leather golf shoes to locker"]
  - ["put the pencil same place as the scorecard", "move pencil to where scorecard is"]
  - ["sunblock pls im frying", "bring tube of SPF 50 sunscreen"]
  - ["get the trophy and put it on the bar", "move silver club championship cup to bar"]
  - ["my hat goes in the locker", "move navy blue baseball cap to locker"]
  - ["get me the gatorade", "bring bottle of orange Gatorade sports drink"]
  - ["need the church key to pop this cap off, bring it", "bring bottle opener"]
  - ["put my spikes on the brown bench", "move pair of white leather golf shoes to brown bench"]
  - ["bag of pretzels over to the green bench", "move bag of pretzels to green bench"]
  - ["fetch the Titleist golf balls from the locker", "bring Titleist golf balls (from locker)"]
  - ["go find a golf pencil", "find golf pencil"]
  - ["raffle ticket hits the garbage, scoop hits the bar", "move torn raffle ticket to garbage; move ice scoop to bar"]
  - ["umbrella? locker. scorecard? me.", "move large black golf umbrella to locker; bring scorecard"]
  - ["take everything on the bar to the brown bench aside from snacks and the bottle opener", "move everything (from bar) (not snacks) (not bottle opener) to brown bench"]
  - ["if theres a cap on the brown bench stick it in the locker if not bring me the umbrella", "if navy blue baseball cap (from brown bench): move navy blue baseball cap (from brown bench) to locker; else: bring large black golf umbrella"]
  - ["mosey on over to the trophy case and hang out", "go to trophy case"]
