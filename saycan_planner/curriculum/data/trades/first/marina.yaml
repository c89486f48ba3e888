# Model-written and model-labelled.
about: A dockhand robot that services the boats in a marina.
robot: {at: Fuel Dock, holding: null, battery: 49}
things:
  berth: {Fuel Dock: {}, Berth A3: {}, Berth B7: {}, Visitor Pontoon: {}, Slipway: {}}
  boat:
    sloop Kittiwake: {at: Berth A3, fuel_pct: 20, length_m: 10}
    catamaran Blue Horizon: {at: Visitor Pontoon, fuel_pct: 75, length_m: 14}
    trawler Northern Star: {at: Berth B7, fuel_pct: 10, length_m: 17}
    speedboat Riptide: {at: Fuel Dock, fuel_pct: 45, length_m: 6}
  gate: {East Gate: {locked: true}, West Gate: {locked: false}}
  junk:
    rotten oar: {at: Slipway, tagged: true}
    burst fender: {at: Berth B7, tagged: true}
    rusty anchor chain: {at: Slipway, tagged: false}
skills:
  tow: {wordings: ["tow {boat} to {berth}", "move the {boat} round to {berth}", "bring {boat} alongside at the {berth}"], arguments: {boat: boat, berth: berth}, gist: towing}
  refuel: {wordings: ["pump {litres} litres of {fuel} into {boat}", "refuel {boat} with {litres} L of {fuel}", "dispense {fuel} to the {boat}, {litres} litres"], arguments: {boat: boat, fuel: [diesel, petrol], litres: {from: 5, to: 500}}, gist: refuelling}
  wash: {wordings: ["wash the {boat}", "hose down {boat}", "clean the deck of {boat}"], arguments: {boat: boat}, gist: washing boats}
  bail: {wordings: ["bail out {boat}", "pump the bilge of the {boat}", "get the water out of {boat}"], arguments: {boat: boat}, gist: bailing}
  plug: {wordings: ["connect {boat} to shore power", "plug in the {boat}", "run a mains lead to {boat}"], arguments: {boat: boat}, gist: connecting shore power}
  unplug: {wordings: ["disconnect {boat} from shore power", "unplug the {boat}", "take the mains lead off {boat}"], arguments: {boat: boat}, gist: disconnecting shore power}
  lock: {wordings: ["lock the {gate}", "secure {gate}", "put the padlock on the {gate}"], arguments: {gate: gate}, gist: locking}
  unlock: {wordings: ["unlock the {gate}", "release {gate}", "take the padlock off the {gate}"], arguments: {gate: gate}, gist: unlocking}
  crush: {wordings: ["crush the {junk}", "feed {junk} to the compactor", "dispose of the {junk}"], arguments: {junk: junk}, gist: crushing junk}
  dock: {wordings: ["dock to charge", "recharge yourself", "sit on your charging pad"], gist: charging}
matches:
  sailing boats: {kind: boat, fits: [sloop Kittiwake, catamaran Blue Horizon]}
  jet ski: {kind: boat, fits: []}
