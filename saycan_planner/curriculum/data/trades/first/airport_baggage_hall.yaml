# Model-written.
about: A porter robot that handles luggage and carousels in an airport baggage hall.
robot: {at: Sorting Area, holding: null, battery: 48}
moves: {what: bag, to: station}
things:
  station: {Sorting Area: {}, Lost Property: {}, Customs Desk: {}, Oversize Counter: {}, Transfer Chute: {}}
  bag:
    red suitcase: {at: Sorting Area, flight: BA212, kg: 23}
    black suitcase: {at: Sorting Area, flight: LH904, kg: 31}
    green rucksack: {at: Customs Desk, flight: BA212, kg: 9}
    golf bag: {at: Oversize Counter, flight: EK17, kg: 16}
    ski carrier: {at: Sorting Area, flight: LH904, kg: 12}
    cello case: {at: Lost Property, flight: AF88, kg: 14}
  carousel:
    Belt 1: {running: true, speed: 30}
    Belt 2: {running: false, speed: 20}
    Belt 3: {running: true, speed: 45}
skills:
  go: {wordings: ["go to {station}", "report to the {station}", "travel over to {station}"], arguments: {station: station}, gist: driving}
  lift: {wordings: ["pick up the {bag}", "lift {bag}", "take hold of the {bag}"], arguments: {bag: bag}, gist: picking up}
  put_down: {wordings: ["put down the {bag}", "set {bag} down", "let go of the {bag}"], arguments: {bag: bag}, gist: putting down}
  xray: {wordings: ["x-ray the {bag}", "screen {bag}", "run a security scan on {bag}"], arguments: {bag: bag}, gist: screening}
  tag: {wordings: ["tag the {bag} as {label}", "stick a {label} label on {bag}", "mark {bag} {label}"], arguments: {bag: bag, label: [fragile, heavy, priority]}, gist: tagging}
  start: {wordings: ["start {carousel}", "switch on {carousel}", "set {carousel} in motion"], arguments: {carousel: carousel}, gist: starting belts}
  stop: {wordings: ["stop {carousel}", "switch off {carousel}", "bring {carousel} to a halt"], arguments: {carousel: carousel}, gist: stopping belts}
  set_speed: {wordings: ["set the speed of {carousel} to {speed}", "adjust {carousel} to {speed} metres a minute", "select speed {speed} for {carousel}"], arguments: {carousel: carousel, speed: {from: 5, to: 60}}, gist: setting belt speed}
  destroy: {wordings: ["destroy the {bag}", "crush {bag}", "dispose of the {bag} permanently"], arguments: {bag: bag}, gist: destroying bags}
matches:
  sports equipment: {kind: bag, fits: [golf bag, ski carrier]}
  suitcase: {kind: bag, fits: [red suitcase, black suitcase]}
  pushchair: {kind: bag, fits: []}
