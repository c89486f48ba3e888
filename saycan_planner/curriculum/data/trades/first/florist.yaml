# Model-written and model-labelled.
about: A shop robot that conditions, wraps and displays flowers for a florist.
robot: {room: workroom, holding: null, battery: 67}
moves: {what: bunch, to: place}
things:
  place: {workroom: {}, cold room: {}, shop window: {}, till counter: {}}
  bunch:
    long-stemmed red roses: {room: workroom, wilted: false, stem length: 70}
    white oriental lilies: {room: cold room, wilted: false, stem length: 80}
    yellow tulips: {room: shop window, wilted: true, stem length: 35}
    sunflowers: {room: till counter, wilted: false, stem length: 90}
    dwarf daffodils: {room: cold room, wilted: false, stem length: 20}
  plant:
    moth orchid: {room: shop window, soil: moist, price: 28}
    Boston fern: {room: workroom, soil: dry, price: 15}
    barrel cactus: {room: till counter, soil: dry, price: 9}
  door: {street door: {open: true}, yard door: {open: false}}
skills:
  go: {wordings: ["go to the {place}", "wheel over to {place}", "come to the {place}"], arguments: {place: place}, gist: driving}
  take: {wordings: ["pick up the {bunch}", "gather up {bunch}", "lift the {bunch}"], arguments: {bunch: bunch}, gist: picking up}
  put_down: {wordings: ["put down the {bunch}", "set the {bunch} down", "release {bunch}"], arguments: {bunch: bunch}, gist: putting down}
  trim: {wordings: ["trim the {bunch} to {cm} cm", "cut {bunch} stems to a length of {cm}", "shorten the {bunch} to {cm} centimetres"], arguments: {bunch: bunch, cm: {from: 10, to: 90}}, gist: trimming stems}
  wrap: {wordings: ["wrap the {bunch} in {paper}", "put {paper} around {bunch}", "package {bunch} using {paper}"], arguments: {bunch: bunch, paper: [kraft, tissue, cellophane]}, gist: wrapping}
  compost: {wordings: ["compost the {bunch}", "throw {bunch} away", "put the {bunch} in the green waste"], arguments: {bunch: bunch}, gist: composting}
  water: {wordings: ["water the {plant}", "pour water into the pot of {plant}", "soak the roots of the {plant}"], arguments: {plant: plant}, gist: watering}
  mist: {wordings: ["mist the {plant}", "spray the leaves of {plant}", "use the atomiser on the {plant}"], arguments: {plant: plant}, gist: misting}
  open: {wordings: ["open the {door}", "pull {door} open", "swing the {door} wide"], arguments: {door: door}, gist: opening doors}
  close: {wordings: ["close the {door}", "shut {door}", "push the {door} to"], arguments: {door: door}, gist: closing doors}
matches:
  spring flowers: {kind: bunch, fits: [yellow tulips, dwarf daffodils]}
  peonies: {kind: bunch, fits: []}
