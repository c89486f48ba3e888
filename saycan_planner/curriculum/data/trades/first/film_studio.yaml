# Model-written.
about: A stagehand robot in a film studio that shifts props and runs lights and cameras.
robot: {in: Prop Store, holding: null, battery: 67}
moves: {what: prop, to: place}
things:
  place: {Prop Store: {}, Stage A: {}, Stage B: {}, Backlot: {}}
  prop:
    rubber cutlass: {in: Prop Store, scene: 12, damaged: false}
    replica flintlock pistol: {in: Stage B, scene: 12, damaged: true}
    brass candlestick: {in: Prop Store, scene: 4, damaged: false}
    oak treasure chest: {in: Backlot, scene: 12, damaged: false}
    rotary telephone: {in: Stage A, scene: 7, damaged: true}
  light:
    key light: {in: Stage A, lit: true, intensity: 80}
    fill light: {in: Stage A, lit: false, intensity: 30}
    moon lamp: {in: Backlot, lit: true, intensity: 50}
  camera:
    A-Cam: {in: Stage A, recording: false, card_gb_free: 210}
    B-Cam: {in: Stage B, recording: true, card_gb_free: 12}
    crane camera: {in: Backlot, recording: false, card_gb_free: 95}
skills:
  go: {wordings: ["go to {place}", "wheel over to {place}", "relocate to the {place}"], arguments: {place: place}, gist: driving}
  pick_up: {wordings: ["pick up the {prop}", "grasp {prop}", "take the {prop} in hand"], arguments: {prop: prop}, gist: picking up}
  set_down: {wordings: ["set down the {prop}", "release {prop}", "lay the {prop} down"], arguments: {prop: prop}, gist: putting down}
  light_on: {wordings: ["turn on the {light}", "power up {light}", "get the {light} burning"], arguments: {light: light}, gist: turning lights on}
  light_off: {wordings: ["turn off the {light}", "shut {light} down", "black out the {light}"], arguments: {light: light}, gist: turning lights off}
  level: {wordings: ["set {light} to {percent} percent", "fade the {light} to {percent}", "dial intensity {percent} on {light}"], arguments: {light: light, percent: {from: 0, to: 100}}, gist: dimming}
  gel: {wordings: ["put a {colour} gel on the {light}", "tint {light} {colour}", "fit {light} with the {colour} filter"], arguments: {light: light, colour: [amber, blue, green]}, gist: colouring lights}
  record: {wordings: ["start recording on {camera}", "roll {camera}", "begin a take with {camera}"], arguments: {camera: camera}, gist: recording}
  cut: {wordings: ["stop recording on {camera}", "cut {camera}", "end the take on {camera}"], arguments: {camera: camera}, gist: stopping recording}
  format: {wordings: ["format the card in {camera}", "erase all footage on {camera}", "wipe the media of {camera}"], arguments: {camera: camera}, gist: erasing footage}
matches:
  weapons: {kind: prop, fits: [rubber cutlass, replica flintlock pistol]}
  top hat: {kind: prop, fits: []}
