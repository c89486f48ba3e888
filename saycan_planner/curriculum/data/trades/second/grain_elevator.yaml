# Model-written.
about: A yard robot that works the bins, gates and aeration fans of a country grain elevator.
robot: {location: scale house, holding: null, battery: 41}
things:
  area: {scale house: {}, dump pit: {dusty: true}, rail siding: {dusty: true}, headhouse: {dusty: false}}
  bin:
    bin_1: {crop: wheat, moisture: 12, tonnes: 400, gate_open: false}
    bin_2: {crop: corn, moisture: 19, tonnes: 650, gate_open: true}
    bin_3: {crop: canola, moisture: 8, tonnes: 90, gate_open: false}
    bin_4: {crop: lentils, moisture: 15, tonnes: 220, gate_open: false}
    bin_5: {crop: sunflower, moisture: 10, tonnes: 140, gate_open: true}
  fan:
    fan_a: {aerates: bin_2, running: false, percent: 20}
    fan_b: {aerates: bin_1, running: true, percent: 60}
    fan_c: {aerates: bin_4, running: false, percent: 35}
  railcar:
    hopper 7714: {location: rail siding, buyer: Prairie Mills, brake_set: true}
    hopper 2056: {location: dump pit, buyer: Delta Feeds, brake_set: false}
skills:
  go: {wordings: ["proceed to the {area}", "relocate self to {area}", "drive to {area}"], arguments: {area: area}, gist: driving}
  sweep: {wordings: ["sweep the {area}", "perform housekeeping at {area}", "remove settled dust from {area}"], arguments: {area: area}, gist: sweeping}
  open_gate: {wordings: ["retract the slide gate of {bin}", "open the discharge on {bin}", "rack out the {bin} slide"], arguments: {bin: bin}, gist: opening gates}
  close_gate: {wordings: ["extend the slide gate of {bin} to shut", "close the discharge on {bin}", "seat the {bin} slide"], arguments: {bin: bin}, gist: closing gates}
  test: {wordings: ["probe {bin} for {factor}", "run a {factor} assay on {bin}", "sample {bin} and grade {factor}"], arguments: {bin: bin, factor: [moisture, protein, insects]}, gist: testing grain}
  start: {wordings: ["pull in the contactor of {fan}", "start {fan}", "energize {fan}"], arguments: {fan: fan}, gist: starting fans}
  stop: {wordings: ["drop out the contactor of {fan}", "stop {fan}", "de-energize {fan}"], arguments: {fan: fan}, gist: stopping fans}
  set_speed: {wordings: ["command {percent} percent on the {fan} drive", "set {fan} to {percent}", "trim {fan} output to {percent} percent"], arguments: {fan: fan, percent: {from: 10, to: 100}}, gist: setting fan speed}
  load: {wordings: ["spout {tonnes} tonnes from {bin} into {railcar}", "load {railcar} with {tonnes} t out of {bin}", "draw {tonnes} t off {bin} for {railcar}"], arguments: {railcar: railcar, bin: bin, tonnes: {from: 1, to: 100}}, gist: loading railcars}
  spot: {wordings: ["spot {railcar} at the {area}", "winch {railcar} to {area}", "shunt {railcar} to the {area}"], arguments: {railcar: railcar, area: area}, gist: shunting railcars}
  set_brake: {wordings: ["engage the handbrake of {railcar}", "tie down {railcar}", "wind on the {railcar} brake"], arguments: {railcar: railcar}, gist: setting brakes}
  release_brake: {wordings: ["disengage the handbrake of {railcar}", "knock off the brake on {railcar}", "unwind the {railcar} brake"], arguments: {railcar: railcar}, gist: releasing brakes}
  condemn: {wordings: ["condemn the contents of {bin}", "discharge {bin} to waste", "destroy the stock in {bin}"], arguments: {bin: bin}, gist: destroying grain}
matches:
  oilseeds: {kind: bin, fits: [bin_3, bin_5]}
  cereals: {kind: bin, fits: [bin_1, bin_2]}
  barley: {kind: bin, fits: []}
