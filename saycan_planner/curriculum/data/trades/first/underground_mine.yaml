# Model-written and model-labelled.
about: A utility vehicle that hauls supplies and tends the headings of an underground mine.
robot: {at: Shaft Station, holding: null, battery: 55}
things:
  heading:
    Shaft Station: {water_cm: 0, dust: 1, bolted: true}
    North Drift: {water_cm: 35, dust: 2, bolted: true}
    Crosscut 4: {water_cm: 5, dust: 9, bolted: false}
    Stope 12: {water_cm: 0, dust: 6, bolted: false}
  load:
    drill steel bundle: {at: Shaft Station, tonnes: 1}
    cement pallet: {at: Shaft Station, tonnes: 2}
    copper ore skip: {at: Stope 12, tonnes: 6}
    waste rock skip: {at: Crosscut 4, tonnes: 5}
  fan:
    VF-1: {at: Shaft Station, running: true, rpm: 900}
    VF-2: {at: North Drift, running: false, rpm: 0}
    VF-3: {at: Stope 12, running: true, rpm: 600}
  boulder:
    granite slab: {at: Crosscut 4, width_cm: 140}
    quartz block: {at: Stope 12, width_cm: 80}
skills:
  tram: {wordings: ["tram to {heading}", "drive to {heading}", "travel along to the {heading}"], arguments: {heading: heading}, gist: driving}
  haul: {wordings: ["haul the {load} to {heading}", "deliver {load} to the {heading}", "tow {load} as far as {heading}"], arguments: {load: load, heading: heading}, gist: hauling}
  start_fan: {wordings: ["start {fan}", "switch fan {fan} on", "spin up {fan}"], arguments: {fan: fan}, gist: starting fans}
  stop_fan: {wordings: ["stop {fan}", "switch fan {fan} off", "let {fan} wind down"], arguments: {fan: fan}, gist: stopping fans}
  set_rpm: {wordings: ["set {fan} to {rpm} rpm", "adjust the speed of {fan} to {rpm}", "select {rpm} revs on {fan}"], arguments: {fan: fan, rpm: {from: 200, to: 1500}}, gist: setting fan speed}
  dewater: {wordings: ["pump out {heading}", "dewater the {heading}", "remove standing water from {heading}"], arguments: {heading: heading}, gist: pumping out water}
  spray: {wordings: ["spray down {heading}", "wet the dust in {heading}", "hose the {heading}"], arguments: {heading: heading}, gist: damping dust}
  bolt: {wordings: ["install {count} {type} bolts in {heading}", "support the roof of {heading} with {count} {type} bolts", "drive {count} bolts, {type} type, at {heading}"], arguments: {heading: heading, count: {from: 1, to: 30}, type: [resin, friction, cable]}, gist: roof bolting}
  break: {wordings: ["break the {boulder}", "hammer {boulder} to pieces", "use the rock breaker on the {boulder}"], arguments: {boulder: boulder}, gist: breaking rock}
  horn: {wordings: ["sound the horn", "give a warning honk", "blow the hooter"], gist: sounding the horn}
matches:
  skips: {kind: load, fits: [copper ore skip, waste rock skip]}
  diesel drum: {kind: load, fits: []}
