# Model-written.
about: A bench robot that processes specimens in a hospital blood testing lab.
robot: {location: Reception, holding: null, battery: 64}
things:
  bench: {Reception: {}, Haematology: {}, Biochemistry: {}, Cold Store: {}}
  tube:
    S-1041: {location: Reception, cap: purple, ward: maternity, volume_ml: 4}
    S-1042: {location: Reception, cap: gold, ward: cardiac, volume_ml: 6}
    S-1057: {location: Haematology, cap: purple, ward: renal, volume_ml: 1}
    S-1063: {location: Biochemistry, cap: grey, ward: paediatric, volume_ml: 2}
    S-1078: {location: Cold Store, cap: blue, ward: cardiac, volume_ml: 5}
  instrument:
    CF-1: {type: centrifuge, location: Reception, powered: false, rpm: 0}
    CF-2: {type: centrifuge, location: Biochemistry, powered: true, rpm: 2000}
    RM-4: {type: roller mixer, location: Haematology, powered: false, rpm: 0}
  fridge:
    reagent fridge: {location: Biochemistry, latched: true, temp_c: 9}
    archive fridge: {location: Cold Store, latched: false, temp_c: 4}
skills:
  go: {wordings: ["traverse to {bench}", "index the base to {bench}", "take up position at {bench}"], arguments: {bench: bench}, gist: driving}
  route: {wordings: ["route {tube} to {bench}", "transfer specimen {tube} to {bench}", "deliver to {bench} the tube {tube}"], arguments: {tube: tube, bench: bench}, gist: carrying tubes}
  decap: {wordings: ["decap {tube}", "withdraw the stopper of {tube}", "unseal {tube}"], arguments: {tube: tube}, gist: uncapping}
  recap: {wordings: ["recap {tube}", "seat the stopper of {tube}", "reseal {tube}"], arguments: {tube: tube}, gist: capping}
  assay: {wordings: ["assay {tube} for {test}", "run the {test} panel on {tube}", "determine {test} in {tube}"], arguments: {tube: tube, test: [glucose, clotting, blood count, cholesterol]}, gist: testing blood}
  power_on: {wordings: ["energise {instrument}", "bring {instrument} online", "apply mains to {instrument}"], arguments: {instrument: instrument}, gist: switching on}
  power_off: {wordings: ["de-energise {instrument}", "take {instrument} offline", "remove mains from {instrument}"], arguments: {instrument: instrument}, gist: switching off}
  set_rpm: {wordings: ["set the speed of {instrument} to {rpm} rpm", "enter setpoint {rpm} rpm on {instrument}", "program {instrument} for {rpm} rpm"], arguments: {instrument: instrument, rpm: {from: 10, to: 5000}}, gist: setting speeds}
  set_temp: {wordings: ["regulate {fridge} at {degrees} C", "set the thermostat of {fridge} to {degrees}", "hold {fridge} at {degrees} degrees"], arguments: {fridge: fridge, degrees: {from: 1, to: 12}}, gist: setting temperatures}
  latch: {wordings: ["engage the latch of {fridge}", "secure {fridge}", "lock {fridge}"], arguments: {fridge: fridge}, gist: locking}
  unlatch: {wordings: ["release the latch of {fridge}", "disengage the lock on {fridge}", "unlock {fridge}"], arguments: {fridge: fridge}, gist: unlocking}
  discard: {wordings: ["consign {tube} to clinical waste", "discard {tube}", "dispose of {tube} as biohazard"], arguments: {tube: tube}, gist: discarding}
matches:
  mother and child samples: {kind: tube, fits: [S-1041, S-1063]}
  machines that separate plasma: {kind: instrument, fits: [CF-1, CF-2]}
  urine pot: {kind: tube, fits: []}
