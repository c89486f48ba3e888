# Model-written and model-labelled.
about: A technician robot that maintains flasks of cells in a tissue culture lab.
robot: {location: prep bench, holding: null, battery: 90}
things:
  station: {prep bench: {}, Incubator A: {}, Incubator B: {}, Hood 1: {}}
  flask:
    HEK293 T75: {location: Incubator A, confluence: 90, contaminated: false}
    CHO-K1 T175: {location: Incubator A, confluence: 45, contaminated: false}
    fibroblast T25: {location: Incubator B, confluence: 70, contaminated: true}
    cardiomyocyte T25: {location: Hood 1, confluence: 30, contaminated: false}
  tool:
    steel forceps: {location: prep bench, sterile: false}
    glass measuring cylinder: {location: prep bench, sterile: false}
    dissecting scissors: {location: Hood 1, sterile: true}
  heater:
    water bath: {active: false, temp_c: 21}
    dry block: {active: true, temp_c: 56}
skills:
  transfer: {wordings: ["transfer {flask} to {station}", "place the {flask} in {station}", "carry {flask} over to the {station}"], arguments: {flask: flask, station: station}, gist: moving flasks}
  feed: {wordings: ["feed {flask} with {ml} ml of {medium}", "replace the medium in {flask} with {ml} ml {medium}", "pipette {ml} millilitres of fresh {medium} onto {flask}"], arguments: {flask: flask, medium: [DMEM, RPMI, F-12], ml: {from: 2, to: 40}}, gist: feeding cells}
  passage: {wordings: ["passage {flask}", "split the {flask}", "subculture {flask}"], arguments: {flask: flask}, gist: passaging}
  image: {wordings: ["image {flask}", "photograph the {flask} under the microscope", "capture a micrograph of {flask}"], arguments: {flask: flask}, gist: imaging}
  discard: {wordings: ["discard {flask}", "bleach and bin the {flask}", "send {flask} to biological waste"], arguments: {flask: flask}, gist: discarding cultures}
  rinse: {wordings: ["rinse the {tool}", "flush {tool} with distilled water", "run the {tool} under the tap"], arguments: {tool: tool}, gist: rinsing}
  sterilise: {wordings: ["sterilise the {tool}", "autoclave {tool}", "put the {tool} through a steam cycle"], arguments: {tool: tool}, gist: sterilising}
  activate: {wordings: ["switch on the {heater}", "activate {heater}", "start the {heater} heating"], arguments: {heater: heater}, gist: switching on}
  deactivate: {wordings: ["switch off the {heater}", "deactivate {heater}", "stop the {heater} heating"], arguments: {heater: heater}, gist: switching off}
  set_temp: {wordings: ["set the {heater} to {degrees} degrees", "make {degrees} C the target on {heater}", "adjust {heater} temperature to {degrees}"], arguments: {heater: heater, degrees: {from: 20, to: 95}}, gist: setting temperature}
matches:
  metal instruments: {kind: tool, fits: [steel forceps, dissecting scissors]}
  Vero cells: {kind: flask, fits: []}
