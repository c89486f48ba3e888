import math

import numpy as np
import pytest
import torch

from saycan_planner.training.reliability import Reliability
from saycan_planner.training.values import calibrate


def test_auroc_is_the_share_of_pairs_in_the_right_order():
    random = np.random.default_rng(0)
    for _ in range(20):
        predicted, succeeded = random.integers(0, 6, 40) / 5, random.integers(0, 2, 40)
        gaps = predicted[succeeded == 1, None] - predicted[succeeded == 0]
        assert Reliability(predicted, succeeded).auroc == pytest.approx(
            (np.sign(gaps).mean() + 1) / 2
        )
    assert math.isnan(Reliability(np.array([0.5]), np.array([1])).auroc)


def test_calibration_error_weighs_each_bin_by_its_size():
    result = Reliability(np.array([1.0, 1.0, 1.0, 0.25]), np.array([1, 1, 0, 0]))
    assert result.calibration_error == pytest.approx(0.75 / 3 + 0.25 * 0.25)


def test_calibration_undoes_overconfidence():
    torch.manual_seed(0)
    logits = torch.randn(4000)
    values, successes = torch.sigmoid(2 * logits + 0.5), torch.bernoulli(torch.sigmoid(logits))
    calibrated = calibrate(values, successes).probabilities(values)
    assert Reliability(values.numpy(), successes.numpy()).calibration_error > 0.1
    assert Reliability(calibrated.numpy(), successes.numpy()).calibration_error < 0.03
