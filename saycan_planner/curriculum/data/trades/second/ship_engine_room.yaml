# Model-written.
about: A watchkeeping robot that works pumps, valves and tanks in a cargo ship's engine room.
robot: {in: Control Room, holding: null, battery: 66}
things:
  compartment: {Control Room: {}, Bottom Plates: {}, Purifier Flat: {}}
  tank:
    TK-10: {contents: diesel, level_pct: 18, pump: P-101, outlet: V-11}
    TK-20: {contents: lube oil, level_pct: 64, pump: P-202, outlet: V-22}
    TK-30: {contents: fresh water, level_pct: 85, pump: P-303, outlet: V-33}
    TK-40: {contents: sludge, level_pct: 97, pump: null, outlet: null}
  pump:
    P-101: {in: Purifier Flat, running: false, rpm: 600}
    P-202: {in: Bottom Plates, running: true, rpm: 1200}
    P-303: {in: Bottom Plates, running: false, rpm: 900}
  valve:
    V-11: {open: false, material: steel}
    V-22: {open: true, material: steel}
    V-33: {open: false, material: bronze}
  shaft:
    port shaft: {braked: true, bearing_c: 31}
    starboard shaft: {braked: false, bearing_c: 58}
skills:
  go: {wordings: ["lay to the {compartment}", "take station in the {compartment}", "transit to {compartment}"], arguments: {compartment: compartment}, gist: driving}
  start: {wordings: ["close the starter of {pump}", "put {pump} on line", "cut in {pump}"], arguments: {pump: pump}, gist: starting pumps}
  stop: {wordings: ["trip the starter of {pump}", "secure {pump}", "cut out {pump}"], arguments: {pump: pump}, gist: stopping pumps}
  speed: {wordings: ["govern {pump} to {rpm} rpm", "set the {pump} drive to {rpm}", "demand {rpm} revolutions from {pump}"], arguments: {pump: pump, rpm: {from: 300, to: 1800}}, gist: setting pump speed}
  open: {wordings: ["unseat {valve}", "stroke {valve} to full flow", "back off the handwheel of {valve}"], arguments: {valve: valve}, gist: opening valves}
  shut: {wordings: ["seat {valve}", "stroke {valve} to zero flow", "screw down the handwheel of {valve}"], arguments: {valve: valve}, gist: shutting valves}
  brake: {wordings: ["engage the brake on the {shaft}", "clamp the {shaft}", "apply the {shaft} lock"], arguments: {shaft: shaft}, gist: braking shafts}
  release: {wordings: ["disengage the brake on the {shaft}", "unclamp the {shaft}", "withdraw the {shaft} lock"], arguments: {shaft: shaft}, gist: releasing shafts}
  fill: {wordings: ["replenish {tank}", "press up {tank}", "make up the level in {tank}"], arguments: {tank: tank}, gist: filling tanks}
  sample: {wordings: ["draw a sample from {tank}", "bottle a specimen of {tank}", "use the test cock of {tank}"], arguments: {tank: tank}, gist: sampling}
  incinerate: {wordings: ["incinerate the contents of {tank}", "feed {tank} to the incinerator", "thermally dispose of what {tank} holds"], arguments: {tank: tank}, gist: incinerating}
  grease: {wordings: ["charge the nipples of {pump}", "lubricate {pump}", "apply the grease gun to {pump}"], arguments: {pump: pump}, gist: greasing}
  signal: {wordings: ["sound the {alarm} alarm", "raise the {alarm} signal", "trigger the {alarm} klaxon"], arguments: {alarm: [fire, flood, engineer]}, gist: sounding alarms}
matches:
  tanks of petroleum products: {kind: tank, fits: [TK-10, TK-20], borderline: [TK-40]}
  tanks of drinkable liquid: {kind: tank, fits: [TK-30]}
  ballast pump: {kind: pump, fits: []}
