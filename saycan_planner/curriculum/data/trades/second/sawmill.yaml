# Model-written.
about: A log-handling robot that also works the saws and kilns of a small sawmill.
robot: {zone: Log Yard, holding: null, battery: 37}
moves: {what: log, to: site}
things:
  site: {Log Yard: {}, Infeed Deck: {}, Green Chain: {}, Loading Bay: {}}
  log:
    log L11: {zone: Log Yard, species: oak, diameter_cm: 62, customer: Harlow Joinery}
    log L12: {zone: Log Yard, species: spruce, diameter_cm: 28, customer: Fenwick Fencing}
    log L13: {zone: Infeed Deck, species: larch, diameter_cm: 41, customer: Fenwick Fencing}
    log L14: {zone: Green Chain, species: walnut, diameter_cm: 48, customer: Tidewater Boats}
    log L15: {zone: Log Yard, species: pine, diameter_cm: 17, customer: none}
  saw:
    Headrig: {zone: Infeed Deck, running: false, rpm: 500, brake: released}
    Edger: {zone: Green Chain, running: true, rpm: 1800, brake: released}
    Trimmer: {zone: Loading Bay, running: false, rpm: 1200, brake: engaged}
  kiln:
    Kiln 1: {load: floorboards, firing: true, temp_c: 60}
    Kiln 2: {load: fence posts, firing: false, temp_c: 40}
skills:
  go: {wordings: ["tram to the {site}", "travel to {site}", "relocate the carrier to the {site}"], arguments: {site: site}, gist: driving}
  grab: {wordings: ["close the grapple on {log}", "hoist {log}", "pick up {log}"], arguments: {log: log}, gist: picking up}
  put_down: {wordings: ["open the grapple and release {log}", "ground {log}", "put down {log}"], arguments: {log: log}, gist: putting down}
  debark: {wordings: ["debark {log}", "pass {log} through the rosser head", "strip the bark from {log}"], arguments: {log: log}, gist: debarking}
  scan: {wordings: ["metal-detect {log}", "scan {log} for tramp iron", "pass {log} through the search coil"], arguments: {log: log}, gist: scanning for metal}
  mill: {wordings: ["convert {log} to {product}", "break {log} down into {product}", "run the {product} cut pattern on {log}"], arguments: {log: log, product: [planks, beams, battens]}, gist: sawing logs}
  chip: {wordings: ["feed {log} to the hog", "chip {log}", "reduce {log} to woodchip"], arguments: {log: log}, gist: chipping}
  toggle: {wordings: ["toggle the motor of the {saw}", "flip the {saw} between running and stopped", "press the start-stop button of the {saw}"], arguments: {saw: saw}, gist: switching saws}
  set_rpm: {wordings: ["command {rpm} rpm on the {saw}", "set the {saw} arbor speed to {rpm}", "dial the {saw} drive to {rpm}"], arguments: {saw: saw, rpm: {from: 200, to: 3000}}, gist: setting saw speed}
  brake: {wordings: ["put the {saw} blade brake to {position}", "make the brake of the {saw} {position}", "select brake {position} on the {saw}"], arguments: {saw: saw, position: [engaged, released]}, gist: working the brake}
  ignite: {wordings: ["ignite the burner of {kiln}", "fire {kiln}", "enable heating in {kiln}"], arguments: {kiln: kiln}, gist: lighting kilns}
  shut_down: {wordings: ["cut the burner of {kiln}", "shut down {kiln}", "disable heating in {kiln}"], arguments: {kiln: kiln}, gist: shutting kilns down}
  set_heat: {wordings: ["set the dry bulb of {kiln} to {degrees}", "target {degrees} Celsius in {kiln}", "adjust {kiln} to {degrees} degrees"], arguments: {kiln: kiln, degrees: {from: 30, to: 90}}, gist: setting kiln temperature}
matches:
  hardwood: {kind: log, fits: [log L11, log L14]}
  conifers: {kind: log, fits: [log L12, log L13, log L15]}
  cedar: {kind: log, fits: []}
