# A second kitchen, on which nothing was trained: an island at an angle, other heights and sizes,
# and objects of its own.
format: 1
room: [6.0, 5.0]

places:
  table: {kind: table, at: [0.0, -0.1], facing: 205, size: [0.9, 1.5, 0.7], colour: "#8a5a3c"}
  close counter: {kind: counter, at: [-2.68, -1.2], facing: 0, size: [0.64, 1.4, 0.92], colour: "#7d9471"}
  far counter: {kind: counter, at: [2.72, 0.9], facing: 180, size: [0.56, 2.2, 0.8], colour: "#7d9471"}
  trash: {kind: bin, at: [-2.5, 2.0], facing: -45, size: [0.42, 0.42, 0.62], colour: "#9aa0a6"}
  user: {kind: table, at: [-0.4, -1.9], facing: 90, size: [0.5, 1.0, 0.66], colour: "#3c4650"}
  drawer: {kind: drawer, at: [0.3, 2.22], facing: -90, size: [0.56, 0.9, 0.92], colour: "#b4644b"}

obstacles:
  pantry: {kind: cabinet, at: [2.6, -2.0], facing: 180, size: [0.8, 1.0, 2.0], colour: "#e8e0d0"}
  stool: {kind: table, at: [-1.0, 2.2], size: [0.35, 0.35, 0.5], colour: "#c8a064"}
  person: {kind: person, at: [-0.4, -2.33], facing: 90, size: [0.3, 0.5, 1.65], colour: "#4678b4"}

objects:
  orange: {shape: ball, size: [0.068, 0.068, 0.068], colour: "#ff8c14", also_called: [satsuma]}
  honey: {mesh: meshes/jar.obj, size: [0.066, 0.057, 0.085], mass: 0.3, colour: goldenrod}
  oat milk: {shape: box, size: [0.06, 0.05, 0.15], mass: 0.3, colour: "#d9cdb4", accent: "#28506e"}

start:
  robot: {at: user}
  objects:
    table: [orange, apple, {name: coke, toppled: true}, energy bar, honey]
    close counter: [sponge, oat milk, tea, water bottle]
    far counter: [pepsi, 7up, lime soda, redbull, kettle chips, rice chips]
    drawer: [jalapeno chips, grapefruit soda]
