# A kitchen to learn by practice: three drawers, three bins, and house rules that no prompt tells.
format: 1
room: [6.0, 4.6]
rules: rules/unfamiliar.yaml

places:
  table: {kind: table, at: [0.2, -0.1], facing: 90, size: [0.7, 1.6, 0.74], colour: "#c99a62"}
  counter: {kind: counter, at: [-1.6, 2.0], facing: -90, size: [0.6, 1.6, 0.85], colour: "#56748c"}
  user: {kind: table, at: [-2.25, -0.2], facing: 0, size: [0.5, 0.8, 0.76], colour: "#e6dcc8"}
  left drawer: {kind: drawer, at: [1.5, -2.05], facing: 90, size: [0.5, 0.8, 0.85], colour: "#56748c"}
  middle drawer: {kind: drawer, at: [0.1, -2.05], facing: 90, size: [0.5, 0.8, 0.85], colour: "#56748c"}
  right drawer: {kind: drawer, at: [-1.3, -2.05], facing: 90, size: [0.5, 0.8, 0.85], colour: "#56748c"}
  blue bin: {kind: bin, at: [2.72, 1.2], facing: 180, size: [0.46, 0.5, 0.55], colour: "#50648c"}
  green bin: {kind: bin, at: [2.72, 0.3], facing: 180, size: [0.46, 0.5, 0.55], colour: "#55735a"}
  grey bin: {kind: bin, at: [2.72, -0.6], facing: 180, size: [0.46, 0.5, 0.55], colour: "#787878"}

obstacles:
  person: {kind: person, at: [-2.8, -0.2], facing: 0, size: [0.3, 0.5, 1.7], colour: "#dc7850"}

objects:
  orange: {shape: ball, size: [0.066, 0.066, 0.066], colour: "#ff8c14"}
  plum: {shape: ball, size: [0.052, 0.052, 0.052], colour: "#5a1e64"}
  lemon: {shape: ball, size: [0.056, 0.056, 0.056], colour: "#fae61e"}
  peach: {shape: ball, size: [0.062, 0.062, 0.062], colour: "#ffb496"}
  kiwi: {shape: ball, size: [0.054, 0.054, 0.054], colour: "#6e8c28"}
  cola can: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#3c1414"}
  beer can: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#e6b41e"}
  tonic can: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#28c8dc"}
  coffee can: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#9b6437"}
  cider can: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#f0640a"}
  lemonade can: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#b432c8"}
  chocolate bar: {shape: box, size: [0.11, 0.04, 0.026], mass: 0.06, colour: "#642896"}
  cereal bar: {shape: box, size: [0.11, 0.04, 0.026], mass: 0.06, colour: "#f0a01e"}
  crisps: {shape: bag, size: [0.064, 0.04, 0.12], mass: 0.06, colour: "#dc1e28"}
  pretzels: {shape: bag, size: [0.064, 0.04, 0.12], mass: 0.06, colour: "#1e3cc8"}
  wafer: {shape: box, size: [0.11, 0.04, 0.026], mass: 0.06, colour: "#f078b4"}
  popcorn: {shape: bag, size: [0.064, 0.04, 0.12], mass: 0.06, colour: "#fae664"}
  soap: {shape: box, size: [0.08, 0.05, 0.032], mass: 0.1, colour: "#64e6b4"}
  scouring pad: {shape: pad, size: [0.095, 0.056, 0.036], mass: 0.03, colour: "#14783c"}
  dishcloth: {shape: pad, size: [0.095, 0.056, 0.036], mass: 0.03, colour: "#288cf0"}
  duster: {shape: pad, size: [0.095, 0.056, 0.036], mass: 0.03, colour: "#f05028"}
  scrubbing brush: {shape: box, size: [0.11, 0.045, 0.04], mass: 0.08, colour: "#c81450"}

start:
  robot: {at: user}
  objects:
    table: [orange, cola can, chocolate bar]
    counter: [sponge, coffee can, peach]
