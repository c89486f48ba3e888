# Model-written.
about: A studio assistant robot that handles pots, wheels and kilns in a shared pottery.
robot: {at: work table, holding: null, battery: 72}
moves: {what: piece, to: surface}
things:
  surface: {work table: {dusty: true}, drying rack: {dusty: false}, glazing bench: {dusty: true}, window display: {dusty: false}}
  piece:
    tall fluted vase: {at: drying rack, clay: porcelain, maker: Imogen, height_cm: 38}
    wide salad bowl: {at: glazing bench, clay: stoneware, maker: Tobias, height_cm: 12}
    thumb-rest coffee mug: {at: glazing bench, clay: stoneware, maker: Priya, height_cm: 10}
    little espresso cup: {at: work table, clay: porcelain, maker: Priya, height_cm: 6}
    sleeping fox figurine: {at: window display, clay: earthenware, maker: Wendell, height_cm: 9}
    ribbed garden planter: {at: drying rack, clay: terracotta, maker: Tobias, height_cm: 27}
  wheel:
    wheel W1: {user: Imogen, spinning: false, rpm: 60}
    wheel W2: {user: Tobias, spinning: true, rpm: 120}
  kiln:
    big front-loading kiln: {fuel: gas, firing: false, celsius: 900, damper: closed}
    small test kiln: {fuel: electric, firing: true, celsius: 1000, damper: open}
skills:
  go: {wordings: ["roll to the {surface}", "approach the {surface}", "park beside the {surface}"], arguments: {surface: surface}, gist: driving}
  pick_up: {wordings: ["cradle the {piece}", "pick up the {piece}", "take the {piece} in the soft gripper"], arguments: {piece: piece}, gist: picking up}
  put_down: {wordings: ["put down the {piece}", "ease the {piece} out of the gripper", "rest the {piece}"], arguments: {piece: piece}, gist: putting down}
  glaze: {wordings: ["immerse the {piece} in {glaze}", "apply a coat of {glaze} to the {piece}", "glaze the {piece} with {glaze}"], arguments: {piece: piece, glaze: [celadon, tenmoku, clear]}, gist: glazing}
  fettle: {wordings: ["fettle the {piece}", "abrade the burrs off the {piece}", "sand the {piece} smooth"], arguments: {piece: piece}, gist: smoothing}
  wrap: {wordings: ["sheet the {piece} in polythene", "wrap the {piece} to hold its moisture", "put a damp cover on the {piece}"], arguments: {piece: piece}, gist: wrapping}
  crush: {wordings: ["mill the {piece} into grog", "crush the {piece}", "break up the {piece} for scrap"], arguments: {piece: piece}, gist: crushing pots}
  sponge: {wordings: ["sponge down the {surface}", "wet-wipe the {surface}", "remove clay dust from the {surface}"], arguments: {surface: surface}, gist: wiping surfaces}
  toggle_wheel: {wordings: ["toggle the drive of {wheel}", "tap the on-off pedal of {wheel}", "invert the run state of {wheel}"], arguments: {wheel: wheel}, gist: switching wheels}
  set_rpm: {wordings: ["set the head speed of {wheel} to {rpm}", "govern {wheel} at {rpm} rpm", "dial {rpm} on {wheel}"], arguments: {wheel: wheel, rpm: {from: 10, to: 260}}, gist: setting wheel speed}
  power: {wordings: ["put the {kiln} into {mode} mode", "select {mode} on the controller of the {kiln}", "switch the {kiln} to {mode}"], arguments: {kiln: kiln, mode: [firing, standby]}, gist: switching kilns}
  set_temperature: {wordings: ["program the {kiln} for {celsius} degrees", "enter a peak of {celsius} on the {kiln}", "set the soak point of the {kiln} to {celsius}"], arguments: {kiln: kiln, celsius: {from: 100, to: 1300}}, gist: setting kiln temperature}
  damper: {wordings: ["slide the damper of the {kiln} {position}", "leave the flue of the {kiln} {position}", "drive the {kiln} damper to {position}"], arguments: {kiln: kiln, position: [open, closed]}, gist: working the damper}
matches:
  drinkware: {kind: piece, fits: [thumb-rest coffee mug, little espresso cup]}
  things for flowers or plants: {kind: piece, fits: [tall fluted vase, ribbed garden planter]}
  teapot: {kind: piece, fits: []}
