# Model-written and model-labelled.
about: A bar robot that makes and serves drinks and looks after the tables.
robot: {location: back bar, holding: null, battery: 45}
things:
  table:
    Window Booth: {sticky: true, candle_lit: false, guests: 4}
    Corner Snug: {sticky: false, candle_lit: true, guests: 2}
    High Top: {sticky: true, candle_lit: true, guests: 0}
  cocktail:
    Negroni: {location: back bar, base: gin, minutes_standing: 2}
    Espresso Martini: {location: back bar, base: vodka, minutes_standing: 18}
    Mojito: {location: service hatch, base: rum, minutes_standing: 6}
    Shirley Temple: {location: service hatch, base: ginger ale, minutes_standing: 1}
  bottle:
    London Dry Gin: {location: back bar, ml_left: 500}
    Islay Scotch: {location: back bar, ml_left: 90}
    Sweet Vermouth: {location: back bar, ml_left: 320}
    Sugar Syrup: {location: service hatch, ml_left: 40}
  counter: {back bar: {}, service hatch: {}}
skills:
  serve: {wordings: ["serve the {cocktail} to {table}", "carry {cocktail} out to the {table}", "bring {table} the {cocktail}"], arguments: {cocktail: cocktail, table: table}, gist: serving drinks}
  shake: {wordings: ["shake the {cocktail}", "put {cocktail} through the shaker", "give the {cocktail} a hard shake"], arguments: {cocktail: cocktail}, gist: shaking}
  stir: {wordings: ["stir the {cocktail}", "mix {cocktail} with the bar spoon", "give the {cocktail} a gentle stir"], arguments: {cocktail: cocktail}, gist: stirring}
  pour: {wordings: ["pour {ml} ml of {bottle} into the {cocktail}", "top {cocktail} with {ml} ml {bottle}", "measure {bottle} into {cocktail}, {ml} millilitres"], arguments: {ml: {from: 5, to: 100}, bottle: bottle, cocktail: cocktail}, gist: pouring}
  garnish: {wordings: ["garnish the {cocktail} with {trim}", "put {trim} on the {cocktail}", "finish {cocktail} with some {trim}"], arguments: {cocktail: cocktail, trim: [lime, orange peel, mint, cherry]}, gist: garnishing}
  dump: {wordings: ["dump the {cocktail}", "tip {cocktail} down the sink", "throw out the {cocktail}"], arguments: {cocktail: cocktail}, gist: dumping drinks}
  wipe: {wordings: ["wipe the {table}", "clean the top of {table}", "sponge down {table}"], arguments: {table: table}, gist: wiping tables}
  light_candle: {wordings: ["light the candle at {table}", "ignite the {table} tealight", "put a flame to the candle on {table}"], arguments: {table: table}, gist: lighting candles}
  snuff_candle: {wordings: ["snuff the candle at {table}", "extinguish the {table} tealight", "put out the flame on {table}"], arguments: {table: table}, gist: snuffing candles}
  ring_bell: {wordings: ["ring the last orders bell", "sound the bar bell", "signal last call"], gist: ringing the bell}
matches:
  alcoholic drinks: {kind: cocktail, fits: [Negroni, Espresso Martini, Mojito]}
  margarita: {kind: cocktail, fits: []}