requests:
  - ["Meet me up at the headhouse, I'll bring the coffee.", "go(headhouse)"]
  - ["Bin 4's gone rotten right through. Trash the whole works.", "condemn(bin_4)"]
  - ["Trucks start rolling in at six, so take a broom to the dump pit.", "sweep(dump pit)"]
  - ["Give fan b a rest so I can hear myself think.", "stop(fan_b)"]
  - ["Button up bin 5, and never mind the spill, I'll shovel that.", "close_gate(bin_5)"]
  - ["Have a look-see for weevils in bin 1 before the inspector beats us to it.", "test(bin_1 | insects)"]
  - ["Train's due at noon; scoot 2056 out to the siding now.", "spot(hopper 2056 | rail siding)"]
  - ["Corn's pouring out the bottom of bin 2 all over the floor!", "close_gate(bin_2)"]
  - ["2056 is gonna roll away with nothing holding it.", "set_brake(hopper 2056)"]
  - ["You can write your name in the dust out on the siding.", "sweep(rail siding)"]
  - ["No air at all is getting to the lentils.", "start(fan_c)"]
  - ["The mill won't buy bin 1 without a protein number.", "test(bin_1 | protein)"]
  - ["Crew says the wheels on 7714 are still clamped and they need them free.", "release_brake(hopper 7714)"]
  - ["Run fan a at 80.", "start(fan_a); set_speed(fan_a | 80)"]
  - ["I'd like fan c blowing flat out.", "start(fan_c); set_speed(fan_c | 100)"]
  - ["get air goin through the corn, fifty percent", "start(fan_a); set_speed(fan_a | 50)"]
  - ["Bin 4's blower ought to be ticking over at a quarter speed.", "start(fan_c); set_speed(fan_c | 25)"]
  - ["Run the wheat fan at 75.", "set_speed(fan_b | 75)"]
  - ["Anything wetter than 14 gets checked for bugs.", "test(all bin (with moisture > 14) | insects)"]
  - ["Shut whatever gates are open.", "close_gate(all bin (with gate_open = true))"]
  - ["Brakes on, both cars.", "set_brake(all railcar)"]
  - ["Fan c stays as is. Fire up the rest.", "start(all fan (not fan_c))"]
  - ["Sweep everywhere except the scale house.", "sweep(all area (not scale house))"]
  - ["Open up the bin with the least in it.", "open_gate(bin (with tonnes lowest))"]
  - ["Need fresh moistures on the oilseeds.", "test(all oilseeds | moisture)"]
  - ["Would you kindly run protein on our cereals?", "test(all cereals | protein)"]
  - ["Let the rapeseed flow.", "open_gate(bin_3)"]
  - ["Ninety tonnes of wheat into the Prairie Mills car.", "load(hopper 7714 | bin_1 | 90)"]
  - ["See how damp the grain is that fan c blows on.", "test(bin_4 | moisture)"]
  - ["Get yourself over to where Delta's car is parked.", "go(dump pit)"]
  - ["Put sixty ton of maize in the car that's on the pit.", "load(hopper 2056 | bin_2 | 60)"]
  - ["Close off the corn and kick its fan on.", "close_gate(bin_2); start(fan_a)"]
  - ["Pull the Delta car to the siding, set its brake, and then sweep the pit.", "spot(hopper 2056 | rail siding); set_brake(hopper 2056); sweep(dump pit)"]
  - ["fan b off then check its bin for bugs then come to the headhouse", "stop(fan_b); test(bin_1 | insects); go(headhouse)"]
  - ["Clean up the dusty spots and shut the sunflowers off.", "sweep(all area (with dusty = true)); close_gate(bin_5)"]
  - ["7714 takes forty tonnes of lentils, and after that bump fan b up ten.", "load(hopper 7714 | bin_4 | 40); set_speed(fan_b | 70)"]
  - ["Sweep where 7714 sits and bring the other car there too.", "sweep(rail siding); spot(hopper 2056 | rail siding)"]
  - ["Okay, end of day: fans off, bin 2 shut, brake on 2056, and sweep out the scale house.", "stop(all fan); close_gate(bin_2); set_brake(hopper 2056); sweep(scale house)"]
  - ["The canola's contaminated so get rid of it, and test the sunflowers for insects while you're at it.", "condemn(bin_3); test(bin_5 | insects)"]
  - ["Corn reading over 16 moisture? Then start its fan.", "if bin_2 (with moisture > 16): start(fan_a)"]
  - ["Unless 2056 already has its brake on, put it on.", "if hopper 2056 (with brake_set = false): set_brake(hopper 2056)"]
  - ["If bin 3 has at least 80 tonnes, load 80 from it into 7714; if not, come to the pit.", "if bin_3 (with tonnes >= 80): load(hopper 7714 | bin_3 | 80); else: go(dump pit)"]
  - ["Grease the bearings on fan a.", "no skill for greasing"]
  - ["Shut bin 5 and cut the farmer his cheque.", "no skill for writing cheques"]
  - ["Start fan c at midnight, not before.", "no skill for waiting"]
  - ["Pull a protein on the barley.", "test(barley | protein)"]
  - ["Is the fan on the corn going?", "question state: fan_a"]
  - ["Best wheat we've taken in for ten years, that.", "remark"]
