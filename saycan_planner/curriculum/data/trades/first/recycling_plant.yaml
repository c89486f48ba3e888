# Model-written.
about: A yard robot that handles bales and runs the sorting lines at a recycling plant.
robot: {bay: tipping floor, carrying: null, battery: 37}
moves: {what: bale, to: bay}
things:
  bay: {tipping floor: {}, sorting hall: {}, dispatch dock: {}, quarantine pen: {}}
  bale:
    cardboard bale C12: {bay: sorting hall, contaminated: false, weight_kg: 520}
    PET bale P3: {bay: sorting hall, contaminated: true, weight_kg: 260}
    aluminium bale A7: {bay: tipping floor, contaminated: false, weight_kg: 310}
    steel bale S9: {bay: dispatch dock, contaminated: false, weight_kg: 890}
    newsprint bale N5: {bay: tipping floor, contaminated: true, weight_kg: 600}
  conveyor:
    infeed belt: {bay: tipping floor, running: true, speed: 60}
    glass line: {bay: sorting hall, running: false, speed: 30}
    picking line: {bay: sorting hall, running: true, speed: 40}
skills:
  drive: {wordings: ["drive to the {bay}", "go to {bay}", "relocate to the {bay}"], arguments: {bay: bay}, gist: driving}
  clamp: {wordings: ["pick up {bale}", "clamp the {bale}", "grip and raise {bale}"], arguments: {bale: bale}, gist: picking up}
  release: {wordings: ["put down {bale}", "release the {bale}", "let go of {bale}"], arguments: {bale: bale}, gist: putting down}
  start: {wordings: ["start the {conveyor}", "switch {conveyor} on", "set the {conveyor} in motion"], arguments: {conveyor: conveyor}, gist: starting conveyors}
  halt: {wordings: ["halt the {conveyor}", "switch {conveyor} off", "bring the {conveyor} to a stop"], arguments: {conveyor: conveyor}, gist: stopping conveyors}
  speed: {wordings: ["set the {conveyor} to {percent} percent", "change {conveyor} speed to {percent}", "dial in {percent}% on the {conveyor}"], arguments: {conveyor: conveyor, percent: {from: 10, to: 100}}, gist: setting speed}
  strap: {wordings: ["strap the {bale}", "tie wire round {bale}", "band {bale}"], arguments: {bale: bale}, gist: strapping}
  unstrap: {wordings: ["unstrap the {bale}", "cut the wires on {bale}", "take the bands off {bale}"], arguments: {bale: bale}, gist: unstrapping}
  grade: {wordings: ["grade {bale} as {quality}", "label the {bale} {quality}", "put a {quality} ticket on {bale}"], arguments: {bale: bale, quality: [premium, standard, reject]}, gist: grading}
  incinerate: {wordings: ["incinerate the {bale}", "burn {bale}", "feed {bale} to the furnace"], arguments: {bale: bale}, gist: incinerating}
matches:
  metal bales: {kind: bale, fits: [aluminium bale A7, steel bale S9]}
  textile bale: {kind: bale, fits: []}
