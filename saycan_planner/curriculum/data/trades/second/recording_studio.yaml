# Model-written.
about: An assistant robot that rigs microphones and works the desk and amplifiers in a recording studio.
robot: {location: control room, holding: null, battery: 82}
things:
  room: {control room: {}, live room: {}, iso booth: {}}
  microphone:
    U87: {location: iso booth, type: condenser, channel: Ch 1}
    SM57: {location: live room, type: dynamic, channel: Ch 2}
    D112: {location: live room, type: dynamic, channel: Ch 3}
  channel:
    Ch 1: {source: vocals, muted: true, gain_db: 30}
    Ch 2: {source: guitar, muted: false, gain_db: 42}
    Ch 3: {source: kick drum, muted: false, gain_db: 18}
    Ch 4: {source: cello, muted: true, gain_db: 24}
  amplifier:
    AC30: {used_for: guitar, powered: false, volume: 3}
    SVT: {used_for: bass, powered: false, volume: 4}
    KC-400: {used_for: keyboards, powered: true, volume: 5}
  take:
    take_01: {song: Paper Moonlight, seconds: 14, backed_up: false}
    take_02: {song: Paper Moonlight, seconds: 212, backed_up: true}
    take_03: {song: Slow Ferry, seconds: 265, backed_up: false}
skills:
  go: {wordings: ["move to the {room}", "park in the {room}", "reposition to {room}"], arguments: {room: room}, gist: driving}
  rig: {wordings: ["rig the {microphone} in the {room}", "stand-mount {microphone} in {room}", "install {microphone} at the {room} position"], arguments: {microphone: microphone, room: room}, gist: placing microphones}
  patch: {wordings: ["patch {microphone} into {channel}", "assign {channel} input to the {microphone}", "cross-connect {microphone} and {channel}"], arguments: {microphone: microphone, channel: channel}, gist: patching}
  mute: {wordings: ["engage the cut on {channel}", "assert mute on {channel}", "drop {channel} from the mix bus"], arguments: {channel: channel}, gist: muting}
  unmute: {wordings: ["release the cut on {channel}", "clear mute on {channel}", "return {channel} to the mix bus"], arguments: {channel: channel}, gist: unmuting}
  gain: {wordings: ["trim {channel} to {db} dB", "set the {channel} preamp to {db}", "write gain {db} to {channel}"], arguments: {channel: channel, db: {from: 0, to: 60}}, gist: setting gain}
  amp_on: {wordings: ["take the {amplifier} out of standby", "apply mains to {amplifier}", "energise the {amplifier}"], arguments: {amplifier: amplifier}, gist: switching amplifiers on}
  amp_off: {wordings: ["put the {amplifier} into standby", "remove mains from {amplifier}", "de-energise the {amplifier}"], arguments: {amplifier: amplifier}, gist: switching amplifiers off}
  amp_volume: {wordings: ["turn the {amplifier} master to {level}", "set {amplifier} volume at {level}", "rotate the {amplifier} output pot to {level}"], arguments: {amplifier: amplifier, level: {from: 0, to: 10}}, gist: setting amplifier volume}
  audition: {wordings: ["audition {take}", "send {take} to the monitors", "roll playback of {take}"], arguments: {take: take}, gist: playing back}
  back_up: {wordings: ["mirror {take} to the archive", "write a safety of {take}", "back up {take}"], arguments: {take: take}, gist: backing up}
  erase: {wordings: ["purge {take} from disk", "erase {take}", "permanently unlink {take}"], arguments: {take: take}, gist: erasing}
  door_light: {wordings: ["show {colour} on the door light", "set the tally lamp {colour}", "switch the corridor beacon to {colour}"], arguments: {colour: [red, amber, green]}, gist: setting the door light}
matches:
  string instrument channels: {kind: channel, fits: [Ch 2, Ch 4]}
  percussion channels: {kind: channel, fits: [Ch 3]}
  ribbon mic: {kind: microphone, fits: []}
