# Model-written and model-labelled.
about: A shop-floor robot that moves parts between stations, finishes them and runs the machines.
robot: {station: Stock Rack, gripping: null}
moves: {what: part, to: station}
things:
  station: {Stock Rack: {}, Bench 1: {}, QC Table: {}, Dispatch: {}}
  part:
    shaft S-12: {station: Stock Rack, material: steel, mass_kg: 6}
    flange F-40: {station: Bench 1, material: steel, mass_kg: 9}
    bracket B-7: {station: Bench 1, material: aluminium, mass_kg: 1}
    bushing U-3: {station: QC Table, material: brass, mass_kg: 0.4}
    spur gear G-22: {station: QC Table, material: steel, mass_kg: 3}
    hex bolt M16: {station: Stock Rack, material: titanium, mass_kg: 0.2}
  machine:
    CNC Lathe: {running: true, rpm: 800}
    Vertical Mill: {running: false, rpm: 1500}
    Surface Grinder: {running: false, rpm: 2800}
skills:
  drive: {wordings: ["drive to {station}", "move to the {station}", "position yourself at {station}"], arguments: {station: station}, gist: driving}
  grip: {wordings: ["grip {part}", "pick up the {part}", "close the gripper on {part}"], arguments: {part: part}, gist: gripping}
  release: {wordings: ["put down {part}", "release the {part}", "let go of {part}"], arguments: {part: part}, gist: putting down}
  deburr: {wordings: ["deburr {part}", "take the burrs off the {part}", "break the edges of {part}"], arguments: {part: part}, gist: deburring}
  degrease: {wordings: ["degrease {part}", "wash the {part} in solvent", "strip the oil from {part}"], arguments: {part: part}, gist: degreasing}
  drill: {wordings: ["drill a {diameter} mm {hole} hole in {part}", "bore {part} with a {hole} hole of {diameter} mm", "make a {hole} hole, diameter {diameter}, in the {part}"], arguments: {part: part, diameter: {from: 2, to: 25}, hole: [through, blind]}, gist: drilling}
  start: {wordings: ["start the {machine}", "switch {machine} on", "spin up the {machine}"], arguments: {machine: machine}, gist: starting machines}
  stop: {wordings: ["stop the {machine}", "switch {machine} off", "halt the spindle of {machine}"], arguments: {machine: machine}, gist: stopping machines}
  set_speed: {wordings: ["set {machine} to {rpm} rpm", "change the speed of the {machine} to {rpm}", "program {rpm} revs on {machine}"], arguments: {machine: machine, rpm: {from: 50, to: 4000}}, gist: setting speeds}
  scrap: {wordings: ["scrap {part}", "throw the {part} in the scrap skip", "write off {part}"], arguments: {part: part}, gist: scrapping}
matches:
  non-ferrous parts: {kind: part, fits: [bracket B-7, bushing U-3, hex bolt M16]}
  bandsaw: {kind: machine, fits: []}
