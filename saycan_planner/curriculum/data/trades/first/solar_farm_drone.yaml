# Model-written.
about: An inspection drone that surveys the arrays and inverters of a solar farm.
robot: {position: Pad A, airborne: false, battery: 84}
things:
  waypoint: {Pad A: {}, East Field: {}, West Field: {}, Substation: {}}
  array:
    ARR-01: {position: East Field, soiled: true, output_kw: 41}
    ARR-02: {position: East Field, soiled: false, output_kw: 58}
    ARR-03: {position: West Field, soiled: true, output_kw: 22}
    floating array: {position: West Field, soiled: false, output_kw: 63}
  inverter:
    INV-A: {position: Substation, fault_code: null, temp_c: 44}
    INV-B: {position: West Field, fault_code: E17, temp_c: 79}
  recording:
    Monday survey: {uploaded: true, size_gb: 12}
    hail damage footage: {uploaded: false, size_gb: 30}
    calibration clip: {uploaded: true, size_gb: 1}
skills:
  takeoff: {wordings: ["take off", "launch", "lift off the ground"], gist: taking off}
  land: {wordings: ["land", "touch down", "come down to the ground"], gist: landing}
  fly: {wordings: ["fly to {waypoint}", "proceed to the {waypoint}", "set course for {waypoint}"], arguments: {waypoint: waypoint}, gist: flying}
  altitude: {wordings: ["hold {metres} metres", "set altitude to {metres} m", "hover at a height of {metres} metres"], arguments: {metres: {from: 2, to: 120}}, gist: changing altitude}
  image: {wordings: ["take a {mode} image of {array}", "photograph {array} in {mode}", "capture the {array} with the {mode} camera"], arguments: {array: array, mode: [thermal, visible, zoom]}, gist: imaging}
  blow: {wordings: ["blow the dust off {array}", "clear {array} with downwash", "air-clean the {array}"], arguments: {array: array}, gist: blowing off dust}
  read: {wordings: ["read the display of {inverter}", "log the readings from {inverter}", "poll {inverter}"], arguments: {inverter: inverter}, gist: reading inverters}
  upload: {wordings: ["upload the {recording}", "send {recording} to the server", "sync the {recording}"], arguments: {recording: recording}, gist: uploading}
  erase: {wordings: ["erase the {recording}", "delete {recording} from the card", "permanently remove the {recording}"], arguments: {recording: recording}, gist: erasing}
matches:
  ground-mounted arrays: {kind: array, fits: [ARR-01, ARR-02, ARR-03]}
  ARR-09: {kind: array, fits: []}
requests:
  - ["Up you get, into the air.", "takeoff()"]
  - ["Put her down now.", "land()"]
  - ["Buzz across to the Substation.", "fly(Substation)"]
  - ["Requesting a thermal pass on ARR-02.", "image(ARR-02 | thermal)"]
  - ["dust down arr 01", "blow(ARR-01)"]
  - ["Launch, head to West Field, find INV-B and take its readings.", "read(INV-B)"]
  - ["Kindly push the Monday survey to the cloud.", "upload(Monday survey)"]
  - ["Wipe the calibration clip off your storage.", "erase(calibration clip)"]
  - ["ARR-03 has so much sand on it that it's hardly generating.", "blow(ARR-03)"]
  - ["The insurers are waiting on the hail damage footage and it still isn't on the server.", "upload(hail damage footage)"]
  - ["Helicopter inbound, you can't be in the air!", "land()"]
  - ["My log sheet is missing today's figures for INV-A.", "read(INV-A)"]
  - ["I need to see where the hot spots are on ARR-01.", "image(ARR-01 | thermal)"]
  - ["That calibration clip is junk and it's only hogging card space.", "erase(calibration clip)"]
  - ["I'd like you overhead at East Field.", "fly(East Field)"]
  - ["Pad's clear, nothing keeping you on the ground now.", "takeoff()"]
  - ["Get an infrared shot of the panels on the water.", "image(floating array | thermal)"]
  - ["Pull the numbers from the inverter showing E17.", "read(INV-B)"]
  - ["send up the video of what the hailstorm did", "upload(hail damage footage)"]
  - ["Fly to wherever INV-A is.", "fly(Substation)"]
  - ["Give array number three a blast of air.", "blow(ARR-03)"]
  - ["Climb to forty-five metres.", "altitude(45)"]
  - ["take it up to two hundred", "altitude(200)"]
  - ["An ordinary colour photo of ARR-02, please, no zoom.", "image(ARR-02 | visible)"]
  - ["I want a zoom shot of ARR-03 taken from 15 m up.", "altitude(15); image(ARR-03 | zoom)"]
  - ["Blow off all the dirty arrays.", "blow(all array (with soiled = true))"]
  - ["Thermal on the worst producer.", "image(array (with output_kw lowest) | thermal)"]
  - ["Delete whatever's already been uploaded, apart from the Monday survey.", "erase(all recording (with uploaded = true) (not Monday survey))"]
  - ["Do the rounds and take readings at every inverter.", "read(all inverter)"]
  - ["For the audit we need visible images of two arrays, any two.", "image(2 array | visible)"]
  - ["Zoom pictures of all the ground-mounted arrays.", "image(all ground-mounted arrays | zoom)"]
  - ["Clean ARR-01, shoot it in visible, return to Pad A and land.", "blow(ARR-01); image(ARR-01 | visible); fly(Pad A); land()"]
  - ["Erase the hail footage only after you've uploaded it.", "upload(hail damage footage); erase(hail damage footage)"]
  - ["Read INV-A. Correction, INV-B.", "read(INV-B)"]
  - ["ARR-02 and ARR-03, thermal for each of them", "image(ARR-02 | thermal); image(ARR-03 | thermal)"]
  - ["ahead of going to the substation get the monday survey synced", "upload(Monday survey); fly(Substation)"]
  - ["Below 25 percent battery? Then land. Otherwise on to West Field.", "if robot (with battery < 25): land(); else: fly(West Field)"]
  - ["Poll INV-B if it's hotter than 70.", "if INV-B (with temp_c > 70): read(INV-B)"]
  - ["Unless the Monday survey is already uploaded, upload it.", "if Monday survey (with uploaded = false): upload(Monday survey)"]
  - ["Wash ARR-03 with soap and water.", "no skill for washing"]
  - ["Read INV-B and then reboot it.", "no skill for rebooting inverters"]
  - ["Take a thermal of ARR-01 every hour.", "no skill for scheduling"]
  - ["Need a thermal of ARR-09.", "image(ARR-09 | thermal)"]
  - ["Which arrays are making less than 50 kW?", "question which: array (with output_kw < 50)"]
  - ["Why did that last job abort?", "question failure"]
  - ["Those thermal images of the floating array came out really sharp.", "remark"]
  - ["As a standing rule, never fly above 30 metres over the Substation.", "preference"]
  - ["Go take a reading off the inverter.", "read(which inverter)"]