requests:
  - ["Brim TK-10, we sail at 0600.", "fill(TK-10)"]
  - ["Torch what's in TK-40 so we have room for tomorrow's.", "incinerate(TK-40)"]
  - ["Stand by for me down on the Bottom Plates.", "go(Bottom Plates)"]
  - ["Give P-202 a breather, switch it off. I'll write it in the log.", "stop(P-202)"]
  - ["Let the port shaft spin free, pilot's due aboard in an hour.", "release(port shaft)"]
  - ["Crack V-33 wide so the galley can get on with dinner.", "open(V-33)"]
  - ["Don't fill TK-20, I only want a drop in a jar for the lab.", "sample(TK-20)"]
  - ["Bearings on P-202 are squealing, they're bone dry.", "grease(P-202)"]
  - ["Chief says the diesel tank is nearly empty and he's not happy about it.", "fill(TK-10)"]
  - ["Divers are going under and the starboard shaft must not be able to turn.", "brake(starboard shaft)"]
  - ["Oil is still getting through V-22 and it shouldn't be.", "shut(V-22)"]
  - ["Flames in the Purifier Flat and nobody aboard has been warned!", "signal(fire)"]
  - ["The port health inspector needs a small bottle of our fresh water for testing.", "sample(TK-30)"]
  - ["P-101 turning at 1000 revs, if you please.", "start(P-101); speed(P-101 | 1000)"]
  - ["Second wants the fresh water pump doing fifteen hundred.", "start(P-303); speed(P-303 | 1500)"]
  - ["make run the diesel pump on maximum rpm", "start(P-101); speed(P-101 | 1800)"]
  - ["Let's have P-303 ticking over at half its present setting.", "start(P-303); speed(P-303 | 450)"]
  - ["Second wants the lube oil pump doing fourteen hundred.", "speed(P-202 | 1400)"]
  - ["Top off any tank under twenty percent.", "fill(all tank (with level_pct < 20))"]
  - ["Brakes on, both shafts.", "brake(all shaft)"]
  - ["Whatever pumps are down on the Bottom Plates get greased.", "grease(all pump (from Bottom Plates))"]
  - ["Samples from the tanks, skipping the sludge.", "sample(all tank (not TK-40))"]
  - ["V-11 stays as it is, close the others.", "shut(all valve (not V-11))"]
  - ["Lock the shaft with the hottest bearing.", "brake(shaft (with bearing_c highest))"]
  - ["Surveyor wants a sample from every tank that holds a petroleum product.", "sample(all tanks of petroleum products)"]
  - ["Fill up all tanks with something in them that the crew can drink.", "fill(all tanks of drinkable liquid)"]
  - ["Open the outlet on the fuel tank.", "open(V-11)"]
  - ["Kick off the pump belonging to the tank that's at 85 percent.", "start(P-303)"]
  - ["Bronze valve, open it up.", "open(V-33)"]
  - ["Get along to wherever the diesel tank's pump is.", "go(Purifier Flat)"]
  - ["Take the brake off the left-hand shaft.", "release(port shaft)"]
  - ["Fill the diesel tank, open its outlet and start its pump.", "fill(TK-10); open(V-11); start(P-101)"]
  - ["Stop the lube oil pump, close that tank's valve, then call out the duty engineer on the alarm.", "stop(P-202); shut(V-22); signal(engineer)"]
  - ["Burn the sludge, but pull a sample of it first.", "sample(TK-40); incinerate(TK-40)"]
  - ["Finished with engines: stop everything that's pumping, shut all valves, hold the starboard shaft on its brake.", "stop(all pump (with running = true)); shut(all valve); brake(starboard shaft)"]
  - ["uh grease the pump in the purifier flat and sample the tank it serves and come back to control", "grease(P-101); sample(TK-10); go(Control Room)"]
  - ["Free off the port shaft and put another two hundred revs on P-202.", "release(port shaft); speed(P-202 | 1400)"]
  - ["Steel valves open, then top up the lube oil.", "open(all valve (with material = steel)); fill(TK-20)"]
  - ["Hit the flood alarm, close V-22, and get yourself to the Bottom Plates!", "signal(flood); shut(V-22); go(Bottom Plates)"]
  - ["Sludge above ninety percent? Then incinerate it.", "if TK-40 (with level_pct > 90): incinerate(TK-40)"]
  - ["Start P-101 if V-11 is open; failing that, sound the engineer alarm.", "if V-11 (with open = true): start(P-101); else: signal(engineer)"]
  - ["If the starboard bearing reads over 70, brake that shaft and sample the lube oil.", "if starboard shaft (with bearing_c > 70): brake(starboard shaft); if starboard shaft (with bearing_c > 70): sample(TK-20)"]
  - ["Swap the impeller in P-303 for a new one.", "no skill for replacing impellers"]
  - ["Shut V-22 and radio the bridge that it's done.", "no skill for radioing"]
  - ["Let P-202 run a quarter of an hour more, then stop it.", "no skill for waiting"]
  - ["Ballast pump on.", "start(ballast pump)"]
  - ["Whereabouts is the fresh water tank's pump?", "question where: P-303"]
  - ["Standing order from now on: no incinerating while we're in port.", "preference"]
