# Model-written.
about: A legged robot that inspects pipework and operates valves and pumps on an offshore oil platform.
robot: {deck: Control Room, holding: null, battery: 34}
things:
  area: {Control Room: {}, Helideck: {}, Wellbay: {}, Cellar Deck: {}}
  line:
    L-101: {deck: Wellbay, carries: crude oil, wall_mm: 11, corroded: false}
    L-204: {deck: Cellar Deck, carries: seawater, wall_mm: 5, corroded: true}
    L-310: {deck: Wellbay, carries: methane, wall_mm: 9, corroded: true}
    L-415: {deck: Helideck, carries: jet fuel, wall_mm: 7, corroded: false}
  valve:
    XV-12: {deck: Wellbay, isolates: L-101, open: true}
    XV-27: {deck: Cellar Deck, isolates: L-204, open: false}
    XV-38: {deck: Wellbay, isolates: L-310, open: true}
  pump:
    P-1A: {deck: Wellbay, feeds: L-101, running: true, flow: 120}
    P-2B: {deck: Cellar Deck, feeds: L-204, running: false, flow: 50}
    P-4C: {deck: Helideck, feeds: L-415, running: false, flow: 10}
skills:
  go: {wordings: ["walk to the {area}", "navigate to waypoint {area}", "transit to {area}"], arguments: {area: area}, gist: walking}
  sniff: {wordings: ["run an LEL survey of the {area}", "sample the atmosphere in {area}", "gas-test the {area}"], arguments: {area: area}, gist: testing for gas}
  gauge: {wordings: ["take UT readings on {line}", "gauge the wall thickness of {line}", "ultrasonically scan {line}"], arguments: {line: line}, gist: measuring wall thickness}
  image: {wordings: ["capture a {mode} frame of {line}", "image {line} in {mode} mode", "point the {mode} camera at {line} and record"], arguments: {line: line, mode: [visual, thermal]}, gist: photographing}
  coat: {wordings: ["apply corrosion inhibitor to {line}", "spray protective coating on {line}", "recoat {line}"], arguments: {line: line}, gist: coating pipes}
  open: {wordings: ["stroke {valve} to 100 percent travel", "unseat {valve}", "open {valve}"], arguments: {valve: valve}, gist: opening valves}
  close: {wordings: ["stroke {valve} to zero travel", "drive {valve} onto its seat", "close {valve}"], arguments: {valve: valve}, gist: closing valves}
  start: {wordings: ["bring {pump} online", "issue a run command to {pump}", "start {pump}"], arguments: {pump: pump}, gist: starting pumps}
  stop: {wordings: ["take {pump} offline", "trip {pump}", "withdraw the run command from {pump}"], arguments: {pump: pump}, gist: stopping pumps}
  set_flow: {wordings: ["set {pump} to {flow} cubic metres an hour", "write flow demand {flow} to {pump}", "regulate {pump} at {flow}"], arguments: {pump: pump, flow: {from: 5, to: 200}}, gist: setting flow}
  sever: {wordings: ["cold-cut {line}", "sever {line} for decommissioning", "shear through {line}"], arguments: {line: line}, gist: cutting pipes}
  charge: {wordings: ["mate with the Ex-rated dock", "replenish the battery", "begin a charge cycle"], gist: charging}
matches:
  hydrocarbon lines: {kind: line, fits: [L-101, L-310, L-415]}
  liquid lines: {kind: line, fits: [L-101, L-204, L-415]}
  steam line: {kind: line, fits: []}
