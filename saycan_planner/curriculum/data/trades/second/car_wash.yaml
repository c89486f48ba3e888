# Model-written.
about: A valeting robot at a drive-in car wash.
robot: {in: forecourt, holding: null, battery: 64}
things:
  spot:
    forecourt: {}
    wash bay: {shutter: up}
    drying bay: {shutter: down}
    collection lane: {}
  car:
    ticket 14: {in: forecourt, make: Toyota, colour: silver, owner: Mrs Oddie}
    ticket 15: {in: wash bay, make: BMW, colour: black, owner: Dr Vane}
    ticket 16: {in: forecourt, make: Honda, colour: red, owner: Mr Tull}
    ticket 17: {in: drying bay, make: Audi, colour: black, owner: Ms Corra}
    ticket 18: {in: collection lane, make: Ford, colour: white, owner: the vicar}
  blower:
    north blower: {in: drying bay, spinning: false, percent: 40}
    south blower: {in: wash bay, spinning: false, percent: 20}
    exit blower: {in: collection lane, spinning: true, percent: 60}
  drum:
    D1: {contents: shampoo, litres: 8}
    D2: {contents: wheel acid, litres: 35}
    D3: {contents: screenwash, litres: 14}
skills:
  roll_to: {wordings: ["roll to the {spot}", "take up station at the {spot}", "go to {spot}"], arguments: {spot: spot}, gist: driving}
  tow: {wordings: ["dolly {car} to the {spot}", "tow {car} into the {spot}", "reposition {car} at {spot}"], arguments: {car: car, spot: spot}, gist: moving cars}
  wash: {wordings: ["run the {programme} wash on {car}", "shampoo {car} on programme {programme}", "give {car} a {programme} cycle"], arguments: {car: car, programme: [basic, deluxe]}, gist: washing cars}
  rinse: {wordings: ["rinse {car}", "apply clear water to {car}", "do an osmosis pass over {car}"], arguments: {car: car}, gist: rinsing}
  wax: {wordings: ["apply carnauba to {car}", "wax {car}", "lay gloss sealant on {car}"], arguments: {car: car}, gist: waxing}
  vacuum: {wordings: ["extract cabin debris from {car}", "vacuum {car}", "suction the interior of {car}"], arguments: {car: car}, gist: vacuuming}
  squeegee: {wordings: ["squeegee the {spot}", "push standing water out of the {spot}", "blade the floor of the {spot}"], arguments: {spot: spot}, gist: clearing floors}
  shutter: {wordings: ["drive the {spot} shutter {way}", "roll the door of the {spot} {way}", "send {way} to the shutter motor at {spot}"], arguments: {spot: spot, way: [up, down]}, gist: working shutters}
  enable: {wordings: ["enable the {blower}", "spin up the {blower}", "start the {blower} motor"], arguments: {blower: blower}, gist: starting blowers}
  disable: {wordings: ["disable the {blower}", "spin down the {blower}", "halt the {blower} motor"], arguments: {blower: blower}, gist: stopping blowers}
  duty: {wordings: ["set {blower} duty to {percent} percent", "trim the {blower} inverter to {percent}", "select output {percent} for the {blower}"], arguments: {blower: blower, percent: {from: 10, to: 100}}, gist: setting blower power}
  replenish: {wordings: ["replenish {drum}", "pump bulk stock into {drum}", "fill {drum} to the mark"], arguments: {drum: drum}, gist: refilling}
  dump: {wordings: ["dump {drum} to waste", "discard the contents of {drum}", "void {drum} into the interceptor"], arguments: {drum: drum}, gist: discarding chemicals}
matches:
  German cars: {kind: car, fits: [ticket 15, ticket 17]}
  Japanese cars: {kind: car, fits: [ticket 14, ticket 16]}
  Ferrari: {kind: car, fits: []}
