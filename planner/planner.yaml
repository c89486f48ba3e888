format: 2
reader:
  model: HuggingFaceTB/SmolLM3-3B
  updates: 288
  rank: 8
  learning_rate: 0.0006
  depth: 0.6
  seed: 1
begun_from: 1bce97884f16
