# Model-written.
about: A waiter robot that serves, clears and bills the tables of a bistro.
robot: {in: kitchen, holding: null, battery: 58}
things:
  section: {kitchen: {}, dining room: {}, terrace: {}}
  table:
    table 2: {in: dining room, guests: 2, dirty: false}
    table 5: {in: dining room, guests: 0, dirty: true}
    window booth: {in: dining room, guests: 6, dirty: false}
    table 11: {in: terrace, guests: 3, dirty: true}
  dish:
    French onion soup: {in: kitchen, ready: true, minutes_waiting: 4}
    ribeye with fries: {in: kitchen, ready: false, minutes_waiting: 0}
    grilled sea bass: {in: kitchen, ready: true, minutes_waiting: 12}
    tiramisu: {in: kitchen, ready: true, minutes_waiting: 2}
    lemon sorbet: {in: kitchen, ready: true, minutes_waiting: 6}
  candle: {hurricane candle: {in: terrace, lit: false}, tea light: {in: dining room, lit: true}}
skills:
  go: {wordings: ["go to the {section}", "head into the {section}", "make for {section}"], arguments: {section: section}, gist: moving}
  serve: {wordings: ["serve the {dish} to {table}", "bring {table} the {dish}", "set {dish} down at {table}"], arguments: {dish: dish, table: table}, gist: serving}
  pour: {wordings: ["pour {glasses} glasses of {drink} at {table}", "fill {glasses} glasses with {drink} for {table}", "give {table} {drink}, {glasses} glasses"], arguments: {table: table, drink: [water, red wine, white wine], glasses: {from: 1, to: 12}}, gist: pouring drinks}
  clear: {wordings: ["clear {table}", "take the used plates from {table}", "remove the crockery from the {table}"], arguments: {table: table}, gist: clearing tables}
  lay: {wordings: ["lay {table} for {covers}", "set {covers} places at {table}", "put out cutlery for {covers} on the {table}"], arguments: {table: table, covers: {from: 1, to: 10}}, gist: laying tables}
  bill: {wordings: ["bring the bill to {table}", "present {table} with the check", "print the bill for the {table}"], arguments: {table: table}, gist: billing}
  light: {wordings: ["light the {candle}", "put a flame to {candle}", "ignite the {candle}"], arguments: {candle: candle}, gist: lighting candles}
  snuff: {wordings: ["snuff the {candle}", "put out {candle}", "extinguish the {candle}"], arguments: {candle: candle}, gist: snuffing candles}
  bin: {wordings: ["bin the {dish}", "scrape {dish} into the food waste", "throw the {dish} away"], arguments: {dish: dish}, gist: throwing food away}
matches:
  desserts: {kind: dish, fits: [tiramisu, lemon sorbet]}
  lobster thermidor: {kind: dish, fits: []}
requests:
  - ["Service! French onion soup, table 2.", "serve(French onion soup | table 2)"]
  - ["Bus table 5.", "clear(table 5)"]
  - ["drop the check on 11", "bill(table 11)"]
  - ["Would you be so kind as to get the hurricane candle burning?", "light(hurricane candle)"]
  - ["Blow out the tea light.", "snuff(tea light)"]
  - ["Toss the lemon sorbet in the trash.", "bin(lemon sorbet)"]
  - ["Get to the kitchen, load the grilled sea bass on your tray, go outside and give it to table 11.", "serve(grilled sea bass | table 11)"]
  - ["Out on the terrace with you.", "go(terrace)"]
  - ["Excuse me, we're at table 2 and we'd like to pay.", "bill(table 2)"]
  - ["Table 11 can't move for empty plates.", "clear(table 11)"]
  - ["The window booth ordered that tiramisu ages ago and they're still waiting.", "serve(tiramisu | window booth)"]
  - ["There's a hair in the onion soup, nobody can eat that.", "bin(French onion soup)"]
  - ["Careful, the tea light's about to set that napkin on fire!", "snuff(tea light)"]
  - ["It would be so much more romantic with the hurricane candle glowing.", "light(hurricane candle)"]
  - ["Party of four walking in for table 5 and there's not a knife or fork on it.", "lay(table 5 | 4)"]
  - ["chef's shouting for you in the kitchen", "go(kitchen)"]
  - ["Fish is for the booth, run it.", "serve(grilled sea bass | window booth)"]
  - ["The table outside wants to settle up.", "bill(table 11)"]
  - ["steak goes to two", "serve(ribeye with fries | table 2)"]
  - ["Take the Italian dessert to the party of six.", "serve(tiramisu | window booth)"]
  - ["Light the candle that's on the terrace.", "light(hurricane candle)"]
  - ["A glass of red for each guest in the window booth.", "pour(window booth | red wine | 6)"]
  - ["Two waters on table 2, per favore.", "pour(table 2 | water | 2)"]
  - ["Make up table 5 for half a dozen.", "lay(table 5 | 6)"]
  - ["Table 11 are having the sea bass with one glass of white.", "serve(grilled sea bass | table 11); pour(table 11 | white wine | 1)"]
  - ["Clear down all the dirty tables.", "clear(all table (with dirty = true))"]
  - ["All the desserts are for the window booth, take them over.", "serve(all desserts | window booth)"]
  - ["Whichever plate's been sitting longest, get it to table 2.", "serve(dish (with minutes_waiting highest) | table 2)"]
  - ["Closing time, every candle out.", "snuff(all candle)"]
  - ["Bills to all the dining room tables, skip table 5.", "bill(all table (from dining room) (not table 5))"]
  - ["Send any two dishes that are ready to table 11, on the house.", "serve(2 dish (with ready = true) | table 11)"]
  - ["Strip the plates off 5 and reset it for three.", "clear(table 5); lay(table 5 | 3)"]
  - ["Table 11 get their bill, but the sorbet goes to them first.", "serve(lemon sorbet | table 11); bill(table 11)"]
  - ["two reds for table 2, actually make that whites", "pour(table 2 | white wine | 2)"]
  - ["Soup to the booth, bass to 2, clear 11, back to the kitchen.", "serve(French onion soup | window booth); serve(grilled sea bass | table 2); clear(table 11); go(kitchen)"]
  - ["The sorbet and the tiramisu have been dropped on the floor, dump them.", "bin(lemon sorbet); bin(tiramisu)"]
  - ["If the ribeye's ready take it to the booth, and if it's not pour them six waters.", "if ribeye with fries (with ready = true): serve(ribeye with fries | window booth); else: pour(window booth | water | 6)"]
  - ["Chuck the bass if it's been waiting over ten minutes.", "if grilled sea bass (with minutes_waiting > 10): bin(grilled sea bass)"]
  - ["If table 5 has no guests, clear it and lay it for two.", "if table 5 (with guests = 0): clear(table 5); if table 5 (with guests = 0): lay(table 5 | 2)"]
  - ["Mix two mojitos for table 11.", "no skill for mixing cocktails"]
  - ["Take the tiramisu to the booth and sing them happy birthday.", "no skill for singing"]
  - ["Hold off a quarter of an hour, then bill table 2.", "no skill for waiting"]
  - ["Lobster thermidor away, table 2!", "serve(lobster thermidor | table 2)"]
  - ["Is the steak ready yet?", "question state: ribeye with fries"]
  - ["How many tables have we got sitting empty?", "question count: table (with guests = 0)"]
  - ["The sea bass was divine, and you served it beautifully.", "remark"]
  - ["In this house we never bring a table the bill until they ask. Remember that.", "preference"]
  - ["Clear the table, please.", "clear(which table)"]
