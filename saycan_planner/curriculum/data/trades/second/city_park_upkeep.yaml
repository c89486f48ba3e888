# Model-written.
about: A grounds robot that tends the lawns, gates, fountains and plants of a city park.
robot: {zone: Depot, holding: null, battery: 37}
things:
  area:
    Depot: {feature: tool shed, grass_cm: 0, gate: null}
    Sector A: {feature: bandstand, grass_cm: 12, gate: Barrier 1}
    Sector B: {feature: playground, grass_cm: 4, gate: Barrier 2}
    Sector C: {feature: duck pond, grass_cm: 9, gate: null}
  barrier:
    Barrier 1: {street: Mill Lane, raised: false}
    Barrier 2: {street: Station Road, raised: true}
  fountain:
    Dolphin Fountain: {zone: Sector C, flowing: false, jet_cm: 100}
    Jubilee Fountain: {zone: Sector A, flowing: true, jet_cm: 150}
    Splash Pad: {zone: Sector B, flowing: false, jet_cm: 40}
  plant:
    rose bush: {zone: Sector A, moisture: 15, health: good}
    lavender: {zone: Sector A, moisture: 45, health: good}
    box hedge: {zone: Sector B, moisture: 35, health: blighted}
    old elm: {zone: Sector C, moisture: 50, health: dead}
    apple sapling: {zone: Sector B, moisture: 10, health: good}
    pear sapling: {zone: Sector C, moisture: 28, health: good}
skills:
  go: {wordings: ["drive to {area}", "set course for {area}", "redeploy to {area}"], arguments: {area: area}, gist: driving}
  mow: {wordings: ["run the cutting deck over {area}", "reduce the sward in {area}", "mow {area}"], arguments: {area: area}, gist: mowing}
  litter: {wordings: ["do a litter pass of {area}", "recover loose refuse in {area}", "de-litter {area}"], arguments: {area: area}, gist: picking litter}
  water: {wordings: ["irrigate the {plant}", "discharge the bowser at the {plant}", "apply water to {plant}"], arguments: {plant: plant}, gist: watering}
  prune: {wordings: ["reduce the crown of the {plant}", "apply secateurs to {plant}", "prune the {plant}"], arguments: {plant: plant}, gist: pruning}
  grub_out: {wordings: ["grub out the {plant}", "extract {plant} with its roots", "fell and chip the {plant}"], arguments: {plant: plant}, gist: removing plants}
  treat: {wordings: ["dose the {plant} with {product}", "apply {product} to the {plant}", "give {plant} a {product} treatment"], arguments: {plant: plant, product: [fertiliser, fungicide, mulch]}, gist: treating plants}
  raise: {wordings: ["raise the boom of {barrier}", "drive {barrier} to vertical", "lift {barrier}"], arguments: {barrier: barrier}, gist: raising barriers}
  lower: {wordings: ["lower the boom of {barrier}", "drive {barrier} to horizontal", "drop {barrier}"], arguments: {barrier: barrier}, gist: lowering barriers}
  flow_on: {wordings: ["open the stopcock of the {fountain}", "pressurise {fountain}", "enable the {fountain} pump"], arguments: {fountain: fountain}, gist: starting fountains}
  flow_off: {wordings: ["close the stopcock of the {fountain}", "depressurise {fountain}", "disable the {fountain} pump"], arguments: {fountain: fountain}, gist: stopping fountains}
  jet: {wordings: ["set the {fountain} jet to {cm} centimetres", "regulate {fountain} head to {cm} cm", "select plume height {cm} on {fountain}"], arguments: {fountain: fountain, cm: {from: 20, to: 300}}, gist: setting jet height}
  charge: {wordings: ["dock and recharge", "connect to the charging post", "restore the traction battery"], gist: charging}
matches:
  fruit trees: {kind: plant, fits: [apple sapling, pear sapling]}
  plants grown for scented flowers: {kind: plant, fits: [rose bush, lavender]}
  weeping willow: {kind: plant, fits: []}
