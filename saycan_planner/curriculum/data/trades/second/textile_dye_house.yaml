# Model-written.
about: A dye house robot that loads, finishes and stores rolls of cloth and runs the dye vats.
robot: {room: grey store, holding: null, battery: 83}
things:
  department: {grey store: {}, wet floor: {}, finishing room: {}, dispatch dock: {}}
  roll:
    R-101: {room: grey store, fibre: cotton, metres: 120, damp: false}
    R-102: {room: wet floor, fibre: wool, metres: 60, damp: true}
    R-103: {room: grey store, fibre: silk, metres: 25, damp: false}
    R-204: {room: finishing room, fibre: polyester, metres: 200, damp: true}
    R-205: {room: wet floor, fibre: nylon, metres: 90, damp: true}
    R-306: {room: dispatch dock, fibre: linen, metres: 45, damp: false}
  vat:
    Vat 1: {liquor: indigo, lid: open, stirred_by: AG-7}
    Vat 2: {liquor: crimson, lid: shut, stirred_by: AG-4}
    Vat 3: {liquor: yellow, lid: shut, stirred_by: AG-9}
  agitator:
    AG-4: {turning: true, rpm: 30}
    AG-7: {turning: false, rpm: 10}
    AG-9: {turning: false, rpm: 20}
skills:
  go: {wordings: ["transit to the {department}", "report at the {department}", "drive to {department}"], arguments: {department: department}, gist: driving}
  deliver: {wordings: ["deliver {roll} to the {department}", "rack {roll} in the {department}", "convey {roll} to {department}"], arguments: {roll: roll, department: department}, gist: carrying rolls}
  dye: {wordings: ["immerse {roll} in {vat} for {minutes} minutes", "run a {minutes} minute dip of {roll} in {vat}", "dye {roll} using {vat}, dwell {minutes}"], arguments: {roll: roll, vat: vat, minutes: {from: 5, to: 120}}, gist: dyeing}
  rinse: {wordings: ["wash off {roll}", "clear unfixed dye from {roll}", "overflow-rinse {roll}"], arguments: {roll: roll}, gist: rinsing}
  dry: {wordings: ["hydro-extract and dry {roll}", "pass {roll} through the stenter", "remove moisture from {roll}"], arguments: {roll: roll}, gist: drying}
  calender: {wordings: ["calender {roll} with a {finish} finish", "press {roll} {finish}", "roller-finish {roll} to {finish}"], arguments: {roll: roll, finish: [matt, glossy]}, gist: pressing}
  unlatch: {wordings: ["retract the lid of {vat}", "uncover {vat}", "swing the {vat} hatch open"], arguments: {vat: vat}, gist: opening lids}
  latch: {wordings: ["seat the lid of {vat}", "cover {vat}", "clamp the {vat} hatch shut"], arguments: {vat: vat}, gist: closing lids}
  drop_bath: {wordings: ["drop the bath in {vat}", "discharge {vat} to effluent", "drain away the liquor of {vat}"], arguments: {vat: vat}, gist: draining vats}
  engage: {wordings: ["engage the drive of {agitator}", "clutch in {agitator}", "start {agitator}"], arguments: {agitator: agitator}, gist: starting agitators}
  disengage: {wordings: ["disengage the drive of {agitator}", "clutch out {agitator}", "stop {agitator}"], arguments: {agitator: agitator}, gist: stopping agitators}
  set_rpm: {wordings: ["gear {agitator} for {rpm} rpm", "set {agitator} speed reference to {rpm}", "select {rpm} revs on {agitator}"], arguments: {agitator: agitator, rpm: {from: 5, to: 80}}, gist: setting speed}
  hose: {wordings: ["hose down the {department}", "sluice the floor of the {department}", "flush floor spills in {department}"], arguments: {department: department}, gist: hosing floors}
matches:
  synthetics: {kind: roll, fits: [R-204, R-205]}
  animal fibres: {kind: roll, fits: [R-102, R-103]}
  hessian: {kind: roll, fits: []}
