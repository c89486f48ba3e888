# Model-written.
places:
  surfaces:
    user: []
    mahogany desk: [laptop, black fountain pen, stapler]
    bookshelf 1: [french dictionary, german dictionary]
    bookshelf 2: [brass magnifying glass, globe]
    top of the filing cabinet: [folder of tax receipts, envelope, envelope]
    leather armchair: [crumpled sheet of paper]
    printer stand: [usb stick, pencil, pencil]
  bins: [paper bin]
  drawers: [desk drawer]
matches:
  bookshelf: {fits: [bookshelf 1, bookshelf 2]}
  dictionary: {fits: [french dictionary, german dictionary]}
  biro: {fits: []}
  something to write with: {fits: [black fountain pen, pencil]}
requests:
  - ["Thumb drive into the desk drawer.", "move usb stick to desk drawer"]
  - ["Kindly bring the magnifier.", "bring brass magnifying glass"]
  - ["The tax stuff is to be placed beside my laptop.", "move folder of tax receipts to where laptop is"]
  - ["Go to the desk, pick up the stapler, and leave it by the printer.", "move stapler (from mahogany desk) to printer stand"]
  - ["Bin that scrunched-up page.", "move crumpled sheet of paper to paper bin"]
  - ["Computer on the armchair.", "move laptop to leather armchair"]
  - ["Put the ink pen on the shelf nearest the desk.", "move black fountain pen to bookshelf (near mahogany desk)"]
  - ["Globe - filing cabinet.", "move globe to top of the filing cabinet"]
  - ["Both dictionaries to the desk.", "move all dictionary to mahogany desk"]
  - ["An envelope, the pen and the stapler, if you would.", "bring envelope; bring black fountain pen; bring stapler"]
  - ["Leave the laptop, but sweep the rest of the desk into the drawer.", "move everything (from mahogany desk) (not laptop) to desk drawer"]
  - ["Pencils to the desk, envelopes to the printer stand.", "move all pencil to mahogany desk; move all envelope to printer stand"]
  - ["The French and German dictionaries go to me and to shelf 2 respectively.", "bring french dictionary; move german dictionary to bookshelf 2"]
  - ["A biro, and failing that a pencil.", "if biro: bring biro; else: bring pencil"]
  - ["If there are three envelopes or more, bring two.", "if 3 envelope: bring 2 envelope"]
  - ["If the memory stick is still on the printer stand, bring it; otherwise bring the laptop.", "if usb stick (from printer stand): bring usb stick (from printer stand); else: bring laptop"]
  - ["Put the globe on the desk unless the laptop's there.", "if no laptop (from mahogany desk): move globe to mahogany desk"]
  - ["If the accountant has emailed, bring the receipts.", "no skill for checking email"]
  - ["Staple the receipts together.", "no skill for stapling"]
  - ["Why couldn't you get the globe just now?", "question failure"]
  - ["Always keep the fountain pen in the drawer, as a rule.", "preference"]
  - ["I must jot this down and I've nothing to write with.", "bring something to write with"]
