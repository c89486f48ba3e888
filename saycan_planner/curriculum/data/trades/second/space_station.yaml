# Model-written.
about: A free-flying robot that handles cargo and equipment inside a space station.
robot: {module: Node 1, holding: null, battery: 58}
things:
  module:
    Node 1: {use: dining, hatch: open}
    Node 2: {use: sleeping, hatch: open}
    Node 3: {use: exercise, hatch: open}
    Lab: {use: science, hatch: closed}
    Airlock: {use: spacewalks, hatch: closed}
  bag:
    CTB-1041: {module: Node 1, contents: tortillas, mass_kg: 4, tethered: true}
    CTB-1177: {module: Airlock, contents: wrenches, mass_kg: 14, tethered: false}
    CTB-2203: {module: Node 2, contents: socks, mass_kg: 2, tethered: false}
    CTB-2310: {module: Lab, contents: blood samples, mass_kg: 3, tethered: true}
    CTB-3008: {module: Node 1, contents: dried apricots, mass_kg: 6, tethered: false}
    CTB-3555: {module: Node 3, contents: shirts, mass_kg: 5, tethered: true}
  fan:
    IMV-A: {module: Node 2, active: false, rpm: 2000}
    IMV-B: {module: Lab, active: true, rpm: 4000}
    IMV-C: {module: Node 3, active: false, rpm: 3000}
skills:
  translate: {wordings: ["translate to {module}", "free-fly to {module}", "take up station-keeping in {module}"], arguments: {module: module}, gist: flying}
  transfer: {wordings: ["transfer {bag} to {module}", "restow {bag} in {module}", "ferry {bag} into {module}"], arguments: {bag: bag, module: module}, gist: carrying bags}
  restrain: {wordings: ["restrain {bag}", "mate the tether of {bag}", "bungee {bag} to the rack"], arguments: {bag: bag}, gist: tethering}
  unrestrain: {wordings: ["unrestrain {bag}", "demate the tether of {bag}", "unhook {bag} from the rack"], arguments: {bag: bag}, gist: untethering}
  jettison: {wordings: ["jettison {bag}", "eject {bag} overboard", "release {bag} for destructive re-entry"], arguments: {bag: bag}, gist: jettisoning}
  hatch: {wordings: ["configure the {module} hatch {position}", "crank the hatch of {module} to {position}", "command hatch state {position} at {module}"], arguments: {module: module, position: [open, closed]}, gist: working hatches}
  biocide: {wordings: ["apply biocide wipes to {module}", "disinfect the surfaces of {module}", "perform microbial cleaning in {module}"], arguments: {module: module}, gist: disinfecting}
  survey: {wordings: ["perform a photo survey of {module}", "capture imagery of {module}", "document {module} on camera"], arguments: {module: module}, gist: photographing}
  activate: {wordings: ["activate {fan}", "apply bus power to {fan}", "bring {fan} online"], arguments: {fan: fan}, gist: starting fans}
  safe: {wordings: ["safe {fan}", "remove bus power from {fan}", "take {fan} offline"], arguments: {fan: fan}, gist: stopping fans}
  set_rate: {wordings: ["command {fan} to {rpm} rpm", "load speed value {rpm} into {fan}", "set the rate of {fan} at {rpm}"], arguments: {fan: fan, rpm: {from: 1000, to: 8000}}, gist: setting fan speed}
  swap_filter: {wordings: ["remove and replace the filter of {fan}", "fit a fresh HEPA element to {fan}", "change out the {fan} filter"], arguments: {fan: fan}, gist: changing filters}
matches:
  food: {kind: bag, fits: [CTB-1041, CTB-3008]}
  clothing: {kind: bag, fits: [CTB-2203, CTB-3555]}
  guitar: {kind: bag, fits: []}
