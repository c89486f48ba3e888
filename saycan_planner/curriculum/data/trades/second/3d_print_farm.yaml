# Model-written.
about: A rail robot that tends the machines of a 3D print farm.
robot: {at: Rack Row, holding: null, battery: 83}
things:
  station: {Rack Row: {}, QC Table: {}, Dispatch: {}}
  printer:
    prn-01: {enclosed: true, spool: SP-RED, paused: false, hours: 1200}
    prn-02: {enclosed: false, spool: SP-BLK, paused: true, hours: 340}
    prn-03: {enclosed: true, spool: null, paused: false, hours: 2750}
  spool:
    SP-RED: {polymer: PLA, grams_left: 640}
    SP-BLK: {polymer: PETG, grams_left: 45}
    SP-WHT: {polymer: nylon, grams_left: 900}
  part:
    chess knight: {at: Rack Row, made_on: prn-01, warped: false, client: games shop}
    spur gear: {at: QC Table, made_on: prn-03, warped: true, client: robotics club}
    toy dinosaur: {at: Rack Row, made_on: prn-01, warped: true, client: museum}
    motor bracket: {at: QC Table, made_on: prn-02, warped: false, client: robotics club}
  dryer:
    DryBox East: {active: false, temp_c: 20, holds: SP-WHT}
    DryBox West: {active: true, temp_c: 45, holds: null}
skills:
  go: {wordings: ["slew to {station}", "run along the rail to {station}", "park the carriage at {station}"], arguments: {station: station}, gist: driving}
  carry: {wordings: ["shuttle the {part} to {station}", "hand off {part} at {station}", "forward {part} to {station}"], arguments: {part: part, station: station}, gist: carrying parts}
  pause: {wordings: ["assert feed hold on {printer}", "suspend the job on {printer}", "pause {printer}"], arguments: {printer: printer}, gist: pausing printers}
  resume: {wordings: ["clear feed hold on {printer}", "continue the job on {printer}", "unpause {printer}"], arguments: {printer: printer}, gist: resuming printers}
  load: {wordings: ["thread {spool} into {printer}", "mount {spool} on {printer}", "feed {printer} from {spool}"], arguments: {spool: spool, printer: printer}, gist: loading filament}
  tram: {wordings: ["tram the bed of {printer}", "run mesh levelling on {printer}", "level the build plate of {printer}"], arguments: {printer: printer}, gist: levelling beds}
  unclog: {wordings: ["cold-pull the hotend of {printer}", "purge the nozzle of {printer}", "clear the extruder path on {printer}"], arguments: {printer: printer}, gist: unclogging nozzles}
  finish: {wordings: ["post-process the {part} with a {process} pass", "apply finishing step {process} to {part}", "{process} the {part}"], arguments: {part: part, process: [sand, prime, polish]}, gist: finishing parts}
  activate: {wordings: ["enable the element of {dryer}", "activate {dryer}", "power up {dryer}"], arguments: {dryer: dryer}, gist: switching dryers on}
  deactivate: {wordings: ["inhibit the element of {dryer}", "deactivate {dryer}", "power down {dryer}"], arguments: {dryer: dryer}, gist: switching dryers off}
  set_temp: {wordings: ["write setpoint {degrees} C to {dryer}", "set the {dryer} thermostat to {degrees}", "target {degrees} degrees in {dryer}"], arguments: {dryer: dryer, degrees: {from: 30, to: 90}}, gist: setting temperatures}
  shred: {wordings: ["granulate the {part}", "reduce {part} to regrind", "shred {part}"], arguments: {part: part}, gist: shredding}
matches:
  playthings: {kind: part, fits: [chess knight, toy dinosaur]}
  mechanical components: {kind: part, fits: [spur gear, motor bracket]}
  phone case: {kind: part, fits: []}
