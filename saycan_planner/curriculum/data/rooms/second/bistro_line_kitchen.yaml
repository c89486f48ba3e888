# Model-written and model-labelled.
places:
  surfaces:
    user: []
    prep station 1: [bunch of fresh coriander leaves, aubergine, ladle]
    prep station 2: [eight inch carbon steel chef knife, parsley]
    prep station 3: [tray of peeled king prawns, ladle]
    wire rack: [tub of fine white cornflour, olive oil]
    steel rack: [handheld electric immersion blender, tongs]
    range: [large pot of veal stock]
    sink: [fine mesh conical strainer]
    walk-in cooler: [butter, tabasco]
    serving hatch: [digital meat probe thermometer]
  bins: [garbage can]
  drawers: []
matches:
  station: {fits: [prep station 1, prep station 2, prep station 3]}
  rack: {fits: [wire rack, steel rack]}
  olive oil bottle: {fits: [olive oil]}
  tabasco sauce: {fits: [tabasco]}
  ladles: {fits: [ladle]}
  herbs: {fits: [bunch of fresh coriander leaves, parsley]}
requests:
  - ["ladle off the station by the stove to me now", "bring ladle (from station (near range))"]
  - ["butter to the station im next to", "move butter to station (near user)"]
  - ["strainer on the rack beside the garbage", "move fine mesh conical strainer to rack (near garbage can)"]
  - ["go to the station nearest the sink, pick up the prawns, carry them level to the station by the hatch and put them down", "move tray of peeled king prawns (from station (near sink)) to station (near serving hatch)"]
  - ["tongs r on the rack by the walk in, run them to the range", "move tongs (from rack (near walk-in cooler)) to range"]
  - ["parsley up on the hatch across from the sink", "move parsley to serving hatch"]
  - ["stock in the walk in past the garbage can", "move large pot of veal stock to walk-in cooler"]
  - ["set the oil down where the aubergine is", "move olive oil to where aubergine is"]
  - ["cilantro to the hatch go go", "move bunch of fresh coriander leaves to serving hatch"]
  - ["eggplant on station 3", "move aubergine to prep station 3"]
  - ["shrimp back in the cooler", "move tray of peeled king prawns to walk-in cooler"]
  - ["need the chinois", "bring fine mesh conical strainer"]
  - ["cornstarch to station two", "move tub of fine white cornflour to prep station 2"]
  - ["get me something i can temp this steak with", "bring digital meat probe thermometer"]
  - ["olive oil bottle to the range", "move olive oil bottle to range"]
  - ["tabasco sauce here pls", "bring tabasco sauce"]
  - ["both ladles to the sink", "move 2 ladles to sink"]
  - ["knife sink, parsley garbage, blender station 1", "move eight inch carbon steel chef knife to sink; move parsley to garbage can; move handheld electric immersion blender to prep station 1"]
  - ["for me tongs, for the hatch butter", "bring tongs; move butter to serving hatch"]
  - ["strip station 1, all of it to the wire rack, minus herbs and minus the ladle", "move everything (from prep station 1) (not herbs) (not ladle) to wire rack"]
  - ["if the stock is on the range take the blender to the range, otherwise it goes to the wire rack", "if large pot of veal stock (from range): move handheld electric immersion blender to range; else: move handheld electric immersion blender to wire rack"]
  - ["post up at the hatch", "go to serving hatch"]
