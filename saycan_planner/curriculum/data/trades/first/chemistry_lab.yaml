# Model-written and model-labelled.
about: A laboratory robot that handles reagents, glassware and hotplates for chemists.
robot: {at: wet bench, holding: null, battery: 72}
things:
  station: {wet bench: {}, fume hood: {}, chemical store: {}}
  reagent:
    hydrochloric acid: {at: fume hood, capped: false, expired: false}
    acetic acid: {at: chemical store, capped: true, expired: true}
    sodium hydroxide: {at: wet bench, capped: true, expired: false}
    ethanol: {at: wet bench, capped: false, expired: false}
    hydrogen peroxide: {at: chemical store, capped: true, expired: true}
  vessel:
    tall beaker: {at: wet bench, dirty: true, capacity_ml: 600}
    conical flask: {at: fume hood, dirty: false, capacity_ml: 250}
    measuring cylinder: {at: wet bench, dirty: true, capacity_ml: 100}
  hotplate:
    Hotplate A: {at: wet bench, powered: false, setpoint: 25}
    Hotplate B: {at: fume hood, powered: true, setpoint: 80}
skills:
  go: {wordings: ["go to the {station}", "drive over to {station}", "position yourself at the {station}"], arguments: {station: station}, gist: driving}
  dispense: {wordings: ["dispense {volume} ml of {reagent} into the {vessel}", "add {reagent} to {vessel}, {volume} millilitres", "dose the {vessel} with {volume} ml {reagent}"], arguments: {reagent: reagent, vessel: vessel, volume: {from: 1, to: 500}}, gist: dispensing}
  cap: {wordings: ["cap the {reagent}", "screw the lid onto {reagent}", "seal the {reagent} bottle"], arguments: {reagent: reagent}, gist: capping}
  uncap: {wordings: ["uncap the {reagent}", "take the lid off {reagent}", "open the {reagent} bottle"], arguments: {reagent: reagent}, gist: uncapping}
  wash: {wordings: ["wash the {vessel}", "clean {vessel} with detergent", "scrub out the {vessel}"], arguments: {vessel: vessel}, gist: washing glassware}
  dry: {wordings: ["dry the {vessel}", "blow {vessel} dry with nitrogen", "remove the moisture from {vessel}"], arguments: {vessel: vessel}, gist: drying glassware}
  power_on: {wordings: ["switch on {hotplate}", "power up the {hotplate}", "start {hotplate}"], arguments: {hotplate: hotplate}, gist: switching on}
  power_off: {wordings: ["switch off {hotplate}", "power down the {hotplate}", "stop {hotplate}"], arguments: {hotplate: hotplate}, gist: switching off}
  set_temperature: {wordings: ["set {hotplate} to {degrees} degrees", "dial in {degrees} C on {hotplate}", "change the {hotplate} setpoint to {degrees}"], arguments: {hotplate: hotplate, degrees: {from: 20, to: 300}}, gist: setting a temperature}
  dispose: {wordings: ["dispose of the {reagent}", "send {reagent} to chemical waste", "discard {reagent}"], arguments: {reagent: reagent}, gist: disposing of chemicals}
matches:
  acids: {kind: reagent, fits: [hydrochloric acid, acetic acid]}
  toluene: {kind: reagent, fits: []}
