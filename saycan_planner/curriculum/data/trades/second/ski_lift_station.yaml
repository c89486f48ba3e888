# Model-written.
about: An attendant robot that runs the lifts, gates and ramps at the base of a ski area.
robot: {at: control_hut, holding: null, battery: 41}
things:
  spot:
    control_hut: {}
    ramp_north: {surface: ice, lift: lift_a}
    ramp_south: {surface: deep snow, lift: lift_b}
    ramp_east: {surface: deep snow, lift: lift_c}
  lift:
    lift_a: {type: chairlift, serves: summit, running: true, speed_pct: 80}
    lift_b: {type: T-bar, serves: glacier, running: false, speed_pct: 50}
    lift_c: {type: magic carpet, serves: nursery slope, running: false, speed_pct: 30}
  gate:
    gate_1: {lift: lift_a, arm: raised, queue: 45}
    gate_2: {lift: lift_b, arm: lowered, queue: 12}
    gate_3: {lift: lift_c, arm: lowered, queue: 6}
  item:
    red helmet: {at: ramp_north, broken: false, days_unclaimed: 1}
    ski pole: {at: ramp_south, broken: true, days_unclaimed: 40}
    wool mitten: {at: ramp_north, broken: false, days_unclaimed: 12}
    fleece scarf: {at: control_hut, broken: false, days_unclaimed: 33}
    mobile phone: {at: ramp_east, broken: true, days_unclaimed: 2}
    action camera: {at: ramp_south, broken: false, days_unclaimed: 5}
skills:
  go: {wordings: ["track over to {spot}", "take up position at {spot}", "drive to {spot}"], arguments: {spot: spot}, gist: driving}
  carry: {wordings: ["ferry the {item} to {spot}", "transfer {item} to {spot}", "set the {item} down at {spot}"], arguments: {item: item, spot: spot}, gist: carrying}
  discard: {wordings: ["put the {item} in the compactor", "dispose of the {item}", "write off and crush the {item}"], arguments: {item: item}, gist: throwing away}
  start: {wordings: ["engage the main drive of {lift}", "put {lift} in motion", "issue a run command to {lift}"], arguments: {lift: lift}, gist: starting lifts}
  stop: {wordings: ["apply the service stop on {lift}", "disengage the main drive of {lift}", "bring {lift} to rest"], arguments: {lift: lift}, gist: stopping lifts}
  set_speed: {wordings: ["set the line speed of {lift} to {percent} percent", "trim {lift} to {percent}", "give {lift} a speed reference of {percent}"], arguments: {lift: lift, percent: {from: 10, to: 100}}, gist: setting lift speed}
  raise_arm: {wordings: ["raise the arm of {gate}", "swing the {gate} barrier up", "unbar {gate}"], arguments: {gate: gate}, gist: opening gates}
  lower_arm: {wordings: ["lower the arm of {gate}", "swing the {gate} barrier down", "bar {gate}"], arguments: {gate: gate}, gist: closing gates}
  clear_snow: {wordings: ["run the blower over {spot}", "clear the snow from {spot}", "plough {spot}"], arguments: {spot: spot}, gist: clearing snow}
  grit: {wordings: ["spread grit on {spot}", "apply de-icer to {spot}", "salt {spot}"], arguments: {spot: spot}, gist: gritting}
  announce: {wordings: ["broadcast the {message} message at {gate}", "play the {message} recording over the speaker of {gate}", "cue announcement {message} at {gate}"], arguments: {message: [last ride, high wind, welcome], gate: gate}, gist: announcing}
  charge: {wordings: ["connect to shore power", "dock and recharge", "replenish the battery"], gist: charging}
matches:
  electronics: {kind: item, fits: [mobile phone, action camera]}
  things people wear: {kind: item, fits: [red helmet, wool mitten, fleece scarf]}
  snowboard: {kind: item, fits: []}
