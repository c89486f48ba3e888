# Model-written.
about: A household butler robot that fetches things and works the lights, locks and heating.
robot: {room: hallway, holding: null, battery: 81}
things:
  room:
    hallway: {thermostat: 17}
    kitchen: {thermostat: 19}
    living room: {thermostat: 20}
    bedroom: {thermostat: 16}
  item:
    reading glasses: {room: bedroom}
    wool blanket: {room: bedroom}
    bottle of sparkling water: {room: kitchen, expired: false}
    carton of apple juice: {room: kitchen, expired: true}
    daily newspaper: {room: hallway}
  light:
    floor lamp: {room: living room, is_on: false, brightness: 40}
    bedside lamp: {room: bedroom, is_on: true, brightness: 60}
    ceiling spots: {room: kitchen, is_on: true, brightness: 90}
  door:
    front door: {room: hallway, locked: false}
    patio door: {room: living room, locked: true}
skills:
  bring: {wordings: ["bring the {item} to the {room}", "carry {item} into {room}", "supply the {room} with the {item}"], arguments: {item: item, room: room}, gist: fetching}
  switch_on: {wordings: ["switch on the {light}", "light the {light}", "power {light} up"], arguments: {light: light}, gist: turning lights on}
  switch_off: {wordings: ["switch off the {light}", "put out the {light}", "cut power to {light}"], arguments: {light: light}, gist: turning lights off}
  dim: {wordings: ["set the {light} to {percent} percent", "dim {light} to {percent}", "choose brightness {percent} for {light}"], arguments: {light: light, percent: {from: 0, to: 100}}, gist: dimming}
  lock: {wordings: ["lock the {door}", "bolt {door}", "make the {door} secure"], arguments: {door: door}, gist: locking}
  unlock: {wordings: ["unlock the {door}", "draw back the bolt of {door}", "release the {door} lock"], arguments: {door: door}, gist: unlocking}
  heat: {wordings: ["set the {room} thermostat to {degrees}", "heat {room} to {degrees} degrees", "keep the {room} at {degrees} C"], arguments: {room: room, degrees: {from: 10, to: 28}}, gist: setting the heating}
  play: {wordings: ["play {genre} in the {room}", "stream {genre} music to {room}", "fill the {room} with {genre}"], arguments: {genre: [jazz, classical, pop], room: room}, gist: playing music}
  discard: {wordings: ["throw away the {item}", "put {item} in the rubbish", "dispose of {item}"], arguments: {item: item}, gist: throwing away}
matches:
  drinks: {kind: item, fits: [bottle of sparkling water, carton of apple juice]}
  slippers: {kind: item, fits: []}
requests:
  - ["I'll take the newspaper in the living room, if you please.", "bring(daily newspaper | living room)"]
  - ["pop the floor lamp on", "switch_on(floor lamp)"]
  - ["Bedside lamp out.", "switch_off(bedside lamp)"]
  - ["Be a dear and lock up the front.", "lock(front door)"]
  - ["Bin the apple juice.", "discard(carton of apple juice)"]
  - ["yo gimme some jazz in the kitchen", "play(jazz | kitchen)"]
  - ["Can you undo the lock on the patio door?", "unlock(patio door)"]
  - ["Make it twenty-one in the bedroom.", "heat(bedroom | 21)"]
  - ["It's pitch black in the living room.", "switch_on(floor lamp)"]
  - ["I can't get to sleep with this bedside lamp burning.", "switch_off(bedside lamp)"]
  - ["I'm in the kitchen and can't make out this recipe without my glasses.", "bring(reading glasses | kitchen)"]
  - ["A burglar could stroll straight in the front door the way it is.", "lock(front door)"]
  - ["Help, I'm in the garden and the patio door's locked behind me!", "unlock(patio door)"]
  - ["Ugh, that apple juice has mould floating in it.", "discard(carton of apple juice)"]
  - ["Granny's in the living room and would love something to put over her knees.", "bring(wool blanket | living room)"]
  - ["Nobody's in the kitchen and the lights there are just wasting electricity.", "switch_off(ceiling spots)"]
  - ["My specs to the lounge, please.", "bring(reading glasses | living room)"]
  - ["Take the fizzy water up to where we sleep.", "bring(bottle of sparkling water | bedroom)"]
  - ["Turn off the light on my nightstand.", "switch_off(bedside lamp)"]
  - ["lock the door in the hall", "lock(front door)"]
  - ["I've finished the crossword, so you can toss the paper.", "discard(daily newspaper)"]
  - ["Let's have the floor lamp on at three quarters.", "switch_on(floor lamp); dim(floor lamp | 75)"]
  - ["Two degrees warmer in the hallway.", "heat(hallway | 19)"]
  - ["Some orchestral stuff, symphonies and so on, for the living room.", "play(classical | living room)"]
  - ["kitchen spots down to half brightness, fifty", "dim(ceiling spots | 50)"]
  - ["Lights out, the whole house.", "switch_off(all light)"]
  - ["Throw out everything that's past its date.", "discard(all item (with expired = true))"]
  - ["Turn on two lights so it looks as though we're in.", "switch_on(2 light)"]
  - ["Every room but the bedroom to 15 degrees.", "heat(all room (not bedroom) | 15)"]
  - ["Whichever room has the lowest thermostat setting, put it up to 20.", "heat(room (with thermostat lowest) | 20)"]
  - ["Our guests are in the living room; bring all the drinks through.", "bring(all drinks | living room)"]
  - ["Bedtime: front door locked, kitchen lights off, bedroom at 18.", "lock(front door); switch_off(ceiling spots); heat(bedroom | 18)"]
  - ["Put pop on in the kitchen, but first unlock the patio.", "unlock(patio door); play(pop | kitchen)"]
  - ["Throw the newspaper away. Actually don't, bring it to the bedroom.", "bring(daily newspaper | bedroom)"]
  - ["Go up to the bedroom, find the blanket, pick it up and come down to the kitchen with it.", "bring(wool blanket | kitchen)"]
  - ["The paper and my glasses, I want them in the living room.", "bring(daily newspaper | living room); bring(reading glasses | living room)"]
  - ["Lock the patio door unless it's locked already.", "if patio door (with locked = false): lock(patio door)"]
  - ["If the juice has expired chuck it, if it hasn't I'll have it in the bedroom.", "if carton of apple juice (with expired = true): discard(carton of apple juice); else: bring(carton of apple juice | bedroom)"]
  - ["If there isn't a single light on, switch on the floor lamp.", "if no light (with is_on = true): switch_on(floor lamp)"]
  - ["Turn the floor lamp purple.", "no skill for changing light colour"]
  - ["Lock the front door and run me a bath.", "no skill for running a bath"]
  - ["If it's snowing outside, put the hallway on 22.", "no skill for checking the weather"]
  - ["My slippers, to the living room.", "bring(slippers | living room)"]
  - ["Any idea where my reading glasses are?", "question where: reading glasses"]
  - ["So what sort of things can you actually do?", "question skills"]
  - ["Don't you dare throw that blanket away.", "remark"]
  - ["As a rule I like the bedroom no warmer than 18, bear that in mind.", "preference"]
  - ["Unlock the door.", "unlock(which door)"]
