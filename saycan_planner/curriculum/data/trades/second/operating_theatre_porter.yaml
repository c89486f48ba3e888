# Model-written.
about: A porter robot that carries and processes instrument sets in an operating department.
robot: {location: Sterile Store, holding: null, battery: 55}
moves: {what: tray, to: room}
things:
  room:
    Theatre 1: {surgeon: Mr Ashgrove, sealed: false}
    Theatre 2: {surgeon: Ms Pellam, sealed: true}
    Recovery: {sealed: false}
    Sluice: {sealed: false}
    Sterile Store: {sealed: false}
  tray:
    Set K4: {location: Sterile Store, procedure: knee replacement, sterile: true, kg: 9}
    Set H2: {location: Sluice, procedure: hip replacement, sterile: false, kg: 11}
    Set C7: {location: Sterile Store, procedure: cataract, sterile: true, kg: 2}
    Set D1: {location: Theatre 1, procedure: tooth extraction, sterile: false, kg: 3}
    Set A5: {location: Theatre 2, procedure: appendectomy, sterile: true, kg: 5}
  warmer:
    WRM-1: {location: Recovery, contents: blankets, powered: false, celsius: 30}
    WRM-2: {location: Theatre 1, contents: saline, powered: true, celsius: 36}
    WRM-3: {location: Theatre 2, contents: towels, powered: false, celsius: 32}
skills:
  proceed: {wordings: ["proceed to {room}", "navigate to {room}", "set waypoint {room}"], arguments: {room: room}, gist: driving}
  grip: {wordings: ["grip {tray}", "pick up {tray}", "take {tray} aboard"], arguments: {tray: tray}, gist: picking up}
  put_down: {wordings: ["put down {tray}", "release grip on {tray}", "set {tray} down"], arguments: {tray: tray}, gist: putting down}
  autoclave: {wordings: ["autoclave {tray}", "run a steam sterilisation cycle on {tray}", "render {tray} sterile"], arguments: {tray: tray}, gist: sterilising}
  rinse: {wordings: ["cold-rinse {tray}", "flush gross soil from {tray}", "pre-wash {tray} in water"], arguments: {tray: tray}, gist: rinsing}
  condemn: {wordings: ["condemn {tray}", "consign {tray} to incineration", "destroy {tray} as clinical waste"], arguments: {tray: tray}, gist: destroying trays}
  mop: {wordings: ["wet-mop {room}", "run a floor wash in {room}", "decontaminate the floor of {room}"], arguments: {room: room}, gist: mopping}
  seal: {wordings: ["engage the door lock of {room}", "seal {room}", "bar entry to {room}"], arguments: {room: room}, gist: locking rooms}
  unseal: {wordings: ["release the door lock of {room}", "unseal {room}", "restore entry to {room}"], arguments: {room: room}, gist: unlocking rooms}
  energise: {wordings: ["energise {warmer}", "apply mains to {warmer}", "power up {warmer}"], arguments: {warmer: warmer}, gist: switching on}
  isolate: {wordings: ["isolate {warmer}", "remove mains from {warmer}", "power down {warmer}"], arguments: {warmer: warmer}, gist: switching off}
  setpoint: {wordings: ["write setpoint {celsius} to {warmer}", "set the thermostat of {warmer} to {celsius}", "dial {celsius} degrees on {warmer}"], arguments: {warmer: warmer, celsius: {from: 25, to: 55}}, gist: setting temperature}
matches:
  orthopaedic sets: {kind: tray, fits: [Set K4, Set H2]}
  sets for operations on the head: {kind: tray, fits: [Set C7, Set D1]}
  caesarean set: {kind: tray, fits: []}
