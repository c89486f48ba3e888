# Model-written words for random houses, on which the reviser is trained.
# The unfamiliar kitchen's objects, skills, states and test wordings are left out.
left_out: [peach, plum, kiwi, lemon, pretzels, popcorn, cereal bar, chocolate bar, dishcloth,
  scouring pad, duster, scrub brush, cola, beer, tonic, coffee, cider, lemonade]

# Each sort's names, and its classes in kinds.yaml. One with a container is known by that.
sorts:
  - {names: [fruit, fruits, fresh fruit], classes: [fruit, citrus]}
  - {names: [vegetables, veg], classes: [vegetable, cooking_vegetable]}
  - {names: [snacks, snack food, nibbles], classes: [chips, spicy_snack, salty_snack, bar, chocolate, candy, nuts]}
  - {names: [baked goods, bread and pastries], classes: [pastry, bread]}
  - {names: [dairy, dairy products], classes: [dairy]}
  - {names: [meat, meat and fish], classes: [meat, fish]}
  - {names: [dry goods, staples], classes: [staple]}
  - {names: [seasonings, spices and sauces], classes: [condiment, seasoning]}
  - {names: [cutlery, silverware], classes: [cutlery]}
  - {names: [crockery, dishes, tableware], classes: [dish, drinkware]}
  - {names: [cookware, cooking tools, kitchen utensils], classes: [cookware, utensil]}
  - {names: [cleaning supplies, cleaning things, cleaning items], classes: [wipe, cleaner]}
  - {names: [stationery, office supplies], classes: [stationery]}
  - {names: [tools, hardware], classes: [tool]}
  - {names: [electronics, gadgets], classes: [electronics]}
  - {names: [accessories, personal items], classes: [personal]}
  - {names: [medicine, health products], classes: [health]}
  - {names: [toys and books, pastimes], classes: [leisure]}
drinks:
  - {names: [drinks, beverages], classes: &drinks [cola, soda, energy_drink, coffee, tea, juice, sparkling_water, sports_drink, alcohol]}
  - {names: [cans, canned drinks, drinks], classes: *drinks, container: can}
  - {names: [bottles, bottled drinks, drinks], classes: *drinks, container: bottle}
  - {names: [cartons, drink cartons], classes: [juice, milk, plant_milk], container: carton}

bins: [red bin, yellow bin, black bin, white bin, brown bin, orange bin, purple bin, big bin, small bin,
  tall bin, metal bin, bin 1, bin 2, bin 3, left bin, right bin, trash, compost, recycling, wastebasket, chute]
drawers: [top drawer, bottom drawer, deep drawer, wide drawer, narrow drawer, drawer 1, drawer 2, drawer 3,
  red drawer, white drawer, oak drawer, first drawer, second drawer, third drawer, upper drawer, lower drawer, cupboard]
surfaces: [table, counter, shelf, desk, island, cart]

skills: ["do {code} with the {name}", "run {code} on the {name}", "apply {code} to the {name}",
  "use {code} on the {name}", "{code} the {name}", "put the {name} through {code}", "give the {name} {code}"]
codes: [delta, sigma, omega, kappa, zeta, theta, mode 1, mode 2, mode 3, program 4, program 7, cycle a, cycle b,
  cycle c, zork, blip, frob, quux, wug, dax, fep, toma, routine x, routine y, op 12, op 31, foxtrot, tango, sierra]

# What a skill may make a thing: the house's word, others that a user may say, and orders.
states:
  dry: {also: [dried, not wet, free of damp, dried off], do: [dry, dry off]}
  wet: {also: [damp, moist, soaked, moistened], do: [wet, soak, dampen]}
  sliced: {also: [cut up, chopped, in pieces, diced], do: [slice, chop, cut up]}
  open: {also: [opened, unsealed, uncapped, unlidded], do: [unseal, uncap]}
  shut: {also: [closed, sealed, lidded, airtight], do: [seal, cap]}
  wrapped: {also: [packaged, boxed, covered in paper], do: [wrap, package]}
  flat: {also: [crushed, squashed, flattened, pressed], do: [crush, flatten, squash]}
  shiny: {also: [polished, gleaming, glossy, buffed], do: [polish, buff, shine]}
  sharp: {also: [sharpened, honed, pointy], do: [sharpen, hone]}
  sweet: {also: [sugared, sweetened, sugary], do: [sweeten, sugar]}
  salty: {also: [salted, briny, savoury], do: [salt]}
  spicy: {also: [peppery, fiery, spiced], do: [spice up, pepper]}
  labelled: {also: [tagged, marked, stickered], do: [label, tag]}
  empty: {also: [emptied, drained, poured out], do: [empty, drain]}
  full: {also: [filled, topped up, refilled, brimming], do: [fill, refill, top up]}
  charged: {also: [powered up, recharged, energised], do: [charge, recharge]}
  peeled: {also: [skinned, skinless, pared], do: [peel, skin]}
  soft: {also: [softened, tender, squishy, mushy], do: [soften, tenderise]}
  hard: {also: [firm, stiff, hardened, rigid], do: [harden, stiffen]}
  mixed: {also: [stirred, shaken, blended], do: [mix, stir, shake]}
  painted: {also: [coloured, dyed, tinted], do: [paint, dye, colour]}
  fixed: {also: [mended, repaired, working again], do: [fix, mend, repair]}
  folded: {also: [creased, doubled over], do: [fold]}
  weighed: {also: [measured, put on the scales], do: [weigh]}
  smooth: {also: [sanded, silky, even], do: [sand, smooth]}
  small: {also: [shrunk, tiny, little, miniature], do: [shrink]}
  big: {also: [enlarged, large, huge, bigger], do: [enlarge, expand]}
  quiet: {also: [silent, muted, hushed], do: [mute, silence]}
  scented: {also: [fragrant, perfumed, nice smelling], do: [perfume, scent]}
  oily: {also: [oiled, greased, lubricated, buttery], do: [oil, grease]}
  fizzy: {also: [bubbly, carbonated, sparkling], do: [carbonate]}
  ground: {also: [powdered, milled, grated], do: [grind, mill, grate]}
  bright: {also: [lit, glowing, shining, illuminated], do: [light, brighten]}
  dark: {also: [dim, blackened, darkened], do: [darken, dim]}
  locked: {also: [secured, secure, padlocked], do: [lock, secure]}
  straight: {also: [straightened, unbent], do: [straighten]}
  bent: {also: [curved, twisted, curled], do: [bend, twist]}
  sour: {also: [tart, acidic, pickled, tangy], do: [pickle]}
  signed: {also: [autographed, initialled], do: [sign, autograph]}
  checked: {also: [inspected, tested, examined], do: [check, inspect, test]}
  pretty: {also: [decorated, fancy, beautiful], do: [decorate]}
  crisp: {also: [crunchy, crispy, brittle], do: [crisp up]}
  inflated: {also: [blown up, pumped up, puffed], do: [inflate, pump up]}
  copied: {also: [duplicated, scanned, photocopied], do: [copy, scan]}

