# Model-written.
about: A night-fill robot that stocks the shelves of a supermarket.
robot: {location: stockroom, holding: null, battery: 72}
things:
  area: {stockroom: {}, aisle 3: {}, aisle 7: {}, front end: {}}
  product:
    baked beans: {location: stockroom, out_of_date: false, price_pence: 90}
    cornflakes: {location: stockroom, out_of_date: false, price_pence: 240}
    semi-skimmed milk: {location: stockroom, out_of_date: false, price_pence: 150}
    strawberry yoghurt: {location: aisle 7, out_of_date: true, price_pence: 80}
    sliced ham: {location: aisle 7, out_of_date: true, price_pence: 300}
  shelf:
    tins shelf: {location: aisle 3, tidy: false, gaps: 6}
    cereal shelf: {location: aisle 3, tidy: true, gaps: 9}
    promo stand: {location: front end, tidy: false, gaps: 2}
  chiller:
    dairy chiller: {location: aisle 7, open: true, degrees: 4}
    drinks chiller: {location: front end, open: false, degrees: 7}
skills:
  go: {wordings: ["go to {area}", "drive over to the {area}", "head for {area}"], arguments: {area: area}, gist: driving}
  pick: {wordings: ["pick up the {product}", "lift {product}", "take hold of the {product}"], arguments: {product: product}, gist: picking up}
  stock: {wordings: ["stock the {shelf} with {product}", "put {product} out on the {shelf}", "shelve the {product} at {shelf}"], arguments: {product: product, shelf: shelf}, gist: stocking}
  face: {wordings: ["face up the {shelf}", "tidy {shelf}", "pull the stock forward on {shelf}"], arguments: {shelf: shelf}, gist: tidying shelves}
  price: {wordings: ["price the {product} at {pence} pence", "set the ticket for {product} to {pence}p", "relabel {product} as {pence} pence"], arguments: {product: product, pence: {from: 1, to: 999}}, gist: pricing}
  sticker: {wordings: ["put a {label} sticker on the {product}", "mark {product} as {label}", "tag the {product} {label}"], arguments: {product: product, label: [reduced, new, multibuy]}, gist: stickering}
  open: {wordings: ["open the {chiller}", "slide {chiller} open", "pull back the door of the {chiller}"], arguments: {chiller: chiller}, gist: opening}
  close: {wordings: ["close the {chiller}", "slide {chiller} shut", "shut the door of the {chiller}"], arguments: {chiller: chiller}, gist: closing}
  waste: {wordings: ["throw away the {product}", "write off and bin {product}", "dispose of the {product}"], arguments: {product: product}, gist: throwing away}
  charge: {wordings: ["charge the battery", "return to the dock", "recharge"], gist: charging}
matches:
  dairy products: {kind: product, fits: [semi-skimmed milk, strawberry yoghurt]}
  basmati rice: {kind: product, fits: []}
