# Model-written and model-labelled.
about: A barn robot that feeds and milks cows, scrapes the pens and minds the gates and tanks.
robot: {pen: parlour, charge_pct: 64}
things:
  pen: {parlour: {mucky: false}, cubicle shed: {mucky: true}, calving box: {mucky: true}}
  cow:
    Buttercup: {pen: cubicle shed, breed: Jersey, yield_litres: 19}
    Clover: {pen: cubicle shed, breed: Holstein, yield_litres: 34}
    Marigold: {pen: calving box, breed: Holstein, yield_litres: 11}
    Thistle: {pen: parlour, breed: Ayrshire, yield_litres: 26}
  gate:
    yard gate: {pen: parlour, open: true}
    pasture gate: {pen: cubicle shed, open: false}
  tank:
    bulk tank: {contents: whole milk, litres: 1800, temp_c: 6}
    calf tank: {contents: colostrum, litres: 40, temp_c: 8}
    holding vat: {contents: antibiotic milk, litres: 90, temp_c: 12}
skills:
  milk: {wordings: ["milk {cow}", "attach the cluster to {cow}", "draw the milk from {cow}"], arguments: {cow: cow}, gist: milking}
  feed: {wordings: ["feed {cow} {kilos} kg of {ration}", "dispense {kilos} kilos of {ration} for {cow}", "put {ration}, {kilos} kg, in front of {cow}"], arguments: {cow: cow, ration: [hay, silage, pellets], kilos: {from: 1, to: 30}}, gist: feeding}
  brush: {wordings: ["brush {cow}", "groom the coat of {cow}", "run the rotary brush over {cow}"], arguments: {cow: cow}, gist: brushing}
  herd: {wordings: ["herd {cow} to the {pen}", "lead {cow} into {pen}", "drive {cow} through to the {pen}"], arguments: {cow: cow, pen: pen}, gist: herding}
  scrape: {wordings: ["scrape the {pen}", "clear the slurry from {pen}", "run the scraper through the {pen}"], arguments: {pen: pen}, gist: scraping floors}
  open: {wordings: ["open the {gate}", "swing {gate} wide", "unlatch and open {gate}"], arguments: {gate: gate}, gist: opening gates}
  shut: {wordings: ["shut the {gate}", "close {gate}", "swing the {gate} to and latch it"], arguments: {gate: gate}, gist: shutting gates}
  cool: {wordings: ["cool the {tank} to {degrees} degrees", "set {tank} at {degrees} C", "hold a temperature of {degrees} in the {tank}"], arguments: {tank: tank, degrees: {from: 1, to: 15}}, gist: cooling tanks}
  dump: {wordings: ["dump the {tank}", "drain {tank} to the slurry pit", "discard the contents of the {tank}"], arguments: {tank: tank}, gist: dumping milk}
  dock: {wordings: ["dock and charge", "return to the charger", "recharge the battery"], gist: charging}
matches:
  cows named after yellow flowers: {kind: cow, fits: [Buttercup, Marigold]}
  bull: {kind: cow, fits: []}
