# Model-written and model-labelled.
places:
  surfaces:
    user: []
    steel table: [electric slow cooker full of chili, bowl, saltines]
    mess table: [handheld two way radio, clipboard with the duty roster, bowl]
    cabinet 1: [jar of crunchy peanut butter, ibuprofen]
    cabinet 2: [box of resealable sandwich bags, coffee]
    cabinet 3: [can of nonstick cooking spray]
    range: [pair of silicone pot holders]
    sink: [steel wool scouring pad]
    refrigerator: [ranch, butter]
  bins: [garbage pail]
  drawers: []
matches:
  table: {fits: [steel table, mess table]}
  cabinet: {fits: [cabinet 1, cabinet 2, cabinet 3]}
  ranch dressing: {fits: [ranch]}
  folgers coffee: {fits: [coffee]}
  bowls: {fits: [bowl]}
  dishes: {fits: [bowl]}
requests:
  - ["need the bowl off the table by the fridge", "bring bowl (from table (near refrigerator))"]
  - ["saltines in the cupboard over the stove", "move saltines to cabinet (near range)"]
  - ["set the pot holders on the table closest to me", "move pair of silicone pot holders to table (near user)"]
  - ["radio is on the table next to the garbage, put it in the cabinet by the sink", "move handheld two way radio (from table (near garbage pail)) to cabinet (near sink)"]
  - ["step one go to the cabinet beside the refrigerator step two take the peanut butter out step three place it on the mess table", "move jar of crunchy peanut butter (from cabinet (near refrigerator)) to mess table"]
  - ["butter back in the fridge by the garbage pail", "move butter to refrigerator"]
  - ["cooking spray on the range next to the sink", "move can of nonstick cooking spray to range"]
  - ["leave the clipboard where the coffee is", "move clipboard with the duty roster to where coffee is"]
  - ["crockpot to the mess table", "move electric slow cooker full of chili to mess table"]
  - ["walkie talkie now", "bring handheld two way radio"]
  - ["heads pounding get me the advil", "bring ibuprofen"]
  - ["ziplocs on the steel table", "move box of resealable sandwich bags to steel table"]
  - ["pb in cabinet 3", "move jar of crunchy peanut butter to cabinet 3"]
  - ["that brillo is shot throw it out", "move steel wool scouring pad to garbage pail"]
  - ["ranch dressing on the mess table", "move ranch dressing to mess table"]
  - ["get me the folgers coffee", "bring folgers coffee"]
  - ["all bowls to the sink", "move all bowls to sink"]
  - ["roster to this guy right here talking, saltines garbage, spray cabinet 1", "bring clipboard with the duty roster; move saltines to garbage pail; move can of nonstick cooking spray to cabinet 1"]
  - ["destination fridge for the chili, destination me for the pot holders", "move electric slow cooker full of chili to refrigerator; bring pair of silicone pot holders"]
  - ["haul everything on the mess table to the steel table excluding dishes and the radio", "move everything (from mess table) (not dishes) (not handheld two way radio) to steel table"]
  - ["if the chili is on the steel table put the butter there too otherwise put the butter on the range", "if electric slow cooker full of chili (from steel table): move butter to steel table; else: move butter to range"]
  - ["take up position at the range and hold", "go to range"]