requests:
  - ["Ticket 14 gets the deluxe, she's back for it at three.", "wash(ticket 14 | deluxe)"]
  - ["Run the hoover round ticket 16, I'll see to the windows.", "vacuum(ticket 16)"]
  - ["D2's gone off, pour the lot away.", "dump(D2)"]
  - ["catch me on the forecourt bro", "roll_to(forecourt)"]
  - ["Put a showroom shine on ticket 18, it's doing a wedding Saturday.", "wax(ticket 18)"]
  - ["Shove ticket 15 in the drying bay so it can drip for a bit.", "tow(ticket 15 | drying bay)"]
  - ["Brim D1 so we last the weekend.", "replenish(D1)"]
  - ["Ticket 15 still has suds all down one side.", "rinse(ticket 15)"]
  - ["Customer is complaining, is much dog hair on seats of ticket 17.", "vacuum(ticket 17)"]
  - ["I'm ankle deep in water in the wash bay.", "squeegee(wash bay)"]
  - ["We're nearly out of shampoo.", "replenish(D1)"]
  - ["Can't hear myself think over that exit blower, I need it silent.", "disable(exit blower)"]
  - ["Leaves keep blowing in through the wash bay's open door.", "shutter(wash bay | down)"]
  - ["North blower, full blast.", "enable(north blower); duty(north blower | 100)"]
  - ["Could I get the south blower blowing at half power?", "enable(south blower); duty(south blower | 50)"]
  - ["Have the fan in the drying bay run at 75.", "enable(north blower); duty(north blower | 75)"]
  - ["i want air coming out the wash bay blower at thirty percent", "enable(south blower); duty(south blower | 30)"]
  - ["Exit blower, full blast.", "duty(exit blower | 100)"]
  - ["Black cars all get waxed.", "wax(all car (with colour = black))"]
  - ["Basic wash for both on the forecourt.", "wash(all car (from forecourt) | basic)"]
  - ["Top up any drum that's under fifteen litres.", "replenish(all drum (with litres < 15))"]
  - ["Vac everything apart from the Ford and the Honda.", "vacuum(all car (not ticket 18) (not ticket 16))"]
  - ["Fill the emptiest drum.", "replenish(drum (with litres lowest))"]
  - ["Whatever's still spinning, shut it off.", "disable(all blower (with spinning = true))"]
  - ["The German cars are booked for deluxe.", "wash(all German cars | deluxe)"]
  - ["Line up the Japanese cars in the collection lane.", "tow(all Japanese cars | collection lane)"]
  - ["Hoover the Beemer.", "vacuum(ticket 15)"]
  - ["Hello, I'm Mrs Oddie, could you bring my car to the collection lane?", "tow(ticket 14 | collection lane)"]
  - ["Start the blower in the bay where Ms Corra's motor is.", "enable(north blower)"]
  - ["More windscreen fluid in its drum, please.", "replenish(D3)"]
  - ["Head over to wherever the clergyman's car is parked.", "roll_to(collection lane)"]
  - ["Red one into the wash bay, shut the door there, basic wash.", "tow(ticket 16 | wash bay); shutter(wash bay | down); wash(ticket 16 | basic)"]
  - ["Open the drying bay and switch its fan on.", "shutter(drying bay | up); enable(north blower)"]
  - ["Rinse the doctor's car, wax it, and hoover out the vicar's.", "rinse(ticket 15); wax(ticket 15); vacuum(ticket 18)"]
  - ["Drums all topped up and the forecourt squeegeed, yeah?", "replenish(all drum); squeegee(forecourt)"]
  - ["Chuck the wheel acid, refill that drum, then come to the wash bay.", "dump(D2); replenish(D2); roll_to(wash bay)"]
  - ["Wax the Audi, but first knock twenty off the exit blower.", "duty(exit blower | 40); wax(ticket 17)"]
  - ["so rinse whats on the forecourt then the ford goes in the wash bay then vac the toyota then exit blower off", "rinse(all car (from forecourt)); tow(ticket 18 | wash bay); vacuum(ticket 14); disable(exit blower)"]
  - ["Move the BMW to the forecourt and squeegee the bay it came out of.", "tow(ticket 15 | forecourt); squeegee(wash bay)"]
  - ["If the wash bay's got no car in it, pull ticket 14 in.", "if no car (from wash bay): tow(ticket 14 | wash bay)"]
  - ["Ten litres or less in D3, refill it. Otherwise do D1.", "if D3 (with litres <= 10): replenish(D3); else: replenish(D1)"]
  - ["In case the drying bay shutter is down, open it.", "if drying bay (with shutter = down): shutter(drying bay | up)"]
  - ["Knock the dent out of the Honda's door.", "no skill for repairing dents"]
  - ["Deluxe on ticket 17 and take her card payment.", "no skill for taking payments"]
  - ["Rinse ticket 15 ten minutes from now.", "no skill for waiting"]
  - ["Wax the Ferrari.", "wax(Ferrari)"]
  - ["Which cars are on the forecourt?", "question which: car (from forecourt)"]
  - ["Don't you dare wax the Toyota.", "remark"]