requests:
  - ["Pop the top back on the ethanol.", "cap(ethanol)"]
  - ["unscrew sodium hydroxide for me pls", "uncap(sodium hydroxide)"]
  - ["Would you give the tall beaker a good soapy going-over?", "wash(tall beaker)"]
  - ["Kill Hotplate B.", "power_off(Hotplate B)"]
  - ["Meet me in the chemical store.", "go(chemical store)"]
  - ["Please to throw away the hydrogen peroxide, is too old.", "dispose(hydrogen peroxide)"]
  - ["fire up hotplate a", "power_on(Hotplate A)"]
  - ["Head to the hood, find the conical flask and get every drop of water out of it.", "dry(conical flask)"]
  - ["The ethanol's evaporating away, standing open like that.", "cap(ethanol)"]
  - ["There's crusty residue all down the inside of the measuring cylinder and I need it next.", "wash(measuring cylinder)"]
  - ["My reflux is finished, so Hotplate B has no reason to be running.", "power_off(Hotplate B)"]
  - ["I can't get the lid off this acetic acid with gloves on.", "uncap(acetic acid)"]
  - ["The conical flask is still wet and a Grignard won't tolerate that.", "dry(conical flask)"]
  - ["You're wanted at the fume hood.", "go(fume hood)"]
  - ["Safety audit says the hydrogen peroxide belongs in the waste stream.", "dispose(hydrogen peroxide)"]
  - ["Somebody left the hydrochloric acid unstoppered and it's fuming.", "cap(hydrochloric acid)"]
  - ["Open up the NaOH.", "uncap(sodium hydroxide)"]
  - ["erlenmeyer needs washing", "wash(conical flask)"]
  - ["Turn off the heater that's in the hood.", "power_off(Hotplate B)"]
  - ["Get rid of that H2O2.", "dispose(hydrogen peroxide)"]
  - ["Dry the graduated cylinder, would you?", "dry(measuring cylinder)"]
  - ["Quarter of a litre of EtOH in the beaker.", "dispense(ethanol | tall beaker | 250)"]
  - ["I want Hotplate A running at sixty.", "power_on(Hotplate A); set_temperature(Hotplate A | 60)"]
  - ["Take B up another fifteen degrees.", "set_temperature(Hotplate B | 95)"]
  - ["into the flask goes twelve mils of HCl", "dispense(hydrochloric acid | conical flask | 12)"]
  - ["Dry every vessel we've got.", "dry(all vessel)"]
  - ["Anything past its date goes to waste today.", "dispose(all reagent (with expired = true))"]
  - ["Wash two vessels, doesn't matter which.", "wash(2 vessel)"]
  - ["Lids on all the reagents apart from the ethanol, I'm still using that.", "cap(all reagent (not ethanol))"]
  - ["Clean whichever vessel holds the most.", "wash(vessel (with capacity_ml highest))"]
  - ["Make sure the acids are all sealed.", "cap(all acids)"]
  - ["Wash the beaker and then dry it.", "wash(tall beaker); dry(tall beaker)"]
  - ["Before you shut Hotplate B down, stopper the HCl.", "cap(hydrochloric acid); power_off(Hotplate B)"]
  - ["bin the ethanol no wait sorry the acetic acid", "dispose(acetic acid)"]
  - ["Cylinder and flask both want washing, and after that come to the store.", "wash(measuring cylinder); wash(conical flask); go(chemical store)"]
  - ["Put 40 ml of ethanol in the flask, follow it with 5 of sodium hydroxide, then close the ethanol.", "dispense(ethanol | conical flask | 40); dispense(sodium hydroxide | conical flask | 5); cap(ethanol)"]
  - ["Should the acetic acid be out of date, dispose of it.", "if acetic acid (with expired = true): dispose(acetic acid)"]
  - ["Wash the flask if it's dirty; if not, just dry it.", "if conical flask (with dirty = true): wash(conical flask); else: dry(conical flask)"]
  - ["If Hotplate B is set above 100, bring it down to 90.", "if Hotplate B (with setpoint > 100): set_temperature(Hotplate B | 90)"]
  - ["Autoclave the conical flask.", "no skill for autoclaving"]
  - ["Dry the beaker and weigh it for me.", "no skill for weighing"]
  - ["Give it forty minutes and then switch Hotplate B off.", "no skill for waiting"]
  - ["30 ml toluene into the cylinder please", "dispense(toluene | measuring cylinder | 30)"]
  - ["Where's the peroxide got to?", "question where: hydrogen peroxide"]
  - ["How many of our reagents have expired?", "question count: reagent (with expired = true)"]
  - ["I washed the flask myself this morning, came up lovely.", "remark"]
  - ["As a rule, never uncap an acid outside the fume hood.", "preference"]
  - ["Set the hotplate to 50.", "set_temperature(which hotplate | 50)"]
