# Model-written.
places:
  surfaces:
    user: []
    potting bench: [trowel, terracotta pot, terracotta pot, cracked plastic seed tray]
    shelf 1: [packet of tomato seeds, packet of sunflower seeds]
    shelf 2: [secateurs, ball of twine]
    wheelbarrow: [bag of potting compost]
    crate under the window: [galvanised watering can, gardening gloves]
    deck chair: [straw hat, flask of coffee]
  bins: [rubbish tub]
  drawers: [seed drawer]
matches:
  shelf: {fits: [shelf 1, shelf 2]}
  seeds: {fits: [packet of tomato seeds, packet of sunflower seeds]}
  wire: {fits: []}
  something to drink: {fits: [flask of coffee]}
requests:
  - ["Pruning shears, please.", "bring secateurs"]
  - ["Heave the soil out of the barrow onto the bench.", "move bag of potting compost (from wheelbarrow) to potting bench"]
  - ["The string belongs with the gloves.", "move ball of twine to where gardening gloves is"]
  - ["Sling that broken tray.", "move cracked plastic seed tray to rubbish tub"]
  - ["Little spade in the barrow.", "move trowel to wheelbarrow"]
  - ["My sun hat can go on the shelf by the deck chair.", "move straw hat to shelf (near deck chair)"]
  - ["Thermos onto the crate.", "move flask of coffee to crate under the window"]
  - ["watering can, shelf two", "move galvanised watering can to shelf 2"]
  - ["Seeds in the seed drawer, all except sunflower.", "move all seeds (not packet of sunflower seeds) to seed drawer"]
  - ["Load the barrow with the clay pots, the trowel and the gloves.", "move all terracotta pot to wheelbarrow; move trowel to wheelbarrow; move gardening gloves to wheelbarrow"]
  - ["I want the trowel; the remainder of the bench goes on the crate.", "bring trowel; move everything (from potting bench) (not trowel) to crate under the window"]
  - ["A pot and the tomato seeds over here.", "bring terracotta pot; bring packet of tomato seeds"]
  - ["Hat and flask to shelves one and two respectively.", "move straw hat to shelf 1; move flask of coffee to shelf 2"]
  - ["Wire would be best, twine if there isn't any.", "if wire: bring wire; else: bring ball of twine"]
  - ["If there's compost, bring two pots and the trowel.", "if bag of potting compost: bring 2 terracotta pot; if bag of potting compost: bring trowel"]
  - ["If the secateurs are in the barrow, put them on shelf 2.", "if secateurs (from wheelbarrow): move secateurs (from wheelbarrow) to shelf 2"]
  - ["If there is no hat on the deck chair, bring the gloves.", "if no straw hat (from deck chair): bring gardening gloves"]
  - ["Bring the watering can this evening.", "no skill for waiting"]
  - ["Sow the sunflower seeds.", "no skill for sowing"]
  - ["Did I leave the seed drawer open?", "question state: seed drawer"]
  - ["Those tomato seeds never came up last year.", "remark"]
  - ["Thirsty work, this digging.", "bring something to drink"]
