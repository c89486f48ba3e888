# Model-written.
about: A housekeeping robot that turns over guest rooms on one floor of a hotel.
robot: {at: linen store, holding: null, battery: 54}
moves: {what: item, to: room}
things:
  room:
    linen store: {floor: vinyl}
    Room 301: {floor: carpet, status: checked out, party: none}
    Room 302: {floor: carpet, status: occupied, party: honeymooners}
    Room 305: {floor: oak, status: occupied, party: film crew}
    Room 308: {floor: oak, status: checked out, party: none}
  item:
    travel cot: {at: linen store, soiled: false, kg: 9}
    feather duvet: {at: Room 301, soiled: true, kg: 3}
    foam pillow: {at: linen store, soiled: false, kg: 1}
    bath sheet: {at: Room 308, soiled: true, kg: 0.7}
    waffle bathrobe: {at: Room 301, soiled: false, kg: 1.2}
    steam iron: {at: Room 305, soiled: false, kg: 2}
  fan coil:
    FCU-A: {room: Room 301, running: false, setpoint: 18}
    FCU-B: {room: Room 302, running: true, setpoint: 22}
    FCU-C: {room: Room 305, running: false, setpoint: 25}
skills:
  go: {wordings: ["go to {room}", "navigate to {room}", "report to {room}"], arguments: {room: room}, gist: driving}
  pick: {wordings: ["pick up the {item}", "grasp {item}", "take hold of the {item}"], arguments: {item: item}, gist: picking up}
  put_down: {wordings: ["put down the {item}", "release {item}", "set the {item} down"], arguments: {item: item}, gist: putting down}
  vacuum: {wordings: ["vacuum {room}", "run the suction pass in {room}", "extract floor dust from {room}"], arguments: {room: room}, gist: vacuuming}
  make_bed: {wordings: ["make the bed in {room}", "dress the mattress in {room}", "fit fresh sheets in {room}"], arguments: {room: room}, gist: making beds}
  restock: {wordings: ["replenish {supply} in {room}", "bring {room} up to par on {supply}", "restock {room} with {supply}"], arguments: {room: room, supply: [toiletries, coffee, water]}, gist: restocking}
  launder: {wordings: ["launder the {item}", "put {item} through a wash cycle", "wet-clean the {item}"], arguments: {item: item}, gist: laundering}
  enable: {wordings: ["enable air conditioner {unit}", "energise fan coil {unit}", "put {unit} in service"], arguments: {unit: fan coil}, gist: switching on air conditioning}
  disable: {wordings: ["disable air conditioner {unit}", "de-energise fan coil {unit}", "take {unit} out of service"], arguments: {unit: fan coil}, gist: switching off air conditioning}
  set_temp: {wordings: ["write setpoint {degrees} to {unit}", "set {unit} to {degrees} degrees", "target {degrees} C on {unit}"], arguments: {unit: fan coil, degrees: {from: 16, to: 28}}, gist: setting temperature}
  discard: {wordings: ["discard the {item}", "send {item} to the compactor", "dispose of the {item} for good"], arguments: {item: item}, gist: discarding}
matches:
  bedding: {kind: item, fits: [feather duvet, foam pillow], borderline: [travel cot]}
  electrical appliances: {kind: item, fits: [steam iron]}
  hairdryer: {kind: item, fits: []}
