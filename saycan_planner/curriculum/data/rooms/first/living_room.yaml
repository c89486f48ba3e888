# Model-written.
places:
  surfaces:
    user: []
    sofa: [green velvet cushion, grey velvet cushion, tv remote]
    glass coffee table: [coaster, coaster, gardening magazine]
    side table 1: [candle]
    side table 2: [bowl of salted peanuts, game controller]
    mantelpiece: [framed wedding photo, box of matches]
    armchair by the window: [wool blanket]
    bookcase: [atlas]
  bins: [wastepaper basket]
  drawers: []
matches:
  side table: {fits: [side table 1, side table 2]}
  cushion: {fits: [green velvet cushion, grey velvet cushion]}
  lighter: {fits: []}
  something warm: {fits: [wool blanket]}
requests:
  - ["Where's the zapper? Bring it here.", "bring tv remote"]
  - ["The gray pillow would look better on the armchair.", "move grey velvet cushion to armchair by the window"]
  - ["Put the candle above the fireplace.", "move candle to mantelpiece"]
  - ["Gamepad on the little table next to the couch.", "move game controller to side table (near sofa)"]
  - ["Take our wedding picture off the mantel and stand it on the bookshelf.", "move framed wedding photo (from mantelpiece) to bookcase"]
  - ["Nuts go where the coasters are.", "move bowl of salted peanuts to where coaster is"]
  - ["I'm through with the mag, bin it.", "move gardening magazine to wastepaper basket"]
  - ["the throw, onto the settee", "move wool blanket to sofa"]
  - ["Cushions off the sofa and onto the armchair.", "move all cushion (from sofa) to armchair by the window"]
  - ["A coaster on each side table, 1 and 2.", "move coaster to side table 1; move coaster to side table 2"]
  - ["Move all the stuff on the couch to the glass table, excluding cushions.", "move everything (from sofa) (not cushion) to glass coffee table"]
  - ["Movie night: blanket, remote and peanuts to me.", "bring wool blanket; bring tv remote; bring bowl of salted peanuts"]
  - ["Take the atlas and the magazine and put them beside the candle.", "move atlas to where candle is; move gardening magazine to where candle is"]
  - ["Get a lighter, or matches if you can't find one.", "if lighter: bring lighter; else: bring box of matches"]
  - ["If the remote's on the bookcase, move it to the sofa.", "if tv remote (from bookcase): move tv remote (from bookcase) to sofa"]
  - ["Assuming there's a candle, bring it and the matches.", "if candle: bring candle; if candle: bring box of matches"]
  - ["If there isn't a blanket on the armchair, put the green cushion there.", "if no wool blanket (from armchair by the window): move green velvet cushion to armchair by the window"]
  - ["When the film's over, put the remote on the mantel.", "no skill for waiting"]
  - ["Light the candle.", "no skill for lighting"]
  - ["Where did the controller get to?", "question where: game controller"]
  - ["Leave the wedding photo alone.", "remark"]
  - ["Brr, I'm freezing, I could use something warm.", "bring something warm"]
