# Model-written.
about: A keeper's assistant robot that feeds animals and looks after their enclosures.
robot: {at: feed kitchen, holding: null, battery: 37}
things:
  site: {feed kitchen: {}, vet block: {}, main gate: {}}
  enclosure:
    pen_1: {houses: lions, fed: false, bolted: true, water_pct: 70}
    pen_2: {houses: penguins, fed: true, bolted: true, water_pct: 90}
    pen_3: {houses: zebras, fed: false, bolted: false, water_pct: 15}
    pen_4: {houses: tortoises, fed: true, bolted: false, water_pct: 40}
    pen_5: {houses: leopards, fed: false, bolted: true, water_pct: 25}
    pen_6: {houses: iguanas, fed: true, bolted: true, water_pct: 55}
  heat lamp:
    HL-a: {over: pen_4, lit: false, output: 30}
    HL-b: {over: pen_6, lit: true, output: 60}
    HL-c: {over: pen_5, lit: false, output: 20}
  crate:
    wooden transport crate: {at: main gate, contents: straw, kg: 40}
    blue insulated crate: {at: feed kitchen, contents: herring, kg: 18}
    small steel crate: {at: vet block, contents: bandages, kg: 6}
skills:
  go: {wordings: ["route to the {site}", "make for the {site}", "drive to {site}"], arguments: {site: site}, gist: driving}
  haul: {wordings: ["haul the {crate} to the {site}", "deposit the {crate} at the {site}", "cart {crate} over to {site}"], arguments: {crate: crate, site: site}, gist: carrying crates}
  feed: {wordings: ["dispense the diet sheet ration in {enclosure}", "provision {enclosure} with food", "run a feed in {enclosure}"], arguments: {enclosure: enclosure}, gist: feeding}
  water: {wordings: ["recharge the trough of {enclosure}", "fill the drinker in {enclosure}", "supply drinking water to {enclosure}"], arguments: {enclosure: enclosure}, gist: filling troughs}
  muck_out: {wordings: ["remove soiled substrate from {enclosure}", "muck out {enclosure}", "scrape {enclosure} clean"], arguments: {enclosure: enclosure}, gist: mucking out}
  enrich: {wordings: ["deploy {toy} enrichment in {enclosure}", "put a {toy} into {enclosure}", "issue {enclosure} with a {toy}"], arguments: {enclosure: enclosure, toy: [ball, rope, puzzle]}, gist: giving toys}
  bolt: {wordings: ["throw the bolt on {enclosure}", "secure the gate of {enclosure}", "lock {enclosure}"], arguments: {enclosure: enclosure}, gist: locking}
  unbolt: {wordings: ["withdraw the bolt on {enclosure}", "free the gate of {enclosure}", "unlock {enclosure}"], arguments: {enclosure: enclosure}, gist: unlocking}
  strike: {wordings: ["strike {lamp}", "feed current to {lamp}", "switch {lamp} on"], arguments: {lamp: heat lamp}, gist: lighting lamps}
  douse: {wordings: ["douse {lamp}", "cut current to {lamp}", "switch {lamp} off"], arguments: {lamp: heat lamp}, gist: putting lamps out}
  output: {wordings: ["set {lamp} output to {percent}", "move the dimmer of {lamp} to {percent} percent", "rate {lamp} at {percent}"], arguments: {lamp: heat lamp, percent: {from: 0, to: 100}}, gist: setting lamp output}
  incinerate: {wordings: ["incinerate the {crate}", "destroy the {crate} as biohazard", "put the {crate} through the furnace"], arguments: {crate: crate}, gist: incinerating}
  charge: {wordings: ["dock and charge", "replenish the battery", "connect to the charger"], gist: charging}
matches:
  big cats: {kind: enclosure, fits: [pen_1, pen_5]}
  reptiles: {kind: enclosure, fits: [pen_4, pen_6]}
  elephants: {kind: enclosure, fits: []}
