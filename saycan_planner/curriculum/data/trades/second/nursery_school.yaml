# Model-written.
about: A helper robot that carries and cleans toys and runs the speakers in a nursery school.
robot: {room: Ducklings Room, holding: null, battery: 43}
moves: {what: item, to: room}
things:
  room:
    Ducklings Room: {used_by: babies, blind_down: false}
    Owls Room: {used_by: preschoolers, blind_down: true}
    Dormouse Room: {used_by: nappers, blind_down: false}
    Kitchen: {used_by: staff, blind_down: false}
  item:
    brown teddy bear: {room: Owls Room, owner: Mia, material: plush, dirty: false}
    spotty sippy cup: {room: Kitchen, owner: Theo, material: plastic, dirty: true}
    stacking blocks: {room: Ducklings Room, owner: null, material: beech, dirty: true}
    toy xylophone: {room: Owls Room, owner: null, material: beech, dirty: false}
    cracked tambourine: {room: Owls Room, owner: null, material: plastic, dirty: false}
    weaning spoon: {room: Ducklings Room, owner: Zara, material: silicone, dirty: true}
  child:
    Mia: {room: Dormouse Room, age_months: 26}
    Theo: {room: Owls Room, age_months: 44}
    Zara: {room: Ducklings Room, age_months: 10}
  speaker:
    cloud speaker: {room: Dormouse Room, playing: false, volume: 6}
    rainbow speaker: {room: Owls Room, playing: true, volume: 4}
    star speaker: {room: Ducklings Room, playing: false, volume: 2}
skills:
  go: {wordings: ["roll to the {room}", "relocate to {room}", "enter the {room}"], arguments: {room: room}, gist: driving}
  pick_up: {wordings: ["grasp the {item}", "pick up the {item}", "close the gripper on {item}"], arguments: {item: item}, gist: picking up}
  put_down: {wordings: ["put down the {item}", "release the {item}", "set {item} down"], arguments: {item: item}, gist: putting down}
  rinse: {wordings: ["rinse the {item}", "pass {item} under the tap", "run a cold-water cycle on {item}"], arguments: {item: item}, gist: rinsing}
  sterilise: {wordings: ["sterilise the {item}", "run a steam cycle on {item}", "decontaminate {item}"], arguments: {item: item}, gist: sterilising}
  discard: {wordings: ["condemn the {item}", "consign {item} to waste", "dispose of the {item}"], arguments: {item: item}, gist: throwing away}
  lower_blind: {wordings: ["deploy the blackout in {room}", "unroll the {room} blind", "lower the shade of {room}"], arguments: {room: room}, gist: lowering blinds}
  raise_blind: {wordings: ["retract the blackout in {room}", "wind in the {room} blind", "raise the shade of {room}"], arguments: {room: room}, gist: raising blinds}
  play: {wordings: ["begin playback on the {speaker}", "activate {speaker}", "start the {speaker} playlist"], arguments: {speaker: speaker}, gist: playing music}
  pause: {wordings: ["halt playback on the {speaker}", "deactivate {speaker}", "suspend the {speaker} playlist"], arguments: {speaker: speaker}, gist: stopping music}
  volume: {wordings: ["set {speaker} output to {level}", "select loudness {level} on the {speaker}", "adjust the {speaker} volume to {level}"], arguments: {speaker: speaker, level: {from: 1, to: 10}}, gist: setting volume}
  sticker: {wordings: ["issue a {design} sticker to {child}", "award {child} a {design}", "dispense one {design} reward for {child}"], arguments: {child: child, design: [smiley, dinosaur, heart]}, gist: giving stickers}
matches:
  musical instruments: {kind: item, fits: [toy xylophone, cracked tambourine]}
  feeding things: {kind: item, fits: [spotty sippy cup, weaning spoon]}
  toy fire engine: {kind: item, fits: []}
