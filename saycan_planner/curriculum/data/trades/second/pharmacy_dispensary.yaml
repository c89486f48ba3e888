# Model-written.
about: A dispensary robot that labels, checks and stores prescriptions in a community pharmacy.
robot: {location: dispensing bench, holding: null, battery: 54}
things:
  area: {dispensing bench: {}, front counter: {shutter: down}, consultation room: {shutter: up}, delivery shelf: {}}
  prescription:
    RX-201: {location: dispensing bench, patient: Mrs Okoro, drug: insulin, days_waiting: 1}
    RX-202: {location: dispensing bench, patient: Mr Lindqvist, drug: amoxicillin, days_waiting: 3}
    RX-203: {location: delivery shelf, patient: Ms Tran, drug: oxycodone, days_waiting: 9}
    RX-204: {location: front counter, patient: Mr Bellamy, drug: naproxen, days_waiting: 35}
    RX-205: {location: delivery shelf, patient: Mrs Hadley, drug: doxycycline, days_waiting: 16}
  fridge:
    FR-A: {stores: vaccines, running: true, setpoint: 6, locked: true}
    FR-B: {stores: eye drops, running: true, setpoint: 4, locked: false}
    FR-C: {stores: nothing, running: false, setpoint: 8, locked: false}
skills:
  go: {wordings: ["proceed to the {area}", "reposition at {area}", "navigate to the {area}"], arguments: {area: area}, gist: driving}
  convey: {wordings: ["convey {prescription} to the {area}", "route {prescription} to {area}", "deposit {prescription} at the {area}"], arguments: {prescription: prescription, area: area}, gist: delivering}
  verify: {wordings: ["run an accuracy check on {prescription}", "barcode-verify {prescription}", "reconcile {prescription} against its script"], arguments: {prescription: prescription}, gist: checking prescriptions}
  label: {wordings: ["affix the {warning} caution to {prescription}", "label {prescription} with {warning}", "print a {warning} advisory for {prescription}"], arguments: {prescription: prescription, warning: [drowsiness, take with food, keep cold]}, gist: labelling}
  destroy: {wordings: ["denature {prescription}", "consign {prescription} to pharmaceutical waste", "destroy {prescription}"], arguments: {prescription: prescription}, gist: destroying medicines}
  start: {wordings: ["energise {fridge}", "start the compressor of {fridge}", "bring {fridge} online"], arguments: {fridge: fridge}, gist: switching fridges on}
  stop: {wordings: ["de-energise {fridge}", "stop the compressor of {fridge}", "take {fridge} offline"], arguments: {fridge: fridge}, gist: switching fridges off}
  set_temperature: {wordings: ["write setpoint {degrees} to {fridge}", "regulate {fridge} at {degrees} degrees", "set the thermostat of {fridge} to {degrees}"], arguments: {fridge: fridge, degrees: {from: 2, to: 8}}, gist: setting temperature}
  lock: {wordings: ["engage the maglock on {fridge}", "lock {fridge}", "throw the bolt of {fridge}"], arguments: {fridge: fridge}, gist: locking}
  unlock: {wordings: ["release the maglock on {fridge}", "unlock {fridge}", "withdraw the bolt of {fridge}"], arguments: {fridge: fridge}, gist: unlocking}
  raise_shutter: {wordings: ["raise the shutter at the {area}", "retract the {area} shutter", "wind up the shutter of the {area}"], arguments: {area: area}, gist: raising shutters}
  lower_shutter: {wordings: ["lower the shutter at the {area}", "deploy the {area} shutter", "wind down the shutter of the {area}"], arguments: {area: area}, gist: lowering shutters}
  notify: {wordings: ["send the ready-to-collect SMS for {prescription}", "notify the patient of {prescription}", "issue a collection alert for {prescription}"], arguments: {prescription: prescription}, gist: texting patients}
matches:
  antibiotics: {kind: prescription, fits: [RX-202, RX-205]}
  painkillers: {kind: prescription, fits: [RX-203, RX-204]}
  warfarin: {kind: prescription, fits: []}