requests:
  - ["Knife to skin is at half eight, so run Set K4 round to Theatre 1.", "move(Set K4 | Theatre 1)"]
  - ["Wait for me in Recovery, I'm just writing up my notes.", "proceed(Recovery)"]
  - ["Set D1 is rusted through. Torch it.", "condemn(Set D1)"]
  - ["Swab the deck in the Sluice so nobody goes flying.", "mop(Sluice)"]
  - ["I'll ring the ward myself, you just get Set H2 sterilised.", "autoclave(Set H2)"]
  - ["pull the plug on WRM-2, no need to empty it", "isolate(WRM-2)"]
  - ["Put Theatre 1 under lock and key, we've an inspection tomorrow.", "seal(Theatre 1)"]
  - ["There's blood all over the floor in Theatre 1.", "mop(Theatre 1)"]
  - ["The anaesthetist is locked out of Theatre 2!", "unseal(Theatre 2)"]
  - ["I can't use Set H2 on a patient, it isn't sterile.", "autoclave(Set H2)"]
  - ["We're scrubbed in Theatre 2 and there's no sign of Set C7.", "move(Set C7 | Theatre 2)"]
  - ["Anybody could stroll into the Sterile Store right now and that's not on.", "seal(Sterile Store)"]
  - ["WRM-2 is burning electricity for nothing.", "isolate(WRM-2)"]
  - ["Heat the blankets at 45, please.", "energise(WRM-1); setpoint(WRM-1 | 45)"]
  - ["Sister wants WRM-3 running at forty.", "energise(WRM-3); setpoint(WRM-3 | 40)"]
  - ["Can we have the cabinet in Recovery warming away at 38?", "energise(WRM-1); setpoint(WRM-1 | 38)"]
  - ["towel warmer going, 50 degrees, ta", "energise(WRM-3); setpoint(WRM-3 | 50)"]
  - ["Have the saline warmer running at 39.", "setpoint(WRM-2 | 39)"]
  - ["Whatever isn't sterile needs to go through the steam.", "autoclave(all tray (with sterile = false))"]
  - ["Warmers off, the list's finished.", "isolate(all warmer)"]
  - ["Both trays in the store are wanted in Theatre 2.", "move(all tray (from Sterile Store) | Theatre 2)"]
  - ["Skip Theatre 2 and Recovery but do the floors in the rest.", "mop(all room (not Theatre 2) (not Recovery))"]
  - ["My back's bad, could you take the heaviest tray to Theatre 1?", "move(tray (with kg highest) | Theatre 1)"]
  - ["Any set over eight kilos, give it a swill under the tap.", "rinse(all tray (with kg > 8))"]
  - ["The orthopaedic sets are all due in Theatre 2.", "move(all orthopaedic sets | Theatre 2)"]
  - ["Re-sterilise all the sets for operations on the head.", "autoclave(all sets for operations on the head)"]
  - ["Eye kit to Theatre 1.", "move(Set C7 | Theatre 1)"]
  - ["Go and stand in Ms Pellam's theatre.", "proceed(Theatre 2)"]
  - ["Switch off the warmer in the room where Mr Ashgrove operates.", "isolate(WRM-2)"]
  - ["Please to rinse the instruments of dentist.", "rinse(Set D1)"]
  - ["Mop wherever the blankets are kept.", "mop(Recovery)"]
  - ["Rinse the hip set, sterilise it, and then it goes back in the store.", "rinse(Set H2); autoclave(Set H2); move(Set H2 | Sterile Store)"]
  - ["Take Set D1 to the Sluice and mop the floor in there.", "move(Set D1 | Sluice); mop(Sluice)"]
  - ["Wash Theatre 1's floor, kill its warmer and lock it behind you.", "mop(Theatre 1); isolate(WRM-2); seal(Theatre 1)"]
  - ["ok so unsterile trays to the sluice and then come find me in recovery", "move(all tray (with sterile = false) | Sluice); proceed(Recovery)"]
  - ["Flick WRM-1 on and get the knee kit to Mr Ashgrove's room.", "energise(WRM-1); move(Set K4 | Theatre 1)"]
  - ["Incinerate the appendix set, and afterwards sterilise anything in the Sluice.", "condemn(Set A5); autoclave(all tray (from Sluice))"]
  - ["Drop the saline by two degrees, rinse Set C7, mop Recovery, lock the store.", "setpoint(WRM-2 | 34); rinse(Set C7); mop(Recovery); seal(Sterile Store)"]
  - ["Before you lock the Sluice, move Set H2 to the Sterile Store.", "move(Set H2 | Sterile Store); seal(Sluice)"]
  - ["Provided Set A5 is sterile, bring it to Theatre 1; otherwise autoclave it.", "if Set A5 (with sterile = true): move(Set A5 | Theatre 1); else: autoclave(Set A5)"]
  - ["No trays left in Recovery? In that case mop it and lock it.", "if no tray (from Recovery): mop(Recovery); if no tray (from Recovery): seal(Recovery)"]
  - ["Should WRM-2 be set above 37, put it to 37.", "if WRM-2 (with celsius > 37): setpoint(WRM-2 | 37)"]
  - ["The scissors in Set A5 need sharpening.", "no skill for sharpening"]
  - ["Mop Theatre 1 and intubate the next patient.", "no skill for intubating"]
  - ["Give it twenty minutes and then unlock Theatre 2.", "no skill for waiting"]
  - ["Caesarean set to Theatre 2, quick as you can!", "move(caesarean set | Theatre 2)"]
  - ["Where's the hip kit got to?", "question where: Set H2"]
  - ["From now on, dirty trays never go through Recovery.", "preference"]
