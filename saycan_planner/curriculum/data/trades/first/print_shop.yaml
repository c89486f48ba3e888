# Model-written.
about: A robot that runs presses and finishes jobs in a commercial print shop.
robot: {at: front counter, holding: null, battery: 90}
things:
  station: {front counter: {}, press hall: {}, finishing bench: {}}
  press:
    Press 1: {at: press hall, heads_clogged: true, sheets_left: 40}
    Press 2: {at: press hall, heads_clogged: false, sheets_left: 800}
    Wide-Format Plotter: {at: finishing bench, heads_clogged: false, sheets_left: 15}
  job:
    wedding invitations: {at: finishing bench, paid: true, due_in_days: 2}
    pizza menus: {at: finishing bench, paid: false, due_in_days: 1}
    gig posters: {at: press hall, paid: true, due_in_days: 5}
    doctoral thesis: {at: front counter, paid: true, due_in_days: 3}
    election leaflets: {at: press hall, paid: false, due_in_days: 9}
skills:
  go: {wordings: ["go to the {station}", "move over to {station}", "report to the {station}"], arguments: {station: station}, gist: moving}
  print: {wordings: ["print {copies} copies of the {job} on {press}", "run {job} through {press}, quantity {copies}", "use {press} to produce {copies} of the {job}"], arguments: {job: job, press: press, copies: {from: 1, to: 5000}}, gist: printing}
  load: {wordings: ["load {sheets} sheets into {press}", "feed {press} with {sheets} sheets", "add {sheets} sheets of paper to the {press}"], arguments: {press: press, sheets: {from: 1, to: 1000}}, gist: loading paper}
  clean: {wordings: ["clean the heads of {press}", "flush {press}", "run a nozzle purge on the {press}"], arguments: {press: press}, gist: cleaning heads}
  trim: {wordings: ["trim the {job}", "guillotine {job}", "cut the {job} to size"], arguments: {job: job}, gist: trimming}
  fold: {wordings: ["fold the {job}", "crease {job}", "put the {job} through the folder"], arguments: {job: job}, gist: folding}
  laminate: {wordings: ["laminate the {job} in {finish}", "apply {finish} film to {job}", "give the {job} a {finish} coat"], arguments: {job: job, finish: [gloss, matt]}, gist: laminating}
  bind: {wordings: ["bind the {job}", "put a spine on {job}", "make the {job} up as a book"], arguments: {job: job}, gist: binding}
  shred: {wordings: ["shred the {job}", "destroy {job}", "feed the {job} to the shredder"], arguments: {job: job}, gist: shredding}
matches:
  business cards: {kind: job, fits: []}
  advertising jobs: {kind: job, fits: [gig posters, election leaflets], borderline: [pizza menus]}
requests:
  - ["Chop the gig posters down to the crop marks.", "trim(gig posters)"]
  - ["Pizza menus, tri-fold, off you go.", "fold(pizza menus)"]
  - ["May I ask you to get the doctoral thesis bound?", "bind(doctoral thesis)"]
  - ["unclog press 1", "clean(Press 1)"]
  - ["Put the election leaflets through the cross-cut shredder, the lot.", "shred(election leaflets)"]
  - ["Scoot over to the finishing bench.", "go(finishing bench)"]
  - ["Bang out 300 gig posters on Press 2.", "print(gig posters | Press 2 | 300)"]
  - ["Collect the thesis from the counter, walk it to the finishing bench and do the binding.", "bind(doctoral thesis)"]
  - ["Everything off Press 1 has streaks in it, nozzles are blocked again.", "clean(Press 1)"]
  - ["The wedding invitations still have the bleed on the edges.", "trim(wedding invitations)"]
  - ["I can't hand in my thesis as a pile of loose pages.", "bind(doctoral thesis)"]
  - ["There's a customer at the front counter and nobody's there.", "go(front counter)"]
  - ["Those election leaflets are libellous, legal says they mustn't exist any more.", "shred(election leaflets)"]
  - ["menus are still flat and the client ordered them doubled over", "fold(pizza menus)"]
  - ["The gig posters are meant to be shiny and wipe-clean.", "laminate(gig posters | gloss)"]
  - ["Press 1 is 200 sheets short for the next run.", "load(Press 1 | 200)"]
  - ["The dissertation needs trimming.", "trim(doctoral thesis)"]
  - ["Fold the bride's order.", "fold(wedding invitations)"]
  - ["Do a head clean on the large-format machine.", "clean(Wide-Format Plotter)"]
  - ["matt lam on the takeaway's job", "laminate(pizza menus | matt)"]
  - ["Go stand by Press 2.", "go(press hall)"]
  - ["Two dozen posters off the plotter.", "print(gig posters | Wide-Format Plotter | 24)"]
  - ["Top Press 2 up so it has a thousand sheets in all.", "load(Press 2 | 200)"]
  - ["We need 10k leaflets, Press 2.", "print(election leaflets | Press 2 | 10000)"]
  - ["I'd like 150 invitations from Press 2 with a matt laminate.", "print(wedding invitations | Press 2 | 150); laminate(wedding invitations | matt)"]
  - ["Guillotine every job that's been paid for.", "trim(all job (with paid = true))"]
  - ["Whatever's due soonest, fold that.", "fold(job (with due_in_days lowest))"]
  - ["Head clean on all presses other than the plotter.", "clean(all press (not Wide-Format Plotter))"]
  - ["Any press with fewer than 50 sheets gets 500 more, do them all.", "load(all press (with sheets_left < 50) | 500)"]
  - ["Gloss everything that's on the finishing bench.", "laminate(all job (from finishing bench) | gloss)"]
  - ["trim all the advertising jobs", "trim(all advertising jobs)"]
  - ["Menus: gloss them, trim them, fold them.", "laminate(pizza menus | gloss); trim(pizza menus); fold(pizza menus)"]
  - ["Run 30 leaflets on Press 1, though not until you've flushed it.", "clean(Press 1); print(election leaflets | Press 1 | 30)"]
  - ["Shred the invitations. NO. Trim! I meant trim them.", "trim(wedding invitations)"]
  - ["Both the leaflets and the invites need folding, then come to the counter.", "fold(election leaflets); fold(wedding invitations); go(front counter)"]
  - ["three copies of thesis on press two and after you bind it please", "print(doctoral thesis | Press 2 | 3); bind(doctoral thesis)"]
  - ["Assuming the menus are paid for, print 500 on Press 2.", "if pizza menus (with paid = true): print(pizza menus | Press 2 | 500)"]
  - ["If the plotter's heads are clogged, purge it, else have it do ten posters.", "if Wide-Format Plotter (with heads_clogged = true): clean(Wide-Format Plotter); else: print(gig posters | Wide-Format Plotter | 10)"]
  - ["In case Press 1 has under 100 sheets, put 250 in.", "if Press 1 (with sheets_left < 100): load(Press 1 | 250)"]
  - ["Swap the cyan cartridge in Press 2.", "no skill for changing ink"]
  - ["Bind the thesis and email the student that it's ready.", "no skill for emailing"]
  - ["Fold the invitations if the couple liked the proof.", "no skill for checking customer approval"]
  - ["Can you cut the business cards?", "trim(business cards)"]
  - ["Which jobs haven't been paid for?", "question which: job (with paid = false)"]
  - ["First day here. What sort of things can you do?", "question skills"]
  - ["We used to fold leaflets by hand before you came, took all afternoon.", "remark"]
  - ["Shop policy from today is that unpaid jobs never get laminated.", "preference"]
  - ["Put 100 sheets in the press in the press hall.", "load(which press (from press hall) | 100)"]
