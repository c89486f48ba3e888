# Model-written.
places:
  surfaces:
    user: []
    oak dining table: [dinner plate, dinner plate, tall brass candlestick]
    sideboard: [bottle of red wine, bottle of white wine, corkscrew]
    drinks trolley: [wine glass, wine glass, jug of iced water]
    chair 1: [cloth napkin]
    chair 2: [handbag]
    shelf above the radiator: [vase of tulips, wilted rose]
  bins: [corner bin]
  drawers: [silverware drawer]
matches:
  chair: {fits: [chair 1, chair 2]}
  wine: {fits: [bottle of red wine, bottle of white wine]}
  champagne: {fits: []}
  something to drink: {fits: [bottle of red wine, bottle of white wine, jug of iced water]}
requests:
  - ["The tulips would be lovely on the table.", "move vase of tulips to oak dining table"]
  - ["My purse, please.", "bring handbag"]
  - ["Candle holder up over the radiator.", "move tall brass candlestick to shelf above the radiator"]
  - ["Take the white from the buffet to the bar cart.", "move bottle of white wine (from sideboard) to drinks trolley"]
  - ["Dispose of the dead flower.", "move wilted rose to corner bin"]
  - ["The water pitcher is to go with the plates.", "move jug of iced water to where dinner plate is"]
  - ["Wine opener in the cutlery drawer.", "move corkscrew to silverware drawer"]
  - ["Put my bag on the chair nearest the sideboard.", "move handbag to chair (near sideboard)"]
  - ["Two glasses, the red and the napkin on the table.", "move 2 wine glass to oak dining table; move bottle of red wine to oak dining table; move cloth napkin to oak dining table"]
  - ["Plates back to the sideboard.", "move all dinner plate to sideboard"]
  - ["With the exception of the candlestick, clear the table onto the trolley.", "move everything (from oak dining table) (not tall brass candlestick) to drinks trolley"]
  - ["I'll take one of each wine, red and white, and the corkscrew.", "bring bottle of red wine; bring bottle of white wine; bring corkscrew"]
  - ["Napkin and tulips to chair 2 and the sideboard, respectively.", "move cloth napkin to chair 2; move vase of tulips to sideboard"]
  - ["If we have champagne, bring two glasses.", "if champagne: bring 2 wine glass"]
  - ["White wine, or red should there be none.", "if bottle of white wine: bring bottle of white wine; else: bring bottle of red wine"]
  - ["If the table has no corkscrew on it, put it there.", "if no corkscrew (from oak dining table): move corkscrew to oak dining table"]
  - ["If a handbag's on chair 1, move it to the sideboard.", "if handbag (from chair 1): move handbag (from chair 1) to sideboard"]
  - ["Clear the plates once the guests leave.", "no skill for waiting"]
  - ["Bring the red and pour me a glass.", "no skill for pouring"]
  - ["What wine is there?", "question which: wine"]
  - ["Those tulips were a present from Ann.", "remark"]
  - ["All this talking has left me parched.", "bring something to drink"]
