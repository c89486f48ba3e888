# Model-written.
about: A mechanic's helper robot in a bicycle workshop.
robot: {zone: workbench, holding: null, battery: 55}
moves: {what: bike, to: zone}
things:
  zone: {workbench: {}, wash bay: {}, showroom: {}, collection rack: {}}
  bike:
    job 11: {zone: workbench, style: tandem, frame: steel, psi: 40}
    job 12: {zone: wash bay, style: mountain, frame: aluminium, psi: 18}
    job 13: {zone: showroom, style: road racer, frame: carbon, psi: 95}
    job 14: {zone: workbench, style: folding, frame: steel, psi: 60}
    job 15: {zone: collection rack, style: BMX, frame: aluminium, psi: 28}
  customer:
    the postman: {owns: job 14}
    the twins: {owns: job 11}
    the triathlete: {owns: job 13}
  machine:
    ultrasonic bath: {zone: wash bay, running: false, power: 0}
    bench grinder: {zone: workbench, running: false, power: 0}
    extractor fan: {zone: workbench, running: true, power: 40}
skills:
  go: {wordings: ["trundle to the {zone}", "reposition at {zone}", "drive to {zone}"], arguments: {zone: zone}, gist: driving}
  pick: {wordings: ["hoist {bike}", "take hold of {bike}", "lift {bike} by the frame"], arguments: {bike: bike}, gist: picking up}
  put_down: {wordings: ["put down {bike}", "let go of {bike}", "lower {bike} to the floor"], arguments: {bike: bike}, gist: putting down}
  inflate: {wordings: ["pressurise the tyres of {bike} to {psi} psi", "bring {bike} to {psi} psi", "set tyre pressure {psi} on {bike}"], arguments: {bike: bike, psi: {from: 10, to: 130}}, gist: pumping tyres}
  lube: {wordings: ["lubricate the drivetrain of {bike}", "apply chain oil to {bike}", "lube {bike}"], arguments: {bike: bike}, gist: oiling}
  degrease: {wordings: ["degrease the drivetrain of {bike}", "strip chain oil from {bike}", "solvent-flush the chain on {bike}"], arguments: {bike: bike}, gist: degreasing}
  adjust: {wordings: ["recalibrate the {part} on {bike}", "service the {part} of {bike}", "bring the {part} of {bike} into spec"], arguments: {bike: bike, part: [brakes, gears, headset]}, gist: adjusting parts}
  toggle: {wordings: ["toggle the {machine}", "flip the power state of {machine}", "press the on/off button of {machine}"], arguments: {machine: machine}, gist: switching machines}
  set_power: {wordings: ["set the dial of {machine} to {percent}", "select {percent} percent duty on {machine}", "trim {machine} to {percent} percent"], arguments: {machine: machine, percent: {from: 0, to: 100}}, gist: setting power}
  notify: {wordings: ["send the ready notice to {customer}", "text {customer} to collect", "issue a collection message to {customer}"], arguments: {customer: customer}, gist: texting customers}
  sweep: {wordings: ["sweep the {zone}", "brush down the floor at {zone}", "clear floor debris in {zone}"], arguments: {zone: zone}, gist: sweeping}
  scrap: {wordings: ["cut {bike} up for scrap", "condemn and crush {bike}", "destroy {bike}"], arguments: {bike: bike}, gist: scrapping}
matches:
  bikes built for dirt and jumps: {kind: bike, fits: [job 12, job 15]}
  metal bikes: {kind: bike, fits: [job 11, job 12, job 14, job 15]}
  unicycle: {kind: bike, fits: []}
