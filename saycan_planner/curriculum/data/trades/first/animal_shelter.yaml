# Model-written and model-labelled.
about: A shelter robot that feeds, exercises and grooms rescued animals and keeps their pens.
robot: {location: kennel run, holding: null, battery: 50}
things:
  animal:
    Biscuit: {location: kennel run, breed: beagle, fed: false}
    Tank: {location: kennel run, breed: bulldog, fed: true}
    Noodle: {location: play yard, breed: greyhound, fed: false}
    Marmalade: {location: cattery, breed: ginger tabby, fed: true}
    Pixel: {location: quarantine pen, breed: siamese, fed: false}
    Clover: {location: play yard, breed: lop rabbit, fed: true}
  pen:
    kennel run: {latched: true, soiled: true, temperature: 17}
    cattery: {latched: false, soiled: false, temperature: 21}
    quarantine pen: {latched: true, soiled: true, temperature: 23}
    play yard: {latched: false, soiled: false, temperature: 12}
  bedding:
    tartan blanket: {location: kennel run, torn: true}
    fleece mat: {location: cattery, torn: false}
    foam cushion: {location: quarantine pen, torn: true}
skills:
  feed: {wordings: ["feed {animal} {food}", "put out {food} for {animal}", "fill the bowl of {animal} with {food}"], arguments: {animal: animal, food: [kibble, wet food, hay]}, gist: feeding}
  walk: {wordings: ["walk {animal} for {minutes} minutes", "take {animal} on a {minutes} minute walk", "give {animal} {minutes} minutes on the lead"], arguments: {animal: animal, minutes: {from: 5, to: 60}}, gist: walking animals}
  brush: {wordings: ["brush {animal}", "comb the coat of {animal}", "go over {animal} with the grooming brush"], arguments: {animal: animal}, gist: brushing}
  bathe: {wordings: ["bathe {animal}", "shampoo {animal}", "wash {animal} in the tub"], arguments: {animal: animal}, gist: bathing}
  lead: {wordings: ["lead {animal} to the {pen}", "put {animal} in {pen}", "rehouse {animal} in the {pen}"], arguments: {animal: animal, pen: pen}, gist: moving animals}
  hose: {wordings: ["hose down the {pen}", "wash the floor of {pen}", "muck out the {pen}"], arguments: {pen: pen}, gist: cleaning pens}
  latch: {wordings: ["latch the {pen}", "fasten the gate of {pen}", "bolt the {pen} shut"], arguments: {pen: pen}, gist: latching}
  unlatch: {wordings: ["unlatch the {pen}", "undo the gate of {pen}", "slide back the bolt on the {pen}"], arguments: {pen: pen}, gist: unlatching}
  launder: {wordings: ["launder the {bedding}", "put {bedding} through the washing machine", "run a hot wash for the {bedding}"], arguments: {bedding: bedding}, gist: laundering}
  incinerate: {wordings: ["incinerate the {bedding}", "burn {bedding}", "destroy the {bedding} as clinical waste"], arguments: {bedding: bedding}, gist: incinerating bedding}
matches:
  dogs: {kind: animal, fits: [Biscuit, Tank, Noodle]}
  cat: {kind: animal, fits: [Marmalade, Pixel]}
  ferret: {kind: animal, fits: []}
