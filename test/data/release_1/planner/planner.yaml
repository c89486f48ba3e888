format: 1
scorer:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  updates: 520
  rank: 16
  learning_rate: 0.001
  depth: 1.0
  seed: 0
reader:
  model: HuggingFaceTB/SmolLM3-3B
  updates: 280
  rank: 8
  learning_rate: 0.0006
  depth: 0.6
  seed: 0