requests:
  - ["Frame's cracked right through on job 15. Send it to the great cycle lane in the sky, chop it up.", "scrap(job 15)"]
  - ["She's racing Sunday so index the gears on 13.", "adjust(job 13 | gears)"]
  - ["catch you at the wash bay", "go(wash bay)"]
  - ["Give the postman a shout that his bike's done, we shut at five.", "notify(the postman)"]
  - ["Bung job 12 on the workbench so it can drip dry.", "move(job 12 | workbench)"]
  - ["Silence that extractor, I've got a call to make.", "toggle(extractor fan)"]
  - ["Drop of oil on job 14's chain, and keep it well away from the rotors.", "lube(job 14)"]
  - ["Job 11's chain is bone dry and squeaks like a nest of mice.", "lube(job 11)"]
  - ["You pull the levers on job 12 and it just doesn't stop.", "adjust(job 12 | brakes)"]
  - ["Broken glass all over the showroom floor.", "sweep(showroom)"]
  - ["The twins still don't know they can come and collect.", "notify(the twins)"]
  - ["job 15 is well soft, should be 55", "inflate(job 15 | 55)"]
  - ["The cassette and chain on job 13 are caked in old black oil.", "degrease(job 13)"]
  - ["Run the ultrasonic at 70.", "toggle(ultrasonic bath); set_power(ultrasonic bath | 70)"]
  - ["I need the grinder going flat out.", "toggle(bench grinder); set_power(bench grinder | 100)"]
  - ["Let's get that machine in the wash bay buzzing on half power.", "toggle(ultrasonic bath); set_power(ultrasonic bath | 50)"]
  - ["grinder spinning, quarter power, cheers", "toggle(bench grinder); set_power(bench grinder | 25)"]
  - ["Run the extractor at 80.", "set_power(extractor fan | 80)"]
  - ["Pump anything that's below thirty up to 45.", "inflate(all bike (with psi < 30) | 45)"]
  - ["The alloy ones go in the showroom.", "move(all bike (with frame = aluminium) | showroom)"]
  - ["Do the brakes on both bikes at the workbench.", "adjust(all bike (from workbench) | brakes)"]
  - ["I've spoken to the triathlete already. Text the rest.", "notify(all customer (not the triathlete))"]
  - ["Oil every bike except the tandem and the BMX.", "lube(all bike (not job 11) (not job 15))"]
  - ["Whichever has the softest tyres, put 35 in them.", "inflate(bike (with psi lowest) | 35)"]
  - ["Adjust the headsets on the bikes built for dirt and jumps.", "adjust(all bikes built for dirt and jumps | headset)"]
  - ["Metal bikes to the wash bay.", "move(all metal bikes | wash bay)"]
  - ["Wheel the two-seater out to the collection rack.", "move(job 11 | collection rack)"]
  - ["Sort the shifting on the postman's.", "adjust(job 14 | gears)"]
  - ["Message the owner of the carbon bike that it's ready.", "notify(the triathlete)"]
  - ["Get the broom round wherever the twins' bike is standing.", "sweep(workbench)"]
  - ["A hundred and ten in the racer.", "inflate(job 13 | 110)"]
  - ["Oil the folder, put it on the collection rack and let its owner know.", "lube(job 14); move(job 14 | collection rack); notify(the postman)"]
  - ["MTB needs the gunk off its chain then fresh oil, and after that sweep up there.", "degrease(job 12); lube(job 12); sweep(wash bay)"]
  - ["Fan off, grinder on.", "toggle(extractor fan); toggle(bench grinder)"]
  - ["Ten more psi in the tandem and tell the people it belongs to they can fetch it", "inflate(job 11 | 50); notify(the twins)"]
  - ["Steel bikes all want their gears doing, then get yourself to the showroom.", "adjust(all bike (with frame = steel) | gears); go(showroom)"]
  - ["Scrap the BMX and put the triathlete's bike in its spot.", "scrap(job 15); move(job 13 | collection rack)"]
  - ["right, brakes on 13, headset on 14, fan down to 20, then sweep the bench area", "adjust(job 13 | brakes); adjust(job 14 | headset); set_power(extractor fan | 20); sweep(workbench)"]
  - ["Excuse me, please first the showroom sweeping, after this bring the mountain bike there.", "sweep(showroom); move(job 12 | showroom)"]
  - ["If the grinder's been left running, switch it off.", "if bench grinder (with running = true): toggle(bench grinder)"]
  - ["Job 14: under 70 psi, pump it to 80, otherwise straight to the collection rack.", "if job 14 (with psi < 70): inflate(job 14 | 80); else: move(job 14 | collection rack)"]
  - ["Put job 12 in the showroom, but only if there are no bikes in there.", "if no bike (from showroom): move(job 12 | showroom)"]
  - ["Respray job 11 in racing green.", "no skill for painting"]
  - ["Fix the brakes on the folder and take the postman's card payment.", "no skill for taking payments"]
  - ["Leave it till tomorrow morning and then text the twins.", "no skill for waiting"]
  - ["Put 50 psi in the unicycle.", "inflate(unicycle | 50)"]
  - ["Which bikes have steel frames?", "question which: bike (with frame = steel)"]
  - ["House rule: carbon bikes never go in the wash bay.", "preference"]
