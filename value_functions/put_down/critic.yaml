format: 1
policy_sha256: 2c72fb6f37f4ab5f77515591437a802894abe0db9daaaa6e8554770b1fff0e76
calibration:
  slope: 1.1304
  intercept: 0.4628
training:
  seed: 0
  episodes: 2000
  calibration_episodes: 400
  updates: 6000
  batch_size: 256
  learning_rate: 0.002
  weight_decay: 0.3
  n_steps: 20
