format: 1
policy_sha256: 91d21a806316d2236bee1e3e7e80c8131c3451ef1006d341631ea3b0664ccda5
calibration:
  slope: 1.3994
  intercept: 0.3832
training:
  seed: 0
  episodes: 3000
  calibration_episodes: 500
  updates: 9000
  batch_size: 256
  learning_rate: 0.004
  weight_decay: 0.05
  n_steps: 40
