# Model-written.
about: A creamery robot that tends the vats and the ripening wheels in a cheese dairy.
robot: {room: make room, holding: null, battery: 41}
moves: {what: wheel, to: room}
things:
  room: {make room: {}, brine room: {}, cave: {}, farm shop: {}}
  wheel:
    cheddar: {room: cave, milk: cow, age_weeks: 40, rack: rack_a}
    stilton: {room: cave, milk: cow, age_weeks: 11, rack: rack_b}
    roquefort: {room: farm shop, milk: sheep, age_weeks: 20, rack: null}
    pecorino: {room: brine room, milk: sheep, age_weeks: 1, rack: null}
    tomme de chevre: {room: make room, milk: goat, age_weeks: 3, rack: null}
  vat:
    vat_1: {contains: morning milk, heater_on: false, temp_c: 8, paddle: agitator_x}
    vat_2: {contains: curds, heater_on: true, temp_c: 32, paddle: agitator_y}
    vat_3: {contains: whey, heater_on: false, temp_c: 15, paddle: null}
  agitator:
    agitator_x: {engaged: false}
    agitator_y: {engaged: true}
skills:
  go: {wordings: ["proceed to the {room}", "roll through to {room}", "relocate yourself to {room}"], arguments: {room: room}, gist: driving}
  grip: {wordings: ["grip the {wheel}", "take up {wheel}", "load {wheel} on the forks"], arguments: {wheel: wheel}, gist: picking up}
  put_down: {wordings: ["put down the {wheel}", "ungrip {wheel}", "set {wheel} down"], arguments: {wheel: wheel}, gist: putting down}
  turn: {wordings: ["invert the {wheel}", "rotate {wheel} top to bottom", "turn {wheel} over"], arguments: {wheel: wheel}, gist: turning cheese}
  coat: {wordings: ["apply {finish} to the rind of {wheel}", "dress {wheel} with {finish}", "give {wheel} a {finish} treatment"], arguments: {wheel: wheel, finish: [salt, wax, ash]}, gist: treating rinds}
  heater_on: {wordings: ["admit steam to the jacket of {vat}", "enable the heater of {vat}", "switch {vat} heating on"], arguments: {vat: vat}, gist: switching heating on}
  heater_off: {wordings: ["shut off steam to the jacket of {vat}", "disable the heater of {vat}", "switch {vat} heating off"], arguments: {vat: vat}, gist: switching heating off}
  set_temp: {wordings: ["set the target of {vat} to {degrees} C", "dial {degrees} degrees on {vat}", "adjust the {vat} thermostat to {degrees}"], arguments: {vat: vat, degrees: {from: 4, to: 85}}, gist: setting temperatures}
  engage: {wordings: ["engage the drive of {agitator}", "clutch in {agitator}", "set {agitator} rotating"], arguments: {agitator: agitator}, gist: stirring}
  disengage: {wordings: ["disengage the drive of {agitator}", "declutch {agitator}", "bring {agitator} to rest"], arguments: {agitator: agitator}, gist: stopping stirrers}
  dose: {wordings: ["meter {ml} ml of {additive} into {vat}", "dose {vat} with {additive}, {ml} ml", "inject {additive} into {vat} to the amount of {ml} ml"], arguments: {vat: vat, additive: [rennet, starter], ml: {from: 5, to: 500}}, gist: dosing}
  hose: {wordings: ["wash down the {room}", "sluice the floor of {room}", "hose out {room}"], arguments: {room: room}, gist: washing floors}
  dump: {wordings: ["void {vat} to the sewer", "dump the contents of {vat}", "run {vat} to waste"], arguments: {vat: vat}, gist: dumping vats}
matches:
  blue cheeses: {kind: wheel, fits: [stilton, roquefort]}
  English cheeses: {kind: wheel, fits: [cheddar, stilton]}
  mozzarella: {kind: wheel, fits: []}