requests:
  - ["Grub's up for pen_1, the public talk's at two.", "feed(pen_1)"]
  - ["The wooden transport crate is riddled with mites, send it up in smoke.", "incinerate(wooden transport crate)"]
  - ["Would you wait at the main gate? I've a school party to see off.", "go(main gate)"]
  - ["Poo patrol in pen_3, leave their hay alone.", "muck_out(pen_3)"]
  - ["Lob a ball in pen_5 to keep them busy all afternoon.", "enrich(pen_5 | ball)"]
  - ["Go and get some juice in you, it's a long night ahead.", "charge()"]
  - ["Lights out for HL-b, I'm going to change the bulb myself later.", "douse(HL-b)"]
  - ["The leopards haven't had a bite all day.", "feed(pen_5)"]
  - ["Zebras look parched.", "water(pen_3)"]
  - ["It absolutely reeks of droppings in pen_2.", "muck_out(pen_2)"]
  - ["Any kid could push the tortoise gate open.", "bolt(pen_4)"]
  - ["The vet needs to get in to the iguanas and the gate won't budge.", "unbolt(pen_6)"]
  - ["The small steel crate was supposed to be at the main gate.", "haul(small steel crate | main gate)"]
  - ["I want the tortoises basking under 70 percent.", "strike(HL-a); output(HL-a | 70)"]
  - ["HL-c glowing at half, please.", "strike(HL-c); output(HL-c | 50)"]
  - ["Warm the leopards with their lamp at 35.", "strike(HL-c); output(HL-c | 35)"]
  - ["Have HL-a burning flat out.", "strike(HL-a); output(HL-a | 100)"]
  - ["I want the iguanas basking under 80 percent.", "output(HL-b | 80)"]
  - ["Feed whoever's not been fed.", "feed(all enclosure (with fed = false))"]
  - ["Troughs below thirty percent need filling.", "water(all enclosure (with water_pct < 30))"]
  - ["Lock anything that's been left unlocked.", "bolt(all enclosure (with bolted = false))"]
  - ["I'll take the lions and leopards, you muck out the rest.", "muck_out(all enclosure (not pen_1) (not pen_5))"]
  - ["Heaviest crate to the vet block.", "haul(crate (with kg highest) | vet block)"]
  - ["Both the unlit lamps can come on now.", "strike(all heat lamp (with lit = false))"]
  - ["Ropes for the big cats today.", "enrich(all big cats | rope)"]
  - ["Fresh water for the reptiles, thanks.", "water(all reptiles)"]
  - ["Give our stripy horses a puzzle.", "enrich(pen_3 | puzzle)"]
  - ["Bring the fish to the vet block.", "haul(blue insulated crate | vet block)"]
  - ["Turn off the lamp over the lizards.", "douse(HL-b)"]
  - ["Clean out the pen that HL-a hangs over.", "muck_out(pen_4)"]
  - ["Go to where the bandages are.", "go(vet block)"]
  - ["Feed the tortoises, put their lamp on and lock them in.", "feed(pen_4); strike(HL-a); bolt(pen_4)"]
  - ["Straw to the feed kitchen, then a ball for the birds.", "haul(wooden transport crate | feed kitchen); enrich(pen_2 | ball)"]
  - ["Water all the pens and then plug yourself in.", "water(all enclosure); charge()"]
  - ["HL-b down by ten and muck out underneath it.", "output(HL-b | 50); muck_out(pen_6)"]
  - ["Burn the herring box, feed the lions, water the zebras, and I'll see you at the vet block.", "incinerate(blue insulated crate); feed(pen_1); water(pen_3); go(vet block)"]
  - ["Unlock the penguins, though do bolt the zebras before that.", "bolt(pen_3); unbolt(pen_2)"]
  - ["big cats fed, lamps all off, cheers", "feed(all big cats); douse(all heat lamp)"]
  - ["Take the bandages to the main gate and bring the herring there too, then fill the leopards' trough.", "haul(small steel crate | main gate); haul(blue insulated crate | main gate); water(pen_5)"]
  - ["If the penguins have eaten give them a puzzle, else feed them.", "if pen_2 (with fed = true): enrich(pen_2 | puzzle); else: feed(pen_2)"]
  - ["Only muck out the lions if their gate is bolted.", "if pen_1 (with bolted = true): muck_out(pen_1)"]
  - ["Charge up if you're under 25.", "if robot (with battery < 25): charge()"]
  - ["The zebras are due their vaccinations, do those.", "no skill for vaccinating"]
  - ["Water the tortoises and weigh each of them.", "no skill for weighing"]
  - ["Let the lions stew for an hour, then feed them.", "no skill for waiting"]
  - ["Muck out the elephants.", "muck_out(elephants)"]
  - ["Have the leopards been fed?", "question state: pen_5"]
  - ["One of the penguins nicked my glove this morning, cheeky thing.", "remark"]
