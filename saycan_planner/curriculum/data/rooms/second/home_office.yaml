# Model-written and model-labelled.
places:
  surfaces:
    user: []
    walnut desk: [silver MacBook Air laptop, notepad, pad of yellow sticky notes, ballpoint pen]
    steel desk: [notepad, black SanDisk USB flash drive, stapler]
    printer: [crumpled receipt]
    bookshelf: [blue binder of tax documents, paper clips]
    filing cabinet: [bottle of white correction fluid, scissors]
    armchair: [Bose noise canceling headphones]
    window ledge: [glue]
  bins: [trash can]
  drawers: [supply drawer]
matches:
  desk: {fits: [walnut desk, steel desk]}
  box of paper clips: {fits: [paper clips]}
  Elmer's glue: {fits: [glue]}
  Swingline stapler: {fits: [stapler]}
  electronics: {fits: [silver MacBook Air laptop, black SanDisk USB flash drive, Bose noise canceling headphones]}
requests:
  - ["get me the notepad thats on the desk by the printer", "bring notepad (from desk (near printer))"]
  - ["scissors on the desk beside me", "move scissors to desk (near user)"]
  - ["drop the binder off at the desk w/ the trash can next to it", "move blue binder of tax documents to desk (near trash can)"]
  - ["laptop from the desk under the window ledge to the desk by the file cabinet", "move silver MacBook Air laptop (from desk (near window ledge)) to desk (near filing cabinet)"]
  - ["drive forward to the desk closest to the bookcase, pick the stapler up, then go to the supply drawer and place it inside", "move stapler (from desk (near bookshelf)) to supply drawer"]
  - ["headphones on the bookshelf over the printer", "move Bose noise canceling headphones to bookshelf"]
  - ["leave the binder on the armchair behind me", "move blue binder of tax documents to armchair"]
  - ["take the pen to wherever the tax binder is", "move ballpoint pen to where blue binder of tax documents is"]
  - ["need the thumb drive", "bring black SanDisk USB flash drive"]
  - ["post-its on the filing cabinet", "move pad of yellow sticky notes to filing cabinet"]
  - ["wite-out pls i messed up", "bring bottle of white correction fluid"]
  - ["put my computer on the armchair", "move silver MacBook Air laptop to armchair"]
  - ["go locate the tax stuff", "find blue binder of tax documents"]
  - ["the noise canceling ones go on the steel desk", "move Bose noise canceling headphones to steel desk"]
  - ["box of paper clips into the drawer", "move box of paper clips to supply drawer"]
  - ["fetch the Elmer's glue off the window ledge", "bring Elmer's glue (from window ledge)"]
  - ["Swingline stapler over to the printer", "move Swingline stapler to printer"]
  - ["receipt -> trash / scissors -> drawer / pen -> me", "move crumpled receipt to trash can; move scissors to supply drawer; bring ballpoint pen"]
  - ["to the bookshelf with the glue and to me with the laptop", "move glue to bookshelf; bring silver MacBook Air laptop"]
  - ["dump everything from the walnut desk in the supply drawer except electronics and the notepad", "move everything (from walnut desk) (not electronics) (not notepad) to supply drawer"]
  - ["if the stapler is on the steel desk put it in the drawer else put the paper clips on the walnut desk", "if stapler (from steel desk): move stapler (from steel desk) to supply drawer; else: move paper clips to walnut desk"]
  - ["park it at the printer and stay put", "go to printer"]
