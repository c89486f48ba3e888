# Model-written.
about: An assistant robot in a dental practice that looks after instruments, chairs and suction.
robot: {room: decon room, holding: null, battery: 44}
things:
  room: {decon room: {}, Surgery 1: {}, Surgery 2: {}}
  instrument:
    mouth mirror: {room: decon room, sterile: true, uses: 40}
    extraction forceps: {room: decon room, sterile: true, uses: 115}
    ultrasonic scaler tip: {room: Surgery 2, sterile: false, uses: 62}
    high-speed handpiece: {room: Surgery 1, sterile: false, uses: 300}
    root canal file: {room: Surgery 1, sterile: false, uses: 1}
  clinician:
    dentist: {room: Surgery 1}
    hygienist: {room: Surgery 2}
  chair:
    blue chair: {room: Surgery 1, recline_deg: 40, occupied: true}
    grey chair: {room: Surgery 2, recline_deg: 10, occupied: false}
  aspirator:
    wall suction unit: {room: Surgery 1, running: false}
    portable suction unit: {room: Surgery 2, running: true}
skills:
  go: {wordings: ["go to {room}", "enter the {room}", "roll along to {room}"], arguments: {room: room}, gist: driving}
  hand: {wordings: ["hand the {instrument} to the {clinician}", "pass {clinician} the {instrument}", "deliver {instrument} to {clinician}"], arguments: {instrument: instrument, clinician: clinician}, gist: handing over instruments}
  rinse: {wordings: ["rinse the {instrument}", "wash {instrument} in water", "flush debris from the {instrument}"], arguments: {instrument: instrument}, gist: rinsing}
  sterilise: {wordings: ["sterilise the {instrument}", "autoclave {instrument}", "put the {instrument} through a steam cycle"], arguments: {instrument: instrument}, gist: sterilising}
  discard: {wordings: ["discard the {instrument}", "drop {instrument} in the sharps bin", "throw the {instrument} away"], arguments: {instrument: instrument}, gist: discarding}
  recline: {wordings: ["recline the {chair} to {degrees} degrees", "set the backrest of {chair} to {degrees}", "angle {chair} at {degrees}"], arguments: {chair: chair, degrees: {from: 0, to: 80}}, gist: reclining}
  start: {wordings: ["start the {aspirator}", "switch {aspirator} on", "begin aspirating with {aspirator}"], arguments: {aspirator: aspirator}, gist: starting suction}
  stop: {wordings: ["stop the {aspirator}", "switch {aspirator} off", "shut down the {aspirator}"], arguments: {aspirator: aspirator}, gist: stopping suction}
  mix: {wordings: ["mix {grams} grams of {material}", "prepare {material}, {grams} g", "make up a {grams} gram batch of {material}"], arguments: {material: [alginate, cement, plaster], grams: {from: 1, to: 200}}, gist: mixing materials}
  charge: {wordings: ["charge the battery", "plug in at the dock", "recharge yourself"], gist: charging}
matches:
  powered tools: {kind: instrument, fits: [ultrasonic scaler tip, high-speed handpiece], borderline: [root canal file]}
  scalpel: {kind: instrument, fits: []}
