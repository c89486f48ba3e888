# Model-written invented skills that a user might add, with requests for them.
- {wording: "rinse the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "rinsing",
   say: ["Rinse {a}.", "Give {a} a quick wash.", "can u run {a} under the tap"]}
- {wording: "rinse the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}; {a} to user", gist: "rinsing",
   say: ["Rinse {a} and bring it here.", "wash {a} then gimme it", "Could I have {a}, washed first?"]}
- {wording: "weigh the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "weighing",
   say: ["Weigh {a}, please.", "how heavy is {a}", "I need to know how many grams {a} comes to."]}
- {wording: "weigh the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}; {a} to {p}", gist: "weighing",
   say: ["Weigh {a}, then leave it on {p}.", "get the weight of {a} and stick it on {p}", "Before {a} goes on {p}, see how heavy it is."]}
- {wording: "shake the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "shaking",
   say: ["shake {a}", "Give {a} a good jiggle.", "Would you rattle {a} about a bit?"]}
- {wording: "microwave the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "heating",
   say: ["Microwave {a}.", "nuke {a} for me", "Could you warm {a} up?"]}
- {wording: "microwave the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}; {a} to user", gist: "heating",
   say: ["Microwave {a} and hand it over.", "bring me {a} but heat it first", "Warm up {a}, then I'll take it."]}
- {wording: "scan the {name} barcode", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "scanning",
   say: ["Scan the barcode on {a}.", "beep {a} through", "Can you read the product code off {a}?"]}
- {wording: "scan the {name} barcode", argument: "object", requires: ["holding_object"], plan: "skill {a}; {a} to {drawer}", gist: "scanning",
   say: ["Scan {a} and put it in {drawer}.", "barcode {a} then into {drawer}", "Stow {a} in {drawer} once you've scanned it."]}
- {wording: "label the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}", gist: "labelling",
   say: ["Label {a}.", "slap a name sticker on {a}", "Nobody can tell what {a} is, so tag it."]}
- {wording: "photograph the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "taking photos",
   say: ["Photograph {a}.", "snap a pic of {a}", "I need a shot of {a} for the listing."]}
- {wording: "photograph the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}; {a} to {trash}", gist: "taking photos",
   say: ["Photograph {a}, then bin it.", "get a pic of {a} and chuck it", "Before throwing {a} out, take its picture."]}
- {wording: "gift wrap the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}", gist: "wrapping",
   say: ["Gift wrap {a}.", "make {a} look like a present", "Could you do {a} up in fancy paper?"]}
- {wording: "gift wrap the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}; {a} to {p}", gist: "wrapping",
   say: ["Gift wrap {a} and set it on {p}.", "wrap {a}, leave on {p}", "I'd like {a} on {p}, but wrapped as a present first."]}
- {wording: "crush the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "crushing",
   say: ["Crush {a}.", "squash {a} flat", "Mind flattening {a}?"]}
- {wording: "crush the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}; {a} to {trash}", gist: "crushing",
   say: ["Crush {a} and throw it away.", "squish {a} n bin it", "Flatten {a} before it goes in {trash}."]}
- {wording: "flip the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}", gist: "flipping",
   say: ["Flip {a}.", "turn {a} upside down", "I want {a} the other way up."]}
- {wording: "dry the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "drying",
   say: ["Dry {a}.", "ugh {a} is dripping wet, sort it", "Can you get the damp off {a}?"]}
- {wording: "dry the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}; {a} to {p}", gist: "drying",
   say: ["Dry {a} and put it on {p}.", "towel off {a} then over to {p}", "Once you've dried {a}, leave it on {p}."]}
- {wording: "check the {name} expiry date", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "checking dates",
   say: ["Check the expiry date on {a}.", "is {a} still in date", "When does {a} expire?"]}
- {wording: "measure the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "measuring",
   say: ["Measure {a}.", "how long is {a}", "Could you get me the dimensions of {a}?"]}
- {wording: "slice the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}", gist: "slicing",
   say: ["Slice {a}.", "cut {a} up", "I'd like {a} in thin pieces."]}
- {wording: "slice the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}; {a} to user", gist: "slicing",
   say: ["Slice {a} and bring it to me.", "chop {a} up then pass it here", "May I have {a} once you've cut it?"]}
- {wording: "peel the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "peeling",
   say: ["Peel {a}, would you?", "get the skin off {a}", "I can't stand the rind on {a}, take it off."]}
