# Model-written.
about: A tracked robot that inspects plant and works the auxiliaries at an electrical substation.
robot: {location: Control House, battery_pct: 58}
things:
  area: {Control House: {}, North Yard: {}, South Yard: {}}
  transformer:
    TX1: {location: North Yard, oil_temp_c: 82, cooler: FAN-A, breaker: CB-101}
    TX2: {location: South Yard, oil_temp_c: 54, cooler: FAN-B, breaker: CB-102}
    TX3: {location: South Yard, oil_temp_c: 67, cooler: FAN-C, breaker: CB-103}
  breaker:
    CB-101: {feeds: hospital, closed: true, medium: SF6}
    CB-102: {feeds: steelworks, closed: true, medium: vacuum}
    CB-103: {feeds: primary school, closed: false, medium: SF6}
    CB-104: {feeds: cement plant, closed: false, medium: oil}
  fan:
    FAN-A: {running: false, speed_pct: 0}
    FAN-B: {running: true, speed_pct: 30}
    FAN-C: {running: false, speed_pct: 0}
  log:
    LOG_07: {covers: lightning storm, uploaded: false}
    LOG_08: {covers: commissioning test, uploaded: true}
skills:
  go: {wordings: ["track to {area}", "transit to waypoint {area}", "proceed to the {area}"], arguments: {area: area}, gist: driving}
  patrol: {wordings: ["run the fence patrol of {area}", "survey the perimeter of {area}", "check the boundary of {area} for breaches"], arguments: {area: area}, gist: patrolling}
  scan: {wordings: ["acquire a {mode} scan of {transformer}", "inspect {transformer} in {mode} mode", "capture {mode} data on {transformer}"], arguments: {transformer: transformer, mode: [thermal, acoustic, visual]}, gist: scanning}
  sample: {wordings: ["draw a DGA oil sample from {transformer}", "sample the insulating oil of {transformer}", "fill an oil syringe at {transformer}"], arguments: {transformer: transformer}, gist: sampling oil}
  trip: {wordings: ["trip {breaker}", "part the contacts of {breaker}", "open {breaker} to interrupt supply"], arguments: {breaker: breaker}, gist: opening breakers}
  close: {wordings: ["reclose {breaker}", "make the contacts of {breaker}", "close {breaker} to give supply"], arguments: {breaker: breaker}, gist: closing breakers}
  start: {wordings: ["pull in the contactor of {fan}", "start {fan}", "energise the motor of {fan}"], arguments: {fan: fan}, gist: starting fans}
  stop: {wordings: ["drop out the contactor of {fan}", "stop {fan}", "de-energise the motor of {fan}"], arguments: {fan: fan}, gist: stopping fans}
  set_speed: {wordings: ["set the speed reference of {fan} to {percent}", "write {percent} percent to the drive of {fan}", "trim {fan} to {percent} percent"], arguments: {fan: fan, percent: {from: 10, to: 100}}, gist: setting fan speed}
  upload: {wordings: ["uplink {log} to grid control", "transmit {log}", "push {log} over SCADA"], arguments: {log: log}, gist: uploading logs}
  wipe: {wordings: ["zeroise {log}", "irreversibly erase {log}", "purge {log} from memory"], arguments: {log: log}, gist: erasing logs}
  charge: {wordings: ["mate with the charging plate", "recharge", "restore battery charge"], gist: charging}
matches:
  industrial feeders: {kind: breaker, fits: [CB-102, CB-104]}
  breakers for public services: {kind: breaker, fits: [CB-101, CB-103]}
  TX9: {kind: transformer, fits: []}
