# Model-written and model-labelled.
about: An office robot that carries post between departments and prepares outgoing mail.
robot: {room: Post Room, holding: null, battery: 55}
things:
  department: {Post Room: {floor: 0}, Reception: {floor: 0}, Accounts: {floor: 1}, Legal: {floor: 2}, Human Resources: {floor: 3}}
  item:
    brown A4 envelope: {room: Post Room, contents: contract, grams: 120}
    white window envelope: {room: Reception, contents: invoice, grams: 20}
    padded mailer: {room: Post Room, contents: USB stick, grams: 60}
    large cardboard box: {room: Reception, contents: toner, grams: 4200}
    furniture catalogue: {room: Accounts, grams: 350}
    pizza leaflet: {room: Reception, grams: 5}
  cabinet:
    pigeonhole cabinet: {room: Post Room, locked: false}
    document safe: {room: Legal, locked: true}
skills:
  go: {wordings: ["go to {department}", "travel to {department}", "head for the {department} office"], arguments: {department: department}, gist: driving}
  pick_up: {wordings: ["pick up the {item}", "collect {item}", "load the {item} into your tray"], arguments: {item: item}, gist: picking up}
  put_down: {wordings: ["put down the {item}", "leave {item} here", "unload the {item} from your tray"], arguments: {item: item}, gist: putting down}
  frank: {wordings: ["frank the {item} as {service}", "print {service} postage on {item}", "stamp {item} for {service} post"], arguments: {item: item, service: [first class, second class, airmail]}, gist: franking}
  scan: {wordings: ["scan the {item}", "digitise {item}", "make a PDF of the {item}"], arguments: {item: item}, gist: scanning}
  copy: {wordings: ["make {count} copies of the {item}", "photocopy {item} {count} times", "duplicate the {item}, quantity {count}"], arguments: {item: item, count: {from: 1, to: 50}}, gist: photocopying}
  weigh: {wordings: ["weigh the {item}", "put {item} on the scales", "measure the weight of {item}"], arguments: {item: item}, gist: weighing}
  shred: {wordings: ["shred the {item}", "feed {item} to the shredder", "destroy the {item}"], arguments: {item: item}, gist: shredding}
  lock: {wordings: ["lock the {cabinet}", "secure {cabinet}", "turn the key to shut the {cabinet}"], arguments: {cabinet: cabinet}, gist: locking}
  unlock: {wordings: ["unlock the {cabinet}", "release the catch on {cabinet}", "turn the key to free the {cabinet}"], arguments: {cabinet: cabinet}, gist: unlocking}
moves: {what: item, to: department}
matches:
  junk mail: {kind: item, fits: [furniture catalogue, pizza leaflet]}
  poster tube: {kind: item, fits: []}
  envelope: {kind: item, fits: [brown A4 envelope, white window envelope], borderline: [padded mailer]}
