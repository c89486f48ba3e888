# Model-written and model-labelled.
about: An operator robot that makes the rounds of a drinking water treatment works.
robot: {zone: Control Room, holding: null, battery: 44}
things:
  area: {Control Room: {}, Intake House: {}, Filter Gallery: {}}
  pump:
    Raw Water Pump P1: {zone: Intake House, is_running: true, speed_pct: 60}
    Booster Pump P2: {zone: Filter Gallery, is_running: false, speed_pct: 0}
    Sludge Pump P3: {zone: Filter Gallery, is_running: true, speed_pct: 35}
  valve:
    Inlet Valve V10: {zone: Intake House, is_open: true}
    Bypass Valve V20: {zone: Filter Gallery, is_open: false}
    Outlet Valve V30: {zone: Filter Gallery, is_open: true}
  filter:
    Sand Filter A: {head_loss: 18, hours_run: 52}
    Sand Filter B: {head_loss: 6, hours_run: 9}
    GAC Filter: {head_loss: 11, hours_run: 70}
  tank:
    Clarifier: {ph: 6, turbidity: 8, level_pct: 80}
    Contact Tank: {ph: 7, turbidity: 1, level_pct: 65}
    Washwater Tank: {ph: 8, turbidity: 40, level_pct: 95}
skills:
  start: {wordings: ["start {pump}", "bring {pump} online", "energise the {pump}"], arguments: {pump: pump}, gist: starting pumps}
  stop: {wordings: ["stop {pump}", "take {pump} offline", "shut down the {pump}"], arguments: {pump: pump}, gist: stopping pumps}
  set_speed: {wordings: ["set {pump} to {percent} percent", "change the speed of {pump} to {percent}", "dial in {percent} percent on the {pump} drive"], arguments: {pump: pump, percent: {from: 10, to: 100}}, gist: setting pump speed}
  open: {wordings: ["open {valve}", "wind the {valve} open", "let flow through {valve}"], arguments: {valve: valve}, gist: opening valves}
  close: {wordings: ["close {valve}", "wind the {valve} shut", "shut off flow at {valve}"], arguments: {valve: valve}, gist: closing valves}
  backwash: {wordings: ["backwash {filter}", "run a wash cycle on {filter}", "reverse-flush the {filter}"], arguments: {filter: filter}, gist: backwashing}
  sample: {wordings: ["sample the {tank}", "draw a bottle from {tank}", "collect test water at the {tank}"], arguments: {tank: tank}, gist: sampling}
  dose: {wordings: ["dose the {tank} with {litres} litres of {chemical}", "add {litres} L {chemical} to {tank}", "inject {chemical} into the {tank}, {litres} litres"], arguments: {tank: tank, chemical: [chlorine, alum, lime], litres: {from: 1, to: 50}}, gist: dosing}
  drain: {wordings: ["drain the {tank}", "empty {tank} to waste", "dump the contents of the {tank}"], arguments: {tank: tank}, gist: draining}
  charge: {wordings: ["charge the battery", "return to the charger", "top up your power"], gist: charging}
matches:
  sand filters: {kind: filter, fits: [Sand Filter A, Sand Filter B]}
  Pump P7: {kind: pump, fits: []}
