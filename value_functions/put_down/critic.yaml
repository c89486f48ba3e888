format: 1
policy_sha256: cd63398fdbcf0cea49ab24509f5e2e99ac12b6ffd62413592fd528cf4f95647a
calibration:
  slope: 1.2391
  intercept: 0.3117
training:
  seed: 0
  episodes: 6000
  calibration_episodes: 1000
  updates: 18000
  batch_size: 256
  learning_rate: 0.004
  weight_decay: 0.25
  n_steps: 40