requests:
  - ["Pop the sunflowers in the shop window, petal.", "move(sunflowers | shop window)"]
  - ["Give the Boston fern a good drink.", "water(Boston fern)"]
  - ["a little spritz for the moth orchid please", "mist(moth orchid)"]
  - ["Those yellow tulips can go on the heap.", "compost(yellow tulips)"]
  - ["Might I trouble you to get the yard door open?", "open(yard door)"]
  - ["Street door closed, ta.", "close(street door)"]
  - ["Hold the sunflowers for me.", "take(sunflowers)"]
  - ["Nip into the cold room, find the lilies, carry them through and leave them on the till counter.", "move(white oriental lilies | till counter)"]
  - ["The roses won't last in this heat, they need to be somewhere chilled.", "move(long-stemmed red roses | cold room)"]
  - ["The fern's soil is like dust, poor thing.", "water(Boston fern)"]
  - ["Those tulips are brown and slimy, only fit for the worms.", "compost(yellow tulips)"]
  - ["Brr, what a draught from the street.", "close(street door)"]
  - ["The wholesaler's stuck outside the yard door with his arms full.", "open(yard door)"]
  - ["I've a gentleman at the till waiting to collect the daffodils.", "move(dwarf daffodils | till counter)"]
  - ["The orchid's roots are wet enough but its leaves are crying out for humidity.", "mist(moth orchid)"]
  - ["Passers-by really ought to be able to see those lilies in the window.", "move(white oriental lilies | shop window)"]
  - ["Water the prickly one.", "water(barrel cactus)"]
  - ["Mist the phalaenopsis.", "mist(moth orchid)"]
  - ["narcissi to the workroom", "move(dwarf daffodils | workroom)"]
  - ["Bin the bunch that's in the window.", "compost(yellow tulips)"]
  - ["Hello, the red flowers, for Valentine, you can make in cellophane?", "wrap(long-stemmed red roses | cellophane)"]
  - ["Snip ten centimetres off the roses.", "trim(long-stemmed red roses | 60)"]
  - ["I'd like the sunflowers half a metre long.", "trim(sunflowers | 50)"]
  - ["Do the daffs up in plain brown paper.", "wrap(dwarf daffodils | kraft)"]
  - ["Lilies down to forty-five and into tissue.", "trim(white oriental lilies | 45); wrap(white oriental lilies | tissue)"]
  - ["We're shutting up shop, so all the bunches into the cold room.", "move(all bunch | cold room)"]
  - ["Water every plant whose soil is dry.", "water(all plant (with soil = dry))"]
  - ["Three bunches in kraft for the market stall, you choose.", "wrap(3 bunch | kraft)"]
  - ["Mist the plants, all save the cactus.", "mist(all plant (not barrel cactus))"]
  - ["Let's have the longest-stemmed bunch in the window.", "move(bunch (with stem length highest) | shop window)"]
  - ["For Easter I want all the spring flowers on the till counter.", "move(all spring flowers | till counter)"]
  - ["Cut the roses to 50, wrap them in tissue and bring them to the till.", "trim(long-stemmed red roses | 50); wrap(long-stemmed red roses | tissue); move(long-stemmed red roses | till counter)"]
  - ["Wrap the sunflowers in tissue... ooh, no, kraft would suit them better, do that.", "wrap(sunflowers | kraft)"]
  - ["Put the daffodils in the window once you've composted the tulips.", "compost(yellow tulips); move(dwarf daffodils | shop window)"]
  - ["fern needs watering and then misting", "water(Boston fern); mist(Boston fern)"]
  - ["Roses and lilies to the window, and shut the street door after.", "move(long-stemmed red roses | shop window); move(white oriental lilies | shop window); close(street door)"]
  - ["Have the tulips wilted? Compost them if so, and if not they go in the cold room.", "if yellow tulips (with wilted = true): compost(yellow tulips); else: move(yellow tulips | cold room)"]
  - ["Water the orchid, but only if its soil's dry.", "if moth orchid (with soil = dry): water(moth orchid)"]
  - ["If there isn't a bunch in the shop window, put the sunflowers there.", "if no bunch (from shop window): move(sunflowers | shop window)"]
  - ["Repot the fern into something bigger.", "no skill for repotting"]
  - ["Wrap the lilies in cellophane and write a sympathy card to go with them.", "no skill for writing cards"]
  - ["Mist the orchid each morning at nine.", "no skill for scheduling"]
  - ["The bride's here, bring the peonies to the till counter.", "move(peonies | till counter)"]
  - ["How many bunches have wilted?", "question count: bunch (with wilted = true)"]
  - ["Did I leave the yard door open?", "question state: yard door"]
  - ["Don't the roses smell heavenly today.", "remark"]
  - ["For future reference, we only ever wrap lilies in tissue here.", "preference"]
  - ["Would you water that plant?", "water(which plant)"]
