# Model-written.
about: A helper robot that fetches things and keeps residents comfortable in a care home.
robot: {room: lounge, holding: null, battery: 66}
things:
  room: {lounge: {}, conservatory: {}, Rose bedroom: {}, linen store: {}}
  resident:
    Mrs Ashwick: {room: lounge, awake: true, age: 91}
    Mr Pellow: {room: conservatory, awake: true, age: 84}
    Miss Tarn: {room: Rose bedroom, awake: false, age: 97}
  item:
    tartan blanket: {room: linen store, soiled: false}
    reading glasses: {room: conservatory, soiled: false}
    blue wool cardigan: {room: lounge, soiled: true}
    bath towel: {room: Rose bedroom, soiled: true}
    yesterday's newspaper: {room: lounge, soiled: false}
  window: {bay window: {room: lounge, open: true}, garden window: {room: conservatory, open: false}}
  heater: {panel heater: {room: Rose bedroom, powered: false, setting: 18}, oil radiator: {room: lounge, powered: true, setting: 21}}
skills:
  go: {wordings: ["go to the {room}", "make your way to {room}", "roll into the {room}"], arguments: {room: room}, gist: moving about}
  give: {wordings: ["give the {item} to {resident}", "hand {resident} the {item}", "deliver {item} to {resident}"], arguments: {item: item, resident: resident}, gist: handing things over}
  serve: {wordings: ["serve {resident} some {drink}", "pour {drink} for {resident}", "bring a cup of {drink} to {resident}"], arguments: {resident: resident, drink: [tea, water, cocoa]}, gist: serving drinks}
  open: {wordings: ["open the {window}", "push {window} open", "swing the {window} outwards"], arguments: {window: window}, gist: opening windows}
  close: {wordings: ["close the {window}", "pull {window} shut", "fasten the {window}"], arguments: {window: window}, gist: closing windows}
  switch_on: {wordings: ["switch on the {heater}", "power up {heater}", "turn the {heater} on"], arguments: {heater: heater}, gist: switching on}
  switch_off: {wordings: ["switch off the {heater}", "cut the power to {heater}", "turn the {heater} off"], arguments: {heater: heater}, gist: switching off}
  set: {wordings: ["set the {heater} to {degrees} degrees", "adjust {heater} to {degrees}", "dial {degrees} on the {heater}"], arguments: {heater: heater, degrees: {from: 15, to: 28}}, gist: setting the temperature}
  launder: {wordings: ["launder the {item}", "put {item} through the wash", "machine-wash the {item}"], arguments: {item: item}, gist: laundering}
  discard: {wordings: ["throw away the {item}", "put {item} in the rubbish", "discard the {item}"], arguments: {item: item}, gist: throwing away}
matches:
  ladies: {kind: resident, fits: [Mrs Ashwick, Miss Tarn]}
  hearing aid: {kind: item, fits: []}
