# Model-written.
about: A night-assistant robot that operates the domes, telescopes and cameras of a hilltop observatory.
robot: {room: control room, holding: null, battery: 63}
things:
  place:
    control room: {lighting: white}
    north dome: {slit: closed, lighting: white, humidity: 82}
    south dome: {slit: open, lighting: red, humidity: 45}
  telescope:
    T1: {room: north dome, design: reflector, aperture_cm: 100, camera: CCD-A}
    T2: {room: south dome, design: refractor, aperture_cm: 20, camera: CCD-B}
    T3: {room: south dome, design: reflector, aperture_cm: 50, camera: CCD-C}
  camera:
    CCD-A: {cooler_on: false, setpoint_c: -20, disk_pct: 96}
    CCD-B: {cooler_on: true, setpoint_c: -10, disk_pct: 35}
    CCD-C: {cooler_on: false, setpoint_c: -15, disk_pct: 71}
  target:
    Saturn: {altitude: 34, requested_by: school group}
    Jupiter: {altitude: 58, requested_by: astronomy club}
    M31: {altitude: 72, requested_by: Dr Anand}
    M42: {altitude: 18, requested_by: Dr Weiss}
    Vega: {altitude: 49, requested_by: none}
    Sirius: {altitude: 11, requested_by: none}
skills:
  go: {wordings: ["drive to the {place}", "transit to the {place}", "station yourself in the {place}"], arguments: {place: place}, gist: driving}
  open_slit: {wordings: ["retract the shutter of the {place}", "open the slit of the {place}", "unseal the {place} to the sky"], arguments: {place: place}, gist: opening domes}
  close_slit: {wordings: ["extend the shutter of the {place}", "close the slit of the {place}", "weather-seal the {place}"], arguments: {place: place}, gist: closing domes}
  lights: {wordings: ["select {mode} lighting in the {place}", "put the {place} luminaires to {mode}", "apply light scene {mode} to the {place}"], arguments: {place: place, mode: [white, red, dark]}, gist: setting the lights}
  slew: {wordings: ["slew {telescope} to {target}", "acquire {target} with {telescope}", "command a goto on {telescope} for {target}"], arguments: {telescope: telescope, target: target}, gist: pointing telescopes}
  park: {wordings: ["park {telescope}", "return {telescope} to its stow position", "home both axes of {telescope}"], arguments: {telescope: telescope}, gist: parking telescopes}
  focus: {wordings: ["run autofocus on {telescope}", "minimise the star width in {telescope}", "do a V-curve sweep on {telescope}"], arguments: {telescope: telescope}, gist: focusing}
  image: {wordings: ["integrate on {target} with {telescope} for {seconds} seconds", "record a {seconds} second frame of {target} through {telescope}", "expose {telescope} to {target} for {seconds} s"], arguments: {target: target, telescope: telescope, seconds: {from: 1, to: 900}}, gist: taking pictures}
  cooler_on: {wordings: ["energise the Peltier of {camera}", "enable the cooler on {camera}", "start the TEC in {camera}"], arguments: {camera: camera}, gist: starting coolers}
  cooler_off: {wordings: ["de-energise the Peltier of {camera}", "disable the cooler on {camera}", "stop the TEC in {camera}"], arguments: {camera: camera}, gist: stopping coolers}
  set_temperature: {wordings: ["write a setpoint of {celsius} to {camera}", "set the sensor target of {camera} to {celsius}", "regulate {camera} to {celsius} C"], arguments: {camera: camera, celsius: {from: -60, to: 10}}, gist: setting sensor temperature}
  archive: {wordings: ["mirror the disk of {camera} to the archive", "back up {camera}", "replicate the frames of {camera} off site"], arguments: {camera: camera}, gist: backing up}
  erase: {wordings: ["format the disk of {camera}", "purge all frames from {camera}", "zero the storage of {camera}"], arguments: {camera: camera}, gist: erasing data}
matches:
  planets: {kind: target, fits: [Saturn, Jupiter]}
  deep-sky objects: {kind: target, fits: [M31, M42]}
  Neptune: {kind: target, fits: []}
