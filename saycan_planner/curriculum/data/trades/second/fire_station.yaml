# Model-written.
about: A station robot that keeps the vehicles, bay doors and breathing cylinders of a fire station ready.
robot: {location: Watch Room, holding: null, battery: 58}
things:
  area: {Watch Room: {}, Workshop: {}, Drill Yard: {}}
  vehicle:
    P41: {role: pump, door: Door 1, fuel_pct: 90, water_pct: 20}
    A42: {role: aerial ladder, door: Door 2, fuel_pct: 30, water_pct: 100}
    W43: {role: water tanker, door: Door 3, fuel_pct: 45, water_pct: 60}
  door: {Door 1: {open: false}, Door 2: {open: true}, Door 3: {open: false}}
  kit:
    BA cylinder 7: {location: Workshop, wearer: Okafor, bar: 120, contaminated: false}
    BA cylinder 9: {location: Drill Yard, wearer: Marsh, bar: 280, contaminated: true}
    Hydraulic Cutters: {location: Workshop, contaminated: false, kg: 18}
    Felling Axe: {location: Drill Yard, contaminated: true, kg: 3}
    Flash Hood: {location: Watch Room, wearer: Delgado, contaminated: true, kg: 1}
  fan:
    EF-1: {serves: vehicle bay, running: false, speed_pct: 40}
    EF-2: {serves: drying room, running: true, speed_pct: 50}
skills:
  go: {wordings: ["report to the {area}", "mobilise to the {area}", "proceed to {area}"], arguments: {area: area}, gist: driving}
  deliver: {wordings: ["restow the {kit} in the {area}", "porter {kit} to the {area}", "book {kit} over to the {area}"], arguments: {kit: kit, area: area}, gist: carrying kit}
  decon: {wordings: ["decontaminate the {kit}", "run {kit} through the decon cycle", "remove fire residue from {kit}"], arguments: {kit: kit}, gist: cleaning kit}
  fill_air: {wordings: ["charge {kit} to {bar} bar", "pressurise {kit} to {bar}", "run the compressor until {kit} reads {bar}"], arguments: {kit: kit, bar: {from: 100, to: 300}}, gist: filling cylinders}
  condemn: {wordings: ["condemn and destroy the {kit}", "put {kit} permanently beyond use", "scrap {kit}"], arguments: {kit: kit}, gist: scrapping kit}
  refuel: {wordings: ["bunker diesel into {vehicle}", "refuel {vehicle}", "put the fuel nozzle to {vehicle}"], arguments: {vehicle: vehicle}, gist: refuelling}
  fill_water: {wordings: ["replenish {vehicle} from the hydrant", "fill the water tank of {vehicle}", "take on water in {vehicle}"], arguments: {vehicle: vehicle}, gist: filling water tanks}
  wash: {wordings: ["jet-wash {vehicle}", "valet the bodywork of {vehicle}", "lance down {vehicle}"], arguments: {vehicle: vehicle}, gist: washing vehicles}
  raise: {wordings: ["raise {door}", "roll up {door}", "drive {door} to its upper limit"], arguments: {door: door}, gist: opening doors}
  lower: {wordings: ["lower {door}", "roll down {door}", "drive {door} to its lower limit"], arguments: {door: door}, gist: closing doors}
  toggle_fan: {wordings: ["toggle {fan}", "flip the contactor of {fan}", "change {fan} over between on and off"], arguments: {fan: fan}, gist: switching fans}
  set_fan: {wordings: ["set the duty of {fan} to {percent}", "modulate {fan} to {percent} percent", "put the inverter of {fan} at {percent}"], arguments: {fan: fan, percent: {from: 10, to: 100}}, gist: setting fan speed}
  sound: {wordings: ["sound the {call} tones", "put the {call} call over the tannoy", "key the {call} alert"], arguments: {call: [turnout, drill, meal]}, gist: sounding calls}
matches:
  cutting tools: {kind: kit, fits: [Hydraulic Cutters, Felling Axe]}
  breathing apparatus: {kind: kit, fits: [BA cylinder 7, BA cylinder 9]}
  thermal camera: {kind: kit, fits: []}
