# Model-written.
about: A finishing robot that prepares, sprays and cures parts in an industrial paint shop.
robot: {zone: prep_bay, holding: null, battery: 71}
things:
  area:
    prep_bay: {}
    booth_a: {fan: EF-1}
    booth_b: {fan: EF-2}
    dispatch: {}
  part:
    job_41: {zone: prep_bay, item: garden gate, material: steel, primed: false}
    job_42: {zone: booth_a, item: car bonnet, material: aluminium, primed: true}
    job_43: {zone: prep_bay, item: wardrobe door, material: pine, primed: false}
    job_44: {zone: booth_b, item: bumper, material: ABS, primed: true}
    job_45: {zone: prep_bay, item: dining chair, material: pine, primed: true}
  fan:
    EF-1: {running: true, speed_pct: 40}
    EF-2: {running: false, speed_pct: 30}
  oven:
    box oven: {powered: false, temp_c: 60}
    tunnel oven: {powered: false, temp_c: 140}
  gun:
    gun_1: {loaded_with: primer, clogged: true, used_in: booth_a}
    gun_2: {loaded_with: clearcoat, clogged: false, used_in: booth_b}
skills:
  go: {wordings: ["traverse to {area}", "index the carriage to {area}", "travel to {area}"], arguments: {area: area}, gist: driving}
  transfer: {wordings: ["transfer {part} to {area}", "route {part} into {area}", "rack {part} at {area}"], arguments: {part: part, area: area}, gist: carrying parts}
  sand: {wordings: ["abrade {part}", "key the surface of {part}", "run the orbital over {part}"], arguments: {part: part}, gist: sanding}
  prime: {wordings: ["apply primer to {part}", "lay a ground coat on {part}", "prime {part}"], arguments: {part: part}, gist: priming}
  spray: {wordings: ["topcoat {part} in {colour}", "apply {colour} finish to {part}", "run the {colour} recipe on {part}"], arguments: {part: part, colour: [black, white, red, green]}, gist: painting}
  strip: {wordings: ["chemically strip {part}", "immerse {part} in the caustic tank", "remove all coatings from {part}"], arguments: {part: part}, gist: stripping paint}
  flush: {wordings: ["purge {gun} with solvent", "back-flush {gun}", "run a wash cycle on {gun}"], arguments: {gun: gun}, gist: cleaning guns}
  toggle_fan: {wordings: ["toggle {fan}", "flip the run state of {fan}", "press the start-stop button of {fan}"], arguments: {fan: fan}, gist: switching fans}
  fan_speed: {wordings: ["set the {fan} inverter to {percent} percent", "command {percent} percent on {fan}", "ramp {fan} to {percent}"], arguments: {fan: fan, percent: {from: 10, to: 100}}, gist: setting fan speed}
  oven_on: {wordings: ["energise the {oven}", "close the contactor of the {oven}", "power up the {oven}"], arguments: {oven: oven}, gist: switching ovens on}
  oven_off: {wordings: ["isolate the {oven}", "open the contactor of the {oven}", "power down the {oven}"], arguments: {oven: oven}, gist: switching ovens off}
  oven_temp: {wordings: ["set the {oven} to {degrees} degrees", "enter cure temperature {degrees} on the {oven}", "dial {degrees} into the {oven} controller"], arguments: {oven: oven, degrees: {from: 40, to: 220}}, gist: setting oven temperature}
matches:
  vehicle parts: {kind: part, fits: [job_42, job_44]}
  metalwork: {kind: part, fits: [job_41, job_42]}
  bicycle frame: {kind: part, fits: []}