requests:
  - ["Work the baked beans onto the tins shelf.", "stock(baked beans | tins shelf)"]
  - ["promo stand, straighten it up pls", "face(promo stand)"]
  - ["Would you mind popping along to aisle 7?", "go(aisle 7)"]
  - ["Chuck the sliced ham.", "waste(sliced ham)"]
  - ["get the drinks chiller door open for us", "open(drinks chiller)"]
  - ["Go in the stockroom, grab the cornflakes, bring them round to aisle 3 and fill the cereal shelf with them.", "stock(cornflakes | cereal shelf)"]
  - ["Please you take in your hand the baked beans.", "pick(baked beans)"]
  - ["Off you go and top your battery up.", "charge()"]
  - ["All the cold's pouring out of the dairy chiller with its door like that.", "close(dairy chiller)"]
  - ["The tins shelf looks like a bomb's hit it.", "face(tins shelf)"]
  - ["Customers keep asking why there are no cornflakes on the cereal shelf.", "stock(cornflakes | cereal shelf)"]
  - ["That strawberry yoghurt has gone mouldy, it's only fit for the bin.", "waste(strawberry yoghurt)"]
  - ["You're needed at the front end.", "go(front end)"]
  - ["I've got my arms full of cola and can't get into the drinks chiller", "open(drinks chiller)"]
  - ["The ticket on the baked beans is wrong, head office has them at 75p.", "price(baked beans | 75)"]
  - ["you won't last the shift on that battery", "charge()"]
  - ["Shut the fridge in aisle 7.", "close(dairy chiller)"]
  - ["The breakfast cereal goes on the promo stand this week, so put it there.", "stock(cornflakes | promo stand)"]
  - ["bin the cooked meat", "waste(sliced ham)"]
  - ["Neaten the display at the front end.", "face(promo stand)"]
  - ["Meet me by the dairy chiller.", "go(aisle 7)"]
  - ["Make the cornflakes half price.", "price(cornflakes | 120)"]
  - ["milk's going up by ten pence, change the ticket", "price(semi-skimmed milk | 160)"]
  - ["Slap a multibuy label on the beans.", "sticker(baked beans | multibuy)"]
  - ["Knock the milk down to a pound and sticker it as reduced.", "price(semi-skimmed milk | 100); sticker(semi-skimmed milk | reduced)"]
  - ["Anything past its date gets thrown out. Do it now please.", "waste(all product (with out_of_date = true))"]
  - ["Face up every shelf except the promo stand.", "face(all shelf (not promo stand))"]
  - ["Reduced stickers on all the dairy products.", "sticker(all dairy products | reduced)"]
  - ["Put the beans on whichever shelf has most gaps.", "stock(baked beans | shelf (with gaps highest))"]
  - ["choose any two products from the stockroom and get them on the promo stand", "stock(2 product (from stockroom) | promo stand)"]
  - ["Everything under a pound needs a multibuy sticker.", "sticker(all product (with price_pence < 100) | multibuy)"]
  - ["Beans on the tins shelf, cornflakes on the cereal shelf, then dock.", "stock(baked beans | tins shelf); stock(cornflakes | cereal shelf); charge()"]
  - ["Before you tidy the promo stand, shut the dairy chiller.", "close(dairy chiller); face(promo stand)"]
  - ["throw out the milk, sorry no, the yoghurt", "waste(strawberry yoghurt)"]
  - ["Ticket the cornflakes at 199, mark them new and put them out on the promo stand.", "price(cornflakes | 199); sticker(cornflakes | new); stock(cornflakes | promo stand)"]
  - ["Ham and yoghurt both in the waste, ta.", "waste(sliced ham); waste(strawberry yoghurt)"]
  - ["If the drinks chiller's been left open, shut it.", "if drinks chiller (with open = true): close(drinks chiller)"]
  - ["Bin the milk if it's out of date, and if not just give it a reduced sticker.", "if semi-skimmed milk (with out_of_date = true): waste(semi-skimmed milk); else: sticker(semi-skimmed milk | reduced)"]
  - ["Provided there are no untidy shelves, go and recharge.", "if no shelf (with tidy = false): charge()"]
  - ["Turn the drinks chiller down to 3 degrees.", "no skill for setting the temperature"]
  - ["Face up the tins shelf and mop aisle 3 while you're there.", "no skill for mopping"]
  - ["At seven tonight, sticker the milk as reduced.", "no skill for waiting"]
  - ["Get the basmati rice onto the promo stand.", "stock(basmati rice | promo stand)"]
  - ["how many products have gone out of date?", "question count: product (with out_of_date = true)"]
  - ["Where have the cornflakes got to?", "question where: cornflakes"]
  - ["Area manager loved how you faced up the cereal shelf.", "remark"]
  - ["From now on always shut a chiller as soon as you've finished with it.", "preference"]
  - ["Tidy that shelf in aisle 3.", "face(which shelf (from aisle 3))"]