requests:
  - ["Check-in opens at three, so whizz the hoover round 301.", "vacuum(Room 301)"]
  - ["Wait for me in 308, I'm just finishing my tea.", "go(Room 308)"]
  - ["That bath sheet is more hole than towel. Chuck it.", "discard(bath sheet)"]
  - ["I'll scrub the shower in 308 myself, you see to the bed.", "make_bed(Room 308)"]
  - ["Kill the aircon in 302 so the baby can nap.", "disable(FCU-B)"]
  - ["Don't iron the bathrobe, it only wants a wash.", "launder(waffle bathrobe)"]
  - ["Be an angel and pop the cot along to 302, they're back from dinner at eight.", "move(travel cot | Room 302)"]
  - ["There's crisps trodden all over the carpet in 302.", "vacuum(Room 302)"]
  - ["Hello, is room 305, we have no more the shampoo and no soap", "restock(Room 305 | toiletries)"]
  - ["301 is still just a bare mattress.", "make_bed(Room 301)"]
  - ["The duvet reeks of last night's curry.", "launder(feather duvet)"]
  - ["Guest in 302 has a creased shirt and needs the iron.", "move(steam iron | Room 302)"]
  - ["The honeymooners say their air conditioner shouldn't be on at all.", "disable(FCU-B)"]
  - ["Have the aircon in 301 running at 21.", "enable(FCU-A); set_temp(FCU-A | 21)"]
  - ["The film crew want their unit blowing at nineteen degrees.", "enable(FCU-C); set_temp(FCU-C | 19)"]
  - ["run FCU-C at 23", "enable(FCU-C); set_temp(FCU-C | 23)"]
  - ["I'd like FCU-A going, two degrees warmer than it's set now.", "enable(FCU-A); set_temp(FCU-A | 20)"]
  - ["Have the aircon in 302 running at 20.", "set_temp(FCU-B | 20)"]
  - ["Whatever's dirty gets washed.", "launder(all item (with soiled = true))"]
  - ["Hoover the rooms with wooden floors.", "vacuum(all room (with floor = oak))"]
  - ["New sheets in both rooms where the guests have left.", "make_bed(all room (with status = checked out))"]
  - ["Leave the bathrobe, but the rest of what's in 301 goes back to the linen store.", "move(all item (from Room 301) (not waffle bathrobe) | linen store)"]
  - ["Vac everywhere bar 302 and 305.", "vacuum(all room (not Room 302) (not Room 305))"]
  - ["Take the heaviest item to 308 for me, my back's gone.", "move(item (with kg highest) | Room 308)"]
  - ["Bedbug scare. All the bedding through the wash.", "launder(all bedding)"]
  - ["The safety tester wants any electrical appliances brought to the linen store.", "move(all electrical appliances | linen store)"]
  - ["More espresso pods for the newlyweds.", "restock(Room 302 | coffee)"]
  - ["dressing gown to 305 pls", "move(waffle bathrobe | Room 305)"]
  - ["Switch on the air conditioner in the room that has the quilt.", "enable(FCU-A)"]
  - ["Do the bed wherever the iron ended up.", "make_bed(Room 305)"]
  - ["Launder the thing that was left in 308.", "launder(bath sheet)"]
  - ["Take the crib to the film crew and hoover there after.", "move(travel cot | Room 305); vacuum(Room 305)"]
  - ["301 needs the bed doing, the floor vacuuming and its aircon switched on.", "make_bed(Room 301); vacuum(Room 301); enable(FCU-A)"]
  - ["Wash the towel, then put it in the linen store.", "launder(bath sheet); move(bath sheet | linen store)"]
  - ["Top up the water in the occupied rooms, oh and bin the pillow.", "restock(all room (with status = occupied) | water); discard(foam pillow)"]
  - ["so um pillow to three oh two turn the air off in there and then come to the linen store", "move(foam pillow | Room 302); disable(FCU-B); go(linen store)"]
  - ["Before you make up the bed in 308, get the duvet cleaned.", "launder(feather duvet); make_bed(Room 308)"]
  - ["Coffee for 301, shower gel for 308, iron back in the store.", "restock(Room 301 | coffee); restock(Room 308 | toiletries); move(steam iron | linen store)"]
  - ["Hoover the carpeted rooms and knock the honeymooners' thermostat down a degree.", "vacuum(all room (with floor = carpet)); set_temp(FCU-B | 21)"]
  - ["If 305 has checked out, change the bed; otherwise just top up their water.", "if Room 305 (with status = checked out): make_bed(Room 305); else: restock(Room 305 | water)"]
  - ["Should the robe be dirty, wash it and take it to the store.", "if waffle bathrobe (with soiled = true): launder(waffle bathrobe); if waffle bathrobe (with soiled = true): move(waffle bathrobe | linen store)"]
  - ["If nothing's been left in 302, vacuum it.", "if no item (from Room 302): vacuum(Room 302)"]
  - ["The loo in 305 needs unblocking.", "no skill for unblocking toilets"]
  - ["Make the bed in 301 and clean its windows.", "no skill for cleaning windows"]
  - ["Give them half an hour, then vacuum 302.", "no skill for waiting"]
  - ["Send a hairdryer up to 305.", "move(hairdryer | Room 305)"]
  - ["Where's the baby bed got to?", "question where: travel cot"]
  - ["From now on, never vacuum an occupied room before nine.", "preference"]