requests:
  - ["CTB-2203 is beyond saving. Space it.", "jettison(CTB-2203)"]
  - ["Rendezvous with me in the Lab, I'm finishing a call.", "translate(Lab)"]
  - ["Reboost is at 14:20 GMT, so lash down CTB-1177.", "restrain(CTB-1177)"]
  - ["Grab some snaps of Node 3 so the ground can study them overnight.", "survey(Node 3)"]
  - ["Button up Node 2. Don't worry about the leak check, I have that.", "hatch(Node 2 | closed)"]
  - ["Give Node 1 a spring clean, the new crew docks Thursday.", "biocide(Node 1)"]
  - ["Float CTB-2310 over to the Airlock, no need to look inside.", "transfer(CTB-2310 | Airlock)"]
  - ["CTB-3008 keeps drifting into my face.", "restrain(CTB-3008)"]
  - ["We have mould growing on the walls in Node 3.", "biocide(Node 3)"]
  - ["IMV-B's filter is solid with lint.", "swap_filter(IMV-B)"]
  - ["Air is not moving at all in Node 2, I wake with headache.", "activate(IMV-A)"]
  - ["Mission control has no pictures of the Airlock and they need some.", "survey(Airlock)"]
  - ["I'm in the Lab with a stuck bolt and nothing to turn it with.", "transfer(CTB-1177 | Lab)"]
  - ["Desired config is IMV-A running, 3500 rpm.", "activate(IMV-A); set_rate(IMV-A | 3500)"]
  - ["Get the gym fan whirring at six thousand.", "activate(IMV-C); set_rate(IMV-C | 6000)"]
  - ["I'd sleep better with the Node 2 fan ticking over at 1500.", "activate(IMV-A); set_rate(IMV-A | 1500)"]
  - ["Blow IMV-C at five hundred above its present setting.", "activate(IMV-C); set_rate(IMV-C | 3500)"]
  - ["Desired config is IMV-B running, 5000 rpm.", "set_rate(IMV-B | 5000)"]
  - ["Tie down whatever's floating loose.", "restrain(all bag (with tethered = false))"]
  - ["Both bags in Node 1 are go for transfer to the Lab.", "transfer(all bag (from Node 1) | Lab)"]
  - ["Wipe down every module except the Lab and the Airlock.", "biocide(all module (not Lab) (not Airlock))"]
  - ["The most massive bag goes to Node 3.", "transfer(bag (with mass_kg highest) | Node 3)"]
  - ["Idle fans get new filters.", "swap_filter(all fan (with active = false))"]
  - ["Anything lighter than five kilos, put in Node 2.", "transfer(all bag (with mass_kg < 5) | Node 2)"]
  - ["Gather all the food in Node 3.", "transfer(all food | Node 3)"]
  - ["All clothing overboard, we've no laundry up here.", "jettison(all clothing)"]
  - ["Clip down the dried fruit.", "restrain(CTB-3008)"]
  - ["Fly to where we work out.", "translate(Node 3)"]
  - ["Shut off the fan in the module with the blood samples.", "safe(IMV-B)"]
  - ["Tool bag to the crew bedrooms, please.", "transfer(CTB-1177 | Node 2)"]
  - ["Close the hatch on the module IMV-C ventilates.", "hatch(Node 3 | closed)"]
  - ["Shirts to Node 2, strap them down, and start the fan there.", "transfer(CTB-3555 | Node 2); restrain(CTB-3555); activate(IMV-A)"]
  - ["Open the Lab, photograph it, and give its fan a new filter.", "hatch(Lab | open); survey(Lab); swap_filter(IMV-B)"]
  - ["Secure all loose bags, then hold position in the Airlock.", "restrain(all bag (with tethered = false)); translate(Airlock)"]
  - ["uh toss the socks overboard and disinfect the module they were in", "jettison(CTB-2203); biocide(Node 2)"]
  - ["Prior to imaging Node 1, halve IMV-B's speed.", "set_rate(IMV-B | 2000); survey(Node 1)"]
  - ["Four items: tortillas to the gym, IMV-B off, Airlock open, wrenches tethered.", "transfer(CTB-1041 | Node 3); safe(IMV-B); hatch(Airlock | open); restrain(CTB-1177)"]
  - ["Cut the samples loose, and shut any open hatches.", "unrestrain(CTB-2310); hatch(all module (with hatch = open) | closed)"]
  - ["Scrub the workout module and take its picture, then come to Node 2.", "biocide(Node 3); survey(Node 3); translate(Node 2)"]
  - ["If IMV-A is active, stop it; if not, change its filter.", "if IMV-A (with active = true): safe(IMV-A); else: swap_filter(IMV-A)"]
  - ["On condition that no bags remain in the Airlock, wipe it down and close it.", "if no bag (from Airlock): biocide(Airlock); if no bag (from Airlock): hatch(Airlock | closed)"]
  - ["CTB-3555 over four kilos? If so take it to Node 1.", "if CTB-3555 (with mass_kg > 4): transfer(CTB-3555 | Node 1)"]
  - ["Raise our orbit by two kilometres.", "no skill for raising the orbit"]
  - ["Bring the tortillas to Node 2 and heat them up.", "no skill for heating food"]
  - ["Stand by for ninety minutes, then activate IMV-C.", "no skill for waiting"]
  - ["Could you bring the guitar to Node 1?", "transfer(guitar | Node 1)"]
  - ["Anyone know where the socks ended up?", "question where: CTB-2203"]
  - ["New flight rule: always keep out of Node 2 during crew sleep.", "preference"]