requests:
  - ["LOG_08 is junk, nuke it.", "wipe(LOG_08)"]
  - ["Lab courier comes at three, so bleed a drop of oil off TX2 for him.", "sample(TX2)"]
  - ["Rendezvous with me in the South Yard.", "go(South Yard)"]
  - ["Knock out CB-102 so the lads can work on the cable.", "trip(CB-102)"]
  - ["Point your heat camera at TX1. I'll write the report up myself.", "scan(TX1 | thermal)"]
  - ["Walk the wire round the North Yard, and no heroics if you see anyone.", "patrol(North Yard)"]
  - ["Put your ear to TX3 and have a listen, outage is only next week.", "scan(TX3 | acoustic)"]
  - ["Works are finished and the primary school is still sitting in the dark.", "close(CB-103)"]
  - ["Grid control say they never received the storm log.", "upload(LOG_07)"]
  - ["FAN-B's bearing is screaming, it mustn't keep turning.", "stop(FAN-B)"]
  - ["I'm worried copper thieves have cut the South Yard fence somewhere.", "patrol(South Yard)"]
  - ["The lab has had no oil from TX3 all year.", "sample(TX3)"]
  - ["Your battery won't last the night like that.", "charge()"]
  - ["FAN-A needs to be blowing at 90.", "start(FAN-A); set_speed(FAN-A | 90)"]
  - ["Run TX3's cooler at sixty percent.", "start(FAN-C); set_speed(FAN-C | 60)"]
  - ["TX1 is cooking, I want its fan going full tilt!", "start(FAN-A); set_speed(FAN-A | 100)"]
  - ["have fan c ticking over at fifteen", "start(FAN-C); set_speed(FAN-C | 15)"]
  - ["Run TX2's cooler at sixty percent.", "set_speed(FAN-B | 60)"]
  - ["Infrared on anything with oil hotter than 65.", "scan(all transformer (with oil_temp_c > 65) | thermal)"]
  - ["Oil samples from both South Yard units.", "sample(all transformer (from South Yard))"]
  - ["Trip the sulphur hexafluoride breakers.", "trip(all breaker (with medium = SF6))"]
  - ["Send off whatever logs haven't gone yet.", "upload(all log (with uploaded = false))"]
  - ["Hospital and school breakers stay as they are, open the rest.", "trip(all breaker (not CB-101) (not CB-103))"]
  - ["Take ordinary photos of the coolest transformer.", "scan(transformer (with oil_temp_c lowest) | visual)"]
  - ["Load shed instruction received. Drop all industrial feeders.", "trip(all industrial feeders)"]
  - ["All breakers for public services are to be closed.", "close(all breakers for public services)"]
  - ["Give the cement plant its power back.", "close(CB-104)"]
  - ["Thermal of the transformer that supplies the hospital.", "scan(TX1 | thermal)"]
  - ["Stop the fan on the steelworks transformer.", "stop(FAN-B)"]
  - ["Open the vacuum one.", "trip(CB-102)"]
  - ["Check the fence of the yard TX1 stands in.", "patrol(North Yard)"]
  - ["Trip TX2's breaker, stop its cooler, and take some of its oil.", "trip(CB-102); stop(FAN-B); sample(TX2)"]
  - ["Send control the lightning log, delete the other one, then go on charge.", "upload(LOG_07); wipe(LOG_08); charge()"]
  - ["Listen to TX3 and do the fence while you're over there.", "scan(TX3 | acoustic); patrol(South Yard)"]
  - ["visuals on all the transformers then back to the control house over", "scan(all transformer | visual); go(Control House)"]
  - ["Before closing CB-103, start the fan of the transformer it belongs to.", "start(FAN-C); close(CB-103)"]
  - ["Double FAN-B's speed and get me a heat picture of the unit it cools.", "set_speed(FAN-B | 60); scan(TX2 | thermal)"]
  - ["Switching schedule: close 104, open 102, upload all logs, patrol North Yard.", "close(CB-104); trip(CB-102); upload(all log); patrol(North Yard)"]
  - ["Could you start any fans that are idle, and sample the North Yard transformer too?", "start(all fan (with running = false)); sample(TX1)"]
  - ["TX1 oil above 80, start FAN-A; failing that just do a visual on it.", "if TX1 (with oil_temp_c > 80): start(FAN-A); else: scan(TX1 | visual)"]
  - ["Erase LOG_07 on condition that it has been uploaded.", "if LOG_07 (with uploaded = true): wipe(LOG_07)"]
  - ["If you've more than 50 percent left, patrol both the North Yard and the South Yard.", "if robot (with battery_pct > 50): patrol(North Yard); if robot (with battery_pct > 50): patrol(South Yard)"]
  - ["Replace the cracked bushing on TX2.", "no skill for replacing bushings"]
  - ["Patrol the South Yard and spray the weeds along it.", "no skill for spraying weeds"]
  - ["Hold off ten minutes, then reclose CB-104.", "no skill for waiting"]
  - ["Thermal scan on TX9.", "scan(TX9 | thermal)"]
  - ["What went wrong with that last job?", "question failure"]
  - ["Transformers always hum louder in this damp weather.", "remark"]
