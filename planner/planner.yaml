format: 2
reader:
  model: HuggingFaceTB/SmolLM3-3B
  updates: 288
  rank: 8
  learning_rate: 0.0004
  depth: 0.6
  seed: 2
begun_from: e8aed63392e0
