# Twelve places in six pairs, so that "the table by the bin" has one answer: the two of a pair are
# at most 1.3 m apart, and more than 3 m from any other place.
# Metres and degrees; see docs/kitchen.md.
format: 1
room: [10, 8]

places:
  user: {kind: table, at: [-4.1, 0.5], facing: 0, size: [0.5, 0.8, 0.76]}
  sink: {kind: counter, at: [-3.0, 3.7], facing: -90, size: [0.6, 1.2, 0.85]}
  stove: {kind: counter, at: [4.7, 0.6], facing: 180, size: [0.6, 1.2, 0.85]}
  coffee station: {kind: counter, at: [1.7, 3.7], facing: -90, size: [0.6, 1.2, 0.85]}
  north counter: {kind: counter, at: [-1.75, 3.7], facing: -90, size: [0.6, 1.2, 0.85]}
  east counter: {kind: counter, at: [4.7, -0.65], facing: 180, size: [0.6, 1.2, 0.85]}
  south counter: {kind: counter, at: [-2.9, -3.7], facing: 90, size: [0.6, 1.2, 0.85]}
  oak table: {kind: table, at: [2.9, -3.6], facing: 90, size: [0.8, 1.2, 0.74], colour: "#a9783f"}
  pine table: {kind: table, at: [-4.25, -0.6], facing: 0, size: [0.8, 1.2, 0.74], colour: "#e0c08a"}
  white table: {kind: table, at: [2.95, 3.6], facing: -90, size: [0.8, 1.2, 0.74], colour: white}
  trash: {kind: bin, at: [1.9, -3.72], facing: 90, size: [0.46, 0.5, 0.55]}
  drawer: {kind: drawer, at: [-1.8, -3.75], facing: 90, size: [0.5, 0.8, 0.85]}

obstacles:
  person: {kind: person, at: [-4.65, 0.5], facing: 0, size: [0.3, 0.5, 1.7]}

start:
  robot: {at: user}
  objects:
    sink: [sponge]
    coffee station: [tea]
    north counter: [apple, water bottle]
    east counter: [kettle chips, rice chips]
    oak table: [coke, pepsi]
    white table: [energy bar]
