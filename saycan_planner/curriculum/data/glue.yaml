# Model-written words that go round and between the sentences of the other files.
openers: ["Hey robot, ", "Robot, ", "ok ", "Um, ", "Excuse me. ", "Right, ", "Hi! ", "Quick one: ", "so ", "When you get a sec: "]
closers: [" Thanks!", " Cheers.", " No rush.", " thx", " Thank you so much.", " Hurry!", " :)", " Is that all right?"]
pleas: [" Can you help?", " Help me out?", " What have you got?", " Get me something for that.", " Any ideas?", " Sort me out, please.", " Could you bring me something that helps?", " Do something."]
joins: [" Also: ", " And then: ", " After that... ", " Oh, and ", " Next, ", " One more thing: ", " ", " Once that's done, "]
# {one}, {many} and {name} come from a group and a kind.
but_not: ["{one} other than the {name}", "{one} that isn't the {name}", "{one} (not the {name})", "{one}, anything but the {name},"]
all: ["all the {many}", "all of the {many}", "every one of the {many}", "the {many}, all of them,", "whatever {many} we have", "the {many}"]
everything: ["everything on {place}", "all the stuff on {place}", "whatever is on {place}", "every item from {place}", "all that's lying on {place}", "the contents of {place}", "the things on {place}"]
except: ["{all} except the {name}", "{all} but the {name}", "{all} apart from the {name}", "{all} (leave the {name})", "{all} other than the {name}"]
counts:
  2: ["two", "2", "a couple of", "a pair of"]
  3: ["three", "3"]
  4: ["four", "4"]
some: ["{count} {many}", "{count} different {many}", "any {count} {many}", "{count} {many} (not the same kind)"]
another: ["another {name}", "one more {name}", "a second {name}"]
located: ["{one} from {place}", "{one} that's on {place}", "{one} sitting on {place}", "{one} (it's on {place})", "{one} I left on {place}"]
beside: ["{one} from next to the {name}", "{one} that's beside the {name}", "{one} over by the {name}", "{one} from the same place as the {name}", "{one} that sits with the {name}", "{one} which is near the {name}"]
# After an order for a described robot. Each guard gives the value that it asks of the quality.
delays: [" Not yet, though: give it half an hour.", " Do that at 5 pm.", " But hold off for twenty minutes first.", " That's for tomorrow morning.", " Start in 90 seconds."]
guards:
  " But only if {thing} is {quality}.": "true"
  " Provided that {thing} shows as {quality}, that is.": "true"
  " Skip it if {thing} is {quality}.": "false"
  " Unless {thing} is {quality}.": "false"
  " That's only in case {thing} isn't {quality}.": "false"