requests:
  - ["The dino's a write-off, make confetti of it.", "shred(toy dinosaur)"]
  - ["Courier's here at 4 so hustle the bracket over to Dispatch.", "carry(motor bracket | Dispatch)"]
  - ["meet me by QC", "go(QC Table)"]
  - ["Freeze prn-01 where it is so I can drop the magnets in.", "pause(prn-01)"]
  - ["Let number two pick up where it left off. I'll keep an eye on the first layer.", "resume(prn-02)"]
  - ["Buff the knight till it shines, no primer though.", "finish(chess knight | polish)"]
  - ["Big order lands Monday, get prn-03's plate dead flat and true.", "tram(prn-03)"]
  - ["prn-01's extruder is clicking and nothing comes out, it's bunged up.", "unclog(prn-01)"]
  - ["The bed on prn-02 is way higher on the left than the right.", "tram(prn-02)"]
  - ["prn-02 is still sat on pause and it should be printing!", "resume(prn-02)"]
  - ["DryBox West is burning power with nothing inside.", "deactivate(DryBox West)"]
  - ["The packer at Dispatch can't close the order without the chess knight.", "carry(chess knight | Dispatch)"]
  - ["prn-03 has no filament and its next job calls for the nylon.", "load(SP-WHT | prn-03)"]
  - ["Have DryBox East baking at 70.", "activate(DryBox East); set_temp(DryBox East | 70)"]
  - ["Dry the nylon at eighty degrees.", "activate(DryBox East); set_temp(DryBox East | 80)"]
  - ["east box running at the same temp as west pls", "activate(DryBox East); set_temp(DryBox East | 45)"]
  - ["The dryer with SP-WHT in it ought to be heating at 65.", "activate(DryBox East); set_temp(DryBox East | 65)"]
  - ["Have DryBox West baking at 55.", "set_temp(DryBox West | 55)"]
  - ["Grind up anything that came out bent.", "shred(all part (with warped = true))"]
  - ["Everything for the robotics club ships, so over to Dispatch with it.", "carry(all part (with client = robotics club) | Dispatch)"]
  - ["Relevel the open-frame printers.", "tram(all printer (with enclosed = false))"]
  - ["Both dryers off.", "deactivate(all dryer)"]
  - ["Undercoat the parts, not the gear or the dinosaur.", "finish(all part (not spur gear) (not toy dinosaur) | prime)"]
  - ["Do a nozzle clean on the machine with the most hours.", "unclog(printer (with hours highest))"]
  - ["Playthings to the QC Table.", "carry(all playthings | QC Table)"]
  - ["Would you take some sandpaper to the mechanical components?", "finish(all mechanical components | sand)"]
  - ["Hold the printer that's running PLA.", "pause(prn-01)"]
  - ["The museum's piece gets a coat of primer.", "finish(toy dinosaur | prime)"]
  - ["Level whichever machine made the cog.", "tram(prn-03)"]
  - ["Put the PETG on the printer that has no spool.", "load(SP-BLK | prn-03)"]
  - ["Bring the little horse to QC.", "carry(chess knight | QC Table)"]
  - ["Shred the gear, then unblock and level the printer it came off.", "shred(spur gear); unclog(prn-03); tram(prn-03)"]
  - ["Stick the white spool on the paused printer and set it going again.", "load(SP-WHT | prn-02); resume(prn-02)"]
  - ["Sand the bracket, drop it at Dispatch, and turn the empty dryer off.", "finish(motor bracket | sand); carry(motor bracket | Dispatch); deactivate(DryBox West)"]
  - ["ok pause all the printers and then come to the table where the gear is", "pause(all printer); go(QC Table)"]
  - ["Whatever's on Rack Row goes to QC, and West wants to be five degrees hotter.", "carry(all part (from Rack Row) | QC Table); set_temp(DryBox West | 50)"]
  - ["Polish the games shop order once you've paused the printer that made it.", "pause(prn-01); finish(chess knight | polish)"]
  - ["todo: unclog 2, red spool onto 3, east dryer on, dinosaur in the shredder", "unclog(prn-02); load(SP-RED | prn-03); activate(DryBox East); shred(toy dinosaur)"]
  - ["I'd be grateful if you levelled the enclosed printers and afterwards ran the bracket back to where the knight is.", "tram(all printer (with enclosed = true)); carry(motor bracket | Rack Row)"]
  - ["If SP-BLK is down to less than 50 grams put SP-WHT on prn-02, else just resume prn-02.", "if SP-BLK (with grams_left < 50): load(SP-WHT | prn-02); else: resume(prn-02)"]
  - ["Bracket's for Dispatch as long as it isn't warped.", "if motor bracket (with warped = false): carry(motor bracket | Dispatch)"]
  - ["If none of the dryers is active, fire up East.", "if no dryer (with active = true): activate(DryBox East)"]
  - ["Design me a headphone stand in CAD.", "no skill for designing models"]
  - ["Pause prn-02 and order more black PETG.", "no skill for ordering filament"]
  - ["Shut DryBox West off six hours from now.", "no skill for waiting"]
  - ["Sand down the phone case.", "finish(phone case | sand)"]
  - ["What sort of things are you able to do round here?", "question skills"]
  - ["Nice, that knight came out gorgeous.", "remark"]
