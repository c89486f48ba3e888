# Model-written.
about: A shop-floor robot that carries, prices and prepares garments in a clothes shop.
robot: {in: till, holding: null, battery: 83}
moves: {what: garment, to: spot}
things:
  spot: {till: {}, stockroom: {}, fitting room: {}, shop window: {}, sale rail: {}}
  garment:
    navy double-breasted blazer: {in: stockroom, fabric: wool, price: 120, tagged: true}
    floral wrap dress: {in: fitting room, fabric: silk, price: 90, tagged: false}
    straight-leg jeans: {in: sale rail, fabric: denim, price: 40, tagged: true}
    chunky knit jumper: {in: stockroom, fabric: wool, price: 56, tagged: false}
    white oxford shirt: {in: till, fabric: cotton, price: 30, tagged: true}
    yellow raincoat: {in: shop window, fabric: nylon, price: 70, tagged: true}
    cargo shorts: {in: fitting room, fabric: cotton, price: 18, tagged: false}
  light:
    brass spotlight: {in: shop window, lit: false, level: 40}
    mirror strip: {in: fitting room, lit: true, level: 60}
    glass pendant: {in: till, lit: false, level: 20}
skills:
  go: {wordings: ["attend the {spot}", "roll to the {spot}", "take up position at the {spot}"], arguments: {spot: spot}, gist: driving}
  pick: {wordings: ["pick up the {garment}", "grip the {garment} by its hanger", "acquire {garment}"], arguments: {garment: garment}, gist: picking up}
  put_down: {wordings: ["put down the {garment}", "let go of the {garment}", "deposit {garment}"], arguments: {garment: garment}, gist: putting down}
  steam: {wordings: ["steam the {garment}", "apply vapour finish to {garment}", "run the steam wand over the {garment}"], arguments: {garment: garment}, gist: steaming}
  tag: {wordings: ["attach an EAS tag to the {garment}", "security-pin the {garment}", "arm {garment} against theft"], arguments: {garment: garment}, gist: fitting security tags}
  untag: {wordings: ["detach the EAS tag from the {garment}", "pass {garment} over the detacher", "remove the security pin from {garment}"], arguments: {garment: garment}, gist: removing security tags}
  reprice: {wordings: ["ticket the {garment} at {price}", "write price {price} to {garment}", "reprice {garment} to {price} pounds"], arguments: {garment: garment, price: {from: 1, to: 500}}, gist: pricing}
  wrap: {wordings: ["pack the {garment} in {packaging}", "use {packaging} packaging for {garment}", "enclose {garment} in {packaging}"], arguments: {garment: garment, packaging: [tissue, box, bag]}, gist: wrapping}
  shred: {wordings: ["shred the {garment}", "reduce {garment} to rag", "destroy the {garment} as waste textile"], arguments: {garment: garment}, gist: shredding}
  toggle: {wordings: ["toggle the {light}", "flip the relay of the {light}", "invert the power state of {light}"], arguments: {light: light}, gist: switching lights}
  dim: {wordings: ["set the {light} to {level} percent", "send dimmer value {level} to {light}", "fade the {light} to {level}"], arguments: {light: light, level: {from: 5, to: 100}}, gist: dimming}
  mop: {wordings: ["mop the {spot}", "wet-clean the floor of the {spot}", "run a floor wash at the {spot}"], arguments: {spot: spot}, gist: mopping}
matches:
  legwear: {kind: garment, fits: [straight-leg jeans, cargo shorts]}
  clothes made from animal fibres: {kind: garment, fits: [navy double-breasted blazer, floral wrap dress, chunky knit jumper]}
  scarf: {kind: garment, fits: []}