requests:
  - ["Be a dear and take the tartan blanket through to Mr Pellow.", "give(tartan blanket | Mr Pellow)"]
  - ["Mrs Ashwick, tea, thanks.", "serve(Mrs Ashwick | tea)"]
  - ["Could you crack the garden window?", "open(garden window)"]
  - ["bath towel in the washing machine pls", "launder(bath towel)"]
  - ["Get rid of yesterday's newspaper.", "discard(yesterday's newspaper)"]
  - ["Nip to the conservatory, find the reading glasses, pick them up and let Mrs Ashwick have them.", "give(reading glasses | Mrs Ashwick)"]
  - ["Please to make the oil radiator off.", "switch_off(oil radiator)"]
  - ["Come along to the Rose bedroom.", "go(Rose bedroom)"]
  - ["Ooh, there's a terrible draught from that bay window.", "close(bay window)"]
  - ["Mrs Ashwick can't make out her crossword, the print's all blurry for her.", "give(reading glasses | Mrs Ashwick)"]
  - ["Mr Pellow says he could murder a cuppa.", "serve(Mr Pellow | tea)"]
  - ["There's gravy all down the blue wool cardigan and she wants it clean for Sunday.", "launder(blue wool cardigan)"]
  - ["It's so stuffy in the conservatory, we could do with some fresh air.", "open(garden window)"]
  - ["The Rose bedroom is freezing and nobody's put the heater on.", "switch_on(panel heater)"]
  - ["I can smell burning from the oil radiator, that shouldn't be left running.", "switch_off(oil radiator)"]
  - ["Mrs Ashwick would like something to cover her knees, the tartan one.", "give(tartan blanket | Mrs Ashwick)"]
  - ["Take Miss Tarn the specs.", "give(reading glasses | Miss Tarn)"]
  - ["The gentleman in the conservatory will have a water.", "serve(Mr Pellow | water)"]
  - ["pop the cardi in the wash", "launder(blue wool cardigan)"]
  - ["Shut the lounge window, love.", "close(bay window)"]
  - ["Go and be where Miss Tarn is.", "go(Rose bedroom)"]
  - ["Two degrees warmer on the oil radiator.", "set(oil radiator | 23)"]
  - ["Have the panel heater running at twenty-two.", "switch_on(panel heater); set(panel heater | 22)"]
  - ["A hot chocolate for Miss Tarn when you're ready.", "serve(Miss Tarn | cocoa)"]
  - ["Radiator down to its lowest setting.", "set(oil radiator | 15)"]
  - ["Tea round for everyone who's awake.", "serve(all resident (with awake = true) | tea)"]
  - ["Infection control wants all the soiled items washed.", "launder(all item (with soiled = true))"]
  - ["Give the blanket to our oldest resident.", "give(tartan blanket | resident (with age highest))"]
  - ["Cocoa for all the ladies.", "serve(all ladies | cocoa)"]
  - ["everybody gets water except mr pellow", "serve(all resident (not Mr Pellow) | water)"]
  - ["Open one of the windows, either will do.", "open(window)"]
  - ["Wash the cardigan and give it back to Mrs Ashwick.", "launder(blue wool cardigan); give(blue wool cardigan | Mrs Ashwick)"]
  - ["Before the garden window's opened I want the radiator off.", "switch_off(oil radiator); open(garden window)"]
  - ["Mr Pellow wants cocoa. Oh, what am I saying, it's tea he wants.", "serve(Mr Pellow | tea)"]
  - ["Bring Mr Pellow the paper and the glasses, then head back to the lounge.", "give(yesterday's newspaper | Mr Pellow); give(reading glasses | Mr Pellow); go(lounge)"]
  - ["right so bay window shut towel washed and the old paper binned", "close(bay window); launder(bath towel); discard(yesterday's newspaper)"]
  - ["Only if Miss Tarn's awake, take her some water.", "if Miss Tarn (with awake = true): serve(Miss Tarn | water)"]
  - ["If the blanket's soiled, wash it; if it isn't, Miss Tarn can have it.", "if tartan blanket (with soiled = true): launder(tartan blanket); else: give(tartan blanket | Miss Tarn)"]
  - ["As long as no windows are open, put the panel heater on.", "if no window (with open = true): switch_on(panel heater)"]
  - ["Iron the blue cardigan, would you?", "no skill for ironing"]
  - ["Get Mr Pellow a tea and help him out of his chair.", "no skill for lifting residents"]
  - ["Give it twenty minutes and then shut the bay window.", "no skill for waiting"]
  - ["Fetch Mrs Ashwick the hearing aid.", "give(hearing aid | Mrs Ashwick)"]
  - ["Have you any idea where Mr Pellow is?", "question where: Mr Pellow"]
  - ["I'm on handover, what have you done so far this shift?", "question history"]
  - ["Mrs Ashwick said that was a lovely cup of tea.", "remark"]
  - ["Just so you know for the future, Miss Tarn always prefers cocoa to tea.", "preference"]
  - ["Turn the heater to 20.", "set(which heater | 20)"]
