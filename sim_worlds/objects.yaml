# The object catalogue. Sizes are x, y, z in metres as the object stands; the gripper opens to 0.08.
format: 1
objects:
  coke: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#d3141e", accent: white}
  pepsi: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#1442b4", accent: white}
  7up: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#0c8f3e", accent: white}
  redbull: {shape: can, size: [0.05, 0.05, 0.132], mass: 0.26, colour: "#aab6d4", accent: "#c8102e"}
  lime soda: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#a8dc28", accent: "#14501e"}
  grapefruit soda: {shape: can, size: [0.056, 0.056, 0.115], mass: 0.3, colour: "#f7869a", accent: "#7a1428"}
  tea: {shape: bottle, size: [0.054, 0.054, 0.155], mass: 0.3, colour: "#a85a14", accent: "#fff0be"}
  water bottle: {shape: bottle, size: [0.056, 0.056, 0.175], mass: 0.35, colour: "#8cd2f5", accent: "#0a4696"}
  apple: {shape: ball, size: [0.062, 0.062, 0.062], mass: 0.13, colour: "#c8281e", accent: "#50781e"}
  energy bar: {shape: box, size: [0.12, 0.036, 0.024], mass: 0.06, colour: "#5a3220", accent: "#ffc83c"}
  sponge: {shape: pad, size: [0.095, 0.056, 0.036], mass: 0.03, colour: "#fadc32", accent: "#1e7846"}
  multigrain chips: {shape: bag, size: [0.064, 0.04, 0.13], mass: 0.06, colour: "#f08214", accent: white}
  kettle chips: {shape: bag, size: [0.064, 0.04, 0.13], mass: 0.06, colour: "#6e2d8c", accent: white}
  jalapeno chips: {shape: bag, size: [0.064, 0.04, 0.13], mass: 0.06, colour: "#1e5f28", accent: "#ffe646"}
  rice chips: {shape: bag, size: [0.064, 0.04, 0.13], mass: 0.06, colour: "#19a5b4", accent: white}
