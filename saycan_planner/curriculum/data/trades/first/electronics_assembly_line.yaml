# Model-written and model-labelled.
about: A factory robot that solders, programs and tests circuit boards on an assembly line.
robot: {cell: SMT Cell, holding: null, battery: 90}
things:
  workcell: {SMT Cell: {}, Rework Bench: {}, Test Bay: {}}
  board:
    PCB-101: {cell: SMT Cell, product: motor driver, defects: 0}
    PCB-102: {cell: Rework Bench, product: power supply, defects: 5}
    PCB-205: {cell: Test Bay, product: Bluetooth module, defects: 1}
    PCB-310: {cell: Test Bay, product: Wi-Fi router, defects: 0}
  component:
    10k resistor: {cell: SMT Cell, stock: 900}
    47uF capacitor: {cell: SMT Cell, stock: 120}
    green LED: {cell: Rework Bench, stock: 35}
    USB-C connector: {cell: Rework Bench, stock: 8}
  conveyor:
    Infeed Belt: {cell: SMT Cell, running: true, speed: 40}
    Outfeed Belt: {cell: Test Bay, running: false, speed: 20}
skills:
  solder: {wordings: ["solder the {component} onto {board}", "fit {board} with a {component}", "mount {component} on {board}"], arguments: {component: component, board: board}, gist: soldering}
  desolder: {wordings: ["desolder the {component} from {board}", "strip {board} of its {component}", "remove {component} from {board}"], arguments: {component: component, board: board}, gist: desoldering}
  test: {wordings: ["run an electrical test on {board}", "test {board}", "put {board} through the test fixture"], arguments: {board: board}, gist: testing}
  flash: {wordings: ["flash {board} with {image} firmware", "load the {image} image onto {board}", "program {board} using the {image} build"], arguments: {board: board, image: [production, debug, bootloader]}, gist: flashing firmware}
  clean: {wordings: ["clean {board}", "wash the flux off {board}", "wipe {board} with isopropanol"], arguments: {board: board}, gist: cleaning boards}
  transfer: {wordings: ["transfer {board} to the {workcell}", "carry {board} over to {workcell}", "supply {workcell} with {board}"], arguments: {board: board, workcell: workcell}, gist: carrying boards}
  scrap: {wordings: ["scrap {board}", "put {board} in the e-waste crusher", "write off {board}"], arguments: {board: board}, gist: scrapping}
  start: {wordings: ["start the {conveyor}", "switch on {conveyor}", "set the {conveyor} moving"], arguments: {conveyor: conveyor}, gist: starting conveyors}
  halt: {wordings: ["halt the {conveyor}", "switch off {conveyor}", "bring the {conveyor} to a stop"], arguments: {conveyor: conveyor}, gist: halting conveyors}
  set_speed: {wordings: ["set {conveyor} speed to {rate}", "adjust the {conveyor} to {rate} cm per minute", "select rate {rate} on {conveyor}"], arguments: {conveyor: conveyor, rate: {from: 5, to: 120}}, gist: setting belt speed}
matches:
  wireless boards: {kind: board, fits: [PCB-205, PCB-310]}
  crystal oscillator: {kind: component, fits: []}
