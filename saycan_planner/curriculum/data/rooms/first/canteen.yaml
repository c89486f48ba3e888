# Model-written.
places:
  surfaces:
    user: []
    serving counter: [cheese sandwich, ham sandwich, bowl of tomato soup]
    table 1: [tray, tray]
    table 2: [used napkin, salt shaker]
    table 3: [pear, orange]
    drinks chiller: [lemonade, lemonade, carton of chocolate milk]
    hatch for dirty dishes: [soup spoon]
  bins: [swing bin]
  drawers: [cutlery drawer]
matches:
  table: {fits: [table 1, table 2, table 3]}
  sandwich: {fits: [cheese sandwich, ham sandwich]}
  fruit: {fits: [pear, orange]}
  tuna sandwich: {fits: []}
  something to drink: {fits: [lemonade, carton of chocolate milk]}
requests:
  - ["Ham sarnie for table three.", "move ham sandwich to table 3"]
  - ["The soup is for the table that has the salt.", "move bowl of tomato soup to where salt shaker is"]
  - ["Bin the serviette.", "move used napkin to swing bin"]
  - ["Carry a tray from table one to the dish return.", "move tray (from table 1) to hatch for dirty dishes"]
  - ["choc milk for me ta", "bring carton of chocolate milk"]
  - ["Salt's wanted at the table near the chiller.", "move salt shaker to table (near drinks chiller)"]
  - ["Put the pear where the food gets served.", "move pear to serving counter"]
  - ["A lemonade on any table.", "move lemonade to table"]
  - ["Trays to the hatch.", "move all tray to hatch for dirty dishes"]
  - ["Table 1 ordered two lemonades, the soup and the cheese sandwich; take them over.", "move 2 lemonade to table 1; move bowl of tomato soup to table 1; move cheese sandwich to table 1"]
  - ["All fruit into the cooler.", "move all fruit to drinks chiller"]
  - ["Chuck everything on table 2 other than the salt.", "move everything (from table 2) (not salt shaker) to swing bin"]
  - ["I'd like a sandwich, anything but ham, plus an orange.", "bring sandwich (not ham sandwich); bring orange"]
  - ["Tuna sandwich if they have it, cheese if they don't.", "if tuna sandwich: bring tuna sandwich; else: bring cheese sandwich"]
  - ["If there's soup, bring it with the spoon.", "if bowl of tomato soup: bring bowl of tomato soup; if bowl of tomato soup: bring soup spoon"]
  - ["If table 3 has a tray on it, take that to the hatch.", "if tray (from table 3): move tray (from table 3) to hatch for dirty dishes"]
  - ["Get me chocolate milk only if the lemonade's run out.", "if no lemonade: bring carton of chocolate milk"]
  - ["Collect the trays at two o'clock.", "no skill for waiting"]
  - ["Warm the soup up.", "no skill for heating"]
  - ["Is there any fruit?", "question which: fruit"]
  - ["I don't eat ham, keep that in mind.", "preference"]
  - ["I'm gasping for a drink.", "bring something to drink"]
