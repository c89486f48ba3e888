# Model-written.
about: A tracked labourer robot that shifts materials and minds the plant on a building site.
robot: {zone: Compound, holding: null, battery: 45}
moves: {what: load, to: zone}
things:
  zone: {Compound: {}, Plot 1: {}, Plot 2: {}, Loading Bay: {}}
  load:
    brick pack B4: {zone: Loading Bay, kg: 400, damaged: false}
    cement bag: {zone: Compound, kg: 25, damaged: false}
    plasterboard stack: {zone: Plot 2, kg: 180, damaged: true}
    oak joists: {zone: Loading Bay, kg: 120, damaged: false}
    pine battens: {zone: Plot 1, kg: 15, damaged: true}
  machine:
    Mixer M1: {zone: Plot 1, running: false, fuel: 70}
    Generator G2: {zone: Compound, running: true, fuel: 15}
    Sump Pump: {zone: Plot 2, running: false, fuel: 55}
  gate: {North Gate: {zone: Loading Bay, locked: true}, South Gate: {zone: Compound, locked: false}}
skills:
  travel: {wordings: ["travel to {zone}", "track over to {zone}", "go to the {zone}"], arguments: {zone: zone}, gist: travelling}
  lift: {wordings: ["lift the {load}", "pick up {load}", "get the {load} on the forks"], arguments: {load: load}, gist: lifting}
  lower: {wordings: ["put down the {load}", "lower {load} to the ground", "set the {load} down"], arguments: {load: load}, gist: putting down}
  start: {wordings: ["start {machine}", "switch the {machine} on", "get {machine} running"], arguments: {machine: machine}, gist: starting machines}
  stop: {wordings: ["stop {machine}", "switch the {machine} off", "shut down {machine}"], arguments: {machine: machine}, gist: stopping machines}
  refuel: {wordings: ["put {litres} litres in {machine}", "refuel the {machine} with {litres} litres", "give {machine} {litres} L of diesel"], arguments: {machine: machine, litres: {from: 1, to: 40}}, gist: refuelling}
  lock: {wordings: ["lock the {gate}", "padlock {gate}", "secure the {gate}"], arguments: {gate: gate}, gist: locking}
  unlock: {wordings: ["unlock the {gate}", "take the padlock off {gate}", "release the lock on the {gate}"], arguments: {gate: gate}, gist: unlocking}
  spray: {wordings: ["spray a {colour} mark on the {load}", "mark {load} in {colour}", "put a {colour} cross on {load}"], arguments: {load: load, colour: [red, green, yellow]}, gist: marking}
  scrap: {wordings: ["scrap the {load}", "break up {load} for the skip", "smash and discard the {load}"], arguments: {load: load}, gist: scrapping}
matches:
  timber: {kind: load, fits: [oak joists, pine battens]}
  roof tiles: {kind: load, fits: []}