requests:
  - ["Haul cardboard bale C12 out to the dispatch dock.", "move(cardboard bale C12 | dispatch dock)"]
  - ["get the glass line rolling", "start(glass line)"]
  - ["Cut the power to the picking line.", "halt(picking line)"]
  - ["Wire up steel bale S9.", "strap(steel bale S9)"]
  - ["Snip the ties off PET bale P3, would you.", "unstrap(PET bale P3)"]
  - ["Torch newsprint bale N5.", "incinerate(newsprint bale N5)"]
  - ["Grab A7, trundle across to the sorting hall with it and set it down.", "move(aluminium bale A7 | sorting hall)"]
  - ["Raise C12 off the floor and hold it there.", "clamp(cardboard bale C12)"]
  - ["Someone's sleeve is caught in the infeed belt!", "halt(infeed belt)"]
  - ["Jam's cleared on the glass line and the crew are ready to go again.", "start(glass line)"]
  - ["The buyer's lorry is at the dispatch dock waiting for A7.", "move(aluminium bale A7 | dispatch dock)"]
  - ["C12 is falling apart, there's nothing holding it together.", "strap(cardboard bale C12)"]
  - ["We can't re-sort N5 with the wires still on it.", "unstrap(newsprint bale N5)"]
  - ["P3 has needles in it, it should be in the quarantine pen.", "move(PET bale P3 | quarantine pen)"]
  - ["only place for N5 now is the furnace", "incinerate(newsprint bale N5)"]
  - ["We could use you down here at the dispatch dock.", "drive(dispatch dock)"]
  - ["Plastic bottles to quarantine.", "move(PET bale P3 | quarantine pen)"]
  - ["Put fresh bands round the old newspapers.", "strap(newsprint bale N5)"]
  - ["Stop the conveyor on the tipping floor.", "halt(infeed belt)"]
  - ["Stick the ally with the steel, same bay.", "move(aluminium bale A7 | dispatch dock)"]
  - ["the squashed boxes, bring it to tipping floor please", "move(cardboard bale C12 | tipping floor)"]
  - ["Pickers can't keep up, halve the picking line's speed.", "speed(picking line | 20)"]
  - ["Infeed flat out.", "speed(infeed belt | 100)"]
  - ["Run the glass line at 55.", "start(glass line); speed(glass line | 55)"]
  - ["S9's top quality, ticket it accordingly.", "grade(steel bale S9 | premium)"]
  - ["Every contaminated bale into the quarantine pen.", "move(all bale (with contaminated = true) | quarantine pen)"]
  - ["Mark all the metal bales standard.", "grade(all metal bales | standard)"]
  - ["All belts off except the infeed.", "halt(all conveyor (not infeed belt))"]
  - ["Take the lightest bale to dispatch.", "move(bale (with weight_kg lowest) | dispatch dock)"]
  - ["Band up all bales of 500 kilos or more.", "strap(all bale (with weight_kg >= 500))"]
  - ["Auditor wants three bales cut open, any three.", "unstrap(3 bale)"]
  - ["A7 gets strapped, graded premium and taken to the dock.", "strap(aluminium bale A7); grade(aluminium bale A7 | premium); move(aluminium bale A7 | dispatch dock)"]
  - ["Burn N5, having first taken its wires off.", "unstrap(newsprint bale N5); incinerate(newsprint bale N5)"]
  - ["slow the infeed to thirty, ah forget that, just stop it", "halt(infeed belt)"]
  - ["Ticket P3 and N5 as rejects.", "grade(PET bale P3 | reject); grade(newsprint bale N5 | reject)"]
  - ["Picking line off, glass line on, and you park yourself at the dispatch dock.", "halt(picking line); start(glass line); drive(dispatch dock)"]
  - ["C12 goes to quarantine if it's contaminated, dispatch if not.", "if cardboard bale C12 (with contaminated = true): move(cardboard bale C12 | quarantine pen); else: move(cardboard bale C12 | dispatch dock)"]
  - ["If the infeed's set above 50, bring it back to 45.", "if infeed belt (with speed > 50): speed(infeed belt | 45)"]
  - ["If there aren't any bales in the quarantine pen, put P3 there.", "if no bale (from quarantine pen): move(PET bale P3 | quarantine pen)"]
  - ["Run the picking line backwards.", "no skill for reversing conveyors"]
  - ["Halt the glass line and grease its bearings.", "no skill for greasing"]
  - ["Send S9 to the sorting hall if the scrap price has dropped.", "no skill for checking scrap prices"]
  - ["Move the textile bale to the dock.", "move(textile bale | dispatch dock)"]
  - ["Whereabouts is the steel bale?", "question where: steel bale S9"]
  - ["what's the count of bales in the sorting hall", "question count: bale (from sorting hall)"]
  - ["Leave the infeed belt alone.", "remark"]
  - ["Going forward, contaminated bales must never be taken to the dispatch dock.", "preference"]
  - ["Oi, stop that conveyor!", "halt(which conveyor)"]