- {wording: "vacuum seal the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "sealing",
   say: ["Vacuum seal {a}.", "pack {a} airtight", "Could you bag {a} and suck the air out?"]}
- {wording: "point at the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "pointing",
   say: ["Point at {a}.", "gesture towards {a}", "Show our guest which is {a} with your finger."]}
- {wording: "polish the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "polishing",
   say: ["Polish {a}.", "buff {a} till it gleams", "Can you put some shine back on {a}?"]}
- {wording: "sniff the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "smelling",
   say: ["Sniff {a}.", "does {a} smell funny", "Take a whiff of {a} for me."]}
- {wording: "spin the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}", gist: "spinning",
   say: ["Spin {a}.", "give {a} a twirl", "Make {a} go round and round!"]}
- {wording: "reorder the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "reordering",
   say: ["Reorder the {a.name}.", "buy more {a.name} online", "We're low on {a.name}, put an order in."]}
- {wording: "reorder the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}; {b} to user", gist: "reordering",
   say: ["Reorder the {a.name}, then bring me {b}.", "order more {a.name} and grab me {b}", "First buy more {a.name} online, after that I'd like {b}."]}
- {wording: "engrave the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "engraving",
   say: ["Engrave {a}.", "etch my initials into {a}", "Could you carve an inscription on {a}?"]}
- {wording: "appraise the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "valuing",
   say: ["Appraise {a}.", "whats {a} worth", "Put a price on {a} for me."]}
- {wording: "juggle the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "juggling",
   say: ["Juggle {a}.", "do some toss and catch with {a}", "Let's see your circus act with {a}."]}
- {wording: "inspect the {name} for damage", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "inspecting",
   say: ["Inspect {a} for damage.", "any dents in {a}?", "I dropped {a} earlier, see if it's cracked."]}
- {wording: "illuminate the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "lighting",
   say: ["Illuminate {p}.", "shine a light on {p}", "I can't see a thing over at {p}, it's so dark."]}
- {wording: "guard the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "guarding",
   say: ["Guard {p}.", "keep watch over {p}", "Don't let anyone mess with {p}."]}
- {wording: "guard the {name}", argument: "place", requires: ["at_this_place"], plan: "{a} to {p}; skill {p}", gist: "guarding",
   say: ["Put {a} on {p} and stand guard there.", "{a.name} to {p} then keep watch on that spot", "After moving {a} to {p}, guard the place."]}
- {wording: "decorate the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}", gist: "decorating",
   say: ["Decorate {p}.", "make {p} look festive", "Could you hang some bunting on {p}?"]}
- {wording: "decorate the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}; {a} to {p}", gist: "decorating",
   say: ["Decorate {p}, then put {a} on it.", "jazz up {p} and set {a} there", "Make {p} festive before {a} goes on it."]}
- {wording: "reserve the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "reserving",
   say: ["Reserve {p}.", "call dibs on {p} for me", "Can you book {p} for us?"]}
- {wording: "sand the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}", gist: "sanding",
   say: ["Sand {p}.", "smooth down {p}", "I keep getting splinters from {p}, do something."]}
- {wording: "paint the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}", gist: "painting",
   say: ["Paint {p}.", "give {p} a fresh coat", "I'm tired of the colour of {p}, change it."]}
- {wording: "knock on the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}", gist: "knocking",
   say: ["Knock on {p}.", "rap on {p} a couple times", "Would you tap your knuckles on {p}?"]}
- {wording: "count items on the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "counting",
   say: ["Count the items on {p}.", "how many things are on {p}", "I need a tally of what's on {p}."]}
- {wording: "count items on the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}; go_to user", gist: "counting",
   say: ["Count the items on {p} and come back to me.", "tally up {p} then get over here", "See how many things are on {p}, then return to me."]}
- {wording: "cover the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}", gist: "covering",
   say: ["Cover {p}.", "throw a sheet over {p}", "Could you drape something across {p}?"]}
- {wording: "check the {name} is level", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "checking levels",
   say: ["Check that {p} is level.", "is {p} wonky", "Things keep rolling off {p}, see if it slopes."]}
- {wording: "spray the {name} for ants", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "pest control",
   say: ["Spray {p} for ants.", "ants all over {p}!!", "Please put bug killer on {p}."]}
- {wording: "test wifi at the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "testing wifi",
   say: ["Test the wifi at {p}.", "hows the signal by {p}", "Will my laptop get a connection at {p}?"]}