say:
  binning: ["Throw away {a}.", "Throw {a} out.", "Bin {a}, please.", "toss {a}", "Trash {a}", "{a} is garbage.",
    "I'm finished with {a}, lose it.", "Would you ditch {a}?", "junk {a} for me", "{a} has had it. Out it goes.",
    "Dump {a}.", "Toss {a} in the bin.", "{a} can go in the rubbish", "Nobody wants {a} any more.", "Can you scrap {a}?",
    "Please take {a} out with the waste.", "Put {a} in a bin."]
  storing: ["Put away {a}.", "Put {a} away.", "Store {a}, please.", "stash {a}", "Shelve {a}.", "Put {a} where it belongs.",
    "{a} should be in its proper place.", "Keep {a} somewhere safe.", "Would you clear {a} away for later?",
    "Put {a} back.", "{a} goes home now", "File {a} with the others.", "Can you save {a} for another day?",
    "Find {a} its rightful place.", "Put {a} in a drawer.", "Tuck {a} away.", "Take {a} to where it is kept.",
    "Restock {a}.", "Put {a} in with the rest of its kind."]
  bringing: ["Bring me {a}.", "Fetch {a}, please.", "get me {a}", "Give me {a}.", "Pass {a}.", "May I get {a}?",
    "I want {a}", "{a}, please.", "Can you bring {a} over?", "Go and grab {a} for me.", "where's {a}? bring it"]
  serving: ["Bring me {a} and {b}.", "Fetch {a} and {b}, please.", "get me {a}, also {b}", "{a} and {b}, please.",
    "I want {a} along with {b}.", "May I get {a} as well as {b}?", "Give me {a} together with {b}.", "I'll take {a} and {b}"]
  in_order: ["Bring me {a} first, and only then {b}.", "First {a}, then {b}.", "Get me {a} before {b}."]
  moving: ["Put {a} in the {p}.", "Take {a} to the {p}.", "move {a} to {p}", "{a} goes to the {p} today.", "Drop {a} at the {p}, please."]
  treating: ["Bring me {a}, {s}.", "Give me {a} {s}.", "I want {a} {s}.", "May I get {a} when it is {s}?",
    "Fetch {a}, but {s}.", "Bring me a {s} {name}.", "one {s} {name} please", "Make {a} {s} and bring it.",
    "I prefer {a} really {s}, bring it so.", "Pass {a} after it has been {s}.", "{do} {a} and fetch it.",
    "{do} {a} for me.", "Can you {do} {a}, then hand it here?", "get {a} for me, good and {s}", "I'll take {a} {s}, thanks"]
joints: [" Then ", " And ", " After that, ", " Also, "]

# How each fact may be put: by the manual, by a guideline or by the user.
manual:
  storing: ["{sort} are kept in {p}, and are put away there.", "{things} are kept in {p}, and are put away there.",
    "{sort} is kept in {p}.", "We keep {sort} in the {p}.", "The {p} holds {things}.", "{sort} go in the {p}."]
  binning: ["Unwanted {sort} go in the {p}.", "The {p} is for throwing out {sort}.", "{sort} go in the {p}."]
  treating: ['"{skill}" makes X {s}. To make X {s}: {skill}.', '"{skill}" makes X {s}. To bring X {s}: {skill}; bring X.',
    '"{skill}" makes X {s}. To {do} X: {skill}.', '"{skill}" makes X {s}.', "To get something {s}, {skill}."]
guidelines:
  storing: ["When storing {sort} such as {name}: move it to {p}.", "When storing {sort}: move it to the {p}.",
    "When storing {sort} such as {name}: move it to the {p}.", "When storing {sort}: go to the {p}."]
  binning: ["When binning {sort} such as {name}: {first}move it to {p}.", "When binning {sort}: {first}move it to the {p}.",
    "When binning {sort} such as {name}: {first}go to the {p}."]
  treating: ["When bringing something {s}: {skill}; bring it.", "When bringing something {s} such as {name}: {skill}; bring it.",
    "When bringing something {s}: {skill} before bringing it.", "When bringing something {s}: {skill}."]
  serving: ["When bringing {sorts}: bring the {sort} first, then the {later}.", "When bringing {sorts}: bring {sort}; bring {later}.",
    "When bringing {sorts}: bring the {name} first, then the {other}.", "Serve {sort} before {later}."]
