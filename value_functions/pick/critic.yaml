format: 1
policy_sha256: 1c71ed23e5fdbc4e682900b2220b0eb4470583a9b5bf13cc54839bd26ac1a3d1
calibration:
  slope: 1.3728
  intercept: 0.1181
training:
  seed: 0.0
  episodes: 3000.0
  calibration_episodes: 600.0
  updates: 6000.0
  batch_size: 256.0
  learning_rate: 0.002
  weight_decay: 0.3
  n_steps: 20.0
