# Model-written.
about: A yard robot that looks after the horses at a livery stables.
robot: {at: tack yard, battery: 67}
things:
  place:
    tack yard: {gate_bolted: true}
    box_1: {gate_bolted: true, bedding: straw}
    box_2: {gate_bolted: false, bedding: shavings}
    box_3: {gate_bolted: true, bedding: straw}
    top paddock: {gate_bolted: false}
  horse:
    Biscuit: {at: box_1, breed: Shetland, colour: chestnut, age: 24}
    Duchess: {at: box_2, breed: Thoroughbred, colour: grey, age: 7}
    Goliath: {at: box_3, breed: Shire, colour: black, age: 12}
    Pickle: {at: top paddock, breed: Dartmoor, colour: bay, age: 3}
    Bramble: {at: top paddock, breed: Clydesdale, colour: bay, age: 21}
  heat lamp:
    lamp_a: {at: box_1, lit: false, level: 0}
    lamp_b: {at: box_2, lit: true, level: 40}
    lamp_c: {at: box_3, lit: false, level: 0}
  bale:
    old meadow bale: {at: tack yard, mouldy: true}
    new ryegrass bale: {at: tack yard, mouldy: false}
skills:
  go: {wordings: ["make your way to {place}", "drive unaccompanied to {place}", "report at {place}"], arguments: {place: place}, gist: driving}
  lead: {wordings: ["lead {horse} to {place}", "escort {horse} in hand to {place}", "rehouse {horse} in {place}"], arguments: {horse: horse, place: place}, gist: leading horses}
  feed: {wordings: ["dispense {scoops} scoops of {ration} to {horse}", "ration {horse} {scoops} scoops of {ration}", "serve {ration} to {horse}, {scoops} scoops"], arguments: {horse: horse, ration: [oats, chaff, sugar beet], scoops: {from: 1, to: 6}}, gist: feeding}
  groom: {wordings: ["curry {horse}", "run the brush cycle on {horse}", "groom {horse}"], arguments: {horse: horse}, gist: grooming}
  rug: {wordings: ["fit a rug to {horse}", "blanket {horse}", "rug up {horse}"], arguments: {horse: horse}, gist: putting rugs on}
  unrug: {wordings: ["strip the rug from {horse}", "unblanket {horse}", "remove the rug of {horse}"], arguments: {horse: horse}, gist: taking rugs off}
  muck: {wordings: ["muck out {place}", "extract manure from {place}", "skip out {place}"], arguments: {place: place}, gist: mucking out}
  bolt: {wordings: ["shoot the bolt of {place}", "engage the gate bolt at {place}", "fasten {place}"], arguments: {place: place}, gist: bolting gates}
  unbolt: {wordings: ["draw back the bolt of {place}", "release the gate bolt at {place}", "unfasten {place}"], arguments: {place: place}, gist: unbolting gates}
  light: {wordings: ["energise {lamp}", "light {lamp}", "close the power relay of {lamp}"], arguments: {lamp: heat lamp}, gist: switching lamps on}
  douse: {wordings: ["de-energise {lamp}", "extinguish {lamp}", "open the power relay of {lamp}"], arguments: {lamp: heat lamp}, gist: switching lamps off}
  set_level: {wordings: ["set the output of {lamp} to {level}", "dial {lamp} to {level} percent", "select intensity {level} for {lamp}"], arguments: {lamp: heat lamp, level: {from: 0, to: 100}}, gist: setting lamp levels}
  burn: {wordings: ["incinerate the {bale}", "burn {bale}", "destroy {bale} by fire"], arguments: {bale: bale}, gist: burning bales}
matches:
  ponies: {kind: horse, fits: [Biscuit, Pickle]}
  heavy horses: {kind: horse, fits: [Goliath, Bramble]}
  donkey: {kind: horse, fits: []}
