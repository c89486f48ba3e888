# Model-written.
about: A heavy manipulator that pours moulds and finishes castings in a jobbing foundry.
robot: {location: Melt Deck, holding: null, battery: 66}
things:
  area: {Melt Deck: {}, Pouring Floor: {}, Fettling Shop: {}, Dispatch: {}}
  furnace:
    IF-1: {metal: iron, powered: true, celsius: 1400, lid: open}
    IF-2: {metal: bronze, powered: false, celsius: 900, lid: closed}
    CF-3: {metal: aluminium, powered: false, celsius: 600, lid: closed}
  mould:
    Box M4: {pattern: bell, poured: false, furnace: IF-2}
    Box M5: {pattern: drain grate, poured: false, furnace: IF-1}
    Box M6: {pattern: flywheel, poured: true, furnace: IF-1}
  casting:
    boat propeller: {location: Fettling Shop, metal: bronze, kg: 22, cracked: false}
    brake drum: {location: Fettling Shop, metal: iron, kg: 14, cracked: true}
    cylinder head: {location: Pouring Floor, metal: aluminium, kg: 11, cracked: false}
    anchor: {location: Fettling Shop, metal: iron, kg: 60, cracked: false}
    memorial plaque: {location: Dispatch, metal: bronze, kg: 6, cracked: true}
skills:
  go: {wordings: ["travel to {area}", "track over to the {area}", "take up station at {area}"], arguments: {area: area}, gist: driving}
  convey: {wordings: ["convey the {casting} to {area}", "deposit {casting} at {area}", "haul the {casting} over to {area}"], arguments: {casting: casting, area: area}, gist: carrying castings}
  power_on: {wordings: ["close the contactor of {furnace}", "apply power to {furnace}", "bring {furnace} online"], arguments: {furnace: furnace}, gist: starting furnaces}
  power_off: {wordings: ["open the contactor of {furnace}", "remove power from {furnace}", "take {furnace} offline"], arguments: {furnace: furnace}, gist: stopping furnaces}
  set_heat: {wordings: ["set {furnace} to {celsius} degrees", "enter bath target {celsius} on {furnace}", "regulate {furnace} at {celsius} C"], arguments: {furnace: furnace, celsius: {from: 500, to: 1600}}, gist: setting temperature}
  toggle_lid: {wordings: ["toggle the lid of {furnace}", "swing the {furnace} cover to its other position", "cycle the lid actuator on {furnace}"], arguments: {furnace: furnace}, gist: opening or closing lids}
  skim: {wordings: ["deslag {furnace}", "skim the bath in {furnace}", "rake the dross off {furnace}"], arguments: {furnace: furnace}, gist: skimming}
  pour: {wordings: ["pour {mould}", "teem metal into {mould}", "fill {mould} from the ladle"], arguments: {mould: mould}, gist: pouring}
  shake_out: {wordings: ["shake out {mould}", "vibrate the sand from {mould}", "knock out {mould}"], arguments: {mould: mould}, gist: shaking out}
  fettle: {wordings: ["fettle the {casting}", "grind the flash off {casting}", "dress the edges of the {casting}"], arguments: {casting: casting}, gist: grinding}
  blast: {wordings: ["blast the {casting} with {media}", "descale {casting} using {media}", "give the {casting} a {media} cabinet cycle"], arguments: {casting: casting, media: [shot, grit, beads]}, gist: blasting}
  scrap: {wordings: ["scrap the {casting}", "break {casting} up for returns", "put the {casting} under the drop ball"], arguments: {casting: casting}, gist: scrapping}
matches:
  marine parts: {kind: casting, fits: [boat propeller, anchor]}
  car parts: {kind: casting, fits: [brake drum, cylinder head]}
  crankshaft: {kind: casting, fits: []}