requests:
  - ["Run the red suitcase over to Lost Property.", "move(red suitcase | Lost Property)"]
  - ["Fire up Belt 2.", "start(Belt 2)"]
  - ["belt 3 off NOW", "stop(Belt 3)"]
  - ["Put the green rucksack through the scanner, please.", "xray(green rucksack)"]
  - ["Hoist that black suitcase and keep hold of it.", "lift(black suitcase)"]
  - ["Get yourself along to the Customs Desk.", "go(Customs Desk)"]
  - ["Slap a priority sticker on the golf bag.", "tag(golf bag | priority)"]
  - ["Green rucksack's been signed off for disposal, so scrap it.", "destroy(green rucksack)"]
  - ["A kid's got his sleeve caught in Belt 1!", "stop(Belt 1)"]
  - ["Two hundred people are staring at Belt 2 and it isn't moving.", "start(Belt 2)"]
  - ["The officer at the Customs Desk is waiting for the black suitcase.", "move(black suitcase | Customs Desk)"]
  - ["Nothing on the cello case warns handlers that it's breakable.", "tag(cello case | fragile)"]
  - ["Somehow the red suitcase skipped security screening.", "xray(red suitcase)"]
  - ["That ski carrier belongs at the Oversize Counter, not here.", "move(ski carrier | Oversize Counter)"]
  - ["The loaders need a weight warning on the black suitcase or someone'll do their back in.", "tag(black suitcase | heavy)"]
  - ["Excuse me, I am at Customs Desk, I am missing my golf bag, I need it here", "move(golf bag | Customs Desk)"]
  - ["Backpack to the Transfer Chute.", "move(green rucksack | Transfer Chute)"]
  - ["Screen the piece that came off EK17.", "xray(golf bag)"]
  - ["The musical instrument should be taken to Oversize.", "move(cello case | Oversize Counter)"]
  - ["x-ray the one sitting in lost and found", "xray(cello case)"]
  - ["Drop the skis off where the golf clubs are.", "move(ski carrier | Oversize Counter)"]
  - ["Get Belt 2 going, at 35.", "start(Belt 2); set_speed(Belt 2 | 35)"]
  - ["Halve Belt 1's speed.", "set_speed(Belt 1 | 15)"]
  - ["Knock ten off the speed of the third carousel.", "set_speed(Belt 3 | 35)"]
  - ["Label the red case handle-with-care.", "tag(red suitcase | fragile)"]
  - ["Emergency, halt all the belts.", "stop(all carousel)"]
  - ["Anything over 20 kilos gets a heavy tag.", "tag(all bag (with kg > 20) | heavy)"]
  - ["Spot check: x-ray three bags at random.", "xray(3 bag)"]
  - ["Clear every bag in the Sorting Area to the Transfer Chute, other than the red suitcase.", "move(all bag (from Sorting Area) (not red suitcase) | Transfer Chute)"]
  - ["Lightest bag to Lost Property, please.", "move(bag (with kg lowest) | Lost Property)"]
  - ["Customs want all the sports equipment brought to their desk.", "move(all sports equipment | Customs Desk)"]
  - ["Scan the black suitcase, tag it priority, then send it to the Transfer Chute.", "xray(black suitcase); tag(black suitcase | priority); move(black suitcase | Transfer Chute)"]
  - ["Start Belt 2 once you've stopped Belt 1.", "stop(Belt 1); start(Belt 2)"]
  - ["golf bag to customs er no to lost property", "move(golf bag | Lost Property)"]
  - ["Go to Lost Property, pick up the cello case, carry it to the Sorting Area and put it down.", "move(cello case | Sorting Area)"]
  - ["Find the rucksack and the skis and x-ray them.", "xray(green rucksack); xray(ski carrier)"]
  - ["Only if the golf bag weighs more than 18 kg, mark it heavy.", "if golf bag (with kg > 18): tag(golf bag | heavy)"]
  - ["If Belt 3 is running slow it to 25, else start Belt 2.", "if Belt 3 (with running = true): set_speed(Belt 3 | 25); else: start(Belt 2)"]
  - ["If we've no bags from AF88, you can turn Belt 1 off.", "if no bag (with flight = AF88): stop(Belt 1)"]
  - ["Run Belt 1 backwards.", "no skill for reversing belts"]
  - ["X-ray the red suitcase and phone its owner.", "no skill for phoning"]
  - ["Start Belt 2 if the Dubai plane has landed.", "no skill for checking flight arrivals"]
  - ["Please bring my pushchair to the Oversize Counter.", "move(pushchair | Oversize Counter)"]
  - ["How many bags have we got off BA212?", "question count: bag (with flight = BA212)"]
  - ["What have you done so far this shift?", "question history"]
  - ["Oh thank you, I thought I'd never see my red suitcase again.", "remark"]
  - ["Remember for the future that Belt 3 must never go faster than 50.", "preference"]
  - ["Take the suitcase to Customs.", "move(which suitcase | Customs Desk)"]