requests:
  - ["S-1057 has haemolysed, it's no good to anyone, chuck it.", "discard(S-1057)"]
  - ["Consultant's round is at ten so get a cholesterol off S-1042.", "assay(S-1042 | cholesterol)"]
  - ["Wait for me in Haematology.", "go(Haematology)"]
  - ["Pop the top off 1063 so I can pipette from it.", "decap(S-1063)"]
  - ["Kill CF-2. I'll scrub the rotor out myself.", "power_off(CF-2)"]
  - ["walk 1041 round to haem, no need to ring the ward about it", "route(S-1041 | Haematology)"]
  - ["Auditors in tomorrow, let's have the archive fridge under lock and key.", "latch(archive fridge)"]
  - ["The reagent fridge is reading nine and the kit insert says five.", "set_temp(reagent fridge | 5)"]
  - ["We still have no idea what the sugar is on S-1063.", "assay(S-1063 | glucose)"]
  - ["I'm tugging at the reagent fridge and it won't let me in!", "unlatch(reagent fridge)"]
  - ["Somebody left S-1042 with no lid on, it's going to evaporate.", "recap(S-1042)"]
  - ["Biochem have been asking where 1078 is, they need it on their bench.", "route(S-1078 | Biochemistry)"]
  - ["CF-2 is whirring away with nothing in it, what a waste of electricity.", "power_off(CF-2)"]
  - ["I want CF-1 spinning at 3000.", "power_on(CF-1); set_rpm(CF-1 | 3000)"]
  - ["Have the roller turning at thirty rpm please", "power_on(RM-4); set_rpm(RM-4 | 30)"]
  - ["Reception's centrifuge needs to be doing fifteen hundred.", "power_on(CF-1); set_rpm(CF-1 | 1500)"]
  - ["run RM-4 at its slowest, 10", "power_on(RM-4); set_rpm(RM-4 | 10)"]
  - ["I want CF-2 spinning at 3500.", "set_rpm(CF-2 | 3500)"]
  - ["FBC on the purple tops.", "assay(all tube (with cap = purple) | blood count)"]
  - ["Whatever came down from the heart ward goes to Biochemistry.", "route(all tube (with ward = cardiac) | Biochemistry)"]
  - ["Anything under three mil is a short sample, bin it.", "discard(all tube (with volume_ml < 3))"]
  - ["Both fridges to 3 degrees.", "set_temp(all fridge | 3)"]
  - ["Leave S-1041 and S-1078 be, but take the stoppers out of the rest.", "decap(all tube (not S-1041) (not S-1078))"]
  - ["Use the fullest tube for a cholesterol.", "assay(tube (with volume_ml highest) | cholesterol)"]
  - ["Would you do blood sugars on all the mother and child samples?", "assay(all mother and child samples | glucose)"]
  - ["Electrician wants the machines that separate plasma shut down.", "power_off(all machines that separate plasma)"]
  - ["Coag screen on the blue top.", "assay(S-1078 | clotting)"]
  - ["The kidney patient's sample, to cold store please.", "route(S-1057 | Cold Store)"]
  - ["Lock the fridge that's in the same place as the blue-capped tube.", "latch(archive fridge)"]
  - ["switch on the machine where the renal sample is sitting", "power_on(RM-4)"]
  - ["Come over to the bench that has the grey top on it.", "go(Biochemistry)"]
  - ["Gold top to Biochemistry, and unlock the fridge there.", "route(S-1042 | Biochemistry); unlatch(reagent fridge)"]
  - ["Do a glucose on the children's ward tube, put its lid back on, and then CF-2 can go off.", "assay(S-1063 | glucose); recap(S-1063); power_off(CF-2)"]
  - ["ok so everything in reception needs its bung out and then wake up CF-1", "decap(all tube (from Reception)); power_on(CF-1)"]
  - ["Archive fridge down two degrees and locked, then back to Reception with you.", "set_temp(archive fridge | 2); latch(archive fridge); go(Reception)"]
  - ["Throw away 1057, bring the maternity one to where it was, and start the mixer.", "discard(S-1057); route(S-1041 | Haematology); power_on(RM-4)"]
  - ["Please you make half the speed of CF-2 and after you close the tube 1078.", "set_rpm(CF-2 | 1000); recap(S-1078)"]
  - ["Before you lock the archive fridge, get the cardiac tubes tested for clotting.", "assay(all tube (with ward = cardiac) | clotting); latch(archive fridge)"]
  - ["End of shift: cap the tubes, instruments off, reagent fridge to 4, park in Cold Store.", "recap(all tube); power_off(all instrument); set_temp(reagent fridge | 4); go(Cold Store)"]
  - ["If there's at least 2 ml in S-1057 do a blood count, otherwise it's waste.", "if S-1057 (with volume_ml >= 2): assay(S-1057 | blood count); else: discard(S-1057)"]
  - ["Should the reagent fridge be warmer than 8, put it to 4.", "if reagent fridge (with temp_c > 8): set_temp(reagent fridge | 4)"]
  - ["No tubes left at Reception? In that case head to Cold Store.", "if no tube (from Reception): go(Cold Store)"]
  - ["Draw a fresh sample from the lady in the waiting room.", "no skill for drawing blood"]
  - ["Cholesterol on S-1042 and email the result to the GP.", "no skill for emailing"]
  - ["Let S-1042 stand half an hour, then uncap it.", "no skill for waiting"]
  - ["Take the urine pot through to Biochemistry.", "route(urine pot | Biochemistry)"]
  - ["How many purple tops have we got in?", "question count: tube (with cap = purple)"]
  - ["From now on, paediatric samples are never to be thrown out.", "preference"]