requests:
  - ["Get the cups on Thistle.", "milk(Thistle)"]
  - ["Muck out the calving box.", "scrape(calving box)"]
  - ["Walk Clover round to the parlour, nice and steady.", "herd(Clover | parlour)"]
  - ["give buttercup a going over with the curry comb", "brush(Buttercup)"]
  - ["Pull the plug on the holding vat and let it all go.", "dump(holding vat)"]
  - ["Away and put yourself on charge.", "dock()"]
  - ["Pasture gate, open her up.", "open(pasture gate)"]
  - ["Drive down to the calving box, line up behind Marigold and milk her.", "milk(Marigold)"]
  - ["Clover's bag is fit to burst, poor lass.", "milk(Clover)"]
  - ["I'm ankle deep in dung in the cubicle shed.", "scrape(cubicle shed)"]
  - ["They'll be out on the road with the yard gate standing like that.", "shut(yard gate)"]
  - ["Thistle's coat is caked in dried mud and the show's on Saturday.", "brush(Thistle)"]
  - ["Buttercup's started calving, she can't be doing that in the cubicles.", "herd(Buttercup | calving box)"]
  - ["What's in the calf tank has gone sour, we can't keep it.", "dump(calf tank)"]
  - ["The girls are queued up at the pasture gate and can't get out to graze.", "open(pasture gate)"]
  - ["Your low power light's blinking at me.", "dock()"]
  - ["Milk the Jersey.", "milk(Buttercup)"]
  - ["Her in the calving box could do with a brush.", "brush(Marigold)"]
  - ["Tip the antibiotic milk away.", "dump(holding vat)"]
  - ["Close the gate by the parlour.", "shut(yard gate)"]
  - ["Scrape out where Clover's standing.", "scrape(cubicle shed)"]
  - ["A dozen kilos of silage for Clover.", "feed(Clover | silage | 12)"]
  - ["Bulk tank wants to be two degrees colder.", "cool(bulk tank | 4)"]
  - ["marigold gets hay, say eight kilo", "feed(Marigold | hay | 8)"]
  - ["Chill the colostrum down to three.", "cool(calf tank | 3)"]
  - ["Milk the whole herd bar Marigold.", "milk(all cow (not Marigold))"]
  - ["Holsteins get 5 kg of pellets apiece.", "feed(all cow (with breed = Holstein) | pellets | 5)"]
  - ["Any pen that's mucky, scrape it.", "scrape(all pen (with mucky = true))"]
  - ["Fetch the poorest yielder into the parlour so the vet can see her.", "herd(cow (with yield_litres lowest) | parlour)"]
  - ["Bring two cows from the cubicle shed up to the parlour.", "herd(2 cow (from cubicle shed) | parlour)"]
  - ["My granddaughter wants all the cows named after yellow flowers brushed.", "brush(all cows named after yellow flowers)"]
  - ["Milk Thistle, give her three kilos of pellets and send her to the cubicle shed.", "milk(Thistle); feed(Thistle | pellets | 3); herd(Thistle | cubicle shed)"]
  - ["Don't open the pasture gate till you've shut the yard one, but do both.", "shut(yard gate); open(pasture gate)"]
  - ["Ten of hay for Buttercup, actually no, make it six.", "feed(Buttercup | hay | 6)"]
  - ["Clover and Thistle both need grooming.", "brush(Clover); brush(Thistle)"]
  - ["Dock when you've done scraping the parlour.", "scrape(parlour); dock()"]
  - ["If the bulk tank reads above 5 degrees, bring it to 3.", "if bulk tank (with temp_c > 5): cool(bulk tank | 3)"]
  - ["Calving box empty of cows? Scrape it if it is, otherwise do the parlour.", "if no cow (from calving box): scrape(calving box); else: scrape(parlour)"]
  - ["Clover's to have 4 kg of pellets, only if she's giving at least 30 litres mind.", "if Clover (with yield_litres >= 30): feed(Clover | pellets | 4)"]
  - ["Trim Thistle's hooves.", "no skill for trimming hooves"]
  - ["Shut the yard gate and ring the vet.", "no skill for phoning"]
  - ["Open the pasture gate if it's stopped raining.", "no skill for checking the weather"]
  - ["Put the bull in the cubicle shed.", "herd(bull | cubicle shed)"]
  - ["How much have we got in the bulk tank?", "question state: bulk tank"]
  - ["Which of the cows give over 25 litres?", "question which: cow (with yield_litres > 25)"]
  - ["Leave the bulk tank alone, no dumping it.", "remark"]
  - ["Marigold is always to be milked last, bear that in mind in future.", "preference"]
  - ["Brush the Holstein.", "brush(which cow (with breed = Holstein))"]