requests:
  - ["Tack a green LED onto PCB-101.", "solder(green LED | PCB-101)"]
  - ["Lift the 47uF capacitor off PCB-102.", "desolder(47uF capacitor | PCB-102)"]
  - ["pcb-310, bed of nails, see if it passes", "test(PCB-310)"]
  - ["Deflux PCB-205.", "clean(PCB-205)"]
  - ["Junk PCB-102.", "scrap(PCB-102)"]
  - ["Get the Outfeed Belt rolling.", "start(Outfeed Belt)"]
  - ["Freeze the Infeed Belt!", "halt(Infeed Belt)"]
  - ["Go over to SMT, pick PCB-101 up and walk it to the Test Bay.", "transfer(PCB-101 | Test Bay)"]
  - ["PCB-310 can't ship without its USB-C connector.", "solder(USB-C connector | PCB-310)"]
  - ["There's sticky brown gunk round all the joints on PCB-101.", "clean(PCB-101)"]
  - ["My sleeve's caught in the Infeed Belt!", "halt(Infeed Belt)"]
  - ["PCB-102 is charred through, beyond economic repair, no point keeping it.", "scrap(PCB-102)"]
  - ["The tech at the Rework Bench is sat idle waiting for PCB-205.", "transfer(PCB-205 | Rework Bench)"]
  - ["QA won't sign off PCB-101 without electrical results.", "test(PCB-101)"]
  - ["Finished units are piling up because the Outfeed Belt is standing still.", "start(Outfeed Belt)"]
  - ["According to the BOM there shouldn't be a 10k resistor on PCB-205, and yet there it is.", "desolder(10k resistor | PCB-205)"]
  - ["Test the PSU.", "test(PCB-102)"]
  - ["Solder the electrolytic cap to the motor driver board.", "solder(47uF capacitor | PCB-101)"]
  - ["Give the board on the Rework Bench an IPA wipe.", "clean(PCB-102)"]
  - ["stop the belt in the smt cell", "halt(Infeed Belt)"]
  - ["The router's little green light has to come off.", "desolder(green LED | PCB-310)"]
  - ["Halve the infeed speed.", "set_speed(Infeed Belt | 20)"]
  - ["Let's have the outfeed going, at 35.", "start(Outfeed Belt); set_speed(Outfeed Belt | 35)"]
  - ["Burn prod firmware to 310.", "flash(PCB-310 | production)"]
  - ["p c b two oh five needs the debugging build on it", "flash(PCB-205 | debug)"]
  - ["End of shift, stop both conveyors.", "halt(all conveyor)"]
  - ["Boards with any defects at all go to the Rework Bench.", "transfer(all board (with defects > 0) | Rework Bench)"]
  - ["Pull three boards at random and test them.", "test(3 board)"]
  - ["Bootloader on every board other than PCB-102.", "flash(all board (not PCB-102) | bootloader)"]
  - ["Scrap the board with the worst defect count.", "scrap(board (with defects highest))"]
  - ["All of the wireless boards need retesting.", "test(all wireless boards)"]
  - ["On PCB-102, take the old capacitor off, solder a new one on, clean it and test it.", "desolder(47uF capacitor | PCB-102); solder(47uF capacitor | PCB-102); clean(PCB-102); test(PCB-102)"]
  - ["Prior to scrapping PCB-205, salvage its USB-C connector.", "desolder(USB-C connector | PCB-205); scrap(PCB-205)"]
  - ["Resistor onto 101. Sorry, misread the traveller, onto 310.", "solder(10k resistor | PCB-310)"]
  - ["Wash 205 and 310, then send them to SMT.", "clean(PCB-205); clean(PCB-310); transfer(PCB-205 | SMT Cell); transfer(PCB-310 | SMT Cell)"]
  - ["infeed off outfeed on", "halt(Infeed Belt); start(Outfeed Belt)"]
  - ["More than three defects on PCB-102 means scrap it; otherwise it goes to the Test Bay.", "if PCB-102 (with defects > 3): scrap(PCB-102); else: transfer(PCB-102 | Test Bay)"]
  - ["Fit a USB-C to PCB-101, assuming we have at least five in stock.", "if USB-C connector (with stock >= 5): solder(USB-C connector | PCB-101)"]
  - ["If there isn't a single board in the Test Bay, bring PCB-101 there.", "if no board (from Test Bay): transfer(PCB-101 | Test Bay)"]
  - ["X-ray PCB-310 for voids.", "no skill for x-raying"]
  - ["Test PCB-101 and order more LEDs from the supplier.", "no skill for ordering parts"]
  - ["Halt the infeed each day at lunchtime.", "no skill for scheduling"]
  - ["Solder a crystal oscillator to PCB-205.", "solder(crystal oscillator | PCB-205)"]
  - ["What speed is the Infeed Belt at?", "question state: Infeed Belt"]
  - ["Anyone seen the Bluetooth module? Where is it?", "question where: PCB-205"]
  - ["Lovely soldering on PCB-310, textbook fillets.", "remark"]
  - ["New policy, no board ever gets scrapped without a supervisor's say-so.", "preference"]
  - ["Set the conveyor to 60.", "set_speed(which conveyor | 60)"]