requests:
  - ["That tambourine's had its day, love, chuck it before somebody cuts a finger.", "discard(cracked tambourine)"]
  - ["Nap time's at half twelve, so go ahead and black out Dormouse now.", "lower_blind(Dormouse Room)"]
  - ["Hang on for me in the Kitchen while I finish this nappy.", "go(Kitchen)"]
  - ["Quick swill for the sippy cup, no need to sterilise.", "rinse(spotty sippy cup)"]
  - ["Put a sock in the rainbow speaker so I can do the register.", "pause(rainbow speaker)"]
  - ["Zap the germs on the weaning spoon, lunch is at twelve.", "sterilise(weaning spoon)"]
  - ["Whizz the blocks through to Owls and I'll get the mats out.", "move(stacking blocks | Owls Room)"]
  - ["Mia won't settle without her teddy.", "move(brown teddy bear | Dormouse Room)"]
  - ["The sun's right in the babies' eyes.", "lower_blind(Ducklings Room)"]
  - ["It's ever so gloomy in Owls, we could do with some daylight.", "raise_blind(Owls Room)"]
  - ["Theo tidied up all by himself, I think that's earned a dinosaur.", "sticker(Theo | dinosaur)"]
  - ["A child with a tummy bug has been chewing the blocks, they have to be germ-free.", "sterilise(stacking blocks)"]
  - ["The nappers are missing their lullabies, it's dead silent in there.", "play(cloud speaker)"]
  - ["Can we have the cloud speaker playing softly, on two?", "play(cloud speaker); volume(cloud speaker | 2)"]
  - ["Music for the babies at volume 4 please", "play(star speaker); volume(star speaker | 4)"]
  - ["I'd like tunes coming out of the star speaker, one notch louder than it's set.", "play(star speaker); volume(star speaker | 3)"]
  - ["In the room where is Mia, I want music on, level three.", "play(cloud speaker); volume(cloud speaker | 3)"]
  - ["Music for the preschoolers at volume 7 please", "volume(rainbow speaker | 7)"]
  - ["Rinse off anything mucky.", "rinse(all item (with dirty = true))"]
  - ["The wooden toys belong in Ducklings.", "move(all item (with material = beech) | Ducklings Room)"]
  - ["Hearts for the under-threes!", "sticker(all child (with age_months < 36) | heart)"]
  - ["Leave the teddy out of it, but sterilise the rest of the stuff in Owls.", "sterilise(all item (from Owls Room) (not brown teddy bear))"]
  - ["blinds down everywhere except the kitchen", "lower_blind(all room (not Kitchen))"]
  - ["Our youngest should get a smiley.", "sticker(child (with age_months lowest) | smiley)"]
  - ["We're having a band with the babies, so bring the musical instruments to their room.", "move(all musical instruments | Ducklings Room)"]
  - ["All the feeding things need steaming.", "sterilise(all feeding things)"]
  - ["Run Theo's beaker under the tap.", "rinse(spotty sippy cup)"]
  - ["Give a heart to the little one who owns the bear.", "sticker(Mia | heart)"]
  - ["Take the glockenspiel thingy to where the children sleep.", "move(toy xylophone | Dormouse Room)"]
  - ["Stop the music in the room Theo's in.", "pause(rainbow speaker)"]
  - ["Get hold of the cuddly toy.", "pick_up(brown teddy bear)"]
  - ["Sterilise the spotty cup, take it to its owner's room, and give him a smiley.", "sterilise(spotty sippy cup); move(spotty sippy cup | Owls Room); sticker(Theo | smiley)"]
  - ["Teddy to Dormouse, then draw the blind there and put that room's music on.", "move(brown teddy bear | Dormouse Room); lower_blind(Dormouse Room); play(cloud speaker)"]
  - ["Bin the broken instrument and rinse Zara's spoon, would you?", "discard(cracked tambourine); rinse(weaning spoon)"]
  - ["Home time! Every child gets a dinosaur, rainbow speaker off, then you go to the Kitchen.", "sticker(all child | dinosaur); pause(rainbow speaker); go(Kitchen)"]
  - ["ok so blind up in owls and halve the volume in there and the xylophone can go to the babies", "raise_blind(Owls Room); volume(rainbow speaker | 2); move(toy xylophone | Ducklings Room)"]
  - ["Once you've carried all the dirty things to the Kitchen, start the star speaker.", "move(all item (with dirty = true) | Kitchen); play(star speaker)"]
  - ["Zara's been so brave: heart sticker for her, and shade her room.", "sticker(Zara | heart); lower_blind(Ducklings Room)"]
  - ["The blocks want a rinse, the plastic bits want sterilising, and the spoon goes back to the Kitchen.", "rinse(stacking blocks); sterilise(all item (with material = plastic)); move(weaning spoon | Kitchen)"]
  - ["If the cup's dirty rinse it, and if it isn't, take it to Owls.", "if spotty sippy cup (with dirty = true): rinse(spotty sippy cup); else: move(spotty sippy cup | Owls Room)"]
  - ["As long as there are no children in Dormouse, put its blind up.", "if no child (from Dormouse Room): raise_blind(Dormouse Room)"]
  - ["Is the rainbow speaker above five? If so bring it down to three.", "if rainbow speaker (with volume > 5): volume(rainbow speaker | 3)"]
  - ["Zara needs her nappy changing.", "no skill for changing nappies"]
  - ["Rinse the cup and warm some milk for Theo.", "no skill for warming milk"]
  - ["In twenty minutes, turn the preschoolers' music off.", "no skill for waiting"]
  - ["Fetch the toy fire engine to Owls Room.", "move(toy fire engine | Owls Room)"]
  - ["Which things are Theo's?", "question which: item (with owner = Theo)"]
  - ["Don't you dare throw that teddy away.", "remark"]
