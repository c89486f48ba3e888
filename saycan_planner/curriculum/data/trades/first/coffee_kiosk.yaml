# Model-written and model-labelled.
about: A barista robot in a railway station coffee kiosk.
robot: {at: back bench, holding: null, battery: 72}
things:
  spot: {back bench: {}, pickup hatch: {}, display case: {}, window table: {}}
  drink:
    oat latte: {at: back bench, ticket: 41, lidded: false}
    double espresso: {at: back bench, ticket: 42, lidded: true}
    peppermint tea: {at: pickup hatch, ticket: 43, lidded: false}
  pastry:
    almond croissant: {at: display case, stale: false, price: 4}
    blueberry muffin: {at: display case, stale: true, price: 3}
    cheese scone: {at: back bench, stale: false, price: 2}
  machine:
    bean grinder: {running: false, clean: false}
    milk frother: {running: true, clean: false}
    ice maker: {running: false, clean: true}
  shutter: {front shutter: {open: true}, side shutter: {open: false}}
skills:
  serve: {wordings: ["serve the {drink} at the {spot}", "carry {drink} over to {spot}", "deliver the {drink} to the {spot}"], arguments: {drink: drink, spot: spot}, gist: serving drinks}
  lid: {wordings: ["put a lid on the {drink}", "cap {drink}", "cover the {drink} cup"], arguments: {drink: drink}, gist: lidding cups}
  sweeten: {wordings: ["add {sugars} sugars to the {drink}", "sweeten {drink} with {sugars} spoons", "stir {sugars} sachets of sugar into {drink}"], arguments: {drink: drink, sugars: {from: 1, to: 5}}, gist: adding sugar}
  warm: {wordings: ["warm the {pastry} on {heat}", "heat {pastry} at the {heat} setting", "give the {pastry} a {heat} toasting"], arguments: {pastry: pastry, heat: [low, medium, high]}, gist: warming pastries}
  bin: {wordings: ["throw away the {pastry}", "bin {pastry}", "put the {pastry} in the food waste"], arguments: {pastry: pastry}, gist: throwing food away}
  start: {wordings: ["switch on the {machine}", "start {machine}", "power up the {machine}"], arguments: {machine: machine}, gist: switching on}
  stop: {wordings: ["switch off the {machine}", "stop {machine}", "cut the power to the {machine}"], arguments: {machine: machine}, gist: switching off}
  clean: {wordings: ["clean the {machine}", "wash down {machine}", "run a cleaning cycle on the {machine}"], arguments: {machine: machine}, gist: cleaning machines}
  raise: {wordings: ["raise the {shutter}", "open {shutter}", "roll the {shutter} up"], arguments: {shutter: shutter}, gist: opening shutters}
  lower: {wordings: ["lower the {shutter}", "close {shutter}", "roll the {shutter} down"], arguments: {shutter: shutter}, gist: closing shutters}
matches:
  coffees: {kind: drink, fits: [oat latte, double espresso]}
  hot chocolate: {kind: drink, fits: []}
requests:
  - ["Run the oat latte out to the window table, would you?", "serve(oat latte | window table)"]
  - ["pop a top on that peppermint tea", "lid(peppermint tea)"]
  - ["Chuck the blueberry muffin.", "bin(blueberry muffin)"]
  - ["get the ice maker going pls", "start(ice maker)"]
  - ["Kill the milk frother.", "stop(milk frother)"]
  - ["Could you give the bean grinder a proper scrub?", "clean(bean grinder)"]
  - ["side shutter up, cheers", "raise(side shutter)"]
  - ["Go to the back bench, pick up the double espresso and walk it to the pickup hatch.", "serve(double espresso | pickup hatch)"]
  - ["The lady at the window table is still waiting for her double espresso.", "serve(double espresso | window table)"]
  - ["I'm running for a train and that latte will slop everywhere with nothing on top.", "lid(oat latte)"]
  - ["Ugh, there's mould on the muffin. Nobody can eat that.", "bin(blueberry muffin)"]
  - ["We're out of ice and the thing that makes it isn't even on.", "start(ice maker)"]
  - ["frother's been whirring away with nothing in it, it's gonna burn out", "stop(milk frother)"]
  - ["There's a disgusting crust of old milk all over the frother.", "clean(milk frother)"]
  - ["Rain's blowing straight in with that front shutter up!", "lower(front shutter)"]
  - ["People want to order at the side but its shutter's still down.", "raise(side shutter)"]
  - ["Ticket 42 to the hatch.", "serve(double espresso | pickup hatch)"]
  - ["lid for the herbal one", "lid(peppermint tea)"]
  - ["Please, the French pastry with nuts, make it warm, on low.", "warm(almond croissant | low)"]
  - ["Toss the pastry that's lying on the back bench.", "bin(cheese scone)"]
  - ["Fire up the coffee mill.", "start(bean grinder)"]
  - ["A couple of sugars in my oat latte, love.", "sweeten(oat latte | 2)"]
  - ["he wants half a dozen sugars in the tea, I know, I know", "sweeten(peppermint tea | 6)"]
  - ["Blast the scone on the hottest setting.", "warm(cheese scone | high)"]
  - ["One sugar in the espresso and then it goes to the window table.", "sweeten(double espresso | 1); serve(double espresso | window table)"]
  - ["Closing time, every machine off.", "stop(all machine)"]
  - ["Any pastries that have gone stale, get rid of them all.", "bin(all pastry (with stale = true))"]
  - ["Heat up two pastries on medium, don't mind which.", "warm(2 pastry | medium)"]
  - ["wash all the machines apart from the ice maker", "clean(all machine (not ice maker))"]
  - ["I'm skint, so just warm me the cheapest pastry, low heat.", "warm(pastry (with price lowest) | low)"]
  - ["Take all the coffees to the pickup hatch.", "serve(all coffees | pickup hatch)"]
  - ["Turn the frother off and then wash it.", "stop(milk frother); clean(milk frother)"]
  - ["Before the tea goes to the window table, stick a lid on it.", "lid(peppermint tea); serve(peppermint tea | window table)"]
  - ["bin the croissant, no wait, sorry, the muffin", "bin(blueberry muffin)"]
  - ["Morning! Side shutter open, grinder on, ice maker on.", "raise(side shutter); start(bean grinder); start(ice maker)"]
  - ["The latte and the tea both need lids, and after that pull the front shutter down.", "lid(oat latte); lid(peppermint tea); lower(front shutter)"]
  - ["If the scone's stale, bin it, otherwise warm it on medium.", "if cheese scone (with stale = true): bin(cheese scone); else: warm(cheese scone | medium)"]
  - ["Should the ice maker be running, shut it down.", "if ice maker (with running = true): stop(ice maker)"]
  - ["if there's no drinks left on the back bench you can close the front shutter", "if no drink (from back bench): lower(front shutter)"]
  - ["Descale the milk frother.", "no skill for descaling"]
  - ["Lid the latte and refund the guy his three quid.", "no skill for refunding"]
  - ["Drop the front shutter in twenty minutes.", "no skill for waiting"]
  - ["Bring the hot chocolate to the window table.", "serve(hot chocolate | window table)"]
  - ["How many pastries are in the display case?", "question count: pastry (from display case)"]
  - ["where's my oat latte got to", "question where: oat latte"]
  - ["You warmed that croissant perfectly, ta.", "remark"]
  - ["From now on, never serve the tea without a lid.", "preference"]
  - ["Give that machine a clean.", "clean(which machine)"]
