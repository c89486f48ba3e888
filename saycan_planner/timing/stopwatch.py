"""Timing alternatives in turns, so that they meet the same load."""

import time
from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import Any, NamedTuple, TypeVar

from saycan_planner.progress import progress

Task = TypeVar("Task")


class Section(NamedTuple):
    title: str
    header: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Laps(NamedTuple):
    seconds: list[float]
    results: list[Any]

    @property
    def median(self) -> float:
        return median(self.seconds)

    def cells(self) -> tuple[str, str]:
        return f"{self.median:.3f}", f"{min(self.seconds):.3f}–{max(self.seconds):.3f}"


def race(
    runners: Mapping[str, Callable[[Task], Any]], tasks: Sequence[Task], title: str
) -> dict[str, Laps]:
    """The first of several tasks only warms them up."""
    laps = {name: Laps([], []) for name in runners}
    turns = [(number, name) for number in range(len(tasks)) for name in runners]
    for number, name in progress(turns, len(turns), title):
        began = time.perf_counter()
        result = runners[name](tasks[number])
        if number or len(tasks) == 1:
            laps[name].seconds.append(time.perf_counter() - began)
            laps[name].results.append(result)
    return laps