requests:
  - ["Nuke take one, life's too short.", "erase(take_01)"]
  - ["Spin take 3 for us, the label's turning up at two.", "audition(take_03)"]
  - ["Catch you in the live room, I'm grabbing a coffee first.", "go(live room)"]
  - ["Wake the AC30 so its valves can warm through.", "amp_on(AC30)"]
  - ["Lose channel 2, don't touch its gain though.", "mute(Ch 2)"]
  - ["Stash a spare copy of take three so I can sleep tonight.", "back_up(take_03)"]
  - ["Hook the SM57 up to four. I'll tune the cello myself.", "patch(SM57 | Ch 4)"]
  - ["She's singing her heart out and none of it is in the mix.", "unmute(Ch 1)"]
  - ["There's only the one copy of Slow Ferry and that makes me very nervous.", "back_up(take_03)"]
  - ["Keys player's gone home and his amp's still sat there humming.", "amp_off(KC-400)"]
  - ["The producer hasn't heard take 2 yet and she's dying to.", "audition(take_02)"]
  - ["People keep barging in because the door light isn't red.", "door_light(red)"]
  - ["We're one U87 short in the live room.", "rig(U87 | live room)"]
  - ["I wanna hear the AC30 cranking at eight.", "amp_on(AC30); amp_volume(AC30 | 8)"]
  - ["Bass rig live and on six, yeah?", "amp_on(SVT); amp_volume(SVT | 6)"]
  - ["The cello should be audible in the mix, with 35 dB of gain.", "unmute(Ch 4); gain(Ch 4 | 35)"]
  - ["Get the guitar amp roaring, all the way up.", "amp_on(AC30); amp_volume(AC30 | 10)"]
  - ["I wanna hear the keyboard amp cranking at eight.", "amp_volume(KC-400 | 8)"]
  - ["Bring back everything that's muted.", "unmute(all channel (with muted = true))"]
  - ["Takes shorter than half a minute are false starts, wipe them.", "erase(all take (with seconds < 30))"]
  - ["Both dynamics into the iso booth.", "rig(all microphone (with type = dynamic) | iso booth)"]
  - ["Keep the vocal channel as is and cut the rest.", "mute(all channel (not Ch 1))"]
  - ["Amps on, just not the bass one.", "amp_on(all amplifier (not SVT))"]
  - ["Let's listen to the longest take.", "audition(take (with seconds highest))"]
  - ["Would you kindly set every channel with a string instrument on it to 28 dB?", "gain(all string instrument channels | 28)"]
  - ["silence any percussion channels", "mute(all percussion channels)"]
  - ["Six dB more on the bass drum.", "gain(Ch 3 | 24)"]
  - ["Set the vocal mic up in the control room.", "rig(U87 | control room)"]
  - ["Unmute whichever channel the condenser's plugged into.", "unmute(Ch 1)"]
  - ["Play me the Paper Moonlight that's already backed up.", "audition(take_02)"]
  - ["Head for the room that has the kick mic in it.", "go(live room)"]
  - ["Put the 57 in the booth, pull its channel down to 36 and turn the door light amber.", "rig(SM57 | iso booth); gain(Ch 2 | 36); door_light(amber)"]
  - ["Archive Slow Ferry, play it, and then delete take one.", "back_up(take_03); audition(take_03); erase(take_01)"]
  - ["That's a wrap: safeties of whatever hasn't got one, keyboard amp off, green on the door.", "back_up(all take (with backed_up = false)); amp_off(KC-400); door_light(green)"]
  - ["Plug the U87 into the cello's channel and open that channel up.", "patch(U87 | Ch 4); unmute(Ch 4)"]
  - ["Switch the guitarist's amp on, but mute his channel first or it'll pop.", "mute(Ch 2); amp_on(AC30)"]
  - ["erm kick mic to the iso booth and cut its channel and then come back to the control room", "rig(D112 | iso booth); mute(Ch 3); go(control room)"]
  - ["Mute the whole desk, every channel, and take the KC-400 down by two.", "mute(all channel); amp_volume(KC-400 | 3)"]
  - ["Red light, vocals back in, SVT on, and roll take two.", "door_light(red); unmute(Ch 1); amp_on(SVT); audition(take_02)"]
  - ["Only erase take 2 if it's backed up. Otherwise back it up.", "if take_02 (with backed_up = true): erase(take_02); else: back_up(take_02)"]
  - ["In case the guitar channel is hotter than 40 dB, make it 38.", "if Ch 2 (with gain_db > 40): gain(Ch 2 | 38)"]
  - ["If there isn't a mic in the iso booth, put the SM57 there.", "if no microphone (from iso booth): rig(SM57 | iso booth)"]
  - ["Restring the acoustic for me.", "no skill for restringing"]
  - ["Back up take 3 and email it to the band.", "no skill for emailing"]
  - ["Hold off ten minutes, then play take two.", "no skill for waiting"]
  - ["Stick the ribbon mic up in the live room.", "rig(ribbon mic | live room)"]
  - ["What's the gain at on the cello?", "question state: Ch 4"]
  - ["Man, that last chorus gave me goosebumps.", "remark"]