requests:
  - ["Get yourself down to Crosscut 4.", "tram(Crosscut 4)"]
  - ["Lug the cement pallet up to North Drift, mate.", "haul(cement pallet | North Drift)"]
  - ["Crank up VF-2, she's been off all shift.", "start_fan(VF-2)"]
  - ["vf-3 off. copy?", "stop_fan(VF-3)"]
  - ["Suck the water out of North Drift.", "dewater(North Drift)"]
  - ["Damp Stope 12 down for us.", "spray(Stope 12)"]
  - ["Bust up that granite slab.", "break(granite slab)"]
  - ["Give us a toot.", "horn()"]
  - ["Water's over our boots in North Drift.", "dewater(North Drift)"]
  - ["Can't see my own hand for the dust in Crosscut 4.", "spray(Crosscut 4)"]
  - ["The jumbo crew at Stope 12 have run out of drill steels.", "haul(drill steel bundle | Stope 12)"]
  - ["That quartz block won't fit through the grizzly in one piece.", "break(quartz block)"]
  - ["No air moving in North Drift at all, the fan there's standing still.", "start_fan(VF-2)"]
  - ["Something's caught in VF-1 and the blades are still turning!", "stop_fan(VF-1)"]
  - ["They're waiting on the copper ore at the Shaft Station.", "haul(copper ore skip | Shaft Station)"]
  - ["Shift boss wants to see you in Stope 12.", "tram(Stope 12)"]
  - ["Cart the mullock out to the shaft.", "haul(waste rock skip | Shaft Station)"]
  - ["Shut down the blower in the stope.", "stop_fan(VF-3)"]
  - ["Smash the big rock that's in Crosscut 4.", "break(granite slab)"]
  - ["Hose down the place where the ore skip is parked.", "spray(Stope 12)"]
  - ["number two fan on thanks", "start_fan(VF-2)"]
  - ["I want VF-2 going, eight hundred revs.", "start_fan(VF-2); set_rpm(VF-2 | 800)"]
  - ["Double the speed on VF-3.", "set_rpm(VF-3 | 1200)"]
  - ["Two dozen resin bolts in the backs of Crosscut 4.", "bolt(Crosscut 4 | 24 | resin)"]
  - ["Stope 12, cable bolts, eight of 'em.", "bolt(Stope 12 | 8 | cable)"]
  - ["Leave no boulder in this mine unbroken.", "break(all boulder)"]
  - ["Pump out every heading with more than 20 cm of water.", "dewater(all heading (with water_cm > 20))"]
  - ["Move one load from the Shaft Station to Crosscut 4, either's fine.", "haul(load (from Shaft Station) | Crosscut 4)"]
  - ["Spray all headings bar the Shaft Station.", "spray(all heading (not Shaft Station))"]
  - ["Dustiest heading gets a hosing.", "spray(heading (with dust highest))"]
  - ["End of shift, all skips to the Shaft Station.", "haul(all skips | Shaft Station)"]
  - ["Honk, then break the quartz block.", "horn(); break(quartz block)"]
  - ["Take the cement to North Drift, but pump the place out before you do.", "dewater(North Drift); haul(cement pallet | North Drift)"]
  - ["Stop VF-1. Belay that, wrong fan, stop VF-3.", "stop_fan(VF-3)"]
  - ["Right, Crosscut 4: wet it down, put ten friction bolts in, then break the slab.", "spray(Crosscut 4); bolt(Crosscut 4 | 10 | friction); break(granite slab)"]
  - ["Hitch up the drill steels and drop them at Crosscut 4, same with the cement.", "haul(drill steel bundle | Crosscut 4); haul(cement pallet | Crosscut 4)"]
  - ["If Stope 12 isn't bolted, put in sixteen resin bolts.", "if Stope 12 (with bolted = false): bolt(Stope 12 | 16 | resin)"]
  - ["With 40 percent battery or better, bring the ore skip to the shaft. Otherwise just sound the horn.", "if robot (with battery >= 40): haul(copper ore skip | Shaft Station); else: horn()"]
  - ["If not a single fan's running, start VF-1.", "if no fan (with running = true): start_fan(VF-1)"]
  - ["Spray shotcrete on the walls in Crosscut 4.", "no skill for shotcreting"]
  - ["Stop VF-3 and weld its guard back on.", "no skill for welding"]
  - ["Start VF-2 if there's methane in North Drift.", "no skill for checking methane"]
  - ["Run the diesel drum down to Stope 12.", "haul(diesel drum | Stope 12)"]
  - ["What revs is VF-1 doing?", "question state: VF-1"]
  - ["Whereabouts did night shift leave the waste rock skip?", "question where: waste rock skip"]
  - ["Keep your hammer off that quartz block.", "remark"]
  - ["Standing order: always sound the horn when entering Crosscut 4.", "preference"]
  - ["Go break the boulder.", "break(which boulder)"]
