# Model-written and model-labelled.
about: A floor attendant robot that tidies a gym and looks after its machines.
robot: {in: reception, holding: null, battery: 38}
moves: {what: gear, to: area}
things:
  area: {reception: {}, weights room: {}, yoga studio: {}, cardio deck: {}}
  gear:
    red kettlebell: {in: yoga studio, kg: 16, damaged: false}
    hex dumbbell: {in: cardio deck, kg: 22, damaged: false}
    medicine ball: {in: weights room, kg: 6, damaged: false}
    purple mat: {in: weights room, kg: 1, damaged: true}
    skipping rope: {in: reception, kg: 0.3, damaged: true}
  machine:
    Treadmill 1: {in: cardio deck, powered: true, level: 8}
    Spin Bike: {in: cardio deck, powered: false, level: 1}
    Rower: {in: weights room, powered: true, level: 4}
  locker:
    Locker 7: {locked: true, contains: car keys}
    Locker 12: {locked: false, contains: laptop}
    Locker 30: {locked: true, contains: null}
skills:
  go: {wordings: ["go to the {area}", "roll over to {area}", "head for the {area}"], arguments: {area: area}, gist: driving}
  pick_up: {wordings: ["pick up the {gear}", "lift {gear}", "take hold of the {gear}"], arguments: {gear: gear}, gist: picking up}
  put_down: {wordings: ["put down the {gear}", "set {gear} on the floor", "let go of the {gear}"], arguments: {gear: gear}, gist: putting down}
  wipe: {wordings: ["wipe down the {machine}", "sanitise {machine}", "spray and dry the {machine}"], arguments: {machine: machine}, gist: wiping machines}
  power_on: {wordings: ["switch on the {machine}", "power {machine} up", "wake the {machine}"], arguments: {machine: machine}, gist: switching on}
  power_off: {wordings: ["switch off the {machine}", "power {machine} down", "put the {machine} to sleep"], arguments: {machine: machine}, gist: switching off}
  set_level: {wordings: ["set the {machine} to level {level}", "select intensity {level} on {machine}", "adjust {machine} to {level}"], arguments: {machine: machine, level: {from: 1, to: 20}}, gist: setting intensity}
  lock: {wordings: ["lock {locker}", "secure {locker}", "engage the bolt on {locker}"], arguments: {locker: locker}, gist: locking}
  unlock: {wordings: ["unlock {locker}", "release {locker}", "undo the bolt on {locker}"], arguments: {locker: locker}, gist: unlocking}
  scrap: {wordings: ["scrap the {gear} as {reason}", "throw out {gear}, logged as {reason}", "write off the {gear} for being {reason}"], arguments: {gear: gear, reason: [worn, broken, unhygienic]}, gist: scrapping gear}
matches:
  free weights: {kind: gear, fits: [red kettlebell, hex dumbbell], borderline: [medicine ball]}
  foam roller: {kind: gear, fits: []}
requests:
  - ["yo bring the medicine ball to the yoga studio", "move(medicine ball | yoga studio)"]
  - ["Run a cloth over Treadmill 1.", "wipe(Treadmill 1)"]
  - ["Can you boot up the Spin Bike for me?", "power_on(Spin Bike)"]
  - ["Rower off, thanks.", "power_off(Rower)"]
  - ["Sorry to bother you, would you mind locking up Locker 12?", "lock(Locker 12)"]
  - ["pop the lock on locker 30 bro", "unlock(Locker 30)"]
  - ["Just grab the skipping rope and hang on to it.", "pick_up(skipping rope)"]
  - ["Go to the cardio deck, get the hex dumbbell, take it to the weights room and drop it there.", "move(hex dumbbell | weights room)"]
  - ["Last guy left the Rower dripping in sweat. Gross.", "wipe(Rower)"]
  - ["That kettlebell belongs in the weights room, not where people are doing downward dog.", "move(red kettlebell | weights room)"]
  - ["My stuff's in Locker 7 and I've forgotten my code.", "unlock(Locker 7)"]
  - ["Oh no, I left 12 unlocked, anyone could nick my things!", "lock(Locker 12)"]
  - ["I wanna use the Spin Bike but it's not switched on", "power_on(Spin Bike)"]
  - ["The treadmill's going round with nobody on it, total waste of electric.", "power_off(Treadmill 1)"]
  - ["Class in the yoga studio is one mat short.", "move(purple mat | yoga studio)"]
  - ["We could use you up on the cardio deck.", "go(cardio deck)"]
  - ["Disinfect the erg.", "wipe(Rower)"]
  - ["I need the jump rope brought to the weights room", "move(skipping rope | weights room)"]
  - ["Unlock the one with the car keys in.", "unlock(Locker 7)"]
  - ["Whatever bit of kit got left on the cardio deck, take it to reception.", "move(hex dumbbell | reception)"]
  - ["Please to clean the machine for running.", "wipe(Treadmill 1)"]
  - ["Get the bike going at level twelve.", "power_on(Spin Bike); set_level(Spin Bike | 12)"]
  - ["too easy, treadmill up three levels", "set_level(Treadmill 1 | 11)"]
  - ["Max out the Rower, let's gooo", "set_level(Rower | 20)"]
  - ["The skipping rope's snapped in two, bin it as broken.", "scrap(skipping rope | broken)"]
  - ["Every machine gets a wipe.", "wipe(all machine)"]
  - ["Round up all the damaged gear at reception.", "move(all gear (with damaged = true) | reception)"]
  - ["Unlock a locker for me, any will do.", "unlock(locker)"]
  - ["Shut down all the machines, just not the treadmill, I'm on it.", "power_off(all machine (not Treadmill 1))"]
  - ["Heaviest bit of gear you've got, over to the yoga studio.", "move(gear (with kg highest) | yoga studio)"]
  - ["All free weights back to the weights room.", "move(all free weights | weights room)"]
  - ["Clean the Rower, then turn it off.", "wipe(Rower); power_off(Rower)"]
  - ["Unlock 7, uh, actually it's 30.", "unlock(Locker 30)"]
  - ["Mat and med ball to the yoga studio, then lock 12.", "move(purple mat | yoga studio); move(medicine ball | yoga studio); lock(Locker 12)"]
  - ["Before you wipe the treadmill, power it off.", "power_off(Treadmill 1); wipe(Treadmill 1)"]
  - ["Chuck the purple mat, log it as worn, and afterwards take the kettlebell to reception.", "scrap(purple mat | worn); move(red kettlebell | reception)"]
  - ["If Locker 12 isn't locked, lock it.", "if Locker 12 (with locked = false): lock(Locker 12)"]
  - ["Med ball goes to reception if it's damaged, cardio deck if it's fine.", "if medicine ball (with damaged = true): move(medicine ball | reception); else: move(medicine ball | cardio deck)"]
  - ["is the rower above level 10? if so drop it to 5", "if Rower (with level > 10): set_level(Rower | 5)"]
  - ["Pump up the medicine ball, it's gone soft.", "no skill for inflating"]
  - ["Wipe the bike and then spot me on bench.", "no skill for spotting"]
  - ["At 10 pm switch the Rower off.", "no skill for waiting"]
  - ["Fetch the foam roller to the yoga studio.", "move(foam roller | yoga studio)"]
  - ["Any idea where the red kettlebell is?", "question where: red kettlebell"]
  - ["so what kind of stuff can you actually do", "question skills"]
  - ["Just smashed my PB on the Rower!", "remark"]
  - ["Going forward I always like the treadmill on level 6, keep that in mind.", "preference"]
  - ["Could you unlock that locker?", "unlock(which locker)"]