requests:
  - ["I can't bear to look at that salad bowl any longer. Take a hammer to it.", "crush(wide salad bowl)"]
  - ["Pop the espresso cup on the rack so it can dry overnight.", "move(little espresso cup | drying rack)"]
  - ["Give the mug a dunk in tenmoku, I'll wipe the foot ring myself.", "glaze(thumb-rest coffee mug | tenmoku)"]
  - ["Evening class is at seven, so give the work table a once-over with a wet cloth.", "sponge(work table)"]
  - ["Be a love and wait by the glazing bench for me.", "go(glazing bench)"]
  - ["Tuck the vase up in plastic, I won't be back until Thursday.", "wrap(tall fluted vase)"]
  - ["The test kiln can call it a day. No need to unload it.", "power(small test kiln | standby)"]
  - ["Ouch, the rim on this mug is rough enough to cut a lip.", "fettle(thumb-rest coffee mug)"]
  - ["Tobias has gone home and left his wheel whirring round.", "toggle_wheel(wheel W2)"]
  - ["You could write your name in the dust on the glazing bench.", "sponge(glazing bench)"]
  - ["The planter's drying far too fast uncovered, it's going to crack.", "wrap(ribbed garden planter)"]
  - ["That vase deserves to be in the window where people can see it.", "move(tall fluted vase | window display)"]
  - ["No air's getting up the big kiln's flue, and it needs to.", "damper(big front-loading kiln | open)"]
  - ["Fire the big kiln to 1260.", "power(big front-loading kiln | firing); set_temperature(big front-loading kiln | 1260)"]
  - ["Imogen would like her wheel turning at ninety.", "toggle_wheel(wheel W1); set_rpm(wheel W1 | 90)"]
  - ["spin w1 at 200, im centring", "toggle_wheel(wheel W1); set_rpm(wheel W1 | 200)"]
  - ["We need the gas kiln burning at a thousand and fifty.", "power(big front-loading kiln | firing); set_temperature(big front-loading kiln | 1050)"]
  - ["Spin W2 at eighty.", "set_rpm(wheel W2 | 80)"]
  - ["Whatever Priya made gets celadon.", "glaze(all piece (with maker = Priya) | celadon)"]
  - ["Wipe the dusty surfaces.", "sponge(all surface (with dusty = true))"]
  - ["Both porcelain pots under plastic, please.", "wrap(all piece (with clay = porcelain))"]
  - ["The fox and the vase are fine as they are but the rest want sanding.", "fettle(all piece (not sleeping fox figurine) (not tall fluted vase))"]
  - ["Everything shorter than 15 cm onto the drying rack, though not Wendell's.", "move(all piece (with height_cm < 15) (not sleeping fox figurine) | drying rack)"]
  - ["Tiniest piece in the studio, clear glaze.", "glaze(piece (with height_cm lowest) | clear)"]
  - ["Let's have the drinkware in the window this week.", "move(all drinkware | window display)"]
  - ["Bring the things for flowers or plants over to the glazing bench.", "move(all things for flowers or plants | glazing bench)"]
  - ["Smooth off the little animal.", "fettle(sleeping fox figurine)"]
  - ["Tobias's stoneware one goes to the work table.", "move(wide salad bowl | work table)"]
  - ["Fifty degrees hotter on the electric.", "set_temperature(small test kiln | 1050)"]
  - ["Stop the wheel of the person who made the planter.", "toggle_wheel(wheel W2)"]
  - ["Clean the surface that Priya's porcelain is standing on.", "sponge(work table)"]
  - ["Sponge the work table, put the planter there, and start Imogen's wheel.", "sponge(work table); move(ribbed garden planter | work table); toggle_wheel(wheel W1)"]
  - ["Turn off the little kiln and shut its damper, then scrap the fox.", "power(small test kiln | standby); damper(small test kiln | closed); crush(sleeping fox figurine)"]
  - ["Bowl in tenmoku, mug in clear, bench wiped afterwards.", "glaze(wide salad bowl | tenmoku); glaze(thumb-rest coffee mug | clear); sponge(glazing bench)"]
  - ["Cover up everything on the rack and, oh, slow W2 to half what it's doing.", "wrap(all piece (from drying rack)); set_rpm(wheel W2 | 60)"]
  - ["Sand the demitasse, stand it beside the fox, and open up the gas kiln's flue.", "fettle(little espresso cup); move(little espresso cup | window display); damper(big front-loading kiln | open)"]
  - ["Put the vase in the window, only wipe the display first.", "sponge(window display); move(tall fluted vase | window display)"]
  - ["kilns to standby and then come over to the drying rack thanks", "power(all kiln | standby); go(drying rack)"]
  - ["Excuse me, the terracotta is failed, please break it, and the piece of Imogen make green with celadon.", "crush(ribbed garden planter); glaze(tall fluted vase | celadon)"]
  - ["If the vase is over 35 cm it goes on the work table, otherwise the window.", "if tall fluted vase (with height_cm > 35): move(tall fluted vase | work table); else: move(tall fluted vase | window display)"]
  - ["Assuming the test kiln isn't firing, close its damper.", "if small test kiln (with firing = false): damper(small test kiln | closed)"]
  - ["If there aren't any pots on the glazing bench, sponge it.", "if no piece (from glazing bench): sponge(glazing bench)"]
  - ["Throw me a set of six dinner plates.", "no skill for throwing pots"]
  - ["Sand the mug and carve my initials in the base.", "no skill for carving"]
  - ["Let the test kiln soak another forty minutes before you switch it off.", "no skill for waiting"]
  - ["Could the teapot go on the drying rack?", "move(teapot | drying rack)"]
  - ["Whereabouts is the thing Wendell made?", "question where: sleeping fox figurine"]
  - ["Remember that Imogen's work must always be carried one piece at a time.", "preference"]
