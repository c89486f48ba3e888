format: 1
policy_sha256: fac9ed8e4a0ae1f144be61b0edb71bf83b981bbb78c89166f8f7631f4ec9a243
calibration:
  slope: 1.0359
  intercept: 0.1348
training:
  seed: 0
  episodes: 6000
  calibration_episodes: 1000
  updates: 18000
  batch_size: 256
  learning_rate: 0.004
  weight_decay: 0.25
  n_steps: 40