requests:
  - ["Fly the candlestick in to Stage A.", "move(brass candlestick | Stage A)"]
  - ["Kill the key.", "light_off(key light)"]
  - ["Spark up the fill light, darling.", "light_on(fill light)"]
  - ["Hit record on A-Cam.", "record(A-Cam)"]
  - ["And... that's enough, B-Cam can stop there.", "cut(B-Cam)"]
  - ["blank the crane camera's card pls", "format(crane camera)"]
  - ["Grab the rubber cutlass and just hang on to it.", "pick_up(rubber cutlass)"]
  - ["Trundle out to the Backlot, will you.", "go(Backlot)"]
  - ["Our pirate's standing on Stage B with no sword.", "move(rubber cutlass | Stage B)"]
  - ["The take ended ages ago and B-Cam's still rolling.", "cut(B-Cam)"]
  - ["She's giving the performance of her life and A-Cam isn't getting any of it!", "record(A-Cam)"]
  - ["The fill's meant to be on for this setup.", "light_on(fill light)"]
  - ["We've wrapped outside, no reason for the moon lamp to be burning.", "light_off(moon lamp)"]
  - ["The telephone's in shot and its home is the Prop Store.", "move(rotary telephone | Prop Store)"]
  - ["Everything on the crane camera is backed up and I need its card empty.", "format(crane camera)"]
  - ["DP reckons the moon lamp would look far better blue.", "gel(moon lamp | blue)"]
  - ["The gun goes back to the Prop Store.", "move(replica flintlock pistol | Prop Store)"]
  - ["Turn over on the camera out on the Backlot.", "record(crane camera)"]
  - ["Get the scene 7 prop across to Stage B.", "move(rotary telephone | Stage B)"]
  - ["That big wooden box for the gold, I need it on Stage A.", "move(oak treasure chest | Stage A)"]
  - ["Take the candle holder to the stage B-Cam's on.", "move(brass candlestick | Stage B)"]
  - ["Give me the fill, on and at 45.", "light_on(fill light); level(fill light | 45)"]
  - ["Key down twenty points.", "level(key light | 60)"]
  - ["Moon lamp to full whack.", "level(moon lamp | 100)"]
  - ["Warm the key up with the orangey gel.", "gel(key light | amber)"]
  - ["It's a one-off stunt, so roll every camera.", "record(all camera)"]
  - ["Scene 12's up next: all its props to Stage B.", "move(all prop (with scene = 12) | Stage B)"]
  - ["Stage B looks bare, dress it with any two props from the store.", "move(2 prop (from Prop Store) | Stage B)"]
  - ["Lose all the lights, keeping only the key.", "light_off(all light (not key light))"]
  - ["Roll on whichever camera has most card space.", "record(camera (with card_gb_free highest))"]
  - ["The armourer wants all the weapons out on the Backlot.", "move(all weapons | Backlot)"]
  - ["Fill on, gel it green, roll A-Cam.", "light_on(fill light); gel(fill light | green); record(A-Cam)"]
  - ["Roll the crane camera, having formatted its card beforehand.", "format(crane camera); record(crane camera)"]
  - ["Chest to Stage A. Scratch that, Stage B.", "move(oak treasure chest | Stage B)"]
  - ["Pop over to Stage A, collect the phone, walk it to the Backlot and leave it there.", "move(rotary telephone | Backlot)"]
  - ["Cutlass and candlestick, stick them on Stage A, and then cut B-Cam.", "move(rubber cutlass | Stage A); move(brass candlestick | Stage A); cut(B-Cam)"]
  - ["Assuming the pistol's not damaged it goes to Stage A; otherwise the Prop Store.", "if replica flintlock pistol (with damaged = false): move(replica flintlock pistol | Stage A); else: move(replica flintlock pistol | Prop Store)"]
  - ["Cut B-Cam if it has under 20 gigs free.", "if B-Cam (with card_gb_free < 20): cut(B-Cam)"]
  - ["If none of the cameras is recording, turn the key light off.", "if no camera (with recording = true): light_off(key light)"]
  - ["Play back the last take on A-Cam.", "no skill for playing back footage"]
  - ["Take the chest to Stage B and paint it black.", "no skill for painting"]
  - ["Roll A-Cam if the director looks happy.", "no skill for reading the director's mood"]
  - ["Top hat to Stage A, quick as you can.", "move(top hat | Stage A)"]
  - ["What's the tally of damaged props?", "question count: prop (with damaged = true)"]
  - ["Are we rolling on B-Cam?", "question state: B-Cam"]
  - ["My grandmother had a rotary telephone just like that one.", "remark"]
  - ["On this production, cards are never formatted without my say-so. Keep that in mind.", "preference"]
  - ["Put an amber gel on the Stage A light.", "gel(which light (from Stage A) | amber)"]