- {wording: "wave hello", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "waving",
   say: ["Wave hello.", "give us a wave", "Greet the visitors with your hand."]}
- {wording: "wave hello", argument: "none", requires: ["hand_empty"], plan: "go_to {p}; skill", gist: "waving",
   say: ["Go to {p} and wave.", "head over to {p}, give em a wave", "Could you wave once you've driven to {p}?"]}
- {wording: "play music", argument: "none", requires: [], plan: "skill", gist: "playing music",
   say: ["Play music.", "put some tunes on", "It's too quiet, let's have a song."]}
- {wording: "play music", argument: "none", requires: [], plan: "{a} to user; skill", gist: "playing music",
   say: ["Bring me {a}, then play music.", "gimme {a} and put some tunes on", "I'd like {a} and after that a song."]}
- {wording: "tell a joke", argument: "none", requires: [], plan: "skill", gist: "telling jokes",
   say: ["Tell a joke.", "make me laugh", "Know any good one-liners?"]}
- {wording: "dance", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "dancing",
   say: ["Dance!", "bust a move", "Would you do a little jig?"]}
- {wording: "dance", argument: "none", requires: ["hand_empty"], plan: "{b} to {trash}; skill", gist: "dancing",
   say: ["Bin {b} and then dance.", "toss {b} then bust a move", "Throw {b} away and celebrate with a jig."]}
- {wording: "start a timer", argument: "none", requires: [], plan: "skill", gist: "timing",
   say: ["Start a timer.", "countdown please", "Could you get the stopwatch going?"]}
- {wording: "start a timer", argument: "none", requires: [], plan: "{a} to {p}; skill", gist: "timing",
   say: ["Put {a} on {p} and start a timer.", "{a.name} onto {p}, then countdown", "Start timing after you've left {a} on {p}."]}
- {wording: "report battery level", argument: "none", requires: [], plan: "skill", gist: "battery reports",
   say: ["Report your battery level.", "how much juice u got left", "Are you running low on charge?"]}
- {wording: "dim the lights", argument: "none", requires: [], plan: "skill", gist: "dimming lights",
   say: ["Dim the lights.", "way too bright in here", "Can we have softer lighting?"]}
- {wording: "dim the lights", argument: "none", requires: [], plan: "skill; {a} to user", gist: "dimming lights",
   say: ["Dim the lights and bring me {a}.", "lights down, then {a.name} to me", "Make it darker, and then could I have {a}?"]}
- {wording: "water the plants", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "watering",
   say: ["Water the plants.", "the ferns look parched", "Would you give the herbs a drink?"]}
- {wording: "start the dishwasher", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "running dishwashers",
   say: ["Start the dishwasher.", "dishes are loaded, hit go", "Can you set the dish cycle running?"]}
- {wording: "start the dishwasher", argument: "none", requires: ["hand_empty"], plan: "{b} to {trash}; skill", gist: "running dishwashers",
   say: ["Throw out {b}, then start the dishwasher.", "bin {b} n run the dishwasher", "Once you've tossed {b}, get the dish cycle going."]}
- {wording: "boil the kettle", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "boiling water",
   say: ["Boil the kettle.", "stick the kettle on", "Could you get some water boiling?"]}
- {wording: "read the weather forecast", argument: "none", requires: [], plan: "skill", gist: "forecasting",
   say: ["Read the weather forecast.", "gonna rain today?", "What's it meant to be like outside tomorrow?"]}
- {wording: "lock the door", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "locking",
   say: ["Lock the door.", "bolt us in", "I don't want anyone walking in, secure the entrance."]}
- {wording: "raise the blinds", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "raising blinds",
   say: ["Raise the blinds.", "shades up", "Let's get some daylight through that window."]}
- {wording: "run the extractor fan", argument: "none", requires: [], plan: "skill", gist: "ventilating",
   say: ["Run the extractor fan.", "so steamy in here, air it out", "Would you switch the cooker hood on?"]}
- {wording: "ring the dinner bell", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "ringing bells",
   say: ["Ring the dinner bell.", "ding ding, summon everyone", "Let the house know it's time to eat."]}
- {wording: "ring the dinner bell", argument: "none", requires: ["hand_empty"], plan: "{a} to {p}; skill", gist: "ringing bells",
   say: ["Set {a} on {p}, then ring the dinner bell.", "{a.name} on {p} and sound the bell", "Ring for dinner after putting {a} on {p}."]}
