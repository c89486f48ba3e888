# Model-written.
about: A shunting and servicing robot in a railway depot.
robot: {at: Road 1, holding: null, battery: 41}
things:
  road:
    Road 1: {facility: inspection pit, barrier: raised}
    Road 2: {facility: wheel lathe, barrier: lowered}
    Road 3: {facility: paint booth, barrier: raised}
    Headshunt: {barrier: lowered}
  vehicle:
    W401: {at: Road 1, carries: timber, braked: true, tonnes: 48}
    W417: {at: Road 2, carries: petrol, braked: false, tonnes: 72}
    W522: {at: Headshunt, carries: wheat, braked: true, tonnes: 60}
    W530: {at: Headshunt, carries: diesel, braked: false, tonnes: 66}
    W608: {at: Road 3, carries: potatoes, braked: true, tonnes: 35}
    C90: {at: Road 1, carries: passengers, braked: false, tonnes: 32}
  compressor:
    CMP-A: {serves: Road 1, running: false, bar: 4}
    CMP-B: {serves: Road 2, running: true, bar: 6}
    CMP-C: {serves: Road 3, running: false, bar: 5}
skills:
  travel: {wordings: ["run light to {road}", "travel to {road}", "position self on {road}"], arguments: {road: road}, gist: driving}
  shunt: {wordings: ["shunt {vehicle} to {road}", "propel {vehicle} onto {road}", "berth {vehicle} in {road}"], arguments: {vehicle: vehicle, road: road}, gist: shunting}
  apply_brake: {wordings: ["engage the handbrake of {vehicle}", "pin down the brake on {vehicle}", "secure {vehicle} against movement"], arguments: {vehicle: vehicle}, gist: applying brakes}
  release_brake: {wordings: ["release the handbrake of {vehicle}", "unpin the brake on {vehicle}", "free the wheels of {vehicle}"], arguments: {vehicle: vehicle}, gist: releasing brakes}
  raise_barrier: {wordings: ["raise the barrier of {road}", "lift the boom at {road}", "give up protection on {road}"], arguments: {road: road}, gist: raising barriers}
  lower_barrier: {wordings: ["lower the barrier of {road}", "drop the boom at {road}", "put protection on {road}"], arguments: {road: road}, gist: lowering barriers}
  grease: {wordings: ["lubricate the axleboxes of {vehicle}", "grease {vehicle}", "pack the bearings on {vehicle}"], arguments: {vehicle: vehicle}, gist: greasing}
  wash: {wordings: ["jet the bodysides of {vehicle}", "exterior-clean {vehicle}", "wash {vehicle}"], arguments: {vehicle: vehicle}, gist: washing vehicles}
  card: {wordings: ["affix a {colour} card to {vehicle}", "card {vehicle} {colour}", "label {vehicle} with a {colour} defect card"], arguments: {vehicle: vehicle, colour: [red, green]}, gist: carding}
  cut_in: {wordings: ["cut in {compressor}", "start the motor of {compressor}", "bring {compressor} on load"], arguments: {compressor: compressor}, gist: starting compressors}
  cut_out: {wordings: ["cut out {compressor}", "stop the motor of {compressor}", "take {compressor} off load"], arguments: {compressor: compressor}, gist: stopping compressors}
  regulate: {wordings: ["regulate {compressor} to {bar} bar", "set the governor of {compressor} at {bar}", "select {bar} bar on {compressor}"], arguments: {compressor: compressor, bar: {from: 2, to: 10}}, gist: setting pressure}
  scrap: {wordings: ["scrap {vehicle}", "flame-cut {vehicle} for disposal", "dismantle {vehicle} permanently"], arguments: {vehicle: vehicle}, gist: scrapping}
matches:
  fuel wagons: {kind: vehicle, fits: [W417, W530]}
  wagons carrying food: {kind: vehicle, fits: [W522, W608]}
  snowplough: {kind: vehicle, fits: []}
