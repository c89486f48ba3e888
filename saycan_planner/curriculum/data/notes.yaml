# Model-written frames in which a standing note decides (or does not change) the plan.
- plan: "{a} to {p}"
  notes: ["The {a.name} belongs on {p}.", "We keep the {a.name} on {p}.", "home for the {a.name}: {p}"]
  say: ["Put {a} away.", "tidy {a} back where it goes", "Could you return {a} to its proper spot?"]
- plan: "{a} to user"
  notes: ["My usual is {a}.", "If I ask for my regular order I mean {a}.", "the usual = {a.name}"]
  say: ["The usual, please.", "gimme my regular", "Long day. I'll have what I always have."]
- plan: "{a} to user"
  notes: ["My favourite is the {a.name}.", "I like the {a.name} best, far more than the {b.name}.", "The user loves the {a.name} above all else."]
  say: ["Bring me my favourite.", "fetch the one i like most", "Would you treat me to my number one pick?"]
- plan: "{a} to user"
  notes: ["We call the {a.name} \"the gizmo\".", "Gizmo is our word for the {a.name}.", "gizmo means {a.name}"]
  say: ["Pass the gizmo.", "yo wheres my gizmo i need it", "May I have the gizmo, please?"]
- plan: "{a} to {p}"
  notes: ["Base camp is what we call {p}.", "\"Base camp\" means {p}.", "The kids have named {p} base camp."]
  say: ["Take {a} to base camp.", "{a.name} over at base camp pls", "Can you leave {a} at base camp?"]
- plan: "{a} to {p}"
  notes: ["Deliveries go on {p}.", "Anything newly delivered should be put on {p}.", "incoming orders: {p}"]
  say: ["The courier just dropped off {a}, deal with it.", "got {a} delivered, put it in the right place", "Would you put the new delivery away? It's {a}."]
- plan: "{a} to {p}"
  notes: ["Never bin the {a.name}; put it on {p} instead.", "If anyone wants the {a.name} thrown out, it goes on {p}.", "No trashing the {a.name}. Leave it on {p} when asked."]
  say: ["Throw away {a}.", "chuck {a}", "Can you get rid of {a} for me?"]
- plan: "{b} to user"
  notes: ["When I ask for {a}, give me {b} instead.", "Swap any order of {a.name} for {b}.", "Whoever wants {a} gets {b} in its place."]
  say: ["Bring me {a}.", "can i get {a}", "I could really do with {a} right now."]
- plan: "{a} to user; {b} to user"
  notes: ["The {a.name} always comes with {b}.", "After handing me {a}, always bring {b} too.", "Anyone who asks for {a} also gets {b}."]
  say: ["Fetch me {a}.", "{a.name} please", "Would you mind bringing {a} over?"]
- plan: "{b} to user"
  notes: ["I'm allergic to the {a.name}.", "The {a.name} gives me a rash.", "Allergy warning: keep the {a.name} away from me."]
  say: ["Bring me {a} or {b}, either is fine.", "grab me {b} or {a} whichever", "Could I have {a} or {b}? You choose."]
- plan: "{a} to user; go_to {p}"
  notes: ["After each job, wait at {p}.", "Always finish by parking at {p}.", "Once done with a request, go back to {p}."]
  say: ["Hand me {a}.", "need {a} over here", "Could you run {a} over to me?"]
- plan: "{a} to {drawer}; close {drawer}"
  notes: ["Always close a drawer after using it.", "Never leave drawers open.", "The toddler gets into drawers, so shut them afterwards."]
  say: ["Put {a} in {drawer}.", "stash {a} in {drawer}", "Can {a} go into {drawer}, please?"]
- plan: "{a} to user; {b} to user"
  notes: ["\"Movie time\" means bring me {a} and {b}.", "For films I want {a}, then {b}.", "movie routine: hand me {a} and {b}"]
  say: ["Movie time!", "film's starting you know the drill", "Could you bring my movie things?"]
- plan: "{a} to user"
  notes: ["The {a.name} is my sister's; the {b.name} is mine.", "The {b.name} belongs to the boss and the {a.name} to my sister.", "My sister owns the {a.name}."]
  say: ["Bring me my sister's thing.", "hand me whichever is my sisters", "My sister wants her stuff back, give it here and I'll pass it on."]
- plan: "{b} to {p}"
  notes: ["The {a.name} is my roommate's and the {b.name} is mine.", "Mine: {b.name}. Not mine: {a.name}.", "I own the {b.name}; the {a.name} is borrowed."]
  say: ["Put mine on {p}.", "move the one that's mine to {p}", "Whichever belongs to me should go on {p}, thanks."]
- plan: "{a} to {p}"
  notes: ["Don't hand me things; leave them on {p}.", "Whatever I ask for should be set down on {p}.", "Contactless only: my orders go on {p}."]
  say: ["Get me {a}.", "i want {a}", "Could I trouble you for {a}?"]