requests:
  - ["Put a match to that old meadow bale before someone feeds it.", "burn(old meadow bale)"]
  - ["Duchess has a show at noon, make her coat gleam.", "groom(Duchess)"]
  - ["Wait for me up at the top paddock, I'm just parking the trailer.", "go(top paddock)"]
  - ["Turn Goliath out in the paddock so he can stretch his legs.", "lead(Goliath | top paddock)"]
  - ["Pop Biscuit's pyjamas on, his rug I mean. I'll do his feet later.", "rug(Biscuit)"]
  - ["Poo-pick the top paddock, don't bother with the ragwort.", "muck(top paddock)"]
  - ["Breakfast for Pickle is one of chaff, and farrier's due at eight so chop chop.", "feed(Pickle | chaff | 1)"]
  - ["Box 3 is ankle deep in droppings.", "muck(box_3)"]
  - ["Bramble's rolled and she's plastered in dried mud.", "groom(Bramble)"]
  - ["Duchess is sweating buckets under that rug.", "unrug(Duchess)"]
  - ["The paddock gate's just swinging, they'll be out on the road!", "bolt(top paddock)"]
  - ["Goliath never got his three scoops of oats, poor lad.", "feed(Goliath | oats | 3)"]
  - ["The vet's standing in the tack yard and has no Pickle to look at.", "lead(Pickle | tack yard)"]
  - ["I'd like Biscuit's lamp glowing at 60.", "light(lamp_a); set_level(lamp_a | 60)"]
  - ["Heat box 3 with its lamp on full.", "light(lamp_c); set_level(lamp_c | 100)"]
  - ["lamp a shining at half pls", "light(lamp_a); set_level(lamp_a | 50)"]
  - ["The Shire should have his heater running at thirty-five.", "light(lamp_c); set_level(lamp_c | 35)"]
  - ["I'd like Duchess's lamp glowing at 70.", "set_level(lamp_b | 70)"]
  - ["Two of sugar beet for the oldies, anyone over twenty.", "feed(all horse (with age > 20) | sugar beet | 2)"]
  - ["Brush the bays.", "groom(all horse (with colour = bay))"]
  - ["Bring in whoever's out in the paddock to the tack yard.", "lead(all horse (from top paddock) | tack yard)"]
  - ["The straw beds need mucking out.", "muck(all place (with bedding = straw))"]
  - ["Rugs on everyone save Goliath and Pickle.", "rug(all horse (not Goliath) (not Pickle))"]
  - ["The youngest gets a scoop of oats.", "feed(horse (with age lowest) | oats | 1)"]
  - ["Children are coming for lessons, so get the ponies brushed.", "groom(all ponies)"]
  - ["Heavy horses have four scoops of chaff each.", "feed(all heavy horses | chaff | 4)"]
  - ["Take the grey down to the tack yard.", "lead(Duchess | tack yard)"]
  - ["Clean out the Shetland's stable.", "muck(box_1)"]
  - ["Turn off the lamp over the Thoroughbred.", "douse(lamp_b)"]
  - ["Burn the bale that's gone furry.", "burn(old meadow bale)"]
  - ["Whoever it is lives under lamp_c, take his rug off.", "unrug(Goliath)"]
  - ["Put Duchess in the paddock, muck her box out and switch its lamp off.", "lead(Duchess | top paddock); muck(box_2); douse(lamp_b)"]
  - ["Rug off the black horse, brush him, then two of oats.", "unrug(Goliath); groom(Goliath); feed(Goliath | oats | 2)"]
  - ["Walk Biscuit up to join Bramble and bolt the gate there.", "lead(Biscuit | top paddock); bolt(top paddock)"]
  - ["Bedtime! Rug all the horses, lamps out, and fasten box 2.", "rug(all horse); douse(all heat lamp); bolt(box_2)"]
  - ["any mouldy bales on the bonfire and after that undo the yard gate for the hay man", "burn(all bale (with mouldy = true)); unbolt(tack yard)"]
  - ["Groom the Dartmoor, though do the shavings box first, that needs mucking.", "muck(box_2); groom(Pickle)"]
  - ["Please to give the chestnut one scoop chaff and make on his lamp.", "feed(Biscuit | chaff | 1); light(lamp_a)"]
  - ["Halve lamp_b, blanket the Clydesdale, unbolt Goliath's door, then come to the tack yard.", "set_level(lamp_b | 20); rug(Bramble); unbolt(box_3); go(tack yard)"]
  - ["If box 2 isn't bolted, bolt it.", "if box_2 (with gate_bolted = false): bolt(box_2)"]
  - ["Muck out box 1 if there's no horse in it, and if there is do the paddock instead.", "if no horse (from box_1): muck(box_1); else: muck(top paddock)"]
  - ["Supposing Biscuit's lamp is off, he'd better have a rug.", "if lamp_a (with lit = false): rug(Biscuit)"]
  - ["Goliath's thrown a shoe, nail a new one on.", "no skill for shoeing"]
  - ["Brush Duchess and plait her mane.", "no skill for plaiting"]
  - ["Give Bramble an hour to cool off and then two scoops of oats.", "no skill for waiting"]
  - ["Lead the donkey into box 2.", "lead(donkey | box_2)"]
  - ["How many are out in the top paddock?", "question count: horse (from top paddock)"]
  - ["Always remember Biscuit is not allowed oats, he gets laminitis.", "preference"]
