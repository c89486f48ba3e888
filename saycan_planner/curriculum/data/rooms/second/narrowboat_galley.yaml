# Model-written and model-labelled.
places:
  surfaces:
    user: []
    fore counter: [dented stainless steel whistling kettle, mug, marmite]
    aft counter: [box of long safety matches, tin opener, mug]
    upper shelf: [jar of freeze dried instant coffee, cocoa]
    lower shelf: [roll of aluminium kitchen foil, cling film]
    hob: [small enamel milk saucepan]
    sink: [bottle of green washing up liquid]
    fridge: [courgette, pack of smoked back bacon]
    cabin step: [corkscrew]
  bins: [rubbish bag]
  drawers: []
matches:
  counter: {fits: [fore counter, aft counter]}
  shelf: {fits: [upper shelf, lower shelf]}
  marmite jar: {fits: [marmite]}
  cocoa tin: {fits: [cocoa]}
  mugs: {fits: [mug]}
  food: {fits: [marmite, cocoa, courgette, pack of smoked back bacon, jar of freeze dried instant coffee]}
requests:
  - ["fetch the mug from the counter by the cabin step", "bring mug (from counter (near cabin step))"]
  - ["coffee goes on the worktop next to where im stood", "move jar of freeze dried instant coffee to counter (near user)"]
  - ["take the matches off the counter by the rubbish bag and put them on the shelf nearest the cooker", "move box of long safety matches (from counter (near rubbish bag)) to shelf (near hob)"]
  - ["the foil is on the shelf closest to the fridge can u bring it", "bring roll of aluminium kitchen foil (from shelf (near fridge))"]
  - ["turn left pick up the corkscrew then carry it along and lay it on the counter beside the basin", "move corkscrew to counter (near sink)"]
  - ["leave the cling film on the step next to the rubbish bag", "move cling film to cabin step"]
  - ["get the bacon out the fridge under the aft counter for me", "bring pack of smoked back bacon (from fridge)"]
  - ["put the cocoa down by the kettle", "move cocoa to where dented stainless steel whistling kettle is"]
  - ["saran wrap please", "bring cling film"]
  - ["zucchini onto the fore counter", "move courgette to fore counter"]
  - ["dish soap up on the top shelf", "move bottle of green washing up liquid to upper shelf"]
  - ["i need the thing that gets wine open", "bring corkscrew"]
  - ["rashers to the hob", "move pack of smoked back bacon to hob"]
  - ["see if you can locate the nescafe", "find jar of freeze dried instant coffee"]
  - ["marmite jar on the lower shelf ta", "move marmite jar to lower shelf"]
  - ["hand us the cocoa tin", "bring cocoa tin"]
  - ["all the mugs in the sink", "move all mugs to sink"]
  - ["kettle: hob. matches: me.", "move dented stainless steel whistling kettle to hob; bring box of long safety matches"]
  - ["rubbish for the courgette, sink for the saucepan, step for the tin opener", "move courgette to rubbish bag; move small enamel milk saucepan to sink; move tin opener to cabin step"]
  - ["clear the fore counter into the sink but no food and not the kettle", "move everything (from fore counter) (not food) (not dented stainless steel whistling kettle) to sink"]
  - ["bacon in the fridge? then saucepan to the aft counter, if not saucepan to the lower shelf", "if pack of smoked back bacon (from fridge): move small enamel milk saucepan to aft counter; else: move small enamel milk saucepan to lower shelf"]
  - ["go moor yourself at the cabin step", "go to cabin step"]
