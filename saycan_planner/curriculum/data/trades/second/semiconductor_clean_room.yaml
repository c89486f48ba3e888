# Model-written.
about: A clean room robot that carries wafer lots and tends process tools in a semiconductor fab.
robot: {zone: Stocker, holding: null, battery: 72}
things:
  bay: {Stocker: {}, Litho Bay: {}, Metrology: {}, Gowning Room: {}}
  lot:
    LOT-A17: {zone: Stocker, customer: Norvex, wafers: 25, on_hold: false}
    LOT-B42: {zone: Stocker, customer: Kestrel, wafers: 12, on_hold: true}
    LOT-C08: {zone: Litho Bay, customer: Norvex, wafers: 6, on_hold: true}
    LOT-D33: {zone: Metrology, customer: Altair, wafers: 20, on_hold: false}
  spinner:
    SC-1: {zone: Litho Bay, powered: false, rpm: 1000, feed: photoresist}
    SC-2: {zone: Litho Bay, powered: true, rpm: 3000, feed: polyimide}
  hotplate:
    HP-7: {zone: Litho Bay, powered: false, celsius: 90, serves: SC-1}
    HP-9: {zone: Metrology, powered: true, celsius: 150, serves: SC-2}
  chemical:
    photoresist: {zone: Litho Bay, expired: false}
    polyimide: {zone: Litho Bay, expired: true}
    sulphuric acid: {zone: Stocker, expired: false}
    acetone: {zone: Stocker, expired: true}
skills:
  go: {wordings: ["traverse to {bay}", "index base to {bay}", "go to the {bay}"], arguments: {bay: bay}, gist: driving}
  transfer: {wordings: ["transfer {lot} to {bay}", "dispatch carrier {lot} to {bay}", "hand off {lot} at {bay}"], arguments: {lot: lot, bay: bay}, gist: carrying lots}
  hold: {wordings: ["place {lot} on hold", "assert hold flag on {lot}", "quarantine {lot}"], arguments: {lot: lot}, gist: putting lots on hold}
  release: {wordings: ["release {lot} from hold", "clear hold flag on {lot}", "return {lot} to active status"], arguments: {lot: lot}, gist: releasing lots}
  measure: {wordings: ["measure {metric} on {lot}", "run the {metric} recipe on {lot}", "acquire {metric} data for {lot}"], arguments: {lot: lot, metric: [thickness, particles, overlay]}, gist: measuring}
  scrap: {wordings: ["scrap {lot}", "terminate {lot} permanently", "send {lot} through the wafer crusher"], arguments: {lot: lot}, gist: scrapping lots}
  spinner_on: {wordings: ["energise {spinner}", "enable the chuck drive of {spinner}", "power up {spinner}"], arguments: {spinner: spinner}, gist: starting spinners}
  spinner_off: {wordings: ["de-energise {spinner}", "disable the chuck drive of {spinner}", "power down {spinner}"], arguments: {spinner: spinner}, gist: stopping spinners}
  set_rpm: {wordings: ["set {spinner} to {rpm} rpm", "write speed setpoint {rpm} to {spinner}", "program {rpm} rpm on {spinner}"], arguments: {spinner: spinner, rpm: {from: 100, to: 6000}}, gist: setting spin speed}
  heater_on: {wordings: ["enable the heater of {hotplate}", "switch on {hotplate}", "apply power to {hotplate}"], arguments: {hotplate: hotplate}, gist: switching hotplates on}
  set_temp: {wordings: ["set {hotplate} to {celsius} degrees", "write thermal setpoint {celsius} to {hotplate}", "target {celsius} C on {hotplate}"], arguments: {hotplate: hotplate, celsius: {from: 30, to: 300}}, gist: setting temperature}
  reorder: {wordings: ["raise a requisition for {chemical}", "reorder {chemical}", "request resupply of {chemical}"], arguments: {chemical: chemical}, gist: ordering chemicals}
  vacuum: {wordings: ["HEPA-vacuum the {bay}", "run floor extraction in {bay}", "de-dust {bay}"], arguments: {bay: bay}, gist: vacuuming}
matches:
  polymers: {kind: chemical, fits: [photoresist, polyimide]}
  acids: {kind: chemical, fits: [sulphuric acid]}
  developer: {kind: chemical, fits: []}
