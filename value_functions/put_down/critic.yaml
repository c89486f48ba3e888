format: 1
policy_sha256: 985e38b711cac45e063aebdf2f60780594beb54b6e3abfa788df52560811c683
calibration:
  slope: 1.3552
  intercept: 0.2593
training:
  seed: 0.0
  episodes: 3000.0
  calibration_episodes: 600.0
  updates: 6000.0
  batch_size: 256.0
  learning_rate: 0.002
  weight_decay: 0.3
  n_steps: 20.0