requests:
  - ["Chopper lands at 1400, have a nose round the Helideck for gas now.", "sniff(Helideck)"]
  - ["L-204's drained and condemned, permit's signed. Chop it.", "sever(L-204)"]
  - ["RV with me on the Cellar Deck.", "go(Cellar Deck)"]
  - ["Grab a normal snap of L-415 so I can send it to the beach.", "image(L-415 | visual)"]
  - ["Go get your dinner from the socket, pal, it's a long night shift.", "charge()"]
  - ["Block in XV-38. I'll hang the tags myself.", "close(XV-38)"]
  - ["Slap some rust-proofing on L-310 before winter gets at it, no need to scan it.", "coat(L-310)"]
  - ["Something smells like rotten eggs in the Wellbay.", "sniff(Wellbay)"]
  - ["Nobody knows how much steel is left in L-310's wall.", "gauge(L-310)"]
  - ["P-1A is screaming and there's smoke coming off the bearing!", "stop(P-1A)"]
  - ["Nothing can get past XV-27 and we need it flowing.", "open(XV-27)"]
  - ["L-415 is down to bare metal, no protection from the salt whatsoever.", "coat(L-415)"]
  - ["Your battery won't last another round, by the look of it.", "charge()"]
  - ["Get P-2B pushing ninety cubes an hour.", "start(P-2B); set_flow(P-2B | 90)"]
  - ["We need P-4C delivering 25.", "start(P-4C); set_flow(P-4C | 25)"]
  - ["Run the jet fuel pump at forty, over.", "start(P-4C); set_flow(P-4C | 40)"]
  - ["cellar deck pump should be going at its maximum rate", "start(P-2B); set_flow(P-2B | 200)"]
  - ["Get P-1A pushing 150.", "set_flow(P-1A | 150)"]
  - ["Paint the rusty ones.", "coat(all line (with corroded = true))"]
  - ["Anything thinner than eight mil, re-measure it.", "gauge(all line (with wall_mm < 8))"]
  - ["Shut both Wellbay valves, quick!", "close(all valve (from Wellbay))"]
  - ["Gas checks in every area, Control Room excepted.", "sniff(all area (not Control Room))"]
  - ["I've already done L-101, so heat-camera the rest of the pipes.", "image(all line (not L-101) | thermal)"]
  - ["Ordinary photo of whichever pipe has the thinnest wall.", "image(line (with wall_mm lowest) | visual)"]
  - ["Integrity want thickness readings on the hydrocarbon lines.", "gauge(all hydrocarbon lines)"]
  - ["Infrared on all the liquid lines, if you please.", "image(all liquid lines | thermal)"]
  - ["Shut the valve on the gas line.", "close(XV-38)"]
  - ["Knock off the pump that's moving the crude.", "stop(P-1A)"]
  - ["UT the pipe P-4C discharges into.", "gauge(L-415)"]
  - ["Open valve for same pipe what P-2B is feeding.", "open(XV-27)"]
  - ["Away ye go to where the helicopters land.", "go(Helideck)"]
  - ["Stop P-1A, close the valve on its line and take a thermal of that line.", "stop(P-1A); close(XV-12); image(L-101 | thermal)"]
  - ["Thickness check on the seawater pipe and a gas test down there.", "gauge(L-204); sniff(Cellar Deck)"]
  - ["Line up XV-27 open, kick off P-2B, then come back to the Control Room.", "open(XV-27); start(P-2B); go(Control Room)"]
  - ["scan whatever's corroded then go plug yourself in", "gauge(all line (with corroded = true)); charge()"]
  - ["Close the methane line's valve, sniff the Wellbay, coat L-415 and ease P-1A back by twenty.", "close(XV-38); sniff(Wellbay); coat(L-415); set_flow(P-1A | 100)"]
  - ["Give the jet fuel line a fresh coat and start its pump afterwards.", "coat(L-415); start(P-4C)"]
  - ["Pumps off, then shut XV-12.", "stop(all pump); close(XV-12)"]
  - ["Before you cut out L-204, gas-test the deck it's on.", "sniff(Cellar Deck); sever(L-204)"]
  - ["Below 40 percent battery, go and charge; otherwise gas-test the Helideck.", "if robot (with battery < 40): charge(); else: sniff(Helideck)"]
  - ["Start P-2B only if XV-27 is open.", "if XV-27 (with open = true): start(P-2B)"]
  - ["If none of the pumps is running, shut XV-12 and XV-38.", "if no pump (with running = true): close(XV-12); if no pump (with running = true): close(XV-38)"]
  - ["Weld a patch over the pitting on L-204.", "no skill for welding"]
  - ["Close XV-38 and launch the lifeboat.", "no skill for launching lifeboats"]
  - ["Give it another two hours, then trip P-1A.", "no skill for waiting"]
  - ["Get me a thermal of the steam line.", "image(steam line | thermal)"]
  - ["How many valves are sitting open?", "question count: valve (with open = true)"]
  - ["Standing order: always gas-test an area before you cut anything in it.", "preference"]