requests:
  - ["Put T1 to bed, I'm off home at two.", "park(T1)"]
  - ["It's all junk on CCD-C, nuke it.", "erase(CCD-C)"]
  - ["Crack the north dome open so the mirror can cool down before sunset.", "open_slit(north dome)"]
  - ["Meet me in the south dome; I'm just making a flask of tea.", "go(south dome)"]
  - ["Visitors come up at half eight, so swing T2 round to Jupiter now. I'll do the talking.", "slew(T2 | Jupiter)"]
  - ["Batten down the hatches on the south dome.", "close_slit(south dome)"]
  - ["Squirrel away a copy of what's on CCD-A, and don't delete anything.", "archive(CCD-A)"]
  - ["Stars look like fuzzy doughnuts in T3.", "focus(T3)"]
  - ["It's raining into the south dome!", "close_slit(south dome)"]
  - ["The white light in the control room is wrecking my night vision, red is what I need.", "lights(control room | red)"]
  - ["CCD-B holds the only copy of my thesis data, which terrifies me.", "archive(CCD-B)"]
  - ["The children are queuing at T2 and they're desperate to see Saturn.", "slew(T2 | Saturn)"]
  - ["All I can see through T1 is the inside of the roof.", "open_slit(north dome)"]
  - ["Chill CCD-A to minus forty.", "cooler_on(CCD-A); set_temperature(CCD-A | -40)"]
  - ["I need CCD-C holding at -25 for tonight's run.", "cooler_on(CCD-C); set_temperature(CCD-C | -25)"]
  - ["Have T1's camera cooling at thirty below.", "cooler_on(CCD-A); set_temperature(CCD-A | -30)"]
  - ["camera on the half metre, get it cooled to minus five pls", "cooler_on(CCD-C); set_temperature(CCD-C | -5)"]
  - ["Chill CCD-B to minus eighteen.", "set_temperature(CCD-B | -18)"]
  - ["Refocus the scopes that use mirrors.", "focus(all telescope (with design = reflector))"]
  - ["Back up any camera whose disk is past seventy percent.", "archive(all camera (with disk_pct > 70))"]
  - ["Stow both instruments in the south dome.", "park(all telescope (from south dome))"]
  - ["We already have Vega and Sirius. Shoot the rest with T3, ten seconds apiece.", "image(all target (not Vega) (not Sirius) | T3 | 10)"]
  - ["Lights out everywhere other than the control room.", "lights(all place (not control room) | dark)"]
  - ["Aim T3 at whatever is highest in the sky.", "slew(T3 | target (with altitude highest))"]
  - ["A two-second snap of each of the planets through T2.", "image(all planets | T2 | 2)"]
  - ["Give the deep-sky objects five minutes' exposure each on T3.", "image(all deep-sky objects | T3 | 300)"]
  - ["Point T3 at Andromeda.", "slew(T3 | M31)"]
  - ["The refractor's camera can stop cooling.", "cooler_off(CCD-B)"]
  - ["Half a minute's exposure of Dr Weiss's object, using T2.", "image(M42 | T2 | 30)"]
  - ["Red lighting where the one-metre lives.", "lights(north dome | red)"]
  - ["Train the lens telescope on the Dog Star.", "slew(T2 | Sirius)"]
  - ["Open the north dome, kill the lights in there and put its telescope on Vega.", "open_slit(north dome); lights(north dome | dark); slew(T1 | Vega)"]
  - ["Park T2, switch off its cooler, close up its dome.", "park(T2); cooler_off(CCD-B); close_slit(south dome)"]
  - ["Wipe CCD-A, though obviously back it up first, and then sharpen up T3.", "archive(CCD-A); erase(CCD-A); focus(T3)"]
  - ["That's dawn. Park everything, shut any slit that's open and come down to the control room.", "park(all telescope); close_slit(all place (with slit = open)); go(control room)"]
  - ["uh T2 on the ringed planet and T3 on the Orion nebula and south dome lights off", "slew(T2 | Saturn); slew(T3 | M42); lights(south dome | dark)"]
  - ["Kindly focus T2, take a one-minute frame of the club's target with it, and archive its camera.", "focus(T2); image(Jupiter | T2 | 60); archive(CCD-B)"]
  - ["Five degrees colder on CCD-B, and stow the metre scope.", "set_temperature(CCD-B | -15); park(T1)"]
  - ["Start up the coolers that are off and make the control room red.", "cooler_on(all camera (with cooler_on = false)); lights(control room | red)"]
  - ["As long as humidity in the north dome is under 80, open it.", "if north dome (with humidity < 80): open_slit(north dome)"]
  - ["T3 to M42 if that's above twenty degrees, M31 failing that.", "if M42 (with altitude > 20): slew(T3 | M42); else: slew(T3 | M31)"]
  - ["If CCD-A's disk is over 90 percent, archive it and then clear it.", "if CCD-A (with disk_pct > 90): archive(CCD-A); if CCD-A (with disk_pct > 90): erase(CCD-A)"]
  - ["Polish the primary mirror on T1.", "no skill for polishing"]
  - ["Take a sixty-second frame of M31 with T3 and post it on our website.", "no skill for posting online"]
  - ["Three hours from now, slew T2 to Sirius.", "no skill for waiting"]
  - ["Let's see Neptune in T2.", "slew(T2 | Neptune)"]
  - ["Which cameras have their coolers off?", "question which: camera (with cooler_on = false)"]
  - ["House rule from here on is no white light in a dome while its slit is open.", "preference"]