requests:
  - ["Could you drop the brown A4 envelope off with Legal?", "move(brown A4 envelope | Legal)"]
  - ["Turn the pizza leaflet into confetti.", "shred(pizza leaflet)"]
  - ["run the white window envelope thru the scanner thx", "scan(white window envelope)"]
  - ["Swing by Accounts.", "go(Accounts)"]
  - ["Kindly do the needful and lock up the pigeonhole cabinet.", "lock(pigeonhole cabinet)"]
  - ["Grab the padded mailer and hang on to it.", "pick_up(padded mailer)"]
  - ["Stick the large cardboard box on the weighing machine.", "weigh(large cardboard box)"]
  - ["Nip down to Reception, collect the white window envelope, take the lift and leave it in Accounts.", "move(white window envelope | Accounts)"]
  - ["Legal have been chasing that padded mailer all morning.", "move(padded mailer | Legal)"]
  - ["I need to get into the document safe and I've forgotten my key.", "unlock(document safe)"]
  - ["The pigeonhole cabinet shouldn't be left unlocked with payslips in it.", "lock(pigeonhole cabinet)"]
  - ["We still don't have an electronic version of the furniture catalogue, and I need one.", "scan(furniture catalogue)"]
  - ["The big box was left with us by mistake, it belongs in the Post Room.", "move(large cardboard box | Post Room)"]
  - ["Your presence is requested in Human Resources.", "go(Human Resources)"]
  - ["The white window envelope has bank details showing and needs to end up in tiny strips.", "shred(white window envelope)"]
  - ["The courier won't take the padded mailer until it's been on the scales.", "weigh(padded mailer)"]
  - ["Jiffy bag to HR.", "move(padded mailer | Human Resources)"]
  - ["Please get the toner up to Accounts.", "move(large cardboard box | Accounts)"]
  - ["Scan the one with the contract in.", "scan(brown A4 envelope)"]
  - ["The invoice is for the people on floor 2.", "move(white window envelope | Legal)"]
  - ["shred the takeaway flyer", "shred(pizza leaflet)"]
  - ["Half a dozen photocopies of the pizza leaflet for the team lunch.", "copy(pizza leaflet | 6)"]
  - ["Put 2nd class postage on the white envelope.", "frank(white window envelope | second class)"]
  - ["The padded mailer's flying to Japan, so frank it for going by air.", "frank(padded mailer | airmail)"]
  - ["Xerox the contract twice and frank it 1st class.", "copy(brown A4 envelope | 2); frank(brown A4 envelope | first class)"]
  - ["Clear everything waiting at Reception into the Post Room.", "move(all item (from Reception) | Post Room)"]
  - ["All items under 100 grams get franked second class.", "frank(all item (with grams < 100) | second class)"]
  - ["Weigh any three items so I can test the scales.", "weigh(3 item)"]
  - ["Scan all the items, with the exception of the cardboard box.", "scan(all item (not large cardboard box))"]
  - ["Bring the lightest item to Legal.", "move(item (with grams lowest) | Legal)"]
  - ["All the junk mail can go through the shredder.", "shred(all junk mail)"]
  - ["Shred the invoice, but not until you've scanned it.", "scan(white window envelope); shred(white window envelope)"]
  - ["Catalogue to Reception, brown envelope to Legal, mailer to Accounts.", "move(furniture catalogue | Reception); move(brown A4 envelope | Legal); move(padded mailer | Accounts)"]
  - ["Take the box to Accounts, oh hang on, they've got plenty, make that HR.", "move(large cardboard box | Human Resources)"]
  - ["Weigh the brown envelope, airmail postage on it, then leave it at the front desk.", "weigh(brown A4 envelope); frank(brown A4 envelope | airmail); move(brown A4 envelope | Reception)"]
  - ["the safe and the pigeonholes, unlock them both", "unlock(document safe); unlock(pigeonhole cabinet)"]
  - ["Frank the mailer first class if it's no more than 100 g, second class otherwise.", "if padded mailer (with grams <= 100): frank(padded mailer | first class); else: frank(padded mailer | second class)"]
  - ["If the catalogue is still in Accounts, take it to the Post Room.", "if furniture catalogue (from Accounts): move(furniture catalogue | Post Room)"]
  - ["Lock the safe if somebody's left it unlocked.", "if document safe (with locked = false): lock(document safe)"]
  - ["Fax the contract to our Leeds branch.", "no skill for faxing"]
  - ["Make four copies of the leaflet and laminate them.", "no skill for laminating"]
  - ["At half past three, take the mailer to Reception.", "no skill for waiting"]
  - ["Deliver the poster tube to Legal.", "move(poster tube | Legal)"]
  - ["How many items are sitting in the Post Room?", "question count: item (from Post Room)"]
  - ["Why didn't that last delivery work?", "question failure"]
  - ["Thanks for bringing the catalogue up yesterday, much appreciated.", "remark"]
  - ["Going forward, anything for Legal should always be scanned before it's delivered.", "preference"]
  - ["Run the envelope over to HR.", "move(which envelope | Human Resources)"]