requests:
  - ["Run brick pack B4 over to Plot 1.", "move(brick pack B4 | Plot 1)"]
  - ["fire up Mixer M1", "start(Mixer M1)"]
  - ["Kill Generator G2.", "stop(Generator G2)"]
  - ["Chain and lock on the South Gate, cheers pal.", "lock(South Gate)"]
  - ["Go down the Loading Bay, fork up the oak joists, carry them to Plot 2 and drop them there.", "move(oak joists | Plot 2)"]
  - ["Skip the plasterboard stack, bust it up, we're not using it.", "scrap(plasterboard stack)"]
  - ["Hoist the cement bag and just keep hold of it.", "lift(cement bag)"]
  - ["get yerself over to plot two", "travel(Plot 2)"]
  - ["There's a wagon outside the North Gate and the padlock's still on.", "unlock(North Gate)"]
  - ["Brickies on Plot 2 are stood about with nothing to lay.", "move(brick pack B4 | Plot 2)"]
  - ["The trench is filling with water and the Sump Pump's just sat there.", "start(Sump Pump)"]
  - ["Neighbours are complaining about the racket from the generator, we don't even need it.", "stop(Generator G2)"]
  - ["Anyone could walk in through the South Gate and nick the tools.", "lock(South Gate)"]
  - ["Boss, I am in Plot 1, I have no cement for make mortar.", "move(cement bag | Plot 1)"]
  - ["Those pine battens belong in the Compound.", "move(pine battens | Compound)"]
  - ["The foreman wants to see you in the Loading Bay.", "travel(Loading Bay)"]
  - ["Turn the genny off.", "stop(Generator G2)"]
  - ["Drywall back to the Compound please.", "move(plasterboard stack | Compound)"]
  - ["Undo the lock on the gate by the Loading Bay.", "unlock(North Gate)"]
  - ["Take the cement to where the mixer is.", "move(cement bag | Plot 1)"]
  - ["that machine on Plot 2, crank it up", "start(Sump Pump)"]
  - ["Stick a dozen litres in the pump.", "refuel(Sump Pump | 12)"]
  - ["Generator wants sixty litres.", "refuel(Generator G2 | 60)"]
  - ["Bricks have passed inspection so give them a dab of green.", "spray(brick pack B4 | green)"]
  - ["Have the mixer going, with five more litres in the tank first.", "refuel(Mixer M1 | 5); start(Mixer M1)"]
  - ["Red paint on every load that's damaged.", "spray(all load (with damaged = true) | red)"]
  - ["Get all the timber into the Compound.", "move(all timber | Compound)"]
  - ["Clear the Loading Bay onto Plot 1, bar the bricks.", "move(all load (from Loading Bay) (not brick pack B4) | Plot 1)"]
  - ["Whichever machine's lowest on fuel, give it twenty litres.", "refuel(machine (with fuel lowest) | 20)"]
  - ["Knocking off now. Lock all the gates.", "lock(all gate)"]
  - ["Shift two loads under 150 kilos to Plot 2, don't care which.", "move(2 load (with kg < 150) | Plot 2)"]
  - ["Mark the joists yellow and then take them to Plot 1.", "spray(oak joists | yellow); move(oak joists | Plot 1)"]
  - ["Put ten litres in the generator, but shut it off first.", "stop(Generator G2); refuel(Generator G2 | 10)"]
  - ["bricks to plot 1 no hang on plot 2", "move(brick pack B4 | Plot 2)"]
  - ["Morning. North Gate unlocked, pump on, mixer on, and come to Plot 1 after.", "unlock(North Gate); start(Sump Pump); start(Mixer M1); travel(Plot 1)"]
  - ["The cement and the battens are both going to the Loading Bay, see to it.", "move(cement bag | Loading Bay); move(pine battens | Loading Bay)"]
  - ["If the joists are damaged scrap them, otherwise they go to Plot 2.", "if oak joists (with damaged = true): scrap(oak joists); else: move(oak joists | Plot 2)"]
  - ["Should the generator's fuel be under 20, stop it and put in 30 litres.", "if Generator G2 (with fuel < 20): stop(Generator G2); if Generator G2 (with fuel < 20): refuel(Generator G2 | 30)"]
  - ["If nothing's running, lock the South Gate.", "if no machine (with running = true): lock(South Gate)"]
  - ["Drain the diesel out of the mixer.", "no skill for draining fuel"]
  - ["Bring the joists to Plot 1 and saw them to three metres.", "no skill for sawing"]
  - ["Start the pump if there's rain forecast.", "no skill for checking the weather"]
  - ["Send the roof tiles up to Plot 2.", "move(roof tiles | Plot 2)"]
  - ["Is the pump going?", "question state: Sump Pump"]
  - ["which load's the heaviest", "question which: load (with kg highest)"]
  - ["Don't you go scrapping those joists.", "remark"]
  - ["Site rule, remember it: the mixer is never started before eight.", "preference"]
  - ["Go and lock that gate.", "lock(which gate)"]
