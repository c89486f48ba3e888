# Model-written.
about: A caretaker robot that looks after the rooms, air handling and waste of an office building.
robot: {at: Lobby, holding: null, battery: 54}
things:
  room:
    Lobby: {tenant: null, locked: false, floor: tile}
    Suite 110: {tenant: accountants, locked: true, floor: carpet}
    Suite 204: {tenant: architects, locked: false, floor: oak}
    Suite 310: {tenant: solicitors, locked: true, floor: carpet}
    Plant Room: {tenant: null, locked: true, floor: concrete}
  air handler:
    AHU-1: {serves: Suite 110, running: true, setpoint_c: 21}
    AHU-2: {serves: Suite 204, running: false, setpoint_c: 18}
    AHU-3: {serves: Suite 310, running: false, setpoint_c: 24}
  bin:
    bin W1: {location: Lobby, stream: glass, fill_pct: 95}
    bin W2: {location: Suite 204, stream: food, fill_pct: 60}
    bin W3: {location: Suite 310, stream: paper, fill_pct: 30}
  supply:
    bleach: {location: Plant Room}
    floor detergent: {location: Lobby}
    LED tubes: {location: Plant Room}
    screwdriver: {location: Suite 204}
    pipe wrench: {location: Plant Room}
skills:
  go: {wordings: ["proceed to {room}", "navigate to waypoint {room}", "relocate base to {room}"], arguments: {room: room}, gist: driving}
  collect: {wordings: ["acquire the {supply}", "load {supply} into the gripper", "pick up {supply}"], arguments: {supply: supply}, gist: picking up}
  deliver: {wordings: ["deposit the {supply} in {room}", "convey {supply} to {room}", "supply {room} with the {supply}"], arguments: {supply: supply, room: room}, gist: delivering}
  lock: {wordings: ["energise the maglock of {room}", "throw the bolt on {room}", "set {room} access to secured"], arguments: {room: room}, gist: locking}
  unlock: {wordings: ["de-energise the maglock of {room}", "withdraw the bolt on {room}", "set {room} access to free"], arguments: {room: room}, gist: unlocking}
  vacuum: {wordings: ["run a suction pass in {room}", "vacuum {room}", "extract floor dust from {room}"], arguments: {room: room}, gist: vacuuming}
  enable: {wordings: ["enable {unit}", "issue a run command to {unit}", "bring {unit} online"], arguments: {unit: air handler}, gist: starting air handlers}
  disable: {wordings: ["inhibit {unit}", "issue a stop command to {unit}", "take {unit} offline"], arguments: {unit: air handler}, gist: stopping air handlers}
  setpoint: {wordings: ["write setpoint {degrees} to {unit}", "trim {unit} to {degrees} degrees", "set {unit} supply air to {degrees} C"], arguments: {unit: air handler, degrees: {from: 15, to: 28}}, gist: setting temperature}
  empty: {wordings: ["decant {bin}", "tip {bin} into the skip", "empty out {bin}"], arguments: {bin: bin}, gist: emptying bins}
  shred: {wordings: ["cross-cut the contents of {bin}", "shred what is in {bin}", "run secure destruction on {bin}"], arguments: {bin: bin}, gist: shredding}
  sign: {wordings: ["post a {notice} notice at {room}", "placard {room} as {notice}", "display the {notice} sign in {room}"], arguments: {room: room, notice: [wet floor, closed, reserved]}, gist: putting up signs}
matches:
  cleaning products: {kind: supply, fits: [bleach, floor detergent]}
  hand tools: {kind: supply, fits: [screwdriver, pipe wrench]}
  stepladder: {kind: supply, fits: []}
