format: 1
policy_sha256: c1d686e701bc2a283d2a87eb0cbf8466c4e80ff1d2a8598f876c808cf6e7a0d9
calibration:
  slope: 1.4536
  intercept: -0.2417
training:
  seed: 0
  episodes: 2000
  calibration_episodes: 400
  updates: 6000
  batch_size: 256
  learning_rate: 0.002
  weight_decay: 0.3
  n_steps: 20