requests:
  - ["Open up the front counter, we start serving at nine and it's two minutes to.", "raise_shutter(front counter)"]
  - ["Mr Bellamy's never coming back for RX-204. Bin it.", "destroy(RX-204)"]
  - ["Wait for me in the consultation room, I just need to wash my hands.", "go(consultation room)"]
  - ["Could I borrow a second pair of eyes on RX-202? Make sure it matches what the doctor wrote.", "verify(RX-202)"]
  - ["Kill the power to FR-B so it can defrost.", "stop(FR-B)"]
  - ["Drop Ms Tran a line that her order's ready. I'll ring the surgery myself.", "notify(RX-203)"]
  - ["RX-201 onto the delivery shelf before the van gets here at four, and don't shake it", "convey(RX-201 | delivery shelf)"]
  - ["I need a flu jab out of FR-A and the door won't budge.", "unlock(FR-A)"]
  - ["Mrs Hadley still has no idea her tablets are ready.", "notify(RX-205)"]
  - ["There's nothing on RX-203 to tell her it'll make her sleepy.", "label(RX-203 | drowsiness)"]
  - ["Anyone walking past could help themselves from FR-B, that's not on.", "lock(FR-B)"]
  - ["Mr Lindqvist is standing at the front counter with his hand out for his medicine.", "convey(RX-202 | front counter)"]
  - ["The whole shop can see into the consultation room and my patient wants some privacy.", "lower_shutter(consultation room)"]
  - ["I want FR-C running at five degrees.", "start(FR-C); set_temperature(FR-C | 5)"]
  - ["Big delivery on its way, have the empty fridge chilling at 3.", "start(FR-C); set_temperature(FR-C | 3)"]
  - ["fridge C needs to be cooling, 4 deg", "start(FR-C); set_temperature(FR-C | 4)"]
  - ["Please make the fridge which is off to work on six degrees.", "start(FR-C); set_temperature(FR-C | 6)"]
  - ["Have the vaccine fridge running at five.", "set_temperature(FR-A | 5)"]
  - ["Whatever's been sitting here over a week, text the patient.", "notify(all prescription (with days_waiting > 7))"]
  - ["Both of the bags on the delivery shelf need accuracy checking.", "verify(all prescription (from delivery shelf))"]
  - ["Secure any fridges that were left unlocked.", "lock(all fridge (with locked = false))"]
  - ["I've checked RX-201 and RX-204, you do the rest.", "verify(all prescription (not RX-201) (not RX-204))"]
  - ["Fridges to 5 degrees, apart from the empty one.", "set_temperature(all fridge (not FR-C) | 5)"]
  - ["Bring whichever script has waited longest to the dispensing bench.", "convey(prescription (with days_waiting highest) | dispensing bench)"]
  - ["take-with-food stickers on the antibiotics pls", "label(all antibiotics | take with food)"]
  - ["The pharmacist would like all the painkillers in the consultation room.", "convey(all painkillers | consultation room)"]
  - ["Mark the diabetic lady's medicine as needing refrigeration.", "label(RX-201 | keep cold)"]
  - ["Two degrees warmer for the eye drops.", "set_temperature(FR-B | 6)"]
  - ["Head over to where Mr Bellamy's bag is.", "go(front counter)"]
  - ["Double-check the opioid.", "verify(RX-203)"]
  - ["Put the doxy in the same place as Mrs Okoro's order.", "convey(RX-205 | dispensing bench)"]
  - ["Check the amoxicillin, text its patient, and get the front counter shutter up.", "verify(RX-202); notify(RX-202); raise_shutter(front counter)"]
  - ["Take Ms Tran's to the consultation room and pull the shutter down in there.", "convey(RX-203 | consultation room); lower_shutter(consultation room)"]
  - ["ok so unlock the vaccines lock the eye drops and then come to the front counter", "unlock(FR-A); lock(FR-B); go(front counter)"]
  - ["Naproxen in the waste, everything on the bench verified.", "destroy(RX-204); verify(all prescription (from dispensing bench))"]
  - ["Closing up: lock every fridge and shutter the consultation room.", "lock(all fridge); lower_shutter(consultation room)"]
  - ["Turn FR-A down a degree, oh and Mrs Okoro's wants a keep cold label and then it goes on the delivery shelf.", "set_temperature(FR-A | 5); label(RX-201 | keep cold); convey(RX-201 | delivery shelf)"]
  - ["Before you switch off FR-B, get FR-C going.", "start(FR-C); stop(FR-B)"]
  - ["Message Mrs Hadley, run hers to the front counter, open the shutter there, and check RX-202.", "notify(RX-205); convey(RX-205 | front counter); raise_shutter(front counter); verify(RX-202)"]
  - ["If RX-204 has been waiting more than 28 days destroy it, otherwise send him a reminder text.", "if RX-204 (with days_waiting > 28): destroy(RX-204); else: notify(RX-204)"]
  - ["Should the vaccine fridge be unlocked, lock it.", "if FR-A (with locked = false): lock(FR-A)"]
  - ["Provided there are no scripts left on the bench, go to the delivery shelf.", "if no prescription (from dispensing bench): go(delivery shelf)"]
  - ["Take this gentleman's blood pressure, would you?", "no skill for taking blood pressure"]
  - ["Verify RX-205 and order more from the wholesaler.", "no skill for ordering stock"]
  - ["Hold off for two hours and then text Mrs Okoro.", "no skill for waiting"]
  - ["Warfarin to the front counter, please.", "convey(warfarin | front counter)"]
  - ["Where did Ms Tran's bag end up?", "question where: RX-203"]
  - ["From now on, never leave oxycodone on the front counter.", "preference"]