requests:
  - ["Shift shaft S-12 across to Bench 1.", "move(shaft S-12 | Bench 1)"]
  - ["Knock the rag off the edges of flange F-40.", "deburr(flange F-40)"]
  - ["Shut the CNC Lathe down.", "stop(CNC Lathe)"]
  - ["get the mill going", "start(Vertical Mill)"]
  - ["Junk bracket B-7.", "scrap(bracket B-7)"]
  - ["Oi, get yourself over to Dispatch.", "drive(Dispatch)"]
  - ["I'd like the grease cleaned off spur gear G-22, please.", "degrease(spur gear G-22)"]
  - ["Roll up to the Stock Rack, clamp onto the hex bolt, carry it to the QC Table and open your gripper.", "move(hex bolt M16 | QC Table)"]
  - ["Just sliced my thumb on that bracket, the edges are like razors.", "deburr(bracket B-7)"]
  - ["Paint won't stick to the flange with all that cutting oil on it.", "degrease(flange F-40)"]
  - ["The lathe's still spinning and the chuck's coming loose!", "stop(CNC Lathe)"]
  - ["Courier is standing in Dispatch asking for the gear.", "move(spur gear G-22 | Dispatch)"]
  - ["The bushing's cracked right through, no saving it.", "scrap(bushing U-3)"]
  - ["Inspector can't measure the shaft until it's on the QC Table.", "move(shaft S-12 | QC Table)"]
  - ["Grinder ought to be turning by now and it isn't.", "start(Surface Grinder)"]
  - ["That flange has no business on the bench, it lives on the Stock Rack.", "move(flange F-40 | Stock Rack)"]
  - ["Degrease the cog.", "degrease(spur gear G-22)"]
  - ["The brass one ships today, take it to Dispatch.", "move(bushing U-3 | Dispatch)"]
  - ["deburr the ally piece on bench one", "deburr(bracket B-7)"]
  - ["Pick up ess twelve.", "grip(shaft S-12)"]
  - ["Power off the turning machine.", "stop(CNC Lathe)"]
  - ["Run the mill at twelve hundred.", "start(Vertical Mill); set_speed(Vertical Mill | 1200)"]
  - ["Halve the revs on the lathe.", "set_speed(CNC Lathe | 400)"]
  - ["F-40 needs a ten mil hole, all the way through.", "drill(flange F-40 | 10 | through)"]
  - ["Blind hole in the shaft, one and a half centimetres across.", "drill(shaft S-12 | 15 | blind)"]
  - ["End of shift. Anything still running, turn it off.", "stop(all machine (with running = true))"]
  - ["Empty the QC Table into Dispatch.", "move(all part (from QC Table) | Dispatch)"]
  - ["Solvent wash for every steel part other than the shaft.", "degrease(all part (with material = steel) (not shaft S-12))"]
  - ["My back's gone, so carry the heaviest part to the QC Table for me.", "move(part (with mass_kg highest) | QC Table)"]
  - ["Rack all the non-ferrous parts on the Stock Rack.", "move(all non-ferrous parts | Stock Rack)"]
  - ["Take a couple of parts under 2 kilos to Dispatch, any will do.", "move(2 part (with mass_kg < 2) | Dispatch)"]
  - ["B-7: 6 mm thru, deburr, degrease, then QC.", "drill(bracket B-7 | 6 | through); deburr(bracket B-7); degrease(bracket B-7); move(bracket B-7 | QC Table)"]
  - ["Start the grinder after you've stopped the lathe.", "stop(CNC Lathe); start(Surface Grinder)"]
  - ["Scrap the gear. Wait wait wait, the bolt, not the gear.", "scrap(hex bolt M16)"]
  - ["Deburr the shaft and the bushing, then put them on Bench 1.", "deburr(shaft S-12); deburr(bushing U-3); move(shaft S-12 | Bench 1); move(bushing U-3 | Bench 1)"]
  - ["lathe to 950, grinder on", "set_speed(CNC Lathe | 950); start(Surface Grinder)"]
  - ["If the lathe's doing over 1000, back it off to 900.", "if CNC Lathe (with rpm > 1000): set_speed(CNC Lathe | 900)"]
  - ["Nothing on the QC Table? Then the flange goes there, else it goes to the Stock Rack.", "if no part (from QC Table): move(flange F-40 | QC Table); else: move(flange F-40 | Stock Rack)"]
  - ["Assuming the bolt's titanium, degrease it and send it to Dispatch.", "if hex bolt M16 (with material = titanium): degrease(hex bolt M16); if hex bolt M16 (with material = titanium): move(hex bolt M16 | Dispatch)"]
  - ["Tap an M8 thread in the flange.", "no skill for tapping threads"]
  - ["Degrease the bracket and weld it to the shaft.", "no skill for welding"]
  - ["Give it twenty minutes and then stop the lathe.", "no skill for waiting"]
  - ["Switch the bandsaw on.", "start(bandsaw)"]
  - ["How many parts are sat on Bench 1?", "question count: part (from Bench 1)"]
  - ["Why did that last job fault out?", "question failure"]
  - ["My grandad ran a lathe for forty years and deburred everything with a pocket knife.", "remark"]
  - ["Going forward, never scrap titanium without asking the foreman.", "preference"]
  - ["Deburr the part on the QC Table.", "deburr(which part (from QC Table))"]
