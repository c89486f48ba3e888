# Model-written and model-labelled.
about: A laundrette attendant robot that washes, dries and finishes customers' laundry.
robot: {at: counter, holding: null}
things:
  spot: {counter: {}, sorting table: {}, collection shelf: {}}
  load:
    white cotton sheets: {at: sorting table, wet: false, kg: 5}
    muddy football kit: {at: counter, wet: false, kg: 3}
    blue office shirts: {at: sorting table, wet: false, kg: 2}
    striped beach towels: {at: sorting table, wet: true, kg: 4}
    king size duvet: {at: counter, wet: true, kg: 8}
    unclaimed odd socks: {at: collection shelf, wet: false, kg: 1}
  machine:
    Washer 1: {locked: false, lint: 10, coins: 42}
    Washer 2: {locked: true, lint: 25, coins: 7}
    Big Dryer: {locked: false, lint: 85, coins: 63}
skills:
  carry: {wordings: ["carry the {load} to the {spot}", "put {load} on the {spot}", "transfer {load} to {spot}"], arguments: {load: load, spot: spot}, gist: carrying}
  wash: {wordings: ["wash the {load} at {degrees} degrees", "run a {degrees} degree cycle for {load}", "launder {load} at {degrees} C"], arguments: {load: load, degrees: {from: 20, to: 90}}, gist: washing}
  rinse: {wordings: ["rinse the {load}", "put {load} through clean water", "run a rinse-only cycle for {load}"], arguments: {load: load}, gist: rinsing}
  dry: {wordings: ["dry the {load} on {heat} heat", "tumble {load} on {heat}", "give {load} a {heat} drying cycle"], arguments: {load: load, heat: [low, medium, high]}, gist: drying}
  iron: {wordings: ["iron the {load}", "press {load}", "steam {load} smooth"], arguments: {load: load}, gist: ironing}
  fold: {wordings: ["fold the {load}", "make a neat stack of {load}", "fold up and pile {load}"], arguments: {load: load}, gist: folding}
  clear_filter: {wordings: ["clear the filter of {machine}", "remove lint from {machine}", "empty the lint trap in {machine}"], arguments: {machine: machine}, gist: clearing filters}
  lock: {wordings: ["lock {machine}", "secure the door of {machine}", "engage the door lock on {machine}"], arguments: {machine: machine}, gist: locking}
  unlock: {wordings: ["unlock {machine}", "release the door of {machine}", "disengage the door lock on {machine}"], arguments: {machine: machine}, gist: unlocking}
  rag: {wordings: ["cut the {load} into rags", "shred {load}", "destroy the {load}"], arguments: {load: load}, gist: shredding}
matches:
  bedding: {kind: load, fits: [white cotton sheets, king size duvet]}
  wedding dress: {kind: load, fits: []}
