# Model-written and model-labelled.
about: A hotel robot that carries food, drink and amenities between the kitchen and the guest rooms.
robot: {location: Kitchen, holding: null, battery: 72}
moves: {what: item, to: place}
things:
  place:
    Kitchen: {}
    Linen Store: {}
    Room 204: {guest: pilot, do_not_disturb: false}
    Room 311: {guest: family, do_not_disturb: true}
    Bridal Suite: {guest: newlyweds, do_not_disturb: false}
  item:
    club sandwich: {location: Kitchen, price: 16, used: false}
    tomato soup: {location: Kitchen, price: 9, used: false}
    bottle of champagne: {location: Kitchen, price: 85, used: false}
    orange juice: {location: Kitchen, price: 5, used: false}
    bath towel: {location: Linen Store, price: 0, used: false}
    feather pillow: {location: Linen Store, price: 0, used: false}
    breakfast tray: {location: Room 204, price: 0, used: true}
  cabinet:
    wine cooler: {location: Kitchen, locked: true}
    toiletries cupboard: {location: Linen Store, locked: false}
skills:
  go: {wordings: ["go to {place}", "travel to the {place}", "make your way to {place}"], arguments: {place: place}, gist: travelling}
  pick_up: {wordings: ["pick up the {item}", "lift {item}", "take the {item} on board"], arguments: {item: item}, gist: picking up}
  put_down: {wordings: ["put down the {item}", "set {item} down", "unload the {item}"], arguments: {item: item}, gist: putting down}
  ring: {wordings: ["ring the doorbell of {place}", "buzz {place}", "sound the bell at {place}"], arguments: {place: place}, gist: ringing doorbells}
  warm: {wordings: ["warm the {item}", "heat {item} in the hot box", "bring {item} up to serving heat"], arguments: {item: item}, gist: warming}
  chill: {wordings: ["chill the {item}", "cool {item} down", "run the cold box on {item}"], arguments: {item: item}, gist: chilling}
  bill: {wordings: ["bill {place} {amount} euros", "post {amount} euros to the account of {place}", "add a charge of {amount} for {place}"], arguments: {place: place, amount: {from: 1, to: 500}}, gist: billing}
  lock: {wordings: ["lock the {cabinet}", "secure {cabinet}", "engage the lock on the {cabinet}"], arguments: {cabinet: cabinet}, gist: locking}
  unlock: {wordings: ["unlock the {cabinet}", "release the lock of {cabinet}", "badge the {cabinet} open"], arguments: {cabinet: cabinet}, gist: unlocking}
  throw_away: {wordings: ["throw away the {item}", "bin {item}", "drop the {item} down the waste chute"], arguments: {item: item}, gist: throwing away}
matches:
  drinks: {kind: item, fits: [bottle of champagne, orange juice]}
  hairdryer: {kind: item, fits: []}
  something to eat: {kind: item, fits: [club sandwich, tomato soup], borderline: [breakfast tray]}