requests:
  - ["We open at nine, so get the wrinkles out of that blazer.", "steam(navy double-breasted blazer)"]
  - ["Moths have had the jumper. Rip it to bits, head office says.", "shred(chunky knit jumper)"]
  - ["Hang about by the sale rail for me, hun.", "go(sale rail)"]
  - ["Knock a tenner off the jeans so they finally shift.", "reprice(straight-leg jeans | 30)"]
  - ["Give the dress pride of place in the window, I'll do the accessories later.", "move(floral wrap dress | shop window)"]
  - ["It's for his birthday tomorrow, could you box the shirt up? No need for a receipt.", "wrap(white oxford shirt | box)"]
  - ["Swab the decks in the stockroom, but don't shift anything.", "mop(stockroom)"]
  - ["I've paid for this white shirt and the alarm thingy is still stuck on it.", "untag(white oxford shirt)"]
  - ["Anyone could walk out with that dress and the gates wouldn't beep.", "tag(floral wrap dress)"]
  - ["The shirt looks like somebody slept in it.", "steam(white oxford shirt)"]
  - ["A toddler's tipped juice all over the floor by the till.", "mop(till)"]
  - ["Lady in the fitting room would love to try the raincoat.", "move(yellow raincoat | fitting room)"]
  - ["The mirror strip is still burning and it's meant to be off.", "toggle(mirror strip)"]
  - ["Have the spotlight shining at ninety.", "toggle(brass spotlight); dim(brass spotlight | 90)"]
  - ["Light the till at half brightness.", "toggle(glass pendant); dim(glass pendant | 50)"]
  - ["window lit up, full whack pls", "toggle(brass spotlight); dim(brass spotlight | 100)"]
  - ["A soft glow from the pendant would be lovely, say 30 percent.", "toggle(glass pendant); dim(glass pendant | 30)"]
  - ["Have the changing room light shining at eighty.", "dim(mirror strip | 80)"]
  - ["Woollens in the window.", "move(all garment (with fabric = wool) | shop window)"]
  - ["Whatever's been left in the fitting room goes back to the stockroom.", "move(all garment (from fitting room) | stockroom)"]
  - ["Pin an alarm on anything that hasn't got one, apart from the shorts.", "tag(all garment (with tagged = false) (not cargo shorts))"]
  - ["Skip the raincoat and the jeans, but steam the rest.", "steam(all garment (not yellow raincoat) (not straight-leg jeans))"]
  - ["Everything under thirty-five quid belongs on the sale rail.", "move(all garment (with price < 35) | sale rail)"]
  - ["Bring your most expensive piece to the till, would you?", "move(garment (with price highest) | till)"]
  - ["Promo time: all legwear is now fifteen pounds, change the tickets.", "reprice(all legwear | 15)"]
  - ["Clothes made from animal fibres need wrapping in tissue.", "wrap(all clothes made from animal fibres | tissue)"]
  - ["Make the sweater half price.", "reprice(chunky knit jumper | 28)"]
  - ["Excuse me, the silky one, I take it, please put in bag.", "wrap(floral wrap dress | bag)"]
  - ["Fetch the thing under the brass spotlight over to the till.", "move(yellow raincoat | till)"]
  - ["Mop where the denim's hanging.", "mop(sale rail)"]
  - ["De-tag the seventy pound one.", "untag(yellow raincoat)"]
  - ["Steam the blazer, pop it in the window and put the light on there.", "steam(navy double-breasted blazer); move(navy double-breasted blazer | shop window); toggle(brass spotlight)"]
  - ["She's having the jeans so tag off and bag them, oh and the shorts can go out the back in the stockroom.", "untag(straight-leg jeans); wrap(straight-leg jeans | bag); move(cargo shorts | stockroom)"]
  - ["Take the jumper to where the frock is and mop in there.", "move(chunky knit jumper | fitting room); mop(fitting room)"]
  - ["steam the cotton stuff then come find me in the stockroom", "steam(all garment (with fabric = cotton)); go(stockroom)"]
  - ["Mac to the sale rail, mark it 45, and the jumper takes its old place.", "move(yellow raincoat | sale rail); reprice(yellow raincoat | 45); move(chunky knit jumper | shop window)"]
  - ["Wash the fitting room floor and turn its light out after.", "mop(fitting room); toggle(mirror strip)"]
  - ["Shorts are ruined, shred them; dress goes up by five; jumper needs a security tag.", "shred(cargo shorts); reprice(floral wrap dress | 95); tag(chunky knit jumper)"]
  - ["Put the pendant on and bring both the stockroom pieces to the till.", "toggle(glass pendant); move(all garment (from stockroom) | till)"]
  - ["If the sale rail's bare, stick the shirt on it.", "if no garment (from sale rail): move(white oxford shirt | sale rail)"]
  - ["In case the dress has no security tag, give it one; otherwise it can go in the window.", "if floral wrap dress (with tagged = false): tag(floral wrap dress); else: move(floral wrap dress | shop window)"]
  - ["Drop the blazer to 99, but only if it's still over a hundred.", "if navy double-breasted blazer (with price > 100): reprice(navy double-breasted blazer | 99)"]
  - ["Can you take these jeans up two inches?", "no skill for hemming"]
  - ["Bag the shirt and refund the gentleman's card.", "no skill for refunding"]
  - ["Hold off half an hour and then mop the fitting room.", "no skill for waiting"]
  - ["Could I get a scarf brought to the fitting room?", "move(scarf | fitting room)"]
  - ["Where's the silk number got to?", "question where: floral wrap dress"]
  - ["Don't you dare steam that raincoat.", "remark"]
