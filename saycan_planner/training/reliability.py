"""How well predicted probabilities match what happened."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from saycan_planner.geometry import Array

_BINS = 10


@dataclass(frozen=True)
class Reliability:
    predicted: Array
    succeeded: Array  # 0 or 1

    @property
    def auroc(self) -> float:
        """The chance that a success was rated above a failure; NaN unless there are both."""
        failures = np.sort(self.predicted[self.succeeded == 0])
        successes = self.predicted[self.succeeded == 1]
        if not (failures.size and successes.size):
            return math.nan
        below = np.searchsorted(failures, successes, "left") + np.searchsorted(
            failures, successes, "right"
        )
        return float(below.mean() / 2 / failures.size)

    @property
    def calibration_error(self) -> float:
        """The expected calibration error, over ten bins of equal width."""
        counts, predicted, observed = self.bins()
        return float(np.average(np.abs(predicted - observed), weights=counts))

    def bins(self) -> Array:
        """Three rows, over the bins that aren't empty: count, mean prediction, rate of success."""
        index = np.minimum((self.predicted * _BINS).astype(int), _BINS - 1)
        members = [index == number for number in np.unique(index)]
        return np.array(
            [(m.sum(), self.predicted[m].mean(), self.succeeded[m].mean()) for m in members]
        ).T


def plot(results: Mapping[str, Reliability], path: Path) -> None:
    columns = min(3, len(results))
    rows = math.ceil(len(results) / columns)
    figure = Figure(figsize=(3.8 * columns, 3.9 * rows), layout="constrained")
    for number, (verb, result) in enumerate(results.items(), start=1):
        axes = figure.add_subplot(rows, columns, number, aspect="equal", xlim=(0, 1), ylim=(0, 1))
        counts, predicted, observed = result.bins()
        axes.bar(
            (predicted * _BINS).astype(int) / _BINS + 0.05,
            counts / counts.sum(),
            0.09,
            color="0.85",
            label="share of states",
        )
        axes.plot((0, 1), (0, 1), "--", color="0.5")
        axes.plot(predicted, observed, "o-", label="success rate", clip_on=False)
        axes.set(xlabel="predicted probability", ylabel="observed")
        axes.set_title(
            f"{verb}: AUROC {result.auroc:.2f}, error {result.calibration_error:.3f}", fontsize=11
        )
        axes.legend(loc="upper left", frameon=False)
    figure.savefig(path, dpi=100)