- {wording: "take a bow", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "bowing",
   say: ["Take a bow.", "give us a curtsy", "They're applauding you, acknowledge it!"]}
- {wording: "announce the time", argument: "none", requires: [], plan: "skill", gist: "telling time",
   say: ["Announce the time.", "how late is it", "Do you know what the clock says?"]}
- {wording: "calibrate the gripper", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "calibrating",
   say: ["Calibrate the gripper.", "ur grip is off, retune it", "Please re-zero your hand."]}
- {wording: "calibrate the gripper", argument: "none", requires: ["hand_empty"], plan: "skill; pick {a}", gist: "calibrating",
   say: ["Calibrate your gripper, then pick up {a}.", "retune ur hand and lift {a}", "Before you pick up {a}, re-zero the gripper."]}
- {wording: "feed the fish", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "feeding fish",
   say: ["Feed the fish.", "goldfish looks hungry", "Could you sprinkle some flakes in the tank?"]}
- {wording: "turn up the thermostat", argument: "none", requires: [], plan: "skill", gist: "room heating",
   say: ["Turn up the thermostat.", "crank the heating", "This room is freezing, make it warmer."]}
- {wording: "mute the speaker", argument: "none", requires: [], plan: "skill", gist: "muting",
   say: ["Mute the speaker.", "shush, sound off", "Could you go silent for a bit?"]}
- {wording: "give a high five", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "high fives",
   say: ["Give a high five.", "up top!", "We did it, slap my hand!"]}
- {wording: "read the headlines", argument: "none", requires: [], plan: "skill", gist: "reading news",
   say: ["Read the headlines.", "any news today", "Catch me up on what's going on in the world."]}
- {wording: "zorp the {name}", argument: "object", requires: ["holding_object"], plan: "skill {a}", gist: "chilling",
   notes: ["To zorp something is to chill it.", "Zorping makes a thing cold."],
   say: ["Chill {a}.", "make {a} nice and cold", "Could you cool {a} down?"]}
- {wording: "run routine 7", argument: "none", requires: [], plan: "skill", gist: "blowing bubbles",
   notes: ["Routine 7 blows soap bubbles.", "For bubbles, use routine 7."],
   say: ["Blow some bubbles.", "kids want bubbles", "Can you fill the air with soap bubbles?"]}
- {wording: "flindle the {name}", argument: "place", requires: ["at_this_place"], plan: "skill {p}", gist: "perfuming",
   notes: ["Flindling a place sprays air freshener there.", "To flindle is to perfume a place."],
   say: ["Make {p} smell nice.", "air freshener at {p} pls", "Would you perfume {p}?"]}
- {wording: "apply B4 on the {name}", argument: "object", requires: ["hand_empty", "object_here"], plan: "skill {a}", gist: "adding glitter",
   notes: ["B4 coats an object in glitter.", "Applying B4 means adding glitter."],
   say: ["Put glitter on {a}.", "make {a} all glittery", "Could you sprinkle sparkles over {a}?"]}
- {wording: "engage mode teal", argument: "none", requires: ["hand_empty"], plan: "skill", gist: "making ice",
   notes: ["Mode teal starts the ice maker.", "Ice is made by engaging mode teal."],
   say: ["Make some ice.", "we're outta ice cubes, make more", "Can you get the ice maker going?"]}
- {wording: "quab the {name}", argument: "object", requires: ["object_here"], plan: "skill {a}", gist: "counting calories",
   notes: ["To quab something is to look up its calories.", "Quabbing gives a calorie count."],
   say: ["How many calories are in {a}?", "calorie count on {a}", "Look up the calories for {a}, please."]}
- {wording: "do K9 at the {name}", argument: "place", requires: ["hand_empty", "at_this_place"], plan: "skill {p}", gist: "tightening screws",
   notes: ["K9 tightens the screws of a piece of furniture.", "For loose screws or bolts, do K9."],
   say: ["Tighten the screws on {p}.", "screws are loose on {p}", "Could you do up the bolts on {p}?"]}
- {wording: "trigger macro plum", argument: "none", requires: [], plan: "skill", gist: "playing trivia",
   notes: ["Macro plum starts a trivia quiz.", "The quiz game is called macro plum."],
   say: ["Quiz me.", "hit me with some trivia", "Shall we play a quiz game?"]}
