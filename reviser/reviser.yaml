format: 1
recipe:
  model: HuggingFaceTB/SmolLM2-360M-Instruct
  updates: 640
  rank: 8
  learning_rate: 0.001
  depth: 0.75
  seed: 0