requests:
  - ["Ski school arrives at ten, so get lift_c rolling now.", "start(lift_c)"]
  - ["That ski pole's toast, dude. Chuck it.", "discard(ski pole)"]
  - ["Hang about at the south ramp for me, I'm skiing down.", "go(ramp_south)"]
  - ["Pull the plug on lift A so patrol can load the stretcher.", "stop(lift_a)"]
  - ["Let the hordes through gate 2, I'll check their passes myself.", "raise_arm(gate_2)"]
  - ["Dig out the east ramp, and mind you don't bury the signs.", "clear_snow(ramp_east)"]
  - ["Go grab yourself some juice, it's a long day till half four.", "charge()"]
  - ["Third person this morning just went flying on the ice at ramp_north.", "grit(ramp_north)"]
  - ["There's a child dangling off the chairlift and it's still moving!", "stop(lift_a)"]
  - ["We're knee-deep in powder on the south ramp, nobody can load.", "clear_snow(ramp_south)"]
  - ["The folks at gate 1 haven't been told how gusty it is up top.", "announce(high wind | gate_1)"]
  - ["Hello, I am in control hut, the red helmet is mine and I am needing it.", "carry(red helmet | control_hut)"]
  - ["People keep pouring through gate_1 and I can't have any more on the platform.", "lower_arm(gate_1)"]
  - ["T-bar going at seventy, please.", "start(lift_b); set_speed(lift_b | 70)"]
  - ["I'd like the magic carpet creeping along at 20 percent.", "start(lift_c); set_speed(lift_c | 20)"]
  - ["run the glacier lift flat out", "start(lift_b); set_speed(lift_b | 100)"]
  - ["Can we have lift_c moving at half of full speed?", "start(lift_c); set_speed(lift_c | 50)"]
  - ["I'd like the chair running at sixty.", "set_speed(lift_a | 60)"]
  - ["Toss anything that's gone unclaimed for more than thirty days.", "discard(all item (with days_unclaimed > 30))"]
  - ["Snowed-under ramps need blowing.", "clear_snow(all spot (with surface = deep snow))"]
  - ["Open both the closed gates.", "raise_arm(all gate (with arm = lowered))"]
  - ["Leave the mitten and the scarf where they are, the rest of the lost property goes to the east ramp.", "carry(all item (not wool mitten) (not fleece scarf) | ramp_east)"]
  - ["Last-ride call at every gate except number 3.", "announce(last ride | all gate (not gate_3))"]
  - ["Say welcome wherever the line is longest.", "announce(welcome | gate (with queue highest))"]
  - ["Get the electronics into the hut before the damp ruins them.", "carry(all electronics | control_hut)"]
  - ["Round up all the things people wear and take them to ramp_south.", "carry(all things people wear | ramp_south)"]
  - ["Open the gate for the beginners' lift.", "raise_arm(gate_3)"]
  - ["Salt the ramp of the lift that goes to the glacier.", "grit(ramp_south)"]
  - ["GoPro to the hut.", "carry(action camera | control_hut)"]
  - ["Ease the summit lift back by ten points.", "set_speed(lift_a | 70)"]
  - ["Start whichever lift loads from the ramp where the phone was dropped.", "start(lift_c)"]
  - ["Fire up the T-bar, open its gate and shovel its ramp.", "start(lift_b); raise_arm(gate_2); clear_snow(ramp_south)"]
  - ["Shut gate 1, halt the lift behind it, then back to the hut with you.", "lower_arm(gate_1); stop(lift_a); go(control_hut)"]
  - ["Plough the carpet's ramp and drop the scarf off there.", "clear_snow(ramp_east); carry(fleece scarf | ramp_east)"]
  - ["busted stuff in the trash, north ramp gritted, then plug urself in", "discard(all item (with broken = true)); grit(ramp_north); charge()"]
  - ["Storm's here. Wind warning at all the gates and stop whatever's running.", "announce(high wind | all gate); stop(all lift (with running = true))"]
  - ["Open gate 3, but first get the carpet started.", "start(lift_c); raise_arm(gate_3)"]
  - ["Right, so, the mitten can go in the bin, the helmet goes to the hut, and, um, chairlift up to ninety.", "discard(wool mitten); carry(red helmet | control_hut); set_speed(lift_a | 90)"]
  - ["Slow the chair to forty and tell its queue this is the final trip.", "set_speed(lift_a | 40); announce(last ride | gate_1)"]
  - ["More than thirty queuing at gate 1? Then put lift A on full speed.", "if gate_1 (with queue > 30): set_speed(lift_a | 100)"]
  - ["Charge if you're below a quarter, and if you aren't, clear the east ramp.", "if robot (with battery < 25): charge(); else: clear_snow(ramp_east)"]
  - ["Only open gate 2 if the T-bar is actually turning.", "if lift_b (with running = true): raise_arm(gate_2)"]
  - ["This lady wants her day pass refunded.", "no skill for refunding"]
  - ["Stop the chairlift and grease its bullwheel.", "no skill for greasing"]
  - ["Give it fifteen minutes, then close gate 1.", "no skill for waiting"]
  - ["Yo, bring my snowboard to the north ramp.", "carry(snowboard | ramp_north)"]
  - ["Is the glacier lift running?", "question state: lift_b"]
  - ["As a rule, the magic carpet stays under forty percent.", "preference"]