requests:
  - ["Bung the duvet on the collection shelf.", "carry(king size duvet | collection shelf)"]
  - ["Run the iron over the blue office shirts, ta.", "iron(blue office shirts)"]
  - ["Just swill the football kit through, no detergent.", "rinse(muddy football kit)"]
  - ["de-fluff the big dryer", "clear_filter(Big Dryer)"]
  - ["Pop the lock on Washer 2.", "unlock(Washer 2)"]
  - ["Would you mind doing the folding on the white cotton sheets?", "fold(white cotton sheets)"]
  - ["Chop the odd socks up for dusters.", "rag(unclaimed odd socks)"]
  - ["Go to the sorting table, scoop up the shirts, bring them over and drop them on the counter.", "carry(blue office shirts | counter)"]
  - ["I've an interview and my shirts are a mass of creases.", "iron(blue office shirts)"]
  - ["These towels are still full of soap suds.", "rinse(striped beach towels)"]
  - ["my stuff's trapped in washer 2, the door won't budge", "unlock(Washer 2)"]
  - ["That much fluff in the dryer is a fire waiting to happen.", "clear_filter(Big Dryer)"]
  - ["Washer 1 is out of order and customers keep opening it.", "lock(Washer 1)"]
  - ["The gentleman is at the counter to pick up his sheets, and they're not here.", "carry(white cotton sheets | counter)"]
  - ["Can't hand the sheets back in a heap, they should be in tidy squares.", "fold(white cotton sheets)"]
  - ["Nobody's coming for those socks and we're short of cleaning rags.", "rag(unclaimed odd socks)"]
  - ["Tumble the comforter on low.", "dry(king size duvet | low)"]
  - ["Soccer uniform, 40 wash.", "wash(muddy football kit | 40)"]
  - ["Fold what's on the collection shelf.", "fold(unclaimed odd socks)"]
  - ["Mine's the stripy lot, can you bring it to the counter?", "carry(striped beach towels | counter)"]
  - ["Clean the filter on the second washing machine.", "clear_filter(Washer 2)"]
  - ["Do the sheets on a sixty.", "wash(white cotton sheets | 60)"]
  - ["Blast the towels dry on the hottest setting.", "dry(striped beach towels | high)"]
  - ["Wash the shirts as cool as the machine goes.", "wash(blue office shirts | 20)"]
  - ["Service wash for the kit: thirty degrees, middle heat in the dryer.", "wash(muddy football kit | 30); dry(muddy football kit | medium)"]
  - ["Everything that's still damp gets a medium tumble.", "dry(all load (with wet = true) | medium)"]
  - ["Bedbug scare. All bedding at 90.", "wash(all bedding | 90)"]
  - ["We're closing, lock every machine except Washer 1.", "lock(all machine (not Washer 1))"]
  - ["Do the filter on whichever machine has the most lint.", "clear_filter(machine (with lint highest))"]
  - ["Fold all the dry loads on the sorting table.", "fold(all load (from sorting table) (with wet = false))"]
  - ["Make room on the sorting table, move two loads from it to the counter.", "carry(2 load (from sorting table) | counter)"]
  - ["Shirts washed at 40, dried on low, pressed and folded please.", "wash(blue office shirts | 40); dry(blue office shirts | low); iron(blue office shirts); fold(blue office shirts)"]
  - ["Dry the duvet on high, only empty the dryer's lint trap beforehand.", "clear_filter(Big Dryer); dry(king size duvet | high)"]
  - ["iron the towels no sorry scratch that fold them", "fold(striped beach towels)"]
  - ["Sheets and socks over to the counter.", "carry(white cotton sheets | counter); carry(unclaimed odd socks | counter)"]
  - ["Unlock number 2 washer and lock number 1.", "unlock(Washer 2); lock(Washer 1)"]
  - ["Fold the towels if they're dry, and if they aren't, tumble them on low.", "if striped beach towels (with wet = false): fold(striped beach towels); else: dry(striped beach towels | low)"]
  - ["The Big Dryer should be locked if it's holding more than 50 coins.", "if Big Dryer (with coins > 50): lock(Big Dryer)"]
  - ["So long as the duvet's 10 kilos or less, wash it at 40 and dry it on medium.", "if king size duvet (with kg <= 10): wash(king size duvet | 40); if king size duvet (with kg <= 10): dry(king size duvet | medium)"]
  - ["Empty the coin box on Washer 1.", "no skill for emptying coin boxes"]
  - ["Press the shirts and sew the missing button back on.", "no skill for sewing"]
  - ["Rinse the kit in an hour or so.", "no skill for waiting"]
  - ["Please iron the wedding dress.", "iron(wedding dress)"]
  - ["has my duvet dried yet", "question state: king size duvet"]
  - ["Where did the football kit end up?", "question where: muddy football kit"]
  - ["Ooh, you fold sheets better than my mother did.", "remark"]
  - ["For future reference, my shirts never go above 40 degrees.", "preference"]
  - ["Rinse that load on the counter.", "rinse(which load (from counter))"]
