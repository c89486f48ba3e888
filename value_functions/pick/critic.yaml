format: 1
policy_sha256: 4753b131fea69cb8d63c153d163a70070454ec2a8ab69aa59bc96860320f8477
calibration:
  slope: 1.2968
  intercept: 0.0187
training:
  seed: 0
  episodes: 3000
  calibration_episodes: 500
  updates: 9000
  batch_size: 256
  learning_rate: 0.004
  weight_decay: 0.25
  n_steps: 40