requests:
  - ["Dish up some kibble for Biscuit.", "feed(Biscuit | kibble)"]
  - ["Bath time for Tank!", "bathe(Tank)"]
  - ["Could Marmalade have a going-over with the slicker brush?", "brush(Marmalade)"]
  - ["sluice out the kennel run", "hose(kennel run)"]
  - ["Drop the catch on the cattery so it's secure.", "latch(cattery)"]
  - ["Bung the fleece mat in the laundry.", "launder(fleece mat)"]
  - ["Into the furnace with the foam cushion.", "incinerate(foam cushion)"]
  - ["Go out to the yard, clip a lead on Noodle and bring him back to the kennel run.", "lead(Noodle | kennel run)"]
  - ["Biscuit's rolled in fox poo and he absolutely reeks.", "bathe(Biscuit)"]
  - ["Marmalade's fur is one big tangle.", "brush(Marmalade)"]
  - ["They'll escape from the play yard with the gate swinging like that.", "latch(play yard)"]
  - ["There's diarrhoea all over the quarantine pen floor, poor love.", "hose(quarantine pen)"]
  - ["The vet's outside the quarantine pen with her hands full and the bolt's across.", "unlatch(quarantine pen)"]
  - ["Clover's hay rack is empty and she's hungry.", "feed(Clover | hay)"]
  - ["Pixel's been given the all-clear, so she belongs in the cattery now.", "lead(Pixel | cattery)"]
  - ["The tartan blanket is muddy and I'd like it fresh for reuse.", "launder(tartan blanket)"]
  - ["brush the bunny", "brush(Clover)"]
  - ["The one in isolation gets wet food.", "feed(Pixel | wet food)"]
  - ["Let the bulldog into the play yard.", "lead(Tank | play yard)"]
  - ["Hose the pen that the ginger cat lives in.", "hose(cattery)"]
  - ["Wash the plaid throw, would you, dear?", "launder(tartan blanket)"]
  - ["Noodle could do with three quarters of an hour's walkies.", "walk(Noodle | 45)"]
  - ["Trot Biscuit round the block for an hour and a half.", "walk(Biscuit | 90)"]
  - ["Give Marmalade the tinned stuff, not the dry.", "feed(Marmalade | wet food)"]
  - ["tank, ten min walk + dry food", "walk(Tank | 10); feed(Tank | kibble)"]
  - ["We're locking up, so latch each and every pen.", "latch(all pen)"]
  - ["Kibble for everyone who hasn't eaten yet.", "feed(all animal (with fed = false) | kibble)"]
  - ["The photographer wants two animals brushed, any two.", "brush(2 animal)"]
  - ["Launder all the bedding, leaving out the foam cushion.", "launder(all bedding (not foam cushion))"]
  - ["Move Clover into whichever pen is warmest.", "lead(Clover | pen (with temperature highest))"]
  - ["The dogs all get twenty minutes on the lead.", "walk(all dogs | 20)"]
  - ["Shampoo Noodle, brush him, and pop him in the kennel run.", "bathe(Noodle); brush(Noodle); lead(Noodle | kennel run)"]
  - ["Hose the kennel run after you've put Biscuit and Tank in the yard.", "lead(Biscuit | play yard); lead(Tank | play yard); hose(kennel run)"]
  - ["Wash the cushion, actually no, it's got ringworm on it, burn it.", "incinerate(foam cushion)"]
  - ["Pixel and Marmalade are both due a comb, and they can have wet food afterwards.", "brush(Pixel); brush(Marmalade); feed(Pixel | wet food); feed(Marmalade | wet food)"]
  - ["First cattery floor you wash, second you close the bolt there, thank you.", "hose(cattery); latch(cattery)"]
  - ["Burn the tartan blanket if it's torn, and launder it if it's not.", "if tartan blanket (with torn = true): incinerate(tartan blanket); else: launder(tartan blanket)"]
  - ["If the yard's below 10 degrees, bring Noodle in to the kennel run.", "if play yard (with temperature < 10): lead(Noodle | kennel run)"]
  - ["Unless Tank's been fed already, give him kibble.", "if Tank (with fed = false): feed(Tank | kibble)"]
  - ["Clip Biscuit's claws.", "no skill for clipping claws"]
  - ["Brush Pixel and give her her vaccination.", "no skill for vaccinating"]
  - ["Two hours from now, give Noodle some kibble.", "no skill for waiting"]
  - ["The ferret needs a bath.", "bathe(ferret)"]
  - ["Has Biscuit been fed?", "question state: Biscuit"]
  - ["How many animals have we got in the play yard?", "question count: animal (from play yard)"]
  - ["Aww, Tank looked so pleased with himself after his walk yesterday.", "remark"]
  - ["Always keep Noodle and Clover in separate pens in future.", "preference"]
  - ["Give the cat a brush.", "brush(which cat)"]
