# The five places of the SayCan paper's office kitchen, and a drawer.
# Metres and degrees; see docs/kitchen.md.
format: 1
room: [5.4, 4.0]

places:
  table: {kind: table, at: [0.6, -1.0], facing: 90, size: [0.8, 1.6, 0.74], colour: "#c99a62"}
  close counter: {kind: counter, at: [-1.0, 1.7], facing: -90, size: [0.6, 1.6, 0.85], colour: "#56748c"}
  far counter: {kind: counter, at: [1.6, 1.7], facing: -90, size: [0.6, 1.6, 0.85], colour: "#56748c"}
  trash: {kind: bin, at: [2.42, -0.05], facing: 180, size: [0.46, 0.5, 0.55], colour: "#5f6b66"}
  user: {kind: table, at: [-1.75, -0.4], facing: 0, size: [0.5, 0.8, 0.76], colour: "#e6dcc8"}
  drawer: {kind: drawer, at: [-1.15, -1.75], facing: 90, size: [0.5, 0.8, 0.85], colour: "#56748c"}

obstacles:
  fridge: {kind: cabinet, at: [0.3, 1.7], facing: -90, size: [0.6, 0.7, 1.75], colour: "#d7dce1"}
  person: {kind: person, at: [-2.3, -0.4], facing: 0, size: [0.3, 0.5, 1.7], colour: "#dc7850"}

start:
  robot: {at: user}
  objects:
    table: [coke, pepsi, 7up, redbull, energy bar, grapefruit soda]
    close counter: [apple, tea, multigrain chips, kettle chips, jalapeno chips, rice chips]
    far counter: [lime soda, sponge, water bottle]
