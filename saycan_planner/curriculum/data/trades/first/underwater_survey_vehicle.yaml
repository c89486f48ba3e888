# Model-written.
about: An underwater vehicle that surveys seabed sites and services moored instruments.
robot: {position: Launch Point, depth_m: 40, battery_pct: 58}
things:
  site:
    Launch Point: {seabed_m: 60, mapped: true}
    Trawler Wreck: {seabed_m: 85, mapped: false}
    Coral Garden: {seabed_m: 25, mapped: true}
    Gas Pipeline: {seabed_m: 140, mapped: false}
    Hydrothermal Vent: {seabed_m: 480, mapped: false}
  instrument:
    hydrophone H-2: {position: Coral Garden, fouled: true, memory_pct: 96}
    current meter CM-5: {position: Gas Pipeline, fouled: false, memory_pct: 40}
    seismometer OBS-1: {position: Hydrothermal Vent, fouled: true, memory_pct: 71}
  line:
    ghost net: {position: Trawler Wreck}
    mooring rope: {position: Launch Point}
  lamp:
    port floodlight: {lit: false}
    starboard floodlight: {lit: true}
skills:
  transit: {wordings: ["transit to {site}", "swim to the {site}", "set course for {site}"], arguments: {site: site}, gist: travelling}
  hold_depth: {wordings: ["hold a depth of {metres} metres", "level off at {metres} m", "change depth to {metres}"], arguments: {metres: {from: 1, to: 500}}, gist: changing depth}
  surface: {wordings: ["surface", "ascend to the top", "blow ballast and come up"], gist: surfacing}
  survey: {wordings: ["survey {site} by {sensor}", "map the {site} with {sensor}", "fly a {sensor} grid over {site}"], arguments: {site: site, sensor: [sonar, video, laser]}, gist: surveying}
  brush: {wordings: ["brush {instrument}", "clean the growth off {instrument}", "scrub the {instrument}"], arguments: {instrument: instrument}, gist: cleaning instruments}
  download: {wordings: ["download the data from {instrument}", "copy the log of {instrument}", "read out {instrument}"], arguments: {instrument: instrument}, gist: downloading}
  erase: {wordings: ["erase {instrument}", "delete the records on {instrument}", "format the memory of {instrument}"], arguments: {instrument: instrument}, gist: erasing}
  cut: {wordings: ["cut the {line}", "sever {line}", "use the shears on the {line}"], arguments: {line: line}, gist: cutting}
  lamp_on: {wordings: ["turn on the {lamp}", "energise {lamp}", "shine the {lamp}"], arguments: {lamp: lamp}, gist: turning lamps on}
  lamp_off: {wordings: ["turn off the {lamp}", "extinguish {lamp}", "power down the {lamp}"], arguments: {lamp: lamp}, gist: turning lamps off}
matches:
  natural features: {kind: site, fits: [Coral Garden, Hydrothermal Vent]}
  tide gauge: {kind: instrument, fits: []}
requests:
  - ["Topside to sub, make for the Gas Pipeline, over.", "transit(Gas Pipeline)"]
  - ["Dive's over, up you come.", "surface()"]
  - ["Mow the lawn over Trawler Wreck with the sonar.", "survey(Trawler Wreck | sonar)"]
  - ["Knock the barnacles off H-2.", "brush(hydrophone H-2)"]
  - ["pull the files off CM-5", "download(current meter CM-5)"]
  - ["Clear OBS-1's storage back to blank.", "erase(seismometer OBS-1)"]
  - ["Slice through that mooring rope.", "cut(mooring rope)"]
  - ["Douse the starboard flood.", "lamp_off(starboard floodlight)"]
  - ["It's so dark on the port side that I can't see a thing.", "lamp_on(port floodlight)"]
  - ["There's a live turtle tangled in the ghost net and you're the one with the blades.", "cut(ghost net)"]
  - ["OBS-1 has got so slimy you can't read its label.", "brush(seismometer OBS-1)"]
  - ["Skipper needs you out of the deep and bobbing on top where he can see you.", "surface()"]
  - ["My thesis depends on H-2's recordings and I don't have a copy.", "download(hydrophone H-2)"]
  - ["Terrible glare from the starboard floodlight, we'd be better off without it.", "lamp_off(starboard floodlight)"]
  - ["The client says their laser map of the pipeline is overdue.", "survey(Gas Pipeline | laser)"]
  - ["You're at the wrong depth, should be 55.", "hold_depth(55)"]
  - ["Get the data from the underwater microphone.", "download(hydrophone H-2)"]
  - ["Head over to the sunken ship.", "transit(Trawler Wreck)"]
  - ["Clean up the sensor at the pipeline.", "brush(current meter CM-5)"]
  - ["Left-hand light on.", "lamp_on(port floodlight)"]
  - ["Sonar the site where the earthquake recorder sits.", "survey(Hydrothermal Vent | sonar)"]
  - ["Go twelve metres deeper.", "hold_depth(52)"]
  - ["Come up to half your present depth.", "hold_depth(20)"]
  - ["Take her down to six hundred.", "hold_depth(600)"]
  - ["Film the whole reef for us.", "survey(Coral Garden | video)"]
  - ["Both floods on.", "lamp_on(all lamp)"]
  - ["Each site not yet mapped wants a sonar survey.", "survey(all site (with mapped = false) | sonar)"]
  - ["There's time to scrub two instruments, your pick.", "brush(2 instrument)"]
  - ["Offload data from all instruments, skipping the seismometer.", "download(all instrument (not seismometer OBS-1))"]
  - ["Proceed to the site with the deepest seabed.", "transit(site (with seabed_m highest))"]
  - ["The museum wants video surveys of all the natural features.", "survey(all natural features | video)"]
  - ["H-2: brush it, download it, erase it, then surface.", "brush(hydrophone H-2); download(hydrophone H-2); erase(hydrophone H-2); surface()"]
  - ["Prior to erasing CM-5, download it.", "download(current meter CM-5); erase(current meter CM-5)"]
  - ["Cut the mooring rope, belay that, the ghost net.", "cut(ghost net)"]
  - ["Swim out to the vent, sidle up to OBS-1 and copy its data.", "download(seismometer OBS-1)"]
  - ["Laser surveys of the wreck and the pipeline, then home to Launch Point.", "survey(Trawler Wreck | laser); survey(Gas Pipeline | laser); transit(Launch Point)"]
  - ["Surface if battery's below 20, carry on to the wreck if not.", "if robot (with battery_pct < 20): surface(); else: transit(Trawler Wreck)"]
  - ["In the event CM-5 is fouled, give it a brush.", "if current meter CM-5 (with fouled = true): brush(current meter CM-5)"]
  - ["If the hydrophone's memory is over 90 percent, download and then erase it.", "if hydrophone H-2 (with memory_pct > 90): download(hydrophone H-2); if hydrophone H-2 (with memory_pct > 90): erase(hydrophone H-2)"]
  - ["Splice the mooring rope.", "no skill for splicing"]
  - ["Video the pipeline and weld up the cracks.", "no skill for welding"]
  - ["Stay put for an hour and then surface.", "no skill for waiting"]
  - ["Download the tide gauge.", "download(tide gauge)"]
  - ["Which of the instruments are fouled?", "question which: instrument (with fouled = true)"]
  - ["How full is the memory on OBS-1?", "question state: seismometer OBS-1"]
  - ["That video of the Coral Garden was breathtaking.", "remark"]
  - ["Standing order: never erase an instrument that hasn't been downloaded.", "preference"]
  - ["Erase that instrument.", "erase(which instrument)"]
