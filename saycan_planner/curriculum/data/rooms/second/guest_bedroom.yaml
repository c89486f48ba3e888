# Model-written and model-labelled.
places:
  surfaces:
    user: []
    left nightstand: [small digital alarm clock, drinking glass, bottle of Advil pain reliever]
    right nightstand: [drinking glass, flashlight, box of soft facial tissues]
    bed: [pillow, blue striped goose down comforter, white terry cloth bathrobe]
    dresser: [hair dryer, hand lotion, candy wrapper]
    closet: [hanger, wool sweater]
    luggage rack: [small black rolling suitcase]
    windowsill: []
  bins: [wastebasket]
  drawers: [top drawer]
matches:
  nightstand: {fits: [left nightstand, right nightstand]}
  hand lotion tube: {fits: [hand lotion]}
  coat hanger: {fits: [hanger]}
  Conair hair dryer: {fits: [hair dryer]}
  clothes: {fits: [wool sweater, white terry cloth bathrobe]}
requests:
  - ["bring me the glass from the bedside table by the closet", "bring drinking glass (from nightstand (near closet))"]
  - ["hand lotion on the nightstand closest to where i am", "move hand lotion to nightstand (near user)"]
  - ["take the flashlight from the nightstand next to the trash can and put it in the top drawer", "move flashlight (from nightstand (near wastebasket)) to top drawer"]
  - ["set the hair dryer on the night table on the windowsill side", "move hair dryer to nightstand (near windowsill)"]
  - ["Go to the nightstand near the dresser. Grab the alarm clock. Walk around to the nightstand near the luggage rack. Put it down.", "move small digital alarm clock (from nightstand (near dresser)) to nightstand (near luggage rack)"]
  - ["put the sweater on the luggage rack at the foot of the bed", "move wool sweater to luggage rack"]
  - ["pillow goes on the dresser next to the wastebasket", "move pillow to dresser"]
  - ["put the robe with the suitcase wherever that is", "move white terry cloth bathrobe to where small black rolling suitcase is"]
  - ["need the kleenex asap", "bring box of soft facial tissues"]
  - ["duvet in the closet its too hot", "move blue striped goose down comforter to closet"]
  - ["get me the ibuprofen", "bring bottle of Advil pain reliever"]
  - ["put my carry-on up on the bed", "move small black rolling suitcase to bed"]
  - ["moisturizer to the right nightstand", "move hand lotion to right nightstand"]
  - ["can u put the terry thing in the closet", "move white terry cloth bathrobe to closet"]
  - ["pass me the hand lotion tube", "bring hand lotion tube"]
  - ["get a coat hanger out of the closet and lay it on the bed", "move coat hanger (from closet) to bed"]
  - ["the Conair hair dryer belongs in the top drawer", "move Conair hair dryer to top drawer"]
  - ["wrapper out with the trash, sweater over to me", "move candy wrapper to wastebasket; bring wool sweater"]
  - ["closet for the pillow, windowsill for the clock, yours truly for the flashlight", "move pillow to closet; move small digital alarm clock to windowsill; bring flashlight"]
  - ["everything on the bed into the closet other than clothes or the pillow", "move everything (from bed) (not clothes) (not pillow) to closet"]
  - ["if theres a sweater in the closet lay it on the bed otherwise put the bathrobe on the dresser", "if wool sweater (from closet): move wool sweater (from closet) to bed; else: move white terry cloth bathrobe to dresser"]
  - ["go post up at the dresser", "go to dresser"]