requests:
  - ["Give the grass in Sector A a haircut, the brass band's on at three.", "mow(Sector A)"]
  - ["Council's signed it off, so the old elm gets the chop, stump and all.", "grub_out(old elm)"]
  - ["I'll be at Sector C in a bit, wait there for me.", "go(Sector C)"]
  - ["Let the lavender have a drink so it lasts the weekend.", "water(lavender)"]
  - ["Open Barrier 1 for the ice cream van, he starts trading at eleven.", "raise(Barrier 1)"]
  - ["Just a short back and sides for the box hedge, don't dig it up.", "prune(box hedge)"]
  - ["Go get some juice in you, I'll finish the edging myself.", "charge()"]
  - ["I wish to report that the playground is strewn with crisp packets and cans.", "litter(Sector B)"]
  - ["Poor apple sapling's gasping, the soil's like dust.", "water(apple sapling)"]
  - ["Cars keep driving in off Station Road and they're not supposed to be able to.", "lower(Barrier 2)"]
  - ["Grass is over my ankles round the duck pond.", "mow(Sector C)"]
  - ["The rose bush has got so overgrown it's snagging people on the path.", "prune(rose bush)"]
  - ["Jubilee Fountain's basin has cracked and it's still pumping water all over the place.", "flow_off(Jubilee Fountain)"]
  - ["The mayor would like to see the Dolphin Fountain shooting two metres high.", "flow_on(Dolphin Fountain); jet(Dolphin Fountain | 200)"]
  - ["splash pad squirting at 60 cm for the kids pls", "flow_on(Splash Pad); jet(Splash Pad | 60)"]
  - ["Have the fountain by the duck pond playing at half its set height.", "flow_on(Dolphin Fountain); jet(Dolphin Fountain | 50)"]
  - ["Playground water feature must be going, with jet of thirty centimetre.", "flow_on(Splash Pad); jet(Splash Pad | 30)"]
  - ["The mayor would like to see the Jubilee Fountain shooting two and a half metres high.", "jet(Jubilee Fountain | 250)"]
  - ["Hose anything with a moisture reading below thirty.", "water(all plant (with moisture < 30))"]
  - ["Cut the grass wherever it's longer than 8 cm.", "mow(all area (with grass_cm > 8))"]
  - ["Healthy plants get a feed.", "treat(all plant (with health = good) | fertiliser)"]
  - ["Rubbish round, whole park, never mind the Depot.", "litter(all area (not Depot))"]
  - ["Mulch what's growing in Sector C other than the elm.", "treat(all plant (from Sector C) (not old elm) | mulch)"]
  - ["There's enough in the bowser for one plant, so water the driest.", "water(plant (with moisture lowest))"]
  - ["Fruit trees are due a trim.", "prune(all fruit trees)"]
  - ["Water the plants we grow for their scented flowers.", "water(all plants grown for scented flowers)"]
  - ["Spray antifungal on the one with blight.", "treat(box hedge | fungicide)"]
  - ["Shut the gate to the area with the swings and slide.", "lower(Barrier 2)"]
  - ["Rip out the dead tree.", "grub_out(old elm)"]
  - ["Turn off the fountain that's in the same sector as the roses.", "flow_off(Jubilee Fountain)"]
  - ["Mill Lane entrance, open please.", "raise(Barrier 1)"]
  - ["Pick up the rubbish by the bandstand, mow there, and open its gate.", "litter(Sector A); mow(Sector A); raise(Barrier 1)"]
  - ["Snip the pear back, feed it, then switch on the fountain near it.", "prune(pear sapling); treat(pear sapling | fertiliser); flow_on(Dolphin Fountain)"]
  - ["Locking up: both barriers down, Jubilee off, and plug yourself in.", "lower(all barrier); flow_off(Jubilee Fountain); charge()"]
  - ["dig out the hedge and clear the litter in that sector and then back to the yard with the tool shed", "grub_out(box hedge); litter(Sector B); go(Depot)"]
  - ["Roses need water, lavender needs mulch, and the pond area needs its lawn doing.", "water(rose bush); treat(lavender | mulch); mow(Sector C)"]
  - ["Start the Splash Pad after you've been round the playground for litter.", "litter(Sector B); flow_on(Splash Pad)"]
  - ["Soak all the plants in Sector B and bring down the barrier there.", "water(all plant (from Sector B)); lower(Barrier 2)"]
  - ["Take fifty centimetres off the Jubilee's jet, then tidy up the apple with the secateurs.", "jet(Jubilee Fountain | 100); prune(apple sapling)"]
  - ["Under 40 percent battery, recharge; otherwise mow Sector C.", "if robot (with battery < 40): charge(); else: mow(Sector C)"]
  - ["Water the pear, but only if its moisture's less than 25.", "if pear sapling (with moisture < 25): water(pear sapling)"]
  - ["If not one fountain is flowing, put the Dolphin on.", "if no fountain (with flowing = true): flow_on(Dolphin Fountain)"]
  - ["Scrub the graffiti off the bandstand.", "no skill for removing graffiti"]
  - ["Mow Sector C and feed the ducks while you're there.", "no skill for feeding ducks"]
  - ["Wait until nine tonight and then drop Barrier 2.", "no skill for waiting"]
  - ["Prune the weeping willow.", "prune(weeping willow)"]
  - ["How come you didn't manage that last job?", "question failure"]
  - ["Going forward, always keep the mower out of the playground in school holidays.", "preference"]