requests:
  - ["L15's rotten right through, make mulch of it.", "chip(log L15)"]
  - ["Get the jacket off L11 so the beetles can't live under it.", "debark(log L11)"]
  - ["Meet me at the Green Chain, I'll bring the tally book.", "go(Green Chain)"]
  - ["Lorry's due at half two, so shift L14 to the Loading Bay now.", "move(log L14 | Loading Bay)"]
  - ["Give the Edger a rest.", "toggle(Edger)"]
  - ["Slab L13 into boards, never mind the offcuts, I'll sweep those up.", "mill(log L13 | planks)"]
  - ["take the anchors off the trimmer so i can turn the blade by hand", "brake(Trimmer | released)"]
  - ["L11 came out of a hedgerow and for all we know it's full of nails.", "scan(log L11)"]
  - ["Those fence posts will never dry with the burner out.", "ignite(Kiln 2)"]
  - ["The sawyer on the Infeed Deck is stood idle waiting for L12.", "move(log L12 | Infeed Deck)"]
  - ["Nobody's using the Edger and it's still screaming away.", "toggle(Edger)"]
  - ["L14 still has its bark on and the buyer won't take it like that.", "debark(log L14)"]
  - ["The Headrig's blade can freewheel and I need it held dead still.", "brake(Headrig | engaged)"]
  - ["Spin the Headrig at 650.", "toggle(Headrig); set_rpm(Headrig | 650)"]
  - ["Cook the fence posts at seventy.", "ignite(Kiln 2); set_heat(Kiln 2 | 70)"]
  - ["Kiln 2 ought to be heating at 55 by rights, see to it.", "ignite(Kiln 2); set_heat(Kiln 2 | 55)"]
  - ["Boss wants the saw on the Infeed Deck turning at eight hundred.", "toggle(Headrig); set_rpm(Headrig | 800)"]
  - ["Run the Edger at two thousand.", "set_rpm(Edger | 2000)"]
  - ["Anything thinner than twenty centimetres goes through the chipper.", "chip(all log (with diameter_cm < 20))"]
  - ["Fenwick's logs, Loading Bay.", "move(all log (with customer = Fenwick Fencing) | Loading Bay)"]
  - ["Both kilns to 50.", "set_heat(all kiln | 50)"]
  - ["Peel what's in the yard, bar the oak.", "debark(all log (from Log Yard) (not log L11))"]
  - ["L12 and L13 I've already swept for metal, so just the rest.", "scan(all log (not log L12) (not log L13))"]
  - ["Cut beams out of the fattest log we've got.", "mill(log (with diameter_cm highest) | beams)"]
  - ["Hardwood all goes up on the Infeed Deck.", "move(all hardwood | Infeed Deck)"]
  - ["Saw the conifers up for battens.", "mill(all conifers | battens)"]
  - ["Plank the boatbuilder's log.", "mill(log L14 | planks)"]
  - ["Floorboards are done, turn their heat off.", "shut_down(Kiln 1)"]
  - ["Drop the spruce over by the Trimmer.", "move(log L12 | Loading Bay)"]
  - ["Halve the revs on the saw next to the walnut.", "set_rpm(Edger | 900)"]
  - ["Lift the stick that nobody's ordered and hang on to it.", "grab(log L15)"]
  - ["Larch wants checking for nails, then beams out of it, and knock Kiln 1 off after.", "scan(log L13); mill(log L13 | beams); shut_down(Kiln 1)"]
  - ["Haul Harlow's log to the Infeed Deck and start the saw there.", "move(log L11 | Infeed Deck); toggle(Headrig)"]
  - ["Stop the Edger, clamp its brake on, and take the pine to the Green Chain.", "toggle(Edger); brake(Edger | engaged); move(log L15 | Green Chain)"]
  - ["bark off everything over forty centimetres then light kiln two", "debark(all log (with diameter_cm > 40)); ignite(Kiln 2)"]
  - ["Ten degrees more on the floorboards, hog the pine, then get yourself to the Loading Bay.", "set_heat(Kiln 1 | 70); chip(log L15); go(Loading Bay)"]
  - ["Walnut back to the yard and the spruce made into battens, cheers.", "move(log L14 | Log Yard); mill(log L12 | battens)"]
  - ["Free the Trimmer's brake, start it, and bring the larch over to it.", "brake(Trimmer | released); toggle(Trimmer); move(log L13 | Loading Bay)"]
  - ["Please you clean the bark from L12, after this close down all kilns.", "debark(log L12); shut_down(all kiln)"]
  - ["L13: beams if it's 45 cm or more across, planks if not.", "if log L13 (with diameter_cm >= 45): mill(log L13 | beams); else: mill(log L13 | planks)"]
  - ["If the Infeed Deck has no log on it, take the oak there.", "if no log (from Infeed Deck): move(log L11 | Infeed Deck)"]
  - ["In case the Edger's going, stop it and put its brake on.", "if Edger (with running = true): toggle(Edger); if Edger (with running = true): brake(Edger | engaged)"]
  - ["The Headrig's teeth are blunt, sharpen them.", "no skill for sharpening"]
  - ["Plank the oak and give the boards a coat of preservative.", "no skill for applying preservative"]
  - ["Shut Kiln 1 down at midnight.", "no skill for waiting"]
  - ["Get the bark off the cedar.", "debark(cedar)"]
  - ["How many logs are down for Fenwick?", "question count: log (with customer = Fenwick Fencing)"]
  - ["Lovely figure in that walnut, best I've seen in years.", "remark"]
