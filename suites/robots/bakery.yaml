# Model-written.
format: 1
about: A bakery's back-of-house robot that bakes, finishes and carries trays, one at a time.

robot: {station: prep bench, load: null, head: null, icing_portions: 1}

things:
  area:
    prep bench: {chilled: false}
    tool wall: {chilled: false}
    oven bay: {chilled: false}
    cooling rack: {chilled: false}
    shop counter: {chilled: false}
    fridge: {chilled: true}
    pantry: {chilled: false}
  tray:
    tray 1: {product: croissants, where: fridge, baked: false, sweet: false, has_nuts: false, days_old: 0, icing: null, sliceable: false, slices: 1}
    tray 2: {product: baguettes, where: prep bench, baked: false, sweet: false, has_nuts: false, days_old: 0, icing: null, sliceable: false, slices: 1}
    tray 3: {product: cinnamon buns, where: cooling rack, baked: true, sweet: true, has_nuts: false, days_old: 0, icing: null, sliceable: false, slices: 1}
    tray 4: {product: walnut cake, where: cooling rack, baked: true, sweet: true, has_nuts: true, days_old: 0, icing: null, sliceable: true, slices: 1}
    tray 5: {product: sourdough loaf, where: cooling rack, baked: true, sweet: false, has_nuts: false, days_old: 0, icing: null, sliceable: true, slices: 1}
    tray 6: {product: bagels, where: shop counter, baked: true, sweet: false, has_nuts: false, days_old: 3, icing: null, sliceable: false, slices: 1}
  attachment:
    piping nozzle: {used_for: icing}
    serrated blade: {used_for: slicing}
  oven:
    deck oven: {where: oven bay, lit: false, celsius: 180}
  mixer:
    spiral mixer: {where: prep bench, gear: stopped}

skills:
  roll:
    wording: roll over to the {area}
    arguments: {area: area}
    requires: [robot.station != area]
    makes: {robot.station: area}
  lift:
    wording: lift {tray}
    arguments: {tray: tray}
    requires: [robot.load == None, tray.where == robot.station]
    makes: {robot.load: tray, tray.where: robot}
  unload:
    wording: unload {tray} at the {area}
    arguments: {tray: tray, area: area}
    requires: [robot.load == tray, robot.station == area]
    makes: {robot.load: null, tray.where: area}
  fit:
    wording: fit the {attachment}
    arguments: {attachment: attachment}
    requires: [robot.station == "tool wall", robot.head == None]
    makes: {robot.head: attachment}
  unfit:
    wording: hang the attachment back up
    requires: [robot.station == "tool wall", robot.head != None]
    makes: {robot.head: null}
  light:
    wording: light the {oven}
    arguments: {oven: oven}
    requires: [robot.station == oven.where, not oven.lit]
    makes: {oven.lit: true}
  extinguish:
    wording: shut down the {oven}
    arguments: {oven: oven}
    requires: [robot.station == oven.where, oven.lit]
    makes: {oven.lit: false}
  thermostat:
    wording: set the {oven} to {degrees} degrees
    arguments: {oven: oven, degrees: {from: 50, to: 280}}
    requires: [robot.station == oven.where]
    makes: {oven.celsius: degrees}
  bake:
    wording: bake {tray} in the {oven}
    arguments: {tray: tray, oven: oven}
    requires: [tray.where == oven.where, robot.station == oven.where, oven.lit, not tray.baked]
    makes: {tray.baked: true}
  ice:
    wording: pipe {flavour} icing on {tray}
    arguments: {tray: tray, flavour: [vanilla, chocolate, lemon]}
    requires:
      - robot.head == "piping nozzle"
      - robot.icing_portions >= 1
      - tray.where == robot.station
      - tray.baked and tray.icing == None
    makes: {tray.icing: flavour, robot.icing_portions: robot.icing_portions - 1}
  reload_icing:
    wording: reload the icing hopper
    requires: [robot.station == "pantry", robot.icing_portions < 2]
    makes: {robot.icing_portions: 2}
  slice:
    wording: cut {tray} into {pieces} slices
    arguments: {tray: tray, pieces: {from: 2, to: 24}}
    requires: [robot.head == "serrated blade", tray.where == robot.station, tray.sliceable, tray.slices == 1]
    makes: {tray.slices: pieces}
  shift_gear:
    wording: put the {mixer} in gear {gear}
    arguments: {mixer: mixer, gear: [stopped, slow, fast]}
    requires: [robot.station == mixer.where, mixer.gear != gear]
    makes: {mixer.gear: gear}
  compost:
    wording: tip {tray} down the compost chute
    arguments: {tray: tray}
    requires: [robot.load == tray, robot.station == "pantry"]
    makes: {robot.load: null, tray.where: '"composted"'}
    irreversible: true
  ring_bell:
    wording: ring the service bell
    requires: [robot.station == "shop counter"]