requests:
  - ["Kick Booster Pump P2 in.", "start(Booster Pump P2)"]
  - ["knock off sludge pump p3", "stop(Sludge Pump P3)"]
  - ["Control to rover: Bypass Valve V20 to the open position, over.", "open(Bypass Valve V20)"]
  - ["Kindly do the needful and make Outlet Valve V30 closed.", "close(Outlet Valve V30)"]
  - ["Put Sand Filter A through a wash.", "backwash(Sand Filter A)"]
  - ["I'd like a grab sample off the Contact Tank.", "sample(Contact Tank)"]
  - ["Let all the water out of the Washwater Tank.", "drain(Washwater Tank)"]
  - ["Head down to the Intake House, find V10 and crank it shut.", "close(Inlet Valve V10)"]
  - ["Sand Filter B has blinded, hardly anything's getting through the bed.", "backwash(Sand Filter B)"]
  - ["P1 is running dry, it'll wreck itself if it keeps turning!", "stop(Raw Water Pump P1)"]
  - ["The lab still hasn't had today's bottle from the Clarifier.", "sample(Clarifier)"]
  - ["Contractors are here to go inside the Clarifier and it has to be bone empty for them.", "drain(Clarifier)"]
  - ["Pressure's dropping in town and the booster's just sat there idle.", "start(Booster Pump P2)"]
  - ["Diesel spill on the river. Nothing more can be allowed through the inlet valve.", "close(Inlet Valve V10)"]
  - ["your low power light is blinking", "charge()"]
  - ["V20 was never meant to be left shut, we need flow through it.", "open(Bypass Valve V20)"]
  - ["Wash the activated carbon bed.", "backwash(GAC Filter)"]
  - ["Stop the pump over in the Intake House.", "stop(Raw Water Pump P1)"]
  - ["shut vee thirty", "close(Outlet Valve V30)"]
  - ["Pull a sample from the settling tank.", "sample(Clarifier)"]
  - ["The pump that shifts the sludge, switch that off.", "stop(Sludge Pump P3)"]
  - ["Get P2 running at three quarters speed.", "start(Booster Pump P2); set_speed(Booster Pump P2 | 75)"]
  - ["Ease the raw water pump back by ten points from where it is.", "set_speed(Raw Water Pump P1 | 50)"]
  - ["A dozen litres of lime into the Clarifier.", "dose(Clarifier | lime | 12)"]
  - ["contact tank, chlorine, five litres", "dose(Contact Tank | chlorine | 5)"]
  - ["Inspector wants samples from each and every tank.", "sample(all tank)"]
  - ["Backwash whichever filters have run more than 48 hours.", "backwash(all filter (with hours_run > 48))"]
  - ["Wash two of the filters, your pick.", "backwash(2 filter)"]
  - ["All valves shut except the bypass.", "close(all valve (not Bypass Valve V20))"]
  - ["Do a backwash on the filter with the greatest head loss.", "backwash(filter (with head_loss highest))"]
  - ["Every pump in the Filter Gallery needs stopping.", "stop(all pump (from Filter Gallery))"]
  - ["Don't drain the Washwater Tank until you've sampled it. Do both now.", "sample(Washwater Tank); drain(Washwater Tank)"]
  - ["Stop P1, close V10, open V20, in that order.", "stop(Raw Water Pump P1); close(Inlet Valve V10); open(Bypass Valve V20)"]
  - ["Clarifier gets twenty litres of alum, correction, thirty litres.", "dose(Clarifier | alum | 30)"]
  - ["Wash all the sand filters and then go and plug yourself in.", "backwash(all sand filters); charge()"]
  - ["Start the booster, but open the bypass first.", "open(Bypass Valve V20); start(Booster Pump P2)"]
  - ["If Clarifier pH is under 7, give it 10 litres of lime.", "if Clarifier (with ph < 7): dose(Clarifier | lime | 10)"]
  - ["Battery below 25? Then charge. If not, wash the GAC.", "if robot (with battery < 25): charge(); else: backwash(GAC Filter)"]
  - ["In the event that Contact Tank turbidity is above 4, close V30 and sample that tank.", "if Contact Tank (with turbidity > 4): close(Outlet Valve V30); if Contact Tank (with turbidity > 4): sample(Contact Tank)"]
  - ["Replace the media in Sand Filter A.", "no skill for replacing filter media"]
  - ["Stop P3 and grease its bearings.", "no skill for greasing"]
  - ["Sample the Contact Tank every four hours.", "no skill for scheduling"]
  - ["Start Pump P7.", "start(Pump P7)"]
  - ["Is the bypass open at the moment?", "question state: Bypass Valve V20"]
  - ["Which tanks are over 90 percent full?", "question which: tank (with level_pct > 90)"]
  - ["Do NOT drain the Contact Tank.", "remark"]
  - ["Site rule for you to keep: P1 never goes above 80 percent.", "preference"]
  - ["Backwash the filter.", "backwash(which filter)"]