requests:
  - ["Brake drum's a dud. Smash it to bits.", "scrap(brake drum)"]
  - ["Shift ends at two, so let's have M5 cast.", "pour(Box M5)"]
  - ["See you in Dispatch, hang about there till I turn up.", "go(Dispatch)"]
  - ["Put IF-1 to bed so the lining can cool.", "power_off(IF-1)"]
  - ["Take the whiskers off the prop, I'll do the polishing by hand.", "fettle(boat propeller)"]
  - ["Don't pour anything, just lift the scum off IF-1.", "skim(IF-1)"]
  - ["Give the anchor a good peppering with grit so the paint will key.", "blast(anchor | grit)"]
  - ["Lad's just sliced his glove on the burrs on that cylinder head.", "fettle(cylinder head)"]
  - ["There's a crust of slag floating on the iron.", "skim(IF-1)"]
  - ["IF-1 is losing all its heat with the top wide open.", "toggle_lid(IF-1)"]
  - ["Courier's stood in Dispatch asking where his propeller is.", "convey(boat propeller | Dispatch)"]
  - ["Flywheel's gone cold and it's still buried in its sand.", "shake_out(Box M6)"]
  - ["The bell mould's sat there with no metal in it.", "pour(Box M4)"]
  - ["Get the bronze cooking at 1150.", "power_on(IF-2); set_heat(IF-2 | 1150)"]
  - ["CF-3 wants to be running at seven twenty.", "power_on(CF-3); set_heat(CF-3 | 720)"]
  - ["Heat the ally furnace to 750, would you.", "power_on(CF-3); set_heat(CF-3 | 750)"]
  - ["I need IF-2 live and two hundred above its present setting.", "power_on(IF-2); set_heat(IF-2 | 1100)"]
  - ["Get the iron cooking at 1480.", "set_heat(IF-1 | 1480)"]
  - ["Owt that's cracked, break it up.", "scrap(all casting (with cracked = true))"]
  - ["Ferrous castings all get shot blasted.", "blast(all casting (with metal = iron) | shot)"]
  - ["Cast both the empty boxes.", "pour(all mould (with poured = false))"]
  - ["Everything in the Fettling Shop to Dispatch, apart from the drum.", "convey(all casting (from Fettling Shop) (not brake drum) | Dispatch)"]
  - ["I've done the plaque and the anchor; you deburr the rest.", "fettle(all casting (not memorial plaque) (not anchor))"]
  - ["Cut the juice to the hottest furnace.", "power_off(furnace (with celsius highest))"]
  - ["The boatyard is collecting, so marine parts down to Dispatch.", "convey(all marine parts | Dispatch)"]
  - ["Bead blast the car parts.", "blast(all car parts | beads)"]
  - ["Switch on whichever furnace the bell is poured from.", "power_on(IF-2)"]
  - ["Grind the sixty-kilo one.", "fettle(anchor)"]
  - ["fill the box for the drain cover", "pour(Box M5)"]
  - ["Dross off the melt that's meant for the grate.", "skim(IF-1)"]
  - ["Take the aluminium casting to where the anchor is.", "convey(cylinder head | Fettling Shop)"]
  - ["Skim the iron, shut its lid, and knock the flywheel out.", "skim(IF-1); toggle_lid(IF-1); shake_out(Box M6)"]
  - ["Pour the grate and after that shut its furnace down.", "pour(Box M5); power_off(IF-1)"]
  - ["Head wants grinding, then beads, then off to Dispatch.", "fettle(cylinder head); blast(cylinder head | beads); convey(cylinder head | Dispatch)"]
  - ["Junk the plaque, fettle anything under 20 kilos in the Fettling Shop, then get up to the Melt Deck.", "scrap(memorial plaque); fettle(all casting (from Fettling Shop) (with kg < 20)); go(Melt Deck)"]
  - ["open up the aluminium pot and drop if-1 by fifty", "toggle_lid(CF-3); set_heat(IF-1 | 1350)"]
  - ["Once M6 is out of the sand, run the anchor to the Pouring Floor.", "shake_out(Box M6); convey(anchor | Pouring Floor)"]
  - ["Grit on the bronze pieces please, and fire up CF-3.", "blast(all casting (with metal = bronze) | grit); power_on(CF-3)"]
  - ["Boss say first clean slag in IF-1, second pour M5, third destroy drum.", "skim(IF-1); pour(Box M5); scrap(brake drum)"]
  - ["Prop goes for scrap if it's cracked, and to Dispatch if it's sound.", "if boat propeller (with cracked = true): scrap(boat propeller); else: convey(boat propeller | Dispatch)"]
  - ["As long as IF-1 is at 1380 or more, pour M5.", "if IF-1 (with celsius >= 1380): pour(Box M5)"]
  - ["If IF-2's lid is open, shut it.", "if IF-2 (with lid = open): toggle_lid(IF-2)"]
  - ["Weld up the crack in the plaque.", "no skill for welding"]
  - ["Fettle the anchor and give it a coat of black.", "no skill for painting"]
  - ["Pour M5, leave it four hours, then shake it out.", "no skill for waiting"]
  - ["Shot blast the crankshaft.", "blast(crankshaft | shot)"]
  - ["Which castings are cracked?", "question which: casting (with cracked = true)"]
  - ["Hands off the bell mould.", "remark"]
