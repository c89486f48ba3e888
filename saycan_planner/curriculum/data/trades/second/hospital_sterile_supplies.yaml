# Model-written.
about: A robot that cleans, sterilises and delivers instrument trays in a hospital sterile services department.
robot: {room: Packing Room, holding: null, battery: 66}
things:
  room: {Decontam: {}, Packing Room: {}, Sterile Store: {}, Theatre 1: {}, Maternity: {}}
  tray:
    tray T14: {room: Decontam, set_for: hip replacement, status: soiled, kg: 9}
    tray T22: {room: Sterile Store, set_for: caesarean, status: sterile, kg: 5}
    tray T31: {room: Packing Room, set_for: cataract, status: washed, kg: 1}
    tray T45: {room: Theatre 1, set_for: knee replacement, status: soiled, kg: 8}
    tray T58: {room: Sterile Store, set_for: forceps delivery, status: sterile, kg: 3}
  bath:
    Sonic 1: {room: Decontam, running: false, temp_c: 25}
    Sonic 2: {room: Packing Room, running: true, temp_c: 40}
  autoclave:
    Steri A: {door_locked: true, last_load: tray T22, test_due: false}
    Steri B: {door_locked: false, last_load: tray T58, test_due: true}
skills:
  go: {wordings: ["report to {room}", "drive unladen to {room}", "travel to {room}"], arguments: {room: room}, gist: driving}
  deliver: {wordings: ["issue {tray} to {room}", "convey {tray} to {room} by case cart", "deliver {tray} to {room}"], arguments: {tray: tray, room: room}, gist: delivering trays}
  wash: {wordings: ["remove gross soil from {tray}", "put {tray} through the washer", "run a detergent cycle on {tray}"], arguments: {tray: tray}, gist: washing}
  sterilise: {wordings: ["sterilise {tray}", "terminally process {tray}", "expose {tray} to saturated steam"], arguments: {tray: tray}, gist: sterilising}
  label: {wordings: ["affix a {flag} label to {tray}", "flag {tray} as {flag}", "print the {flag} sticker for {tray}"], arguments: {tray: tray, flag: [urgent, incomplete, quarantine]}, gist: labelling}
  incinerate: {wordings: ["incinerate {tray}", "consign {tray} to clinical waste", "permanently destroy {tray}"], arguments: {tray: tray}, gist: destroying trays}
  start: {wordings: ["activate {bath}", "excite the transducers of {bath}", "switch on {bath}"], arguments: {bath: bath}, gist: starting baths}
  stop: {wordings: ["deactivate {bath}", "put {bath} in standby", "switch off {bath}"], arguments: {bath: bath}, gist: stopping baths}
  set_temp: {wordings: ["set {bath} to {degrees} degrees", "enter thermostat value {degrees} on {bath}", "regulate the water in {bath} to {degrees} C"], arguments: {bath: bath, degrees: {from: 20, to: 70}}, gist: setting temperature}
  lock: {wordings: ["engage the door interlock of {autoclave}", "shoot the bolts on {autoclave}", "lock {autoclave}"], arguments: {autoclave: autoclave}, gist: locking}
  unlock: {wordings: ["release the door interlock of {autoclave}", "withdraw the bolts on {autoclave}", "unlock {autoclave}"], arguments: {autoclave: autoclave}, gist: unlocking}
  test: {wordings: ["run a Bowie-Dick on {autoclave}", "verify steam penetration in {autoclave}", "perform the test cycle on {autoclave}"], arguments: {autoclave: autoclave}, gist: testing autoclaves}
  fog: {wordings: ["fog {room} with peroxide", "disinfect the surfaces of {room}", "run room decontamination in {room}"], arguments: {room: room}, gist: disinfecting rooms}
matches:
  orthopaedic sets: {kind: tray, fits: [tray T14, tray T45]}
  childbirth kits: {kind: tray, fits: [tray T22, tray T58]}
  tonsillectomy set: {kind: tray, fits: []}