requests:
  - ["Shift the CHO-K1 T175 across into Incubator B.", "transfer(CHO-K1 T175 | Incubator B)"]
  - ["Would you trypsinise and replate the HEK293 T75 for me?", "passage(HEK293 T75)"]
  - ["snap a pic of the cardiomyocyte T25 on the scope", "image(cardiomyocyte T25)"]
  - ["Trash the fibroblast T25.", "discard(fibroblast T25)"]
  - ["Give the glass measuring cylinder a quick swill with water.", "rinse(glass measuring cylinder)"]
  - ["Steel forceps into the autoclave for a full run, please.", "sterilise(steel forceps)"]
  - ["Flick the dry block off.", "deactivate(dry block)"]
  - ["Open Incubator A, take out the HEKs, close the door and put them in the hood.", "transfer(HEK293 T75 | Hood 1)"]
  - ["The HEKs are wall to wall, they've run out of room to grow.", "passage(HEK293 T75)"]
  - ["There's fungus floating in the fibroblasts. They're beyond saving.", "discard(fibroblast T25)"]
  - ["My cardiomyocytes are getting cold out there, they should be in Incubator B.", "transfer(cardiomyocyte T25 | Incubator B)"]
  - ["I can't use those forceps until they're sterile.", "sterilise(steel forceps)"]
  - ["My supervisor wants a photo of the CHO cells for lab meeting.", "image(CHO-K1 T175)"]
  - ["Everyone's finished with the dry block and it's still heating away.", "deactivate(dry block)"]
  - ["The measuring cylinder's still got soap suds in it.", "rinse(glass measuring cylinder)"]
  - ["ugh, nobody turned the water bath on", "activate(water bath)"]
  - ["Take a picture of the heart cells.", "image(cardiomyocyte T25)"]
  - ["The hamster ovary line needs splitting.", "passage(CHO-K1 T175)"]
  - ["Autoclave the tweezers.", "sterilise(steel forceps)"]
  - ["Dispose of the flask that's in Incubator B.", "discard(fibroblast T25)"]
  - ["T175 to the prep bench", "transfer(CHO-K1 T175 | prep bench)"]
  - ["Have the water bath on and at 37.", "activate(water bath); set_temp(water bath | 37)"]
  - ["Dry block nine degrees hotter than it is.", "set_temp(dry block | 65)"]
  - ["media change on the 293s, fifteen mils DMEM", "feed(HEK293 T75 | DMEM | 15)"]
  - ["The CHOs get Ham's F-12, thirty-five ml.", "feed(CHO-K1 T175 | F-12 | 35)"]
  - ["Image everything in Incubator A.", "image(all flask (from Incubator A))"]
  - ["Split all flasks at 80 percent confluence or more.", "passage(all flask (with confluence >= 80))"]
  - ["I need two tools autoclaved, doesn't matter which.", "sterilise(2 tool)"]
  - ["Other than the fibroblasts, every flask goes in Incubator A.", "transfer(all flask (not fibroblast T25) | Incubator A)"]
  - ["Give the least confluent flask 5 ml of RPMI.", "feed(flask (with confluence lowest) | RPMI | 5)"]
  - ["Please rinse all the metal instruments.", "rinse(all metal instruments)"]
  - ["Scissors: rinse first, sterilise after.", "rinse(dissecting scissors); sterilise(dissecting scissors)"]
  - ["Bin the fibroblasts, but get an image of them beforehand for the record.", "image(fibroblast T25); discard(fibroblast T25)"]
  - ["passage the CHOs um no scratch that passage the HEKs", "passage(HEK293 T75)"]
  - ["Photograph the cardiomyocytes, feed them 4 ml RPMI, put them in Incubator A and turn off the dry block.", "image(cardiomyocyte T25); feed(cardiomyocyte T25 | RPMI | 4); transfer(cardiomyocyte T25 | Incubator A); deactivate(dry block)"]
  - ["The forceps and the cylinder are both for autoclaving, thank you.", "sterilise(steel forceps); sterilise(glass measuring cylinder)"]
  - ["If the CHOs are past 75 percent, split them; otherwise just 30 ml of F-12.", "if CHO-K1 T175 (with confluence > 75): passage(CHO-K1 T175); else: feed(CHO-K1 T175 | F-12 | 30)"]
  - ["Throw out the HEKs only if they're contaminated.", "if HEK293 T75 (with contaminated = true): discard(HEK293 T75)"]
  - ["In case none of the tools is sterile, autoclave the scissors.", "if no tool (with sterile = true): sterilise(dissecting scissors)"]
  - ["Freeze down the HEKs in liquid nitrogen.", "no skill for freezing cells"]
  - ["Image the CHO flask and email the picture to the core facility.", "no skill for emailing"]
  - ["Leave it half an hour, then split the HEKs.", "no skill for waiting"]
  - ["Could you passage my Vero cells?", "passage(Vero cells)"]
  - ["Which flasks are contaminated?", "question which: flask (with contaminated = true)"]
  - ["Why didn't that last passage work?", "question failure"]
  - ["The cardiomyocytes were beating yesterday, so cool.", "remark"]
  - ["Lab policy from today is that tools are always rinsed before autoclaving.", "preference"]
  - ["Discard that flask.", "discard(which flask)"]