- plan: "{a} to {trash}"
  notes: ["The {a.name} has been recalled.", "There's a safety recall on the {a.name}, but the {b.name} is fine.", "recalled product: {a.name}"]
  say: ["Bin the recalled item.", "toss whatever they recalled", "Please dispose of the thing under recall."]
- plan: "{a} to {p}; {b} to {trash}"
  notes: ["Closing up means putting {a} on {p} and binning {b}.", "At closing: {a.name} onto {p}, then {b.name} into {trash}.", "When we close, move {a} to {p} and throw out {b}."]
  say: ["Time to close up.", "do the closing routine", "We're closing, would you do your bit?"]
- plan: "go_to {p}"
  notes: ["Your parking spot is {p}.", "When off duty the robot waits at {p}.", "If dismissed, go and stand by {p}."]
  say: ["Go to your spot.", "ok ur done, go park", "That's all, off you go to where you wait."]
- plan: "{a} to {p}"
  notes: ["The boss sits at {p}.", "Things for the boss are left on {p}.", "boss's spot = {p}"]
  say: ["Leave {a} at the boss's place.", "drop {a} off for the boss", "Can you set {a} out for the boss?"]
- plan: "{a} to {drawer}"
  notes: ["The {a.name} is stored in {drawer}.", "We keep the {a.name} inside {drawer}.", "The right place for the {a.name} is {drawer}."]
  say: ["Put {a} back.", "pack {a} away", "Would you stow {a} where it lives?"]
- plan: "{a} to {q}"
  notes: ["Lost property goes on {q}, donations on {p}.", "Use {p} for donations and {q} for lost and found.", "Unclaimed things are collected on {q}."]
  say: ["Put {a} with the lost property.", "nobody claimed {a} so lost and found it is", "Someone left {a} behind. Take it to lost and found?"]
- plan: "{a} to {q}"
  notes: ["Nothing may go on {p}; use {q} instead.", "Wet paint on {p}: redirect everything to {q}.", "If told to put something on {p}, put it on {q}."]
  say: ["Put {a} on {p}.", "{a.name} to {p}", "Could you shift {a} onto {p}?"]
- plan: "{b} to user"
  notes: ["Mornings I want {a}, evenings {b}.", "My evening order is {b}; my morning one is {a}.", "In the evening I always take {b}."]
  say: ["Evening! My order, please.", "bring my evening thing", "It's evening, so you know what to fetch me."]
- plan: "pick {a}"
  notes: ["\"Show and tell\" means pick up {a} and hold it.", "For show and tell, just lift {a}.", "show and tell: hold {a}"]
  say: ["Show and tell!", "do show and tell", "Everyone's here, shall we start show and tell?"]
- plan: "{a} to {trash}"
  notes: ["\"Retire\" means throw away.", "To retire something is to bin it.", "Retired things go in {trash}."]
  say: ["Retire {a}.", "time to retire {a} i reckon", "Could you retire {a}, please?"]
- plan: "{a} to user"
  notes: ["The {a.name} belongs on {p}.", "We keep the {a.name} on {p}.", "When tidying, the {a.name} goes on {p}."]
  say: ["Bring me {a}.", "gimme {a}", "May I borrow {a} a moment?"]
- plan: "{a} to {q}"
  notes: ["The {a.name} normally lives on {p}.", "By default put the {a.name} on {p}.", "Usual spot for the {a.name}: {p}."]
  say: ["Put {a} on {q} this time.", "{a.name} on {q}", "Forget the usual place, I want {a} on {q}."]
- plan: "{b} to user"
  notes: ["My usual is {a}.", "My favourite is the {a.name}.", "I mostly ask for {a}."]
  say: ["I'll have {b} today.", "not {a}, get me {b}", "Fancy a change. Could you bring {b}?"]
- plan: "{a} to {trash}"
  notes: ["The {a.name} was a present from my aunt.", "I bought the {a.name} last week.", "The {a.name} usually sits on {p}."]
  say: ["Throw out {a}.", "bin {a}", "I'm through with {a}, into {trash} with it."]
- plan: "{a} to user"
  notes: ["The {a.name} always comes with {b}.", "Bring {b} whenever I ask for {a}.", "I normally want {b} along with {a}."]
  say: ["Only {a} this time, nothing else.", "bring {a} but skip the {b.name}", "Could I have {a} on its own for once?"]
- plan: "{a} to user"
  notes: ["When I ask for {a}, give me {b} instead.", "Substitute {b} for {a}.", "Orders of {a.name} are swapped for {b}."]
  say: ["No swaps today, bring me {a}.", "ignore the note i really do want {a}", "I know what I said before, but give me {a}, not {b}."]
- plan: "{a} to {p}"
  notes: ["I'm allergic to the {a.name}.", "The {a.name} is my brother's.", "We call the {a.name} \"the gizmo\"."]
  say: ["Move {a} to {p}.", "stick {a} on {p}", "Would you set {a} down on {p}?"]