requests:
  - ["Wait for me in the Gowning Room, I'm just getting my hood on.", "go(Gowning Room)"]
  - ["C08 is beyond rework. Write it off and bin it.", "scrap(LOT-C08)"]
  - ["Auditors are in at two, so give Metrology a hoover.", "vacuum(Metrology)"]
  - ["Put A17 on ice, I'll email the customer myself.", "hold(LOT-A17)"]
  - ["kill SC-2 so i can swap the bowl liner", "spinner_off(SC-2)"]
  - ["B42 has the green light from quality, turn it loose.", "release(LOT-B42)"]
  - ["Don't bother measuring D33, just walk it over to litho.", "transfer(LOT-D33 | Litho Bay)"]
  - ["There's lint all over the floor where we suit up.", "vacuum(Gowning Room)"]
  - ["We're down to the last dribble of acetone and nobody's ordered any.", "reorder(acetone)"]
  - ["I have no idea how thick the film on D33 came out and I need a fresh reading.", "measure(LOT-D33 | thickness)"]
  - ["The litho crew are standing idle for want of A17.", "transfer(LOT-A17 | Litho Bay)"]
  - ["That hold on C08 was entered by mistake.", "release(LOT-C08)"]
  - ["SC-2 shouldn't still be running, it's shaking itself to bits!", "spinner_off(SC-2)"]
  - ["I want SC-1 turning at 2500.", "spinner_on(SC-1); set_rpm(SC-1 | 2500)"]
  - ["Heat HP-7 to a hundred and ten.", "heater_on(HP-7); set_temp(HP-7 | 110)"]
  - ["Spin the photoresist coater at 4k please", "spinner_on(SC-1); set_rpm(SC-1 | 4000)"]
  - ["The hotplate in litho needs to be sitting hot at 120 for the soft bake.", "heater_on(HP-7); set_temp(HP-7 | 120)"]
  - ["I want SC-2 turning at half its present speed.", "set_rpm(SC-2 | 1500)"]
  - ["Freeze everything we're making for Norvex.", "hold(all lot (with customer = Norvex))"]
  - ["Whatever's past its date, buy more of it.", "reorder(all chemical (with expired = true))"]
  - ["Both coaters on.", "spinner_on(all spinner)"]
  - ["Leave B42 where it is; the rest of the lots go to the Gowning Room.", "transfer(all lot (not LOT-B42) | Gowning Room)"]
  - ["Particle counts on lots, all bar A17 and D33.", "measure(all lot (not LOT-A17) (not LOT-D33) | particles)"]
  - ["Check overlay on the lot with the fewest wafers.", "measure(lot (with wafers lowest) | overlay)"]
  - ["Put in an order for each of our polymers.", "reorder(all polymers)"]
  - ["any acids we stock, get more in", "reorder(all acids)"]
  - ["Kestrel's wafers to Metrology.", "transfer(LOT-B42 | Metrology)"]
  - ["Order more of the stuff SC-2 dispenses.", "reorder(polyimide)"]
  - ["Take the hotplate paired with the polyimide coater up to 180.", "set_temp(HP-9 | 180)"]
  - ["Go to wherever the Altair job is.", "go(Metrology)"]
  - ["Please to make hold on the box of twenty wafer.", "hold(LOT-D33)"]
  - ["Shut off SC-2, drop its hotplate to 60 and order more of what it's fed with.", "spinner_off(SC-2); set_temp(HP-9 | 60); reorder(polyimide)"]
  - ["Unblock B42, run it to litho, then vacuum in there.", "release(LOT-B42); transfer(LOT-B42 | Litho Bay); vacuum(Litho Bay)"]
  - ["so uh junk the six wafer lot and then get us some more sulphuric", "scrap(LOT-C08); reorder(sulphuric acid)"]
  - ["Held lots to the Stocker, then you head to gowning.", "transfer(all lot (with on_hold = true) | Stocker); go(Gowning Room)"]
  - ["Wake up SC-1 and its hotplate too.", "spinner_on(SC-1); heater_on(HP-7)"]
  - ["Hoover the bay HP-9 is in and bring A17 there.", "vacuum(Metrology); transfer(LOT-A17 | Metrology)"]
  - ["Thickness on A17, hold on D33, SC-2 down to 2000, more resist on order. Ta.", "measure(LOT-A17 | thickness); hold(LOT-D33); set_rpm(SC-2 | 2000); reorder(photoresist)"]
  - ["Make HP-9 fifteen degrees cooler, and count particles on anything over 15 wafers.", "set_temp(HP-9 | 135); measure(all lot (with wafers > 15) | particles)"]
  - ["If B42's on hold take it to Metrology, otherwise to litho.", "if LOT-B42 (with on_hold = true): transfer(LOT-B42 | Metrology); else: transfer(LOT-B42 | Litho Bay)"]
  - ["Provided there are no lots in the Gowning Room, vacuum it.", "if no lot (from Gowning Room): vacuum(Gowning Room)"]
  - ["Should HP-9 be set above 140, bring it to 130 and stop SC-2.", "if HP-9 (with celsius > 140): set_temp(HP-9 | 130); if HP-9 (with celsius > 140): spinner_off(SC-2)"]
  - ["Dice D33 into chips.", "no skill for dicing wafers"]
  - ["Stop SC-2 and replace its nozzle.", "no skill for replacing nozzles"]
  - ["Let A17 sit twenty minutes, then measure thickness.", "no skill for waiting"]
  - ["Order some more developer.", "reorder(developer)"]
  - ["Which lots are blocked at the moment?", "question which: lot (with on_hold = true)"]
  - ["As a rule, Norvex lots always get handled before anybody else's.", "preference"]
