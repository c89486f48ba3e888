# Model-written.
about: A science rover on Mars that studies rocks and caches samples.
robot: {site: Lander, state_of_charge: 64, mast_deg: 20}
things:
  waypoint:
    Lander: {slope_deg: 1}
    Crater Rim: {slope_deg: 18}
    Dune Field: {slope_deg: 9}
    Dry Delta: {slope_deg: 4}
  rock:
    Humpback Basalt: {site: Crater Rim, imaged: true, hardness: 6}
    Ribbon Mudstone: {site: Dry Delta, imaged: false, hardness: 2}
    Ochre Sandstone: {site: Dry Delta, imaged: false, hardness: 5}
    Iron Meteorite: {site: Dune Field, imaged: true, hardness: 4}
  tube:
    tube T1: {contents: regolith, sealed: true, mass_g: 14}
    tube T2: {contents: clay, sealed: false, mass_g: 9}
    tube T3: {contents: gypsum, sealed: false, mass_g: 17}
  appendage:
    high-gain antenna: {deployed: false}
    solar wing: {deployed: false}
    weather boom: {deployed: true}
skills:
  traverse: {wordings: ["traverse to {waypoint}", "drive to the {waypoint}", "rove as far as {waypoint}"], arguments: {waypoint: waypoint}, gist: driving}
  image: {wordings: ["image {rock}", "take a photograph of {rock}", "capture a frame of the {rock}"], arguments: {rock: rock}, gist: photographing rocks}
  drill: {wordings: ["drill {rock} to {depth} mm", "bore {depth} millimetres into {rock}", "make a {depth} mm hole in the {rock}"], arguments: {rock: rock, depth: {from: 5, to: 80}}, gist: drilling}
  scan: {wordings: ["scan {rock} in {band}", "take a {band} spectrum of {rock}", "analyse the {rock} with the {band} spectrometer"], arguments: {rock: rock, band: [infrared, ultraviolet, x-ray]}, gist: taking spectra}
  seal: {wordings: ["seal {tube}", "cap {tube} hermetically", "close off {tube}"], arguments: {tube: tube}, gist: sealing tubes}
  jettison: {wordings: ["jettison {tube}", "discard {tube} for good", "eject {tube} overboard"], arguments: {tube: tube}, gist: discarding tubes}
  deploy: {wordings: ["deploy the {appendage}", "unfold {appendage}", "extend the {appendage}"], arguments: {appendage: appendage}, gist: deploying}
  stow: {wordings: ["stow the {appendage}", "fold {appendage} away", "retract the {appendage}"], arguments: {appendage: appendage}, gist: stowing}
  tilt: {wordings: ["tilt the mast to {degrees} degrees", "set mast elevation {degrees}", "pitch the mast head to {degrees}"], arguments: {degrees: {from: 0, to: 90}}, gist: tilting the mast}
  downlink: {wordings: ["downlink the data", "transmit stored data to Earth", "send the science files home"], gist: sending data}
matches:
  sedimentary rocks: {kind: rock, fits: [Ribbon Mudstone, Ochre Sandstone]}
  granite boulder: {kind: rock, fits: []}
requests:
  - ["Rover, Flight. Proceed to Crater Rim.", "traverse(Crater Rim)"]
  - ["grab a pic of ribbon mudstone", "image(Ribbon Mudstone)"]
  - ["You are go to put the lid on T2.", "seal(tube T2)"]
  - ["Ditch T1.", "jettison(tube T1)"]
  - ["Could you swing the high-gain antenna out?", "deploy(high-gain antenna)"]
  - ["Tuck the weather boom back in.", "stow(weather boom)"]
  - ["Beam us everything you've recorded.", "downlink()"]
  - ["Roll on back to the Lander, buddy.", "traverse(Lander)"]
  - ["The geologists still haven't got a single picture of Ochre Sandstone and they keep asking.", "image(Ochre Sandstone)"]
  - ["Dust is going to get into T3 while it sits there uncapped.", "seal(tube T3)"]
  - ["Your solar wing can't catch any light folded up like that.", "deploy(solar wing)"]
  - ["With the weather boom sticking out, these gusts will snap it.", "stow(weather boom)"]
  - ["None of today's results have reached Earth and we need them now.", "downlink()"]
  - ["T2 is contaminated, we don't want it aboard any more.", "jettison(tube T2)"]
  - ["The plan has you at Dry Delta, and you're not there.", "traverse(Dry Delta)"]
  - ["The only thing missing from my paper is an infrared spectrum of Humpback.", "scan(Humpback Basalt | infrared)"]
  - ["Photograph the rock that fell from space.", "image(Iron Meteorite)"]
  - ["Seal up the clay sample.", "seal(tube T2)"]
  - ["HGA out, please.", "deploy(high-gain antenna)"]
  - ["X-ray the rock up on the rim.", "scan(Humpback Basalt | x-ray)"]
  - ["Drive to wherever the meteorite is lying.", "traverse(Dune Field)"]
  - ["Sink the bit three centimetres into the mudstone.", "drill(Ribbon Mudstone | 30)"]
  - ["Mast up another fifteen degrees.", "tilt(35)"]
  - ["UV pass on Ochre, please", "scan(Ochre Sandstone | ultraviolet)"]
  - ["Drill the basalt as deep as the drill goes.", "drill(Humpback Basalt | 80)"]
  - ["Fold in every appendage you have.", "stow(all appendage)"]
  - ["Shoot whichever rocks haven't been imaged yet, all of them.", "image(all rock (with imaged = false))"]
  - ["We need photos of any three rocks for the press release.", "image(3 rock)"]
  - ["Dump all tubes except the gypsum one.", "jettison(all tube (not tube T3))"]
  - ["Put a 20 mm hole in the softest rock.", "drill(rock (with hardness lowest) | 20)"]
  - ["Infrared on all the sedimentary rocks.", "scan(all sedimentary rocks | infrared)"]
  - ["Image the sandstone, drill it to 40 and send the data back.", "image(Ochre Sandstone); drill(Ochre Sandstone | 40); downlink()"]
  - ["Head to Dune Field, but only after capping T3.", "seal(tube T3); traverse(Dune Field)"]
  - ["Jettison T3. Correction, correction: seal T3.", "seal(tube T3)"]
  - ["Get yourself up to Crater Rim, pull alongside Humpback Basalt and photograph it.", "image(Humpback Basalt)"]
  - ["Humpback and the meteorite, I'd like x-ray spectra of them both.", "scan(Humpback Basalt | x-ray); scan(Iron Meteorite | x-ray)"]
  - ["With state of charge above 50, downlink; failing that, spread the solar wing.", "if robot (with state_of_charge > 50): downlink(); else: deploy(solar wing)"]
  - ["Provided the slope at Crater Rim is under 15 degrees, drive there.", "if Crater Rim (with slope_deg < 15): traverse(Crater Rim)"]
  - ["If there are no unsealed tubes left, return to the Lander.", "if no tube (with sealed = false): traverse(Lander)"]
  - ["Pop the seal on T1 and open it back up.", "no skill for unsealing tubes"]
  - ["Photograph the meteorite and then flip it over.", "no skill for turning rocks over"]
  - ["Downlink every sol at noon.", "no skill for scheduling"]
  - ["Drill 25 mm into the granite boulder.", "drill(granite boulder | 25)"]
  - ["Where did we find the sandstone again?", "question where: Ochre Sandstone"]
  - ["Why did that last command abort?", "question failure"]
  - ["Do not jettison T1.", "remark"]
  - ["New flight rule: always image a rock before drilling it.", "preference"]
  - ["Get rid of the tube.", "jettison(which tube)"]