requests:
  - ["Vat 3's spent, send it down the plughole.", "drop_bath(Vat 3)"]
  - ["Let R-101 have a swim in Vat 1 for half an hour.", "dye(R-101 | Vat 1 | 30)"]
  - ["The lorry leaves at four, so get R-204 onto the dispatch dock.", "deliver(R-204 | dispatch dock)"]
  - ["Be in the finishing room, I'll join you with the shade cards.", "go(finishing room)"]
  - ["Iron R-306 nice and shiny; never mind the wrapping, that's my job.", "calender(R-306 | glossy)"]
  - ["Take the top off Vat 2 so it can cool down.", "unlatch(Vat 2)"]
  - ["Tell AG-4 to call it a day.", "disengage(AG-4)"]
  - ["R-102 is sopping.", "dry(R-102)"]
  - ["Loose dye is still bleeding out of R-205.", "rinse(R-205)"]
  - ["Fumes are pouring out the top of Vat 1, my eyes are streaming.", "latch(Vat 1)"]
  - ["Somebody's trodden purple right across the dispatch dock.", "hose(dispatch dock)"]
  - ["The finishing room can't start, they haven't got R-103.", "deliver(R-103 | finishing room)"]
  - ["The indigo's settling out with nothing stirring it.", "engage(AG-7)"]
  - ["Spin AG-7 at 25.", "engage(AG-7); set_rpm(AG-7 | 25)"]
  - ["The yellow has to be stirring at forty revs.", "engage(AG-9); set_rpm(AG-9 | 40)"]
  - ["Vat 1's paddle turning at a dozen rpm, if you would.", "engage(AG-7); set_rpm(AG-7 | 12)"]
  - ["Make AG-9 go round, speed 55.", "engage(AG-9); set_rpm(AG-9 | 55)"]
  - ["The crimson has to be stirring at forty-five revs.", "set_rpm(AG-4 | 45)"]
  - ["Dry off everything that's wet.", "dry(all roll (with damp = true))"]
  - ["Lids on any vats standing open.", "latch(all vat (with lid = open))"]
  - ["Short ends, I mean below fifty metres, belong in the finishing room.", "deliver(all roll (with metres < 50) | finishing room)"]
  - ["Leave out the silk and the wool, press the others matt.", "calender(all roll (not R-103) (not R-102) | matt)"]
  - ["Longest roll in Vat 2 for an hour.", "dye(roll (with metres highest) | Vat 2 | 60)"]
  - ["Both rolls on the wet floor want rinsing.", "rinse(all roll (from wet floor))"]
  - ["Synthetics back to the grey store.", "deliver(all synthetics | grey store)"]
  - ["Give the animal fibres twenty minutes in the yellow.", "dye(all animal fibres | Vat 3 | 20)"]
  - ["Rinse the cloth that's made from flax.", "rinse(R-306)"]
  - ["Cotton in the blue, quarter of an hour.", "dye(R-101 | Vat 1 | 15)"]
  - ["Stop the stirrer on the red vat.", "disengage(AG-4)"]
  - ["Open whichever vat AG-9 stirs.", "unlatch(Vat 3)"]
  - ["Hose the room the poly's sitting in.", "hose(finishing room)"]
  - ["Silk gets ten minutes in the crimson, then a rinse, then dried.", "dye(R-103 | Vat 2 | 10); rinse(R-103); dry(R-103)"]
  - ["Cover the indigo and start its stirrer.", "latch(Vat 1); engage(AG-7)"]
  - ["Stop AG-4, empty its vat and wash down the wet floor.", "disengage(AG-4); drop_bath(Vat 2); hose(wet floor)"]
  - ["Everything in the grey store over to the wet floor, and take the lid off Vat 3.", "deliver(all roll (from grey store) | wet floor); unlatch(Vat 3)"]
  - ["Hose the dispatch dock first and put the nylon there after.", "hose(dispatch dock); deliver(R-205 | dispatch dock)"]
  - ["dry the wool gloss the linen double AG-4s speed and come to the grey store", "dry(R-102); calender(R-306 | glossy); set_rpm(AG-4 | 60); go(grey store)"]
  - ["End of shift: agitators stopped, vats covered.", "disengage(all agitator); latch(all vat)"]
  - ["Ditch the yellow and leave its lid open, then rinse R-204.", "drop_bath(Vat 3); unlatch(Vat 3); rinse(R-204)"]
  - ["R-205 goes to dispatch if it's dry; if it isn't, dry it.", "if R-205 (with damp = false): deliver(R-205 | dispatch dock); else: dry(R-205)"]
  - ["Supposing any vat is open, hose the wet floor.", "if vat (with lid = open): hose(wet floor)"]
  - ["If none of the agitators is turning, start AG-9.", "if no agitator (with turning = true): engage(AG-9)"]
  - ["Screen-print a floral on R-101.", "no skill for printing"]
  - ["Dry the wool and cut it into five-metre lengths.", "no skill for cutting"]
  - ["Drain Vat 2 at midnight, not before.", "no skill for waiting"]
  - ["Fetch the hessian to the wet floor.", "deliver(hessian | wet floor)"]
  - ["Why didn't that last job work?", "question failure"]
  - ["As a rule, always rinse silk before it's dried.", "preference"]