requests:
  - ["Run the hoover round Suite 110, their clients arrive at ten.", "vacuum(Suite 110)"]
  - ["Wait for me in the Plant Room, I'm just parking the van.", "go(Plant Room)"]
  - ["Make confetti of the papers in W3 so nobody can ever read them.", "shred(bin W3)"]
  - ["Kill AHU-1 so the engineer can change its belt.", "disable(AHU-1)"]
  - ["Buzz the decorators into 310, I'll sign them in myself.", "unlock(Suite 310)"]
  - ["Don't bother mopping, just get the rubbish out of W2.", "empty(bin W2)"]
  - ["We've bagged the Lobby for drinks at six, so stick a reserved card up there now.", "sign(Lobby | reserved)"]
  - ["Bottles are spilling over the top of the bin by the front entrance in the Lobby.", "empty(bin W1)"]
  - ["Hello, I am from accountants, I stand outside our office and door is not letting me in", "unlock(Suite 110)"]
  - ["The solicitors' carpet is covered in crumbs and fluff.", "vacuum(Suite 310)"]
  - ["The architects have all gone home and anybody could walk straight into their office.", "lock(Suite 204)"]
  - ["The Lobby tiles are soaking and there's nothing up to warn people.", "sign(Lobby | wet floor)"]
  - ["Plumber in Suite 310 can't get any further without the pipe wrench.", "deliver(pipe wrench | Suite 310)"]
  - ["I want AHU-2 blowing at 22.", "enable(AHU-2); setpoint(AHU-2 | 22)"]
  - ["The solicitors would like their air con running at twenty degrees.", "enable(AHU-3); setpoint(AHU-3 | 20)"]
  - ["get some 25 degree air going in 204", "enable(AHU-2); setpoint(AHU-2 | 25)"]
  - ["Have AHU-3 working, five degrees cooler than it's set now.", "enable(AHU-3); setpoint(AHU-3 | 19)"]
  - ["The accountants would like their air con running at 23.", "setpoint(AHU-1 | 23)"]
  - ["Hoover anywhere that's carpeted.", "vacuum(all room (with floor = carpet))"]
  - ["Whatever bins are over half full, dump them.", "empty(all bin (with fill_pct > 50))"]
  - ["Open up every room bar the Plant Room.", "unlock(all room (not Plant Room))"]
  - ["AHU-1 is fine as it is. Put the rest on a setpoint of 19.", "setpoint(all air handler (not AHU-1) | 19)"]
  - ["You've only time for one bin, so tip the fullest.", "empty(bin (with fill_pct highest))"]
  - ["The cleaners want the cleaning products up in Suite 110.", "deliver(all cleaning products | Suite 110)"]
  - ["Hand tools to the Lobby, ta.", "deliver(all hand tools | Lobby)"]
  - ["Start both of the air handlers that are sitting idle.", "enable(all air handler (with running = false))"]
  - ["Food waste needs tipping.", "empty(bin W2)"]
  - ["Secure the office with the wooden floor.", "lock(Suite 204)"]
  - ["Switch on the unit that feeds the room where the paper bin is.", "enable(AHU-3)"]
  - ["Could the spare light bulbs go up to the lawyers?", "deliver(LED tubes | Suite 310)"]
  - ["Pop along to whichever suite AHU-1 supplies.", "go(Suite 110)"]
  - ["Vac the architects' place, empty the bin in there and lock up behind you.", "vacuum(Suite 204); empty(bin W2); lock(Suite 204)"]
  - ["Suite 110's being refitted: turn its ventilation off and put a closed sign on it.", "disable(AHU-1); sign(Suite 110 | closed)"]
  - ["bleach to 204 then all the bins emptied then back to the lobby with you", "deliver(bleach | Suite 204); empty(all bin); go(Lobby)"]
  - ["Shred the solicitors' waste paper, and after that start their air handler.", "shred(bin W3); enable(AHU-3)"]
  - ["Right, unlock the Plant Room for the lift man, and the glass recycling wants emptying too.", "unlock(Plant Room); empty(bin W1)"]
  - ["Take the screwdriver down to the Lobby and give the floor there a hoover.", "deliver(screwdriver | Lobby); vacuum(Lobby)"]
  - ["Closing time. Stop any air handler that's on, lock all the rooms, and hang the closed notice in the Lobby.", "disable(all air handler (with running = true)); lock(all room); sign(Lobby | closed)"]
  - ["Mark 310 as reserved, knock AHU-1 down two degrees and grab the detergent.", "sign(Suite 310 | reserved); setpoint(AHU-1 | 19); collect(floor detergent)"]
  - ["Should the Plant Room turn out to be unlocked, lock it.", "if Plant Room (with locked = false): lock(Plant Room)"]
  - ["Empty W2 if it's past 75 percent, otherwise hoover the Lobby.", "if bin W2 (with fill_pct > 75): empty(bin W2); else: vacuum(Lobby)"]
  - ["If none of the air handlers is running, start AHU-2.", "if no air handler (with running = true): enable(AHU-2)"]
  - ["Unblock the toilet in Suite 204.", "no skill for unblocking toilets"]
  - ["Hoover the Lobby and wash its windows.", "no skill for washing windows"]
  - ["Give them another forty minutes and then lock 204.", "no skill for waiting"]
  - ["Bring the stepladder to Suite 110.", "deliver(stepladder | Suite 110)"]
  - ["Is the architects' air con on at the moment?", "question state: AHU-2"]
  - ["As a rule, never shred anything without asking me first.", "preference"]