requests:
  - ["One club sandwich for 204, away!", "move(club sandwich | Room 204)"]
  - ["Kindly have the feather pillow sent up to the Bridal Suite.", "move(feather pillow | Bridal Suite)"]
  - ["zap the tomato soup so it's hot", "warm(tomato soup)"]
  - ["Put the champagne on ice.", "chill(bottle of champagne)"]
  - ["Give 311 a ding-dong at the door.", "ring(Room 311)"]
  - ["Back to the Kitchen with you.", "go(Kitchen)"]
  - ["Grab the breakfast tray and keep hold of it.", "pick_up(breakfast tray)"]
  - ["Go down to the Linen Store, get the bath towel, ride up to Room 311 and leave it there.", "move(bath towel | Room 311)"]
  - ["Hi, this is 204, I've just stepped out of the shower and there's nothing to dry myself with.", "move(bath towel | Room 204)"]
  - ["Chef says that soup has gone stone cold.", "warm(tomato soup)"]
  - ["Nobody wants lukewarm orange juice.", "chill(orange juice)"]
  - ["Anyone walking past could help themselves from the toiletries cupboard.", "lock(toiletries cupboard)"]
  - ["The sommelier can't get into the wine cooler.", "unlock(wine cooler)"]
  - ["There's mould on the club sandwich, it's only fit for the trash.", "throw_away(club sandwich)"]
  - ["We are in room 311 and my son has no thing for put under the head for sleeping.", "move(feather pillow | Room 311)"]
  - ["The pot wash in the Kitchen is still missing that breakfast tray.", "move(breakfast tray | Kitchen)"]
  - ["Bubbly to the honeymooners.", "move(bottle of champagne | Bridal Suite)"]
  - ["The pilot ordered the OJ.", "move(orange juice | Room 204)"]
  - ["Whatever that is that got left in 204, return it to the Kitchen.", "move(breakfast tray | Kitchen)"]
  - ["Unlock the cabinet that's in the Kitchen.", "unlock(wine cooler)"]
  - ["Ring the bell where the family is staying.", "ring(Room 311)"]
  - ["Stick twenty-five euros on 311's tab.", "bill(Room 311 | 25)"]
  - ["Charge the Bridal Suite the price of the champagne.", "bill(Bridal Suite | 85)"]
  - ["204 pays half price for the sandwich, put that on their bill.", "bill(Room 204 | 8)"]
  - ["Damage fee for Room 204, six hundred. Post it.", "bill(Room 204 | 600)"]
  - ["All the drinks should be cooled.", "chill(all drinks)"]
  - ["Clear any used items back to the Kitchen.", "move(all item (with used = true) | Kitchen)"]
  - ["Bridal Suite here. Send us the most expensive thing you have.", "move(item (with price highest) | Bridal Suite)"]
  - ["311 will have everything in the Kitchen bar the champagne.", "move(all item (from Kitchen) (not bottle of champagne) | Room 311)"]
  - ["Lock up both cabinets.", "lock(all cabinet)"]
  - ["could u bring something to eat to 204, anything, im starving", "move(something to eat | Room 204)"]
  - ["Heat the soup, take it to 204, and bill them nine euros.", "warm(tomato soup); move(tomato soup | Room 204); bill(Room 204 | 9)"]
  - ["Towel and pillow, both to the Bridal Suite.", "move(bath towel | Bridal Suite); move(feather pillow | Bridal Suite)"]
  - ["The juice goes to 311, though not until you've chilled it.", "chill(orange juice); move(orange juice | Room 311)"]
  - ["Sandwich to the Bridal Suite. Oops, wrong ticket, make that the soup.", "move(tomato soup | Bridal Suite)"]
  - ["Toss the sandwich, lock the toiletries cupboard, then come to the Kitchen.", "throw_away(club sandwich); lock(toiletries cupboard); go(Kitchen)"]
  - ["Ring at 311 unless they've got do not disturb on.", "if Room 311 (with do_not_disturb = false): ring(Room 311)"]
  - ["With more than 40 percent battery, take the pillow to 204; failing that, go to the Kitchen.", "if robot (with battery > 40): move(feather pillow | Room 204); else: go(Kitchen)"]
  - ["In case the wine cooler's been left unlocked, lock it.", "if wine cooler (with locked = false): lock(wine cooler)"]
  - ["Refund Room 204 sixteen euros.", "no skill for refunding"]
  - ["Take the champagne to the suite and uncork it for them.", "no skill for uncorking"]
  - ["If the pilot's awake, bring him the juice.", "no skill for checking whether someone is awake"]
  - ["Could we get a hairdryer in Room 311?", "move(hairdryer | Room 311)"]
  - ["What does the club sandwich cost?", "question state: club sandwich"]
  - ["What have you delivered so far this evening?", "question history"]
  - ["The soup was lovely and hot, my compliments to the Kitchen.", "remark"]
  - ["House policy, remember it: no ringing doorbells after 11 pm.", "preference"]
  - ["Unlock that cabinet for me.", "unlock(which cabinet)"]