requests:
  - ["Mirror to the hygienist, thanks.", "hand(mouth mirror | hygienist)"]
  - ["Bung the handpiece in the steriliser.", "sterilise(high-speed handpiece)"]
  - ["Just run the scaler tip under the tap.", "rinse(ultrasonic scaler tip)"]
  - ["root canal file in sharps", "discard(root canal file)"]
  - ["Could we get the wall suction going?", "start(wall suction unit)"]
  - ["Please to make off the portable suction.", "stop(portable suction unit)"]
  - ["Come through to Surgery 2.", "go(Surgery 2)"]
  - ["Go and top your battery up, love.", "charge()"]
  - ["The dentist's ready to pull the tooth and has nothing to pull it with.", "hand(extraction forceps | dentist)"]
  - ["Saliva's pooling in the patient's mouth here in Surgery 1.", "start(wall suction unit)"]
  - ["We finished with the portable suction long ago and the racket is driving me mad.", "stop(portable suction unit)"]
  - ["The scaler tip has to be germ-free before anyone can use it again.", "sterilise(ultrasonic scaler tip)"]
  - ["That root canal file is single-use and it's been used.", "discard(root canal file)"]
  - ["Your low-power light is blinking.", "charge()"]
  - ["The hygienist can't see behind the back molars without a mirror.", "hand(mouth mirror | hygienist)"]
  - ["I'm taking an impression and I'm short of 20 grams of mixed alginate.", "mix(alginate | 20)"]
  - ["Autoclave the drill.", "sterilise(high-speed handpiece)"]
  - ["Give the dentist those tooth pliers.", "hand(extraction forceps | dentist)"]
  - ["Rinse the instrument that was left in Surgery 2.", "rinse(ultrasonic scaler tip)"]
  - ["The endo file's bent, get rid.", "discard(root canal file)"]
  - ["Go to the room the hygienist is working in.", "go(Surgery 2)"]
  - ["Blue chair back a further fifteen degrees.", "recline(blue chair | 55)"]
  - ["Tip the grey chair as far back as it will go.", "recline(grey chair | 80)"]
  - ["A dozen grams of cement, please.", "mix(cement | 12)"]
  - ["knock up a quarter kilo of plaster", "mix(plaster | 250)"]
  - ["End of day, so all suction off.", "stop(all aspirator)"]
  - ["Whatever instruments aren't sterile, autoclave the lot.", "sterilise(all instrument (with sterile = false))"]
  - ["The hygienist needs two sterile instruments for a demo, doesn't matter which.", "hand(2 instrument (with sterile = true) | hygienist)"]
  - ["Rinse all the instruments, leaving out the handpiece.", "rinse(all instrument (not high-speed handpiece))"]
  - ["Throw out the instrument with the most uses on it.", "discard(instrument (with uses highest))"]
  - ["All the powered tools are due for sterilising, see to it.", "sterilise(all powered tools)"]
  - ["Scaler tip needs a rinse, then the autoclave, then give it to the hygienist.", "rinse(ultrasonic scaler tip); sterilise(ultrasonic scaler tip); hand(ultrasonic scaler tip | hygienist)"]
  - ["Start the wall suction after you've put the blue chair at 60.", "recline(blue chair | 60); start(wall suction unit)"]
  - ["mix thirty grams of plaster sorry alginate thirty of alginate", "mix(alginate | 30)"]
  - ["Get the mirror out of decon, take it into Surgery 1 and give it to the dentist.", "hand(mouth mirror | dentist)"]
  - ["Forceps and mirror for the dentist, and bin the file.", "hand(extraction forceps | dentist); hand(mouth mirror | dentist); discard(root canal file)"]
  - ["Pass the dentist the forceps if they're sterile. If they aren't, autoclave them.", "if extraction forceps (with sterile = true): hand(extraction forceps | dentist); else: sterilise(extraction forceps)"]
  - ["So long as the grey chair's unoccupied, set it to zero degrees.", "if grey chair (with occupied = false): recline(grey chair | 0)"]
  - ["If the scaler tip has done 60 uses or more, discard it.", "if ultrasonic scaler tip (with uses >= 60): discard(ultrasonic scaler tip)"]
  - ["Sharpen the scaler tip.", "no skill for sharpening"]
  - ["Recline the blue chair to 50 and numb the patient's gum.", "no skill for giving anaesthetic"]
  - ["Sterilise the handpiece each morning before we open.", "no skill for scheduling"]
  - ["Scalpel for the dentist.", "hand(scalpel | dentist)"]
  - ["Do you know where the handpiece ended up?", "question where: high-speed handpiece"]
  - ["Which chair has somebody in it?", "question which: chair (with occupied = true)"]
  - ["You mixed that cement beautifully, cheers.", "remark"]
  - ["Practice policy from today: the hygienist is only ever handed sterile instruments.", "preference"]
  - ["Put the chair at 30 degrees.", "recline(which chair | 30)"]