requests:
  - ["Run the Mojito to the Window Booth, cheers.", "serve(Mojito | Window Booth)"]
  - ["rattle that espresso martini in the tin", "shake(Espresso Martini)"]
  - ["Negroni. Stirred, not shaken.", "stir(Negroni)"]
  - ["Get a cloth over the High Top.", "wipe(High Top)"]
  - ["Chuck the Shirley Temple, kid's gone home.", "dump(Shirley Temple)"]
  - ["Be a love and blow out the Corner Snug's candle.", "snuff_candle(Corner Snug)"]
  - ["Give the bell a clang.", "ring_bell()"]
  - ["roll to the back bar, pick up the negroni and drop it at the corner snug", "serve(Negroni | Corner Snug)"]
  - ["Excuse me, our elbows are sticking to the table here in the Window Booth.", "wipe(Window Booth)"]
  - ["Corner Snug are still waiting on their Espresso Martini and getting cross.", "serve(Espresso Martini | Corner Snug)"]
  - ["There's a fly drowned in the Mojito, nobody can drink that.", "dump(Mojito)"]
  - ["Window Booth is the only one without a candle going, looks miserable.", "light_candle(Window Booth)"]
  - ["Punters need to know it's their final chance to order.", "ring_bell()"]
  - ["Naked flame on the High Top with nobody sat there, that's a fire risk.", "snuff_candle(High Top)"]
  - ["That Shirley Temple is missing its cherry.", "garnish(Shirley Temple | cherry)"]
  - ["Beer's been spilt all over the Corner Snug tabletop.", "wipe(Corner Snug)"]
  - ["The coffee one could do with a shake.", "shake(Espresso Martini)"]
  - ["Mocktail's for the party of four.", "serve(Shirley Temple | Window Booth)"]
  - ["wipe the table nobody's at", "wipe(High Top)"]
  - ["Spoon the gin-based drink round a few times.", "stir(Negroni)"]
  - ["Take the rum cocktail over to the table for two.", "serve(Mojito | Corner Snug)"]
  - ["Negroni wants another twenty-five mil of vermouth.", "pour(25 | Sweet Vermouth | Negroni)"]
  - ["Two centilitres of simple in the Mojito.", "pour(20 | Sugar Syrup | Mojito)"]
  - ["A twist of orange rind on the Negroni, if you would.", "garnish(Negroni | orange peel)"]
  - ["Float 10 ml of the whisky on the martini and stick a sprig of mint in.", "pour(10 | Islay Scotch | Espresso Martini); garnish(Espresso Martini | mint)"]
  - ["We're closed. Candles out on every table.", "snuff_candle(all table)"]
  - ["Any drinks that have stood over fifteen minutes, sink the lot.", "dump(all cocktail (with minutes_standing > 15))"]
  - ["Bring three cocktails to the Window Booth, surprise us!", "serve(3 cocktail | Window Booth)"]
  - ["Wipe the tables but leave the Corner Snug in peace.", "wipe(all table (not Corner Snug))"]
  - ["Whichever drink has been waiting longest goes to the High Top.", "serve(cocktail (with minutes_standing highest) | High Top)"]
  - ["They've no ID, so pour away all the alcoholic drinks.", "dump(all alcoholic drinks)"]
  - ["Mojito: stir it, lime on it, out to the booth.", "stir(Mojito); garnish(Mojito | lime); serve(Mojito | Window Booth)"]
  - ["Light the Window Booth's candle, but wipe that table first.", "wipe(Window Booth); light_candle(Window Booth)"]
  - ["Shake the Negroni. God, no, what am I saying, stir it.", "stir(Negroni)"]
  - ["cherries on the shirley and the negroni then take them both to the snug", "garnish(Shirley Temple | cherry); garnish(Negroni | cherry); serve(Shirley Temple | Corner Snug); serve(Negroni | Corner Snug)"]
  - ["Ring last orders once you've ditched the martini.", "dump(Espresso Martini); ring_bell()"]
  - ["High Top empty? Then snuff its candle and wipe it.", "if High Top (with guests = 0): snuff_candle(High Top); if High Top (with guests = 0): wipe(High Top)"]
  - ["Provided the Mojito's stood less than ten minutes, serve it to the snug, otherwise toss it.", "if Mojito (with minutes_standing < 10): serve(Mojito | Corner Snug); else: dump(Mojito)"]
  - ["As long as there's at least 100 ml of gin left, put 15 in the Negroni.", "if London Dry Gin (with ml_left >= 100): pour(15 | London Dry Gin | Negroni)"]
  - ["Blitz the Mojito in the blender, she wants it frozen.", "no skill for blending"]
  - ["Serve the booth their Negroni and take their card payment.", "no skill for taking payment"]
  - ["Bell at ten to eleven, please.", "no skill for waiting"]
  - ["Margarita to the High Top!", "serve(margarita | High Top)"]
  - ["How much is left in the Scotch?", "question state: Islay Scotch"]
  - ["which tables are sticky", "question which: table (with sticky = true)"]
  - ["Don't you dare dump that Negroni.", "remark"]
  - ["House style from now on is that Mojitos always get mint, never lime.", "preference"]
  - ["Give that cocktail a shake.", "shake(which cocktail)"]