requests:
  - ["The Flash Hood's had its chips, sling it in the skip.", "condemn(Flash Hood)"]
  - ["Chief's inspecting at 1400, so make P41 shine.", "wash(P41)"]
  - ["RV with me in the Drill Yard and stand by.", "go(Drill Yard)"]
  - ["Give A42 a drink of diesel, I'll fill in the logbook.", "refuel(A42)"]
  - ["Grub's up, let the watch know.", "sound(meal)"]
  - ["Get Door 3 out of the way so the floor can dry.", "raise(Door 3)"]
  - ["Scrub the soot off the axe, and don't go trying to sharpen it.", "decon(Felling Axe)"]
  - ["P41 hasn't got enough water aboard to put out a barbecue.", "fill_water(P41)"]
  - ["There's a gale blowing in through Door 2.", "lower(Door 2)"]
  - ["Vehicle bay's thick with exhaust and the extractor's just sitting there.", "toggle_fan(EF-1)"]
  - ["Delgado can't wear that hood, it's covered in carcinogens from last night.", "decon(Flash Hood)"]
  - ["We've got a car to cut up in the Drill Yard and no cutters out here.", "deliver(Hydraulic Cutters | Drill Yard)"]
  - ["House fire, persons reported, and the crew haven't heard a thing!", "sound(turnout)"]
  - ["EF-1 blowing at full, now.", "toggle_fan(EF-1); set_fan(EF-1 | 100)"]
  - ["Ventilate the vehicle bay at three-quarters power.", "toggle_fan(EF-1); set_fan(EF-1 | 75)"]
  - ["Would you have the bay extractor ticking over at twenty percent?", "toggle_fan(EF-1); set_fan(EF-1 | 20)"]
  - ["the fan that's off, i need it running on sixty", "toggle_fan(EF-1); set_fan(EF-1 | 60)"]
  - ["Have the drying room fan blowing at eighty.", "set_fan(EF-2 | 80)"]
  - ["Any rig under half a tank of diesel, fuel it.", "refuel(all vehicle (with fuel_pct < 50))"]
  - ["Everything that came back dirty goes through decon.", "decon(all kit (with contaminated = true))"]
  - ["Doors up!", "raise(all door)"]
  - ["Hood and axe stay put. The rest of the gear to the Watch Room.", "deliver(all kit (not Flash Hood) (not Felling Axe) | Watch Room)"]
  - ["Hose down the trucks, all but the tanker.", "wash(all vehicle (not W43))"]
  - ["Whichever wagon is lowest on water, brim it from the hydrant.", "fill_water(vehicle (with water_pct lowest))"]
  - ["Cutting tools to the Watch Room for the inventory.", "deliver(all cutting tools | Watch Room)"]
  - ["I want the breathing apparatus all reading 300.", "fill_air(all breathing apparatus | 300)"]
  - ["Open up in front of the pump.", "raise(Door 1)"]
  - ["Okafor's bottle needs another hundred and fifty bar in it.", "fill_air(BA cylinder 7 | 270)"]
  - ["Clean the jaws of life.", "decon(Hydraulic Cutters)"]
  - ["Wash the truck behind the open door.", "wash(A42)"]
  - ["Get over to wherever Marsh left his air.", "go(Drill Yard)"]
  - ["Fuel the ladder truck, shut its door and kill the drying room fan.", "refuel(A42); lower(Door 2); toggle_fan(EF-2)"]
  - ["Turnout tones, and open for the pump and the tanker!", "sound(turnout); raise(Door 1); raise(Door 3)"]
  - ["Marsh's cylinder wants cleaning, topping to 300 and putting in with Okafor's, and then wash W43.", "decon(BA cylinder 9); fill_air(BA cylinder 9 | 300); deliver(BA cylinder 9 | Workshop); wash(W43)"]
  - ["Bring what's lying in the yard into the Workshop and close any open doors.", "deliver(all kit (from Drill Yard) | Workshop); lower(all door (with open = true))"]
  - ["water for 41 diesel for 43 then back to the watch room", "fill_water(P41); refuel(W43); go(Watch Room)"]
  - ["Call the crew to drill, after you've taken cylinder 7 out to the yard.", "deliver(BA cylinder 7 | Drill Yard); sound(drill)"]
  - ["Axe head's loose so write it off, and while I think of it turn EF-2 down to thirty.", "condemn(Felling Axe); set_fan(EF-2 | 30)"]
  - ["Open Door 3, top up the water in the vehicle behind it, and decon Delgado's gear.", "raise(Door 3); fill_water(W43); decon(Flash Hood)"]
  - ["If cylinder 9 is showing under 270, take it to 300.", "if BA cylinder 9 (with bar < 270): fill_air(BA cylinder 9 | 300)"]
  - ["Unless one of the doors is open, put Door 1 up.", "if no door (with open = true): raise(Door 1)"]
  - ["Cutters contaminated? Decon them. If not, they go to the yard.", "if Hydraulic Cutters (with contaminated = true): decon(Hydraulic Cutters); else: deliver(Hydraulic Cutters | Drill Yard)"]
  - ["Change the front tyre on P41.", "no skill for changing tyres"]
  - ["Wash the tanker, then cook the lads a chilli.", "no skill for cooking"]
  - ["Sound the drill tones at 0300, let's surprise them.", "no skill for waiting"]
  - ["Thermal camera to the Workshop.", "deliver(thermal camera | Workshop)"]
  - ["How's the ladder truck doing for fuel?", "question state: A42"]
  - ["Good work, probie, the rigs have never looked better.", "remark"]
