format: 1
scorer:
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  updates: 720
  rank: 16
  learning_rate: 0.001
  depth: 1.0
  seed: 0
  finishing_updates: 216
reader:
  model: ibm-granite/granite-3.3-2b-instruct
  updates: 150
  rank: 8
  learning_rate: 0.0006
  depth: 0.6
  seed: 0
  finishing_updates: 0