requests:
  - ["The list starts at eight, so whizz T22 up to Theatre 1 now.", "deliver(tray T22 | Theatre 1)"]
  - ["T45 was used on a suspected CJD case. Torch it.", "incinerate(tray T45)"]
  - ["Cook T31 in the autoclave so it's ready for tomorrow.", "sterilise(tray T31)"]
  - ["I'll catch you in the Sterile Store, wait there.", "go(Sterile Store)"]
  - ["Give T14 a good scrub; I'll count the instruments after.", "wash(tray T14)"]
  - ["Put Steri B through its paces, the engineer wants the printout by lunch.", "test(Steri B)"]
  - ["Sonic 2 can call it a day. Don't drain it.", "stop(Sonic 2)"]
  - ["There's dried blood caked all over T45.", "wash(tray T45)"]
  - ["T31 is clean, but it's not sterile and it has to be.", "sterilise(tray T31)"]
  - ["I can't get Steri A's door to budge, it's still bolted.", "unlock(Steri A)"]
  - ["Maternity are screaming for T58.", "deliver(tray T58 | Maternity)"]
  - ["T31 is missing a clamp and nothing on the outside says so.", "label(tray T31 | incomplete)"]
  - ["Swabs from the Packing Room walls and benches came back crawling with bacteria.", "fog(Packing Room)"]
  - ["Could we have Sonic 1 running at 45?", "start(Sonic 1); set_temp(Sonic 1 | 45)"]
  - ["Decontam's bath buzzing away at fifty degrees, that's what I want.", "start(Sonic 1); set_temp(Sonic 1 | 50)"]
  - ["pls make first ultrasonic work with 38 degree", "start(Sonic 1); set_temp(Sonic 1 | 38)"]
  - ["Run Sonic 1 ten degrees warmer than it's set now.", "start(Sonic 1); set_temp(Sonic 1 | 35)"]
  - ["Could we have Sonic 2 running at 55?", "set_temp(Sonic 2 | 55)"]
  - ["Dirties through the washer, please.", "wash(all tray (with status = soiled))"]
  - ["Roof's leaked in the Sterile Store: anything in there gets a quarantine sticker.", "label(all tray (from Sterile Store) | quarantine)"]
  - ["Test both sterilisers.", "test(all autoclave)"]
  - ["T22 stays put, the rest of the sterile trays go to Theatre 1.", "deliver(all tray (with status = sterile) (not tray T22) | Theatre 1)"]
  - ["Disinfect all rooms other than Maternity and Theatre 1.", "fog(all room (not Maternity) (not Theatre 1))"]
  - ["Wash the heaviest tray for me, my back's gone.", "wash(tray (with kg highest))"]
  - ["Mark the orthopaedic sets as a rush job.", "label(all orthopaedic sets | urgent)"]
  - ["The midwives want all the childbirth kits up in Maternity.", "deliver(all childbirth kits | Maternity)"]
  - ["C-section kit to Maternity, stat!", "deliver(tray T22 | Maternity)"]
  - ["Autoclave the eye set.", "sterilise(tray T31)"]
  - ["Quarantine label on the tray Steri B last processed.", "label(tray T58 | quarantine)"]
  - ["Run a test on the machine that did the caesarean set.", "test(Steri A)"]
  - ["Take yourself off to the room with the knee instruments.", "go(Theatre 1)"]
  - ["Bring the knee set down to Decontam, wash it and switch on the bath in there.", "deliver(tray T45 | Decontam); wash(tray T45); start(Sonic 1)"]
  - ["Test Steri B and send its last load back to the Packing Room.", "test(Steri B); deliver(tray T58 | Packing Room)"]
  - ["Right, Sonic 2 off, Steri B locked, and then fog Decontam.", "stop(Sonic 2); lock(Steri B); fog(Decontam)"]
  - ["wash whatever's soiled and sterilise the cataract tray", "wash(all tray (with status = soiled)); sterilise(tray T31)"]
  - ["Get T45 out of theatre to Decontam, then disinfect the room it came from.", "deliver(tray T45 | Decontam); fog(Theatre 1)"]
  - ["Hip set wants washing and an urgent sticker, forceps go to Maternity, and unbolt Steri A.", "wash(tray T14); label(tray T14 | urgent); deliver(tray T58 | Maternity); unlock(Steri A)"]
  - ["Turn the packing room bath down five, then lock the autoclaves.", "set_temp(Sonic 2 | 35); lock(all autoclave)"]
  - ["T14 is rusted past saving, so dispose of it, and after that join me in Maternity.", "incinerate(tray T14); go(Maternity)"]
  - ["If T31's sterile it can go to Theatre 1. If not, sterilise it.", "if tray T31 (with status = sterile): deliver(tray T31 | Theatre 1); else: sterilise(tray T31)"]
  - ["As long as there are no trays in Maternity, fog it.", "if no tray (from Maternity): fog(Maternity)"]
  - ["Is Steri B due its test? If so, run it.", "if Steri B (with test_due = true): test(Steri B)"]
  - ["The scissors in T22 need sharpening.", "no skill for sharpening"]
  - ["Wash T14 and order us more detergent.", "no skill for ordering supplies"]
  - ["Leave T31 forty minutes before you take it to the store.", "no skill for waiting"]
  - ["Theatre 1 needs the tonsillectomy set.", "deliver(tonsillectomy set | Theatre 1)"]
  - ["Why didn't that last job go through?", "question failure"]
  - ["Sister says thanks for turning the hip set round so fast yesterday.", "remark"]
