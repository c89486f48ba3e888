format: 1
policy_sha256: 2415be324a31f4e44ceebae949a55f55c490dafeee6cd514896f9297df8b8b85
calibration:
  slope: 1.3695
  intercept: -0.1205
training:
  seed: 0
  episodes: 3000
  calibration_episodes: 500
  updates: 9000
  batch_size: 256
  learning_rate: 0.004
  weight_decay: 0.05
  n_steps: 40
