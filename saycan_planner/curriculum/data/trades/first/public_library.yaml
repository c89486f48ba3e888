# Model-written and model-labelled.
about: A library robot that shelves, lends and repairs books and sets the lights.
robot: {in: front desk, carrying: null, battery: 45}
things:
  section: {front desk: {}, returns corner: {}, fiction: {}, non-fiction: {}, junior library: {}}
  book:
    Moby-Dick: {in: returns corner, damaged: true, times_borrowed: 31}
    Treasure Island: {in: fiction, damaged: false, times_borrowed: 58}
    Atlas of the World: {in: returns corner, damaged: false, times_borrowed: 12}
    Baking Bread at Home: {in: non-fiction, damaged: true, times_borrowed: 44}
    The Three Little Pigs: {in: returns corner, damaged: false, times_borrowed: 97}
    Tax Guide 1998: {in: non-fiction, damaged: false, times_borrowed: 2}
  member:
    card 1041: {occupation: teacher, fines: 0}
    card 2207: {occupation: student, fines: 6}
  lamp:
    brass reading lamp: {in: non-fiction, brightness: 40}
    story time lamp: {in: junior library, brightness: 80}
skills:
  go: {wordings: ["go to {section}", "roll over to the {section}", "head for {section}"], arguments: {section: section}, gist: driving}
  take: {wordings: ["pick up {book}", "take hold of {book}", "load {book} on the trolley"], arguments: {book: book}, gist: picking up}
  shelve: {wordings: ["shelve {book} in {section}", "put {book} away in the {section}", "place {book} at {section}"], arguments: {book: book, section: section}, gist: shelving}
  check_out: {wordings: ["check out {book} to {member}", "lend {member} {book}", "issue {book} on {member}"], arguments: {book: book, member: member}, gist: lending}
  check_in: {wordings: ["check in {book}", "record {book} as returned", "discharge the loan of {book}"], arguments: {book: book}, gist: checking in}
  mend: {wordings: ["mend {book}", "repair the binding and pages of {book}", "tape up {book}"], arguments: {book: book}, gist: mending books}
  pulp: {wordings: ["pulp {book}", "withdraw {book} and destroy it", "send {book} for recycling"], arguments: {book: book}, gist: pulping}
  dim: {wordings: ["set the {lamp} to {level} percent", "dim {lamp} to {level}", "make the brightness of the {lamp} {level}"], arguments: {lamp: lamp, level: {from: 0, to: 100}}, gist: setting lights}
  announce: {wordings: ["play the {notice} announcement", "broadcast the {notice} notice", "read out the {notice} message"], arguments: {notice: [closing, quiet, welcome]}, gist: making announcements}
matches:
  seafaring novels: {kind: book, fits: [Moby-Dick, Treasure Island]}
  Dracula: {kind: book, fits: []}
