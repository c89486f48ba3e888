# Model-written and model-labelled.
places:
  surfaces:
    user: []
    chrome shelf: [bottle of coconut hair conditioner, shower gel, comb]
    bamboo shelf: [comb, can of Lynx body spray, box of waterproof sticking plasters]
    shower: [rubber window squeegee with handle, shampoo]
    basin: [toothbrush, reel of mint dental floss, nail clippers]
    towel rail: [large grey cotton bath towel, flannel]
    stool: [empty toothpaste tube]
    laundry hamper: []
  bins: [bin]
  drawers: []
matches:
  shelf: {fits: [chrome shelf, bamboo shelf]}
  shampoo bottle: {fits: [shampoo]}
  Radox shower gel: {fits: [shower gel]}
  face flannel: {fits: [flannel]}
  hair products: {fits: [bottle of coconut hair conditioner, shampoo]}
requests:
  - ["comb from the shelf over the sink pls", "bring comb (from shelf (near basin))"]
  - ["put the nail clippers on the shelf above the bin", "move nail clippers to shelf (near bin)"]
  - ["shampoo on the shelf next to me so i can reach", "move shampoo to shelf (near user)"]
  - ["the conditioner on the shelf by the towel rail should be in the shower", "move bottle of coconut hair conditioner (from shelf (near towel rail)) to shower"]
  - ["roll up to the shelf by the hamper, take hold of the plasters, go across to the shelf by the shower and let go of them there", "move box of waterproof sticking plasters (from shelf (near laundry hamper)) to shelf (near shower)"]
  - ["leave the bath towel on the stool outside the shower", "move large grey cotton bath towel to stool"]
  - ["flannel in the hamper next to the bin", "move flannel to laundry hamper"]
  - ["put the floss down where the body spray is", "move reel of mint dental floss to where can of Lynx body spray is"]
  - ["cut myself, band aids quick", "bring box of waterproof sticking plasters"]
  - ["deodorant on the stool", "move can of Lynx body spray to stool"]
  - ["body wash into the shower", "move shower gel to shower"]
  - ["hand me that wiper thing for the glass", "bring rubber window squeegee with handle"]
  - ["washcloth goes in the basin", "move flannel to basin"]
  - ["take the coconut stuff over to the bamboo shelf", "move bottle of coconut hair conditioner to bamboo shelf"]
  - ["get the shampoo bottle out the shower and give it me", "bring shampoo bottle (from shower)"]
  - ["Radox shower gel onto the stool", "move Radox shower gel to stool"]
  - ["pick up the face flannel", "pick up face flannel"]
  - ["empty tube, bin. towel, hamper.", "move empty toothpaste tube to bin; move large grey cotton bath towel to laundry hamper"]
  - ["i'll take the floss and the chrome shelf can have the toothbrush", "bring reel of mint dental floss; move toothbrush to chrome shelf"]
  - ["move the lot from the chrome shelf to the stool, not hair products though and not the shower gel", "move everything (from chrome shelf) (not hair products) (not shower gel) to stool"]
  - ["if the flannels on the rail put it in the hamper, if it isnt put the bath towel on the stool", "if flannel (from towel rail): move flannel (from towel rail) to laundry hamper; else: move large grey cotton bath towel to stool"]
  - ["empty toothpaste tube has had it, bung it out", "move empty toothpaste tube to bin"]
