format: 1
policy_sha256: 6fbf09ca0a27b59575212d5457d31a98056eb8548033981f4cb1a62de865b2e0
calibration:
  slope: 1.3443
  intercept: -0.0897
training:
  seed: 0
  episodes: 6000
  calibration_episodes: 1000
  updates: 18000
  batch_size: 256
  learning_rate: 0.004
  weight_decay: 0.25
  n_steps: 40