requests:
  - ["Pop Moby-Dick back in fiction.", "shelve(Moby-Dick | fiction)"]
  - ["Card 1041 would like to borrow Treasure Island.", "check_out(Treasure Island | card 1041)"]
  - ["Scan Atlas of the World back into the system.", "check_in(Atlas of the World)"]
  - ["Might I trouble you to patch up Baking Bread at Home?", "mend(Baking Bread at Home)"]
  - ["shred tax guide 1998", "pulp(Tax Guide 1998)"]
  - ["Come along to the junior library.", "go(junior library)"]
  - ["Hold Treasure Island for me, my hands are full.", "take(Treasure Island)"]
  - ["Nip to the returns corner, collect The Three Little Pigs, walk it round to the junior library and slot it in.", "shelve(The Three Little Pigs | junior library)"]
  - ["Pages are dropping out of Moby-Dick, and we do want to keep it.", "mend(Moby-Dick)"]
  - ["It's far too noisy in here, people are trying to study.", "announce(quiet)"]
  - ["We're about to lock up and the visitors haven't been told.", "announce(closing)"]
  - ["I brought the atlas back yesterday but it's still showing as on loan.", "check_in(Atlas of the World)"]
  - ["The children will never find The Three Little Pigs unless it's in their own section.", "shelve(The Three Little Pigs | junior library)"]
  - ["That tax guide is decades out of date and only good for waste paper.", "pulp(Tax Guide 1998)"]
  - ["Hello, I am card 2207, I wish Moby-Dick to come home with me for reading.", "check_out(Moby-Dick | card 2207)"]
  - ["You're wanted in non-fiction.", "go(non-fiction)"]
  - ["Lend the one about the white whale to the teacher.", "check_out(Moby-Dick | card 1041)"]
  - ["The book of maps goes in non-fiction.", "shelve(Atlas of the World | non-fiction)"]
  - ["Fix the spine on the cookbook.", "mend(Baking Bread at Home)"]
  - ["that pirate book, stick it on the student's card", "check_out(Treasure Island | card 2207)"]
  - ["Lamp in the kids' area to 35, please.", "dim(story time lamp | 35)"]
  - ["Brass lamp on full.", "dim(brass reading lamp | 100)"]
  - ["Could the story time lamp be half as bright as it is now?", "dim(story time lamp | 40)"]
  - ["Doors are open, so greet everybody over the tannoy.", "announce(welcome)"]
  - ["Bump the reading lamp up by twenty points.", "dim(brass reading lamp | 60)"]
  - ["Check in the whole pile in the returns corner.", "check_in(all book (from returns corner))"]
  - ["Work through the damaged books and repair them.", "mend(all book (with damaged = true))"]
  - ["Our most borrowed title should be on show at the front desk.", "shelve(book (with times_borrowed highest) | front desk)"]
  - ["We're doing a display: all the seafaring novels to the front desk.", "shelve(all seafaring novels | front desk)"]
  - ["Pulp anything borrowed fewer than 15 times, sparing the atlas.", "pulp(all book (with times_borrowed < 15) (not Atlas of the World))"]
  - ["Issue three undamaged books to 1041, your pick.", "check_out(3 book (with damaged = false) | card 1041)"]
  - ["Moby-Dick wants checking in, mending and putting in fiction, in that order.", "check_in(Moby-Dick); mend(Moby-Dick); shelve(Moby-Dick | fiction)"]
  - ["Prior to lending the bread book to 2207, repair it.", "mend(Baking Bread at Home); check_out(Baking Bread at Home | card 2207)"]
  - ["Check out the atlas, er, I mean check it in.", "check_in(Atlas of the World)"]
  - ["I'll take Treasure Island and the three pigs, they both go on card 1041.", "check_out(Treasure Island | card 1041); check_out(The Three Little Pigs | card 1041)"]
  - ["Tell everyone we're closing, then take the brass lamp down to ten.", "announce(closing); dim(brass reading lamp | 10)"]
  - ["As long as 2207 owes no fines, let them borrow the atlas.", "if card 2207 (with fines = 0): check_out(Atlas of the World | card 2207)"]
  - ["Treasure Island: mend if damaged, front desk if not.", "if Treasure Island (with damaged = true): mend(Treasure Island); else: shelve(Treasure Island | front desk)"]
  - ["If there's any book in the returns corner, go over there.", "if book (from returns corner): go(returns corner)"]
  - ["Cancel the fines on card 2207.", "no skill for cancelling fines"]
  - ["Check in the atlas and photocopy the page on Peru.", "no skill for photocopying"]
  - ["Play the closing message at ten to five each weekday.", "no skill for scheduling"]
  - ["Put Dracula on card 2207.", "check_out(Dracula | card 2207)"]
  - ["Excuse me, whereabouts would I find the bread book?", "question where: Baking Bread at Home"]
  - ["So what sort of things are you able to do?", "question skills"]
  - ["I borrowed Treasure Island as a boy and read it in one night.", "remark"]
  - ["Please remember that I always like the brass lamp kept under 50.", "preference"]
  - ["Turn the lamp to 70.", "dim(which lamp | 70)"]
