# Model-written.
about: A nursery robot that tends and carries batches of young plants.
robot: {zone: potting shed, holding: null, battery: 72}
moves: {what: batch, to: area}
things:
  area:
    potting shed: {}
    tunnel_a: {vent_open: false, heated_by: mat_1}
    tunnel_b: {vent_open: true, heated_by: mat_2}
    standing ground: {}
    sales yard: {}
  batch:
    lot_11: {zone: tunnel_a, crop: basil, moisture: 15, pot: plastic}
    lot_12: {zone: tunnel_a, crop: tomato, moisture: 55, pot: coir}
    lot_20: {zone: tunnel_b, crop: thyme, moisture: 30, pot: terracotta}
    lot_31: {zone: standing ground, crop: oak, moisture: 62, pot: plastic}
    lot_32: {zone: standing ground, crop: birch, moisture: 18, pot: plastic}
    lot_40: {zone: sales yard, crop: rose, moisture: 44, pot: terracotta}
  heat mat:
    mat_1: {zone: tunnel_a, live: false, degrees: 16}
    mat_2: {zone: tunnel_b, live: true, degrees: 20}
    mat_3: {zone: potting shed, live: false, degrees: 14}
skills:
  trundle: {wordings: ["traverse to {area}", "drive to the {area}", "relocate base to {area}"], arguments: {area: area}, gist: driving}
  fork_up: {wordings: ["fork up {batch}", "pick up {batch}", "raise {batch} on the tines"], arguments: {batch: batch}, gist: picking up}
  set_down: {wordings: ["put down {batch}", "lower {batch} off the tines", "ground {batch}"], arguments: {batch: batch}, gist: putting down}
  irrigate: {wordings: ["irrigate {batch}", "apply plain water to {batch}", "wet the root zone of {batch}"], arguments: {batch: batch}, gist: watering}
  fertigate: {wordings: ["fertigate {batch} with {feed}", "dose {feed} feed into {batch}", "supply {batch} with {feed} nutrient"], arguments: {batch: batch, feed: [nitrogen, potash, seaweed]}, gist: feeding}
  prune: {wordings: ["prune {batch}", "pass the cutter bar over {batch}", "reduce top growth on {batch}"], arguments: {batch: batch}, gist: pruning}
  cull: {wordings: ["cull {batch}", "shred {batch} for compost", "destroy stock {batch}"], arguments: {batch: batch}, gist: destroying plants}
  sweep: {wordings: ["sweep {area}", "run the rotary brush through {area}", "clear floor debris in {area}"], arguments: {area: area}, gist: sweeping}
  open_vent: {wordings: ["wind up the side vent of {area}", "open the vent in {area}", "admit outside air to {area}"], arguments: {area: area}, gist: opening vents}
  close_vent: {wordings: ["wind down the side vent of {area}", "close the vent in {area}", "exclude outside air from {area}"], arguments: {area: area}, gist: closing vents}
  toggle: {wordings: ["toggle power to {mat}", "flip the relay of {mat}", "press the power button on {mat}"], arguments: {mat: heat mat}, gist: switching mats}
  set_heat: {wordings: ["set {mat} to {degrees} degrees", "target {degrees} C on {mat}", "program the stat of {mat} for {degrees}"], arguments: {mat: heat mat, degrees: {from: 8, to: 30}}, gist: setting temperature}
matches:
  herbs: {kind: batch, fits: [lot_11, lot_20]}
  trees: {kind: batch, fits: [lot_31, lot_32]}
  orchids: {kind: batch, fits: []}