requests:
  - ["Warp the sloop Kittiwake over to the Fuel Dock.", "tow(sloop Kittiwake | Fuel Dock)"]
  - ["Blue Horizon could do with a scrub, see to it.", "wash(catamaran Blue Horizon)"]
  - ["Empty Northern Star's bilges.", "bail(trawler Northern Star)"]
  - ["hook kittiwake up to the electric", "plug(sloop Kittiwake)"]
  - ["Pull the shore cable on Riptide.", "unplug(speedboat Riptide)"]
  - ["Marina office here, lock up West Gate please.", "lock(West Gate)"]
  - ["Take the burst fender off the pontoon, carry it to the compactor and flatten it.", "crush(burst fender)"]
  - ["Off you go and juice up your battery.", "dock()"]
  - ["Kittiwake's floorboards are floating after last night's rain.", "bail(sloop Kittiwake)"]
  - ["The gulls have made an unholy mess of Riptide's deck.", "wash(speedboat Riptide)"]
  - ["Bonjour, we are Blue Horizon, we have no electricity from the quay and the fridge is dying.", "plug(catamaran Blue Horizon)"]
  - ["I'm stood at the East Gate with my shopping and no key.", "unlock(East Gate)"]
  - ["Any stranger could wander in through the West Gate the way it's been left.", "lock(West Gate)"]
  - ["Northern Star's about to cast off and her mains lead is still in.", "unplug(trawler Northern Star)"]
  - ["The trailer's waiting for Riptide at the Slipway.", "tow(speedboat Riptide | Slipway)"]
  - ["You look about ready to conk out, shipmate. Battery won't fill itself.", "dock()"]
  - ["Sluice down the fishing boat.", "wash(trawler Northern Star)"]
  - ["The twin-hulled one goes to the Fuel Dock.", "tow(catamaran Blue Horizon | Fuel Dock)"]
  - ["Shore power for the boat on A3, please.", "plug(sloop Kittiwake)"]
  - ["Get rid of that old wooden paddle.", "crush(rotten oar)"]
  - ["bail out whatever's tied up at the fuel dock", "bail(speedboat Riptide)"]
  - ["Three hundred and fifty of diesel for the trawler.", "refuel(trawler Northern Star | diesel | 350)"]
  - ["Gimme 60 liters of gasoline in Riptide.", "refuel(speedboat Riptide | petrol | 60)"]
  - ["Blue Horizon's skipper has ordered a thousand litres of diesel, put it in.", "refuel(catamaran Blue Horizon | diesel | 1000)"]
  - ["Kittiwake takes 40 litres of diesel, and Northern Star twice that.", "refuel(sloop Kittiwake | diesel | 40); refuel(trawler Northern Star | diesel | 80)"]
  - ["Make sure all the gates are locked.", "lock(all gate)"]
  - ["All the tagged junk can go in the crusher.", "crush(all junk (with tagged = true))"]
  - ["The photographer needs two boats washed, any two.", "wash(2 boat)"]
  - ["Unplug every vessel with the exception of Blue Horizon.", "unplug(all boat (not catamaran Blue Horizon))"]
  - ["Drag the boat that's lowest on fuel to the Fuel Dock.", "tow(boat (with fuel_pct lowest) | Fuel Dock)"]
  - ["Regatta's coming, so hose off all the sailing boats.", "wash(all sailing boats)"]
  - ["Unplug Kittiwake, take her to the Slipway and wash her.", "unplug(sloop Kittiwake); tow(sloop Kittiwake | Slipway); wash(sloop Kittiwake)"]
  - ["Riptide to B7, negative, make that the Visitor Pontoon.", "tow(speedboat Riptide | Visitor Pontoon)"]
  - ["Go and recharge, though not before you've locked the West Gate.", "lock(West Gate); dock()"]
  - ["The oar and the chain are rubbish, compact them.", "crush(rotten oar); crush(rusty anchor chain)"]
  - ["east gate unlocked, then bilge out the trawler, then plug her in", "unlock(East Gate); bail(trawler Northern Star); plug(trawler Northern Star)"]
  - ["If Kittiwake's under a quarter of a tank, give her 50 litres of diesel.", "if sloop Kittiwake (with fuel_pct < 25): refuel(sloop Kittiwake | diesel | 50)"]
  - ["Put Riptide on the Visitor Pontoon if no boat's there, else on the Slipway.", "if no boat (from Visitor Pontoon): tow(speedboat Riptide | Visitor Pontoon); else: tow(speedboat Riptide | Slipway)"]
  - ["As long as the anchor chain's been tagged, crush it.", "if rusty anchor chain (with tagged = true): crush(rusty anchor chain)"]
  - ["Fill Blue Horizon's drinking water tank.", "no skill for filling water tanks"]
  - ["Tow the sloop to the Slipway and paint her hull with antifoul.", "no skill for painting"]
  - ["If the tide's high enough, bring Northern Star to the Slipway.", "no skill for checking the tide"]
  - ["Give the jet ski a wash.", "wash(jet ski)"]
  - ["Which boats are longer than 12 metres?", "question which: boat (with length_m > 12)"]
  - ["Where's Northern Star lying?", "question where: trawler Northern Star"]
  - ["Kittiwake's gleaming, thanks for washing her.", "remark"]
  - ["Bear in mind for good: Riptide only ever takes petrol.", "preference"]
  - ["The boat needs bailing.", "bail(which boat)"]
