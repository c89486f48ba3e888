# Model-written.
format: 1
about: A gantry robot that runs above the tanks of a public aquarium and does the keepers' routine husbandry.

robot: {at: service_bay, effector: bare, netted: null, rations: 2}

things:
  # A bay is anywhere the gantry stops. closed: its lid is down.
  bay:
    service_bay: {water: null, closed: false, algae: false, temp_c: null, lamp_colour: null, lamp_pct: null, tested: null}
    reef_tank: {water: salt, closed: true, algae: true, temp_c: 25, lamp_colour: white, lamp_pct: 80, tested: false}
    jelly_tank: {water: salt, closed: true, algae: false, temp_c: 16, lamp_colour: white, lamp_pct: 50, tested: true}
    amazon_tank: {water: fresh, closed: true, algae: true, temp_c: 27, lamp_colour: white, lamp_pct: 60, tested: false}
    touch_pool: {water: salt, closed: false, algae: true, temp_c: 14, lamp_colour: white, lamp_pct: 70, tested: false}
    quarantine_tank: {water: salt, closed: true, algae: false, temp_c: 24, lamp_colour: white, lamp_pct: 30, tested: false}
  animal:
    clownfish: {lives_in: reef_tank, needs: salt, nickname: Biscuit, fed: false, sick: false}
    blue_tang: {lives_in: reef_tank, needs: salt, nickname: Indigo, fed: true, sick: true}
    moon_jellies: {lives_in: jelly_tank, needs: salt, nickname: null, fed: false, sick: false}
    piranhas: {lives_in: amazon_tank, needs: fresh, nickname: null, fed: false, sick: false}
    starfish: {lives_in: touch_pool, needs: salt, nickname: Gerald, fed: false, sick: false}
    seahorse: {lives_in: quarantine_tank, needs: salt, nickname: Pickle, fed: true, sick: false}
  pump:
    P1: {serves: reef_tank, role: wave maker, powered: true}
    P2: {serves: amazon_tank, role: air bubbler, powered: false}
    P3: {serves: touch_pool, role: filter, powered: true}

skills:
  traverse:
    wording: traverse to {b}
    arguments: {b: bay}
    requires: [b != robot.at]
    makes: {robot.at: b}
  lid_up:
    wording: raise the lid of {b}
    arguments: {b: bay}
    requires: [robot.at == b, b.closed]
    makes: {b.closed: false}
  lid_down:
    wording: lower the lid of {b}
    arguments: {b: bay}
    requires: [robot.at == b, not b.closed, b.water != None]
    makes: {b.closed: true}
  swap_effector:
    wording: change the effector to {tool}
    arguments: {tool: [bare, net, scraper, probe]}
    requires: [robot.at == "service_bay", robot.netted == None, robot.effector != tool]
    makes: {robot.effector: tool}
  feed:
    wording: dispense a ration to the {a}
    arguments: {a: animal}
    requires: [a.lives_in == robot.at, not robot.at.closed, robot.rations > 0, not a.fed]
    makes: {a.fed: true, robot.rations: robot.rations - 1}
  restock:
    wording: restock the feeder
    requires: [robot.at == "service_bay", robot.rations < 3]
    makes: {robot.rations: 3}
  net:
    wording: net the {a}
    arguments: {a: animal}
    requires: [robot.effector == "net", robot.netted == None, a.lives_in == robot.at, not robot.at.closed]
    makes: {robot.netted: a, a.lives_in: robot}
  release:
    wording: release the {a} into {b}
    arguments: {a: animal, b: bay}
    requires: [robot.netted == a, robot.at == b, not b.closed, b.water == a.needs]
    makes: {robot.netted: null, a.lives_in: b}
  scrape:
    wording: scrape the glass of {b}
    arguments: {b: bay}
    requires: [robot.effector == "scraper", robot.at == b, not robot.at.closed, b.algae]
    makes: {b.algae: false}
  sample:
    wording: test the water in {b}
    arguments: {b: bay}
    requires: [robot.effector == "probe", robot.at == b, not robot.at.closed, b.water != None]
    makes: {b.tested: true}
  set_temp:
    wording: regulate {b} to {celsius} C
    arguments: {b: bay, celsius: {from: 8, to: 30}}
    requires: [robot.at == b, b.water != None]
    makes: {b.temp_c: celsius}
  set_lamp:
    wording: light {b} in {colour} at {pct} percent
    arguments: {b: bay, colour: [white, blue, red], pct: {from: 0, to: 100}}
    requires: [b.water != None]
    makes: {b.lamp_colour: colour, b.lamp_pct: pct}
  toggle_pump:
    wording: toggle pump {p}
    arguments: {p: pump}
    requires: [robot.at == p.serves]
    makes: {p.powered: not p.powered}
  drain:
    wording: drain {b} to the sewer
    arguments: {b: bay}
    requires: [robot.at == b, b.water != None]
    makes: {b.water: null}
    irreversible: true
  page_vet:
    wording: page the duty vet