requests:
  - ["Pig man's not coming this week so vat 3 can go down the plughole.", "dump(vat_3)"]
  - ["Flip the stilton so it ripens evenly.", "turn(stilton)"]
  - ["Shop opens at nine, get the cheddar out there.", "move(cheddar | farm shop)"]
  - ["I'll meet you down in the cave, just finding my boots.", "go(cave)"]
  - ["Give the brine room a good swill, never mind the walls.", "hose(brine room)"]
  - ["Give agitator y a breather, I'm going to cut the curd by hand.", "disengage(agitator_y)"]
  - ["The tomme wants its little grey overcoat of ash before Saturday's market.", "coat(tomme de chevre | ash)"]
  - ["Make room floor's like an ice rink with all that spilt whey.", "hose(make room)"]
  - ["There's a customer stood in the shop asking to see the stilton.", "move(stilton | farm shop)"]
  - ["That pecorino's been sat on the same face far too long.", "turn(pecorino)"]
  - ["Nothing's stirring vat 1 and the cream is rising.", "engage(agitator_x)"]
  - ["The cheddar is drying out, not a scrap of wax on it.", "coat(cheddar | wax)"]
  - ["Vat 1 hasn't had its 200 ml of starter yet.", "dose(vat_1 | starter | 200)"]
  - ["Warm the morning milk to 31.", "heater_on(vat_1); set_temp(vat_1 | 31)"]
  - ["We're doing ricotta, I need that whey heated to eighty.", "heater_on(vat_3); set_temp(vat_3 | 80)"]
  - ["vat one cooking at sixty three please", "heater_on(vat_1); set_temp(vat_1 | 63)"]
  - ["Get vat_3 heating, ten degrees above where it is.", "heater_on(vat_3); set_temp(vat_3 | 25)"]
  - ["Scald the curds at 39.", "set_temp(vat_2 | 39)"]
  - ["Salt the ewe's milk ones.", "coat(all wheel (with milk = sheep) | salt)"]
  - ["Everything in the cave needs turning.", "turn(all wheel (from cave))"]
  - ["Any wheels younger than a month, four weeks that is, belong in the cave.", "move(all wheel (with age_weeks < 4) | cave)"]
  - ["Stop both paddles.", "disengage(all agitator)"]
  - ["Hose the rooms out, bar the cave and the shop.", "hose(all room (not cave) (not farm shop))"]
  - ["Fetch our most mature cheese up to the make room.", "move(wheel (with age_weeks highest) | make room)"]
  - ["Blue cheeses over onto their other side, ta.", "turn(all blue cheeses)"]
  - ["We're having a home-grown display, so all the English cheeses to the farm shop.", "move(all English cheeses | farm shop)"]
  - ["Rub some salt on the goat one.", "coat(tomme de chevre | salt)"]
  - ["Halt the stirrer in the vat with the curds.", "disengage(agitator_y)"]
  - ["Turn what's on rack B, that one wheel.", "turn(stilton)"]
  - ["Fifty ml rennet into the vat that agitator_x belongs to.", "dose(vat_1 | rennet | 50)"]
  - ["Wash the floor where the pecorino is.", "hose(brine room)"]
  - ["Put 120 of starter in the milk vat and get its paddle going.", "dose(vat_1 | starter | 120); engage(agitator_x)"]
  - ["Pecorino to the cave, turn the cheddar while you're there, then hose down the room the pecorino came from.", "move(pecorino | cave); turn(cheddar); hose(brine room)"]
  - ["Curds are done: heat off, stirrer off.", "heater_off(vat_2); disengage(agitator_y)"]
  - ["Wax the cow's milk wheels, oh and get shot of the whey.", "coat(all wheel (with milk = cow) | wax); dump(vat_3)"]
  - ["Could you ash the goat cheese, stick it in with the stilton, and come back to the make room?", "coat(tomme de chevre | ash); move(tomme de chevre | cave); go(make room)"]
  - ["roquefort back to the cave then wash the shop then cut the heat on vat two", "move(roquefort | cave); hose(farm shop); heater_off(vat_2)"]
  - ["Batch in vat 2 is contaminated. Stop its paddle, turn its heating off, ditch it and wash the make room.", "disengage(agitator_y); heater_off(vat_2); dump(vat_2); hose(make room)"]
  - ["Salt the pecorino, but first all the wheels get a flip.", "turn(all wheel); coat(pecorino | salt)"]
  - ["Stilton can go to the shop provided it's twelve weeks or more. If not just turn it.", "if stilton (with age_weeks >= 12): move(stilton | farm shop); else: turn(stilton)"]
  - ["If vat 2 is over 30, add 40 ml of rennet.", "if vat_2 (with temp_c > 30): dose(vat_2 | rennet | 40)"]
  - ["Unless there's cheese in it, hose the brine room.", "if no wheel (from brine room): hose(brine room)"]
  - ["Cut me a wedge of the cheddar.", "no skill for cutting cheese"]
  - ["Take the stilton to the shop and put a price ticket on it.", "no skill for pricing"]
  - ["Stop agitator_y in forty minutes.", "no skill for waiting"]
  - ["Mozzarella into the brine room please.", "move(mozzarella | brine room)"]
  - ["Where's the roquefort got to?", "question where: roquefort"]
  - ["That cheddar took gold at the county show, you know.", "remark"]