requests:
  - ["Give lot_20 a haircut so it bushes out for spring.", "prune(lot_20)"]
  - ["lot_12 has blight, I'm afraid it's for the compost heap.", "cull(lot_12)"]
  - ["Meet me on the standing ground, I'll bring the canes.", "trundle(standing ground)"]
  - ["Gates open at ten, get a broom round the sales yard.", "sweep(sales yard)"]
  - ["Let lot_32 have a good drink, and don't go feeding it.", "irrigate(lot_32)"]
  - ["Batten down tunnel_b's vent, they're forecasting frost tonight.", "close_vent(tunnel_b)"]
  - ["Pop lot_11 out on the standing ground so it can harden off for a week.", "move(lot_11 | standing ground)"]
  - ["That basil is bone dry.", "irrigate(lot_11)"]
  - ["Phew, it's stifling in tunnel_a, not a breath of air.", "open_vent(tunnel_a)"]
  - ["You can't see the potting shed floor for spilt compost.", "sweep(potting shed)"]
  - ["The tomatoes are crying out for potash.", "fertigate(lot_12 | potash)"]
  - ["A customer's stood in the sales yard waiting for lot_31.", "move(lot_31 | sales yard)"]
  - ["mat_2 shouldn't still be on in this weather.", "toggle(mat_2)"]
  - ["I'd like mat_1 heating at 21.", "toggle(mat_1); set_heat(mat_1 | 21)"]
  - ["Get the shed mat cooking at eighteen.", "toggle(mat_3); set_heat(mat_3 | 18)"]
  - ["run the mat in the basil's tunnel at 24", "toggle(mat_1); set_heat(mat_1 | 24)"]
  - ["mat_3 wants to be working, and six degrees higher than it's set now.", "toggle(mat_3); set_heat(mat_3 | 20)"]
  - ["I'd like mat_2 heating at 23.", "set_heat(mat_2 | 23)"]
  - ["Water anything reading under twenty for moisture.", "irrigate(all batch (with moisture < 20))"]
  - ["The ones in clay pots go in the potting shed.", "move(all batch (with pot = terracotta) | potting shed)"]
  - ["Seaweed for everybody, bar the oaks and the roses.", "fertigate(all batch (not lot_31) (not lot_40) | seaweed)"]
  - ["Whichever lot is wettest, shift it into tunnel_b.", "move(batch (with moisture highest) | tunnel_b)"]
  - ["Trim both lots in tunnel_a.", "prune(all batch (from tunnel_a))"]
  - ["Turn off whatever mats are live.", "toggle(all heat mat (with live = true))"]
  - ["Herbs out to the sales yard, my lovely.", "move(all herbs | sales yard)"]
  - ["All trees are needing nitrogen please.", "fertigate(all trees | nitrogen)"]
  - ["Cut back the Betula.", "prune(lot_32)"]
  - ["Shut the vent where the thyme is.", "close_vent(tunnel_b)"]
  - ["Water the lot in coconut fibre pots.", "irrigate(lot_12)"]
  - ["Stick the roses in with the tomatoes.", "move(lot_40 | tunnel_a)"]
  - ["Take yourself over to the tunnel that mat_2 heats.", "trundle(tunnel_b)"]
  - ["Birches into tunnel_a, then open the vent there.", "move(lot_32 | tunnel_a); open_vent(tunnel_a)"]
  - ["Brush out tunnel_b, shut its vent and knock its mat off.", "sweep(tunnel_b); close_vent(tunnel_b); toggle(mat_2)"]
  - ["Water everything on the standing ground and bin the basil.", "irrigate(all batch (from standing ground)); cull(lot_11)"]
  - ["Roses need a prune and a potash feed, and after that the yard wants sweeping.", "prune(lot_40); fertigate(lot_40 | potash); sweep(sales yard)"]
  - ["er thyme to the shed um water the tomatoes and then park in the sales yard", "move(lot_20 | potting shed); irrigate(lot_12); trundle(sales yard)"]
  - ["Once you've trimmed the oaks, switch on the mat in the shed.", "prune(lot_31); toggle(mat_3)"]
  - ["Air tunnel_a, water the plastic-potted stock, drop mat_2 to 15 and sweep the shed.", "open_vent(tunnel_a); irrigate(all batch (with pot = plastic)); set_heat(mat_2 | 15); sweep(potting shed)"]
  - ["Shred the thyme and put the basil in the tunnel it was in.", "cull(lot_20); move(lot_11 | tunnel_b)"]
  - ["Water the roses, but only if they're below 40 moisture.", "if lot_40 (with moisture < 40): irrigate(lot_40)"]
  - ["If tunnel_b's vent is open shut it, and if not turn mat_2 to 17.", "if tunnel_b (with vent_open = true): close_vent(tunnel_b); else: set_heat(mat_2 | 17)"]
  - ["As long as there's no stock in the potting shed, sweep it.", "if no batch (from potting shed): sweep(potting shed)"]
  - ["Graft the roses onto new rootstock.", "no skill for grafting"]
  - ["Water lot_11 and print price labels for it.", "no skill for printing labels"]
  - ["At sunset, close the vent in tunnel_b.", "no skill for waiting"]
  - ["The orchids could do with watering.", "irrigate(all orchids)"]
  - ["How many lots are in plastic pots?", "question count: batch (with pot = plastic)"]
  - ["Those oaks have come on a treat this year.", "remark"]