requests:
  - ["Give job 41 a good rub down so the paint has something to grip.", "sand(job_41)"]
  - ["Job 42's a disaster. Take it right back to bare metal in the dip.", "strip(job_42)"]
  - ["Customer collects at four, so blow job 44 over in black.", "spray(job_44 | black)"]
  - ["See you over at dispatch, I'll bring the paperwork.", "go(dispatch)"]
  - ["Put some thinners through gun 2 before it gums up.", "flush(gun_2)"]
  - ["Undercoat job 43. No colour yet, I'm still mixing that.", "prime(job_43)"]
  - ["Cut EF-1, I've got a call in five minutes and can't hear myself think.", "toggle_fan(EF-1)"]
  - ["gun 1's spitting, think it's bunged up", "flush(gun_1)"]
  - ["We're choking on fumes in booth B, nothing's pulling air.", "toggle_fan(EF-2)"]
  - ["That wardrobe door is rough enough to give you splinters.", "sand(job_43)"]
  - ["The lady has made up her mind: she'd like her chair green.", "spray(job_45 | green)"]
  - ["Courier's stood in dispatch asking where the bumper is.", "transfer(job_44 | dispatch)"]
  - ["The gate hasn't a lick of primer on it, and it ought to have.", "prime(job_41)"]
  - ["Heat the box oven to 80.", "oven_on(box oven); oven_temp(box oven | 80)"]
  - ["I need booth B's extractor spinning flat out.", "toggle_fan(EF-2); fan_speed(EF-2 | 100)"]
  - ["Tunnel should be cooking at one-eighty, please.", "oven_on(tunnel oven); oven_temp(tunnel oven | 180)"]
  - ["run EF-2 at double what it's set to", "toggle_fan(EF-2); fan_speed(EF-2 | 60)"]
  - ["I need booth A's extractor spinning at seventy.", "fan_speed(EF-1 | 70)"]
  - ["Sand the wooden ones.", "sand(all part (with material = pine))"]
  - ["Anything that's had its primer can be done in white.", "spray(all part (with primed = true) | white)"]
  - ["Wash out both guns.", "flush(all gun)"]
  - ["Everything in the prep bay goes to booth A, apart from the chair.", "transfer(all part (from prep_bay) (not job_45) | booth_a)"]
  - ["I'll flat the bumper by hand; you sand the rest of the jobs.", "sand(all part (not job_44))"]
  - ["Whichever oven's set hottest, switch that one on.", "oven_on(oven (with temp_c highest))"]
  - ["Vehicle parts are all going red.", "spray(all vehicle parts | red)"]
  - ["Shift the metalwork into booth B.", "transfer(all metalwork | booth_b)"]
  - ["Clean the lacquer gun.", "flush(gun_2)"]
  - ["Paint the hood black, buddy.", "spray(job_42 | black)"]
  - ["The fan for the booth the bonnet's in, drop it to 25.", "fan_speed(EF-1 | 25)"]
  - ["Please to bring the plastic piece in prep bay", "transfer(job_44 | prep_bay)"]
  - ["Go and stand where the blocked gun gets used.", "go(booth_a)"]
  - ["Scuff the gate, prime it, then shoot it green.", "sand(job_41); prime(job_41); spray(job_41 | green)"]
  - ["Chair into booth B, start the fan in there, and rinse that booth's gun.", "transfer(job_45 | booth_b); toggle_fan(EF-2); flush(gun_2)"]
  - ["Prime whatever isn't primed and get the box oven switched on.", "prime(all part (with primed = false)); oven_on(box oven)"]
  - ["bonnet out to dispatch and then shut off the extraction in the booth it came from", "transfer(job_42 | dispatch); toggle_fan(EF-1)"]
  - ["Before you spray the chair white, clear out the primer gun.", "flush(gun_1); spray(job_45 | white)"]
  - ["So, the chair wants stripping, the wardrobe door wants sanding, and then take yourself off to booth A.", "strip(job_45); sand(job_43); go(booth_a)"]
  - ["Flush every gun, turn EF-1 down to 20, and run the bumper through to dispatch.", "flush(all gun); fan_speed(EF-1 | 20); transfer(job_44 | dispatch)"]
  - ["Do the piece in booth B red, then carry it to the prep bay, then power on the tunnel oven.", "spray(job_44 | red); transfer(job_44 | prep_bay); oven_on(tunnel oven)"]
  - ["Provided the gate's primed, spray it black. If not, prime it.", "if job_41 (with primed = true): spray(job_41 | black); else: prime(job_41)"]
  - ["If someone's left the tunnel oven on, knock it off.", "if tunnel oven (with powered = true): oven_off(tunnel oven)"]
  - ["Nothing in booth B? In that case put the wardrobe door in there.", "if no part (from booth_b): transfer(job_43 | booth_b)"]
  - ["Weld the hinge back on the gate.", "no skill for welding"]
  - ["Spray the bonnet red and invoice the customer.", "no skill for invoicing"]
  - ["Box oven on at half five tomorrow morning.", "no skill for waiting"]
  - ["Get the bicycle frame primed.", "prime(bicycle frame)"]
  - ["How many jobs are still without primer?", "question count: part (with primed = false)"]
  - ["Lovely finish on that last one, not a run anywhere.", "remark"]
