# Model-written and model-labelled.
about: A security robot that patrols a business park building overnight.
robot: {zone: Main Lobby, holding: null, battery: 38}
things:
  area:
    Main Lobby: {lights_on: true, motion: false}
    Loading Dock: {lights_on: false, motion: true}
    Server Room: {lights_on: false, motion: false}
    Car Park: {lights_on: true, motion: false}
  door:
    Front Entrance: {zone: Main Lobby, locked: true}
    Roller Shutter: {zone: Loading Dock, locked: false}
    Side Door D4: {zone: Loading Dock, locked: false}
    Vehicle Gate: {zone: Car Park, locked: true}
  camera:
    CAM-01: {zone: Main Lobby, bearing: 90, disk_pct: 41}
    CAM-02: {zone: Loading Dock, bearing: 200, disk_pct: 97}
    CAM-03: {zone: Car Park, bearing: 15, disk_pct: 63}
skills:
  patrol: {wordings: ["patrol the {area}", "do a sweep of {area}", "search {area} for intruders"], arguments: {area: area}, gist: patrolling}
  lock: {wordings: ["lock the {door}", "secure {door}", "engage the bolt on {door}"], arguments: {door: door}, gist: locking}
  unlock: {wordings: ["unlock the {door}", "release {door}", "withdraw the bolt on {door}"], arguments: {door: door}, gist: unlocking}
  lights_on: {wordings: ["turn on the lights in {area}", "illuminate the {area}", "switch {area} lighting on"], arguments: {area: area}, gist: turning lights on}
  lights_off: {wordings: ["turn off the lights in {area}", "darken the {area}", "switch {area} lighting off"], arguments: {area: area}, gist: turning lights off}
  pan: {wordings: ["pan {camera} to {bearing} degrees", "aim {camera} at bearing {bearing}", "rotate the {camera} to {bearing}"], arguments: {camera: camera, bearing: {from: 0, to: 359}}, gist: panning cameras}
  erase: {wordings: ["erase the footage on {camera}", "delete {camera} recordings", "format the disk of {camera}"], arguments: {camera: camera}, gist: erasing footage}
  alarm: {wordings: ["raise the {type} alarm", "trigger a {type} alert", "set off the {type} warning"], arguments: {type: [silent, intruder, fire]}, gist: raising alarms}
  charge: {wordings: ["charge the battery", "return to the charger", "recharge"], gist: charging}
matches:
  indoor areas: {kind: area, fits: [Main Lobby, Server Room], borderline: [Loading Dock]}
  roof hatch: {kind: door, fits: []}
requests:
  - ["Control to unit, walk the Car Park, over.", "patrol(Car Park)"]
  - ["Get Side Door D4 locked up.", "lock(Side Door D4)"]
  - ["Take the lock off the Front Entrance for me, ta.", "unlock(Front Entrance)"]
  - ["light up the loading dock", "lights_on(Loading Dock)"]
  - ["Cut the lights, Main Lobby.", "lights_off(Main Lobby)"]
  - ["Wipe everything stored on CAM-02, retention period's up.", "erase(CAM-02)"]
  - ["Go and juice yourself up.", "charge()"]
  - ["Proceed to the dock, locate the Roller Shutter and lock same.", "lock(Roller Shutter)"]
  - ["I heard footsteps in the Server Room and nobody's signed in.", "patrol(Server Room)"]
  - ["Any fool could stroll in through Side Door D4 right now.", "lock(Side Door D4)"]
  - ["Hi, it's the cleaner, I'm stuck outside the Front Entrance and it's locked.", "unlock(Front Entrance)"]
  - ["Pitch black here in the Server Room, can't see my own hand.", "lights_on(Server Room)"]
  - ["You won't last the shift on that battery.", "charge()"]
  - ["Flames! The bins are burning, everyone needs to be warned!", "alarm(fire)"]
  - ["We're paying to light an empty Car Park, what a waste.", "lights_off(Car Park)"]
  - ["The old recordings on CAM-01 aren't supposed to exist any more.", "erase(CAM-01)"]
  - ["Do a round of reception.", "patrol(Main Lobby)"]
  - ["unlock the car park barrier", "unlock(Vehicle Gate)"]
  - ["Clear the disk on the dock camera.", "erase(CAM-02)"]
  - ["Lights on where the computer racks are.", "lights_on(Server Room)"]
  - ["Have a prowl round the area that camera three covers.", "patrol(Car Park)"]
  - ["cam one to two seven zero", "pan(CAM-01 | 270)"]
  - ["Add thirty degrees to CAM-03's bearing.", "pan(CAM-03 | 45)"]
  - ["Hit the alarm, the one that makes no noise.", "alarm(silent)"]
  - ["Swing CAM-02 round to 180 and sound the burglar alarm.", "pan(CAM-02 | 180); alarm(intruder)"]
  - ["Full lockdown, every door.", "lock(all door)"]
  - ["Sweep all the areas showing movement.", "patrol(all area (with motion = true))"]
  - ["Spot-check patrol of any two areas, your pick.", "patrol(2 area)"]
  - ["Lights out everywhere bar the lobby.", "lights_off(all area (not Main Lobby))"]
  - ["Format the camera with the fullest disk.", "erase(camera (with disk_pct highest))"]
  - ["It's chucking it down, so just patrol all the indoor areas.", "patrol(all indoor areas)"]
  - ["Put the dock lights on, search it, then turn them off again.", "lights_on(Loading Dock); patrol(Loading Dock); lights_off(Loading Dock)"]
  - ["Lock the shutter, D4 and the gate.", "lock(Roller Shutter); lock(Side Door D4); lock(Vehicle Gate)"]
  - ["You can recharge after you've done the Server Room round.", "patrol(Server Room); charge()"]
  - ["Unlock Front Entrance. Correction, Vehicle Gate. I say again, Vehicle Gate.", "unlock(Vehicle Gate)"]
  - ["erm so first camera two to ninety and then um bolt the side door", "pan(CAM-02 | 90); lock(Side Door D4)"]
  - ["Under 40 percent, you charge. Otherwise patrol the Car Park.", "if robot (with battery < 40): charge(); else: patrol(Car Park)"]
  - ["Trip the silent alarm if the Server Room is showing motion.", "if Server Room (with motion = true): alarm(silent)"]
  - ["If there are no unlocked doors, switch the lobby lights off.", "if no door (with locked = false): lights_off(Main Lobby)"]
  - ["Zoom CAM-03 in on that van.", "no skill for zooming"]
  - ["Lock the gate and phone the police.", "no skill for phoning"]
  - ["Patrol the dock every half hour till dawn.", "no skill for scheduling"]
  - ["Secure the roof hatch.", "lock(roof hatch)"]
  - ["Is the Roller Shutter locked?", "question state: Roller Shutter"]
  - ["What have you been up to since I went on break?", "question history"]
  - ["That motion in the dock turned out to be a fox, ha.", "remark"]
  - ["Standing order: the Vehicle Gate is never to be unlocked after midnight.", "preference"]
  - ["Point the camera at 120.", "pan(which camera | 120)"]