requests:
  - ["Put the anchors on W417 so it stays put overnight.", "apply_brake(W417)"]
  - ["C90 forms the 06.12, so smarten her up with some soap and water.", "wash(C90)"]
  - ["Hang about at the Headshunt for me, I'm walking down.", "travel(Headshunt)"]
  - ["W608's life-expired. Turn it into razor blades.", "scrap(W608)"]
  - ["Just oil round W401, the lads will do the brake test.", "grease(W401)"]
  - ["Don't bother washing it, only tow W522 into Road 3.", "shunt(W522 | Road 3)"]
  - ["Give CMP-B a rest, we knock off at six.", "cut_out(CMP-B)"]
  - ["W530 is rolling away!", "apply_brake(W530)"]
  - ["Horrible dry squeal coming off W522's bearings.", "grease(W522)"]
  - ["Driver says he can't get into Road 2, there's a pole across it.", "raise_barrier(Road 2)"]
  - ["You can't read the number on W401 for muck.", "wash(W401)"]
  - ["Men are working on Road 1 and nothing is there to stop a train coming in.", "lower_barrier(Road 1)"]
  - ["Someone's left W608's handbrake on and we need it to roll.", "release_brake(W608)"]
  - ["Need CMP-A pumping at 7 bar.", "cut_in(CMP-A); regulate(CMP-A | 7)"]
  - ["Let's have eight bar of air being delivered to Road 3.", "cut_in(CMP-C); regulate(CMP-C | 8)"]
  - ["Run the pit road's compressor at six.", "cut_in(CMP-A); regulate(CMP-A | 6)"]
  - ["CMP-C should be chugging along at three bar.", "cut_in(CMP-C); regulate(CMP-C | 3)"]
  - ["Need CMP-B pumping at 9 bar.", "regulate(CMP-B | 9)"]
  - ["Anything standing unbraked, screw its brake down.", "apply_brake(all vehicle (with braked = false))"]
  - ["Clear the pair in the Headshunt into Road 2.", "shunt(all vehicle (from Headshunt) | Road 2)"]
  - ["W417 and C90 were done yesterday; grease the rest.", "grease(all vehicle (not W417) (not C90))"]
  - ["Green card on the lightest vehicle.", "card(vehicle (with tonnes lowest) | green)"]
  - ["Whatever booms are up, bring them down.", "lower_barrier(all road (with barrier = raised))"]
  - ["Vehicles of sixty tonnes or more get a red card.", "card(all vehicle (with tonnes >= 60) | red)"]
  - ["I want the fuel wagons stabled in Road 3.", "shunt(all fuel wagons | Road 3)"]
  - ["Kindly hose down all wagons carrying food.", "wash(all wagons carrying food)"]
  - ["Brake off on the log wagon.", "release_brake(W401)"]
  - ["W530 to the wheel lathe.", "shunt(W530 | Road 2)"]
  - ["Stop the compressor for the road the petrol tanker's on.", "cut_out(CMP-B)"]
  - ["red card the spuds", "card(W608 | red)"]
  - ["Get yourself to where the painting's done.", "travel(Road 3)"]
  - ["Put the grain hopper over the pit, brake it, and drop the barrier there.", "shunt(W522 | Road 1); apply_brake(W522); lower_barrier(Road 1)"]
  - ["Open up Road 2 and shut down its compressor.", "raise_barrier(Road 2); cut_out(CMP-B)"]
  - ["Wash the coach, then grease whatever's in the Headshunt.", "wash(C90); grease(all vehicle (from Headshunt))"]
  - ["Right, W401 to the paint booth, green card on the diesel tank, then see me on Road 2.", "shunt(W401 | Road 3); card(W530 | green); travel(Road 2)"]
  - ["Cut up W608 after you've secured W417.", "apply_brake(W417); scrap(W608)"]
  - ["compressors off, barriers down, go sit in road 1", "cut_out(all compressor); lower_barrier(all road); travel(Road 1)"]
  - ["Fire up CMP-A, ease CMP-B by one bar, lube the coach and wash the timber wagon.", "cut_in(CMP-A); regulate(CMP-B | 5); grease(C90); wash(W401)"]
  - ["Red-card the petrol wagon and bring C90 onto the same road as it.", "card(W417 | red); shunt(C90 | Road 2)"]
  - ["Unless C90's already braked, put its brake on.", "if C90 (with braked = false): apply_brake(C90)"]
  - ["If Road 3's empty put W522 in it, otherwise use Road 1.", "if no vehicle (from Road 3): shunt(W522 | Road 3); else: shunt(W522 | Road 1)"]
  - ["If you've more than 30 percent battery, wash W530 and grease it.", "if robot (with battery > 30): wash(W530); if robot (with battery > 30): grease(W530)"]
  - ["Weld up the crack in W401's frame.", "no skill for welding"]
  - ["Move C90 to Road 3 and respray it blue.", "no skill for painting"]
  - ["Hold off half an hour before raising the Headshunt barrier.", "no skill for waiting"]
  - ["Bring the snowplough up to Road 1.", "shunt(snowplough | Road 1)"]
  - ["Is the brake on the wheat wagon?", "question state: W522"]
  - ["Standing instruction: tankers are never to be left next to the coach.", "preference"]
