# Model-written and model-labelled.
about: A ward robot that brings supplies to bedsides and looks after the beds.
robot: {at: nurses station, holding: null, battery: 55}
things:
  room: {nurses station: {}, store room: {}, east bay: {}, side room: {}}
  bed:
    bed 1: {at: east bay, patient: hip replacement, angle: 20}
    bed 2: {at: east bay, patient: pneumonia, angle: 45}
    bed 7: {at: side room, patient: null, angle: 0}
  supply:
    wool blanket: {at: store room, expired: false}
    water jug: {at: nurses station, expired: false}
    gauze pack: {at: store room, expired: true}
    crepe bandage: {at: store room, expired: false}
    saline bag: {at: side room, expired: true}
    sick bowl: {at: store room, expired: false}
  curtain:
    blue curtain: {at: east bay, closed: false}
    green curtain: {at: side room, closed: true}
skills:
  go: {wordings: ["go to the {room}", "drive over to {room}", "report to {room}"], arguments: {room: room}, gist: driving}
  fetch: {wordings: ["pick up the {supply}", "collect {supply}", "load {supply} onto the tray"], arguments: {supply: supply}, gist: picking up}
  deliver: {wordings: ["deliver the {supply} to {bed}", "leave {supply} beside {bed}", "supply {bed} with the {supply}"], arguments: {supply: supply, bed: bed}, gist: delivering supplies}
  tilt: {wordings: ["tilt {bed} to {angle} degrees", "set the backrest of {bed} at {angle}", "incline {bed} to an angle of {angle}"], arguments: {bed: bed, angle: {from: 0, to: 70}}, gist: tilting beds}
  open: {wordings: ["open the {curtain}", "draw back {curtain}", "slide the {curtain} aside"], arguments: {curtain: curtain}, gist: opening curtains}
  close: {wordings: ["close the {curtain}", "pull {curtain} shut", "screen off with the {curtain}"], arguments: {curtain: curtain}, gist: closing curtains}
  disinfect: {wordings: ["disinfect {bed}", "wipe {bed} down with chlorine", "decontaminate {bed}"], arguments: {bed: bed}, gist: disinfecting beds}
  discard: {wordings: ["discard the {supply}", "put {supply} in clinical waste", "dispose of {supply}"], arguments: {supply: supply}, gist: discarding}
  page: {wordings: ["page the {staff}", "call for a {staff}", "send an alert to the duty {staff}"], arguments: {staff: [nurse, doctor, porter]}, gist: paging staff}
  charge: {wordings: ["charge the battery", "dock to charge", "recharge"], gist: charging}
matches:
  wound dressings: {kind: supply, fits: [gauze pack, crepe bandage], borderline: [saline bag]}
  crutches: {kind: supply, fits: []}
requests:
  - ["Run the crepe bandage over to bed 1, would you?", "deliver(crepe bandage | bed 1)"]
  - ["bin the gauze pack", "discard(gauze pack)"]
  - ["Give bed 7 a full antibacterial clean.", "disinfect(bed 7)"]
  - ["Bleep the doctor!", "page(doctor)"]
  - ["Please to make the green curtain not closed.", "open(green curtain)"]
  - ["Scoot along to the side room for me, love.", "go(side room)"]
  - ["Just get hold of the water jug for now.", "fetch(water jug)"]
  - ["Go in the store room, grab the sick bowl and take it to bed 2.", "deliver(sick bowl | bed 2)"]
  - ["The lady in bed 1 is shivering, she says she's freezing.", "deliver(wool blanket | bed 1)"]
  - ["Bed 2's parched and has nothing to drink.", "deliver(water jug | bed 2)"]
  - ["bed 1 here, I think I'm going to throw up", "deliver(sick bowl | bed 1)"]
  - ["I'm about to get undressed here in the east bay and everyone can see in.", "close(blue curtain)"]
  - ["Bed 7 is still covered in germs from the last patient and we've an admission on the way.", "disinfect(bed 7)"]
  - ["We could really do with a porter up here.", "page(porter)"]
  - ["You won't last the night shift on that battery.", "charge()"]
  - ["That saline bag is out of date, it belongs in the rubbish.", "discard(saline bag)"]
  - ["Emesis basin to the pneumonia patient.", "deliver(sick bowl | bed 2)"]
  - ["Sanitise the bed that nobody's in.", "disinfect(bed 7)"]
  - ["Can you open the drapes in the side room", "open(green curtain)"]
  - ["The hip replacement asked for the pitcher.", "deliver(water jug | bed 1)"]
  - ["Head to where the blanket is kept.", "go(store room)"]
  - ["Lay bed 2 completely flat.", "tilt(bed 2 | 0)"]
  - ["Bring the head of bed 1 up another fifteen degrees.", "tilt(bed 1 | 35)"]
  - ["sit bed 2 up at ninety", "tilt(bed 2 | 90)"]
  - ["Get me an RN, please.", "page(nurse)"]
  - ["Infection control want every bed disinfected.", "disinfect(all bed)"]
  - ["Anything past its expiry gets chucked.", "discard(all supply (with expired = true))"]
  - ["Take all the wound dressings to bed 1.", "deliver(all wound dressings | bed 1)"]
  - ["Everything in the store room apart from the gauze goes to bed 7.", "deliver(all supply (from store room) (not gauze pack) | bed 7)"]
  - ["Whichever bed is propped up highest, drop it to 30.", "tilt(bed (with angle highest) | 30)"]
  - ["Clean two of the beds, I don't mind which.", "disinfect(2 bed)"]
  - ["Wipe down bed 7, put the blanket by it and set it to 10 degrees.", "disinfect(bed 7); deliver(wool blanket | bed 7); tilt(bed 7 | 10)"]
  - ["Before you call the doctor, shut the blue curtain.", "close(blue curtain); page(doctor)"]
  - ["Water to bed 1, sorry, no, she's nil by mouth, to bed 2.", "deliver(water jug | bed 2)"]
  - ["Bed 2 needs the bowl and the bandage.", "deliver(sick bowl | bed 2); deliver(crepe bandage | bed 2)"]
  - ["throw out the saline then go plug yourself in", "discard(saline bag); charge()"]
  - ["If the gauze has expired, bin it. Otherwise it's for bed 1.", "if gauze pack (with expired = true): discard(gauze pack); else: deliver(gauze pack | bed 1)"]
  - ["Should bed 2 be lower than 30 degrees, raise it to 40 and tell the nurse to come.", "if bed 2 (with angle < 30): tilt(bed 2 | 40); if bed 2 (with angle < 30): page(nurse)"]
  - ["Call a porter if there are no supplies left in the store room.", "if no supply (from store room): page(porter)"]
  - ["Wheel bed 1 down to X-ray.", "no skill for moving beds"]
  - ["Take bed 2 the blanket and check his blood pressure.", "no skill for measuring blood pressure"]
  - ["Open the green curtain at seven tomorrow morning.", "no skill for waiting"]
  - ["Bring the crutches to bed 1.", "deliver(crutches | bed 1)"]
  - ["Where's the sick bowl got to?", "question where: sick bowl"]
  - ["How many of our supplies are out of date?", "question count: supply (with expired = true)"]
  - ["She was so pleased with the blanket you brought, thank you.", "remark"]
  - ["From now on, always close the curtain before you tilt a bed.", "preference"]
  - ["Put that bed in the east bay at 25 degrees.", "tilt(which bed (from east bay) | 25)"]
