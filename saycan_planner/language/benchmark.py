"""Timing scorers side by side on the steps of one episode."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from saycan_planner.planning.protocols import Scorer


@dataclass
class Timing:
    seconds: list[float] = field(default_factory=list)  # for each prompt after the first
    scores: list[float] = field(default_factory=list)  # of every continuation after each of them


def time_scorers(
    scorers: Mapping[str, Scorer], prompts: Sequence[str], continuations: Sequence[str]
) -> dict[str, Timing]:
    """The scorers take turns, so that they meet the same load. The first prompt warms them up."""
    timings = {name: Timing() for name in scorers}
    for scorer in scorers.values():
        scorer.score(prompts[0], continuations)
    for prompt in prompts[1:]:
        for name, scorer in scorers.items():
            began = time.perf_counter()
            timings[name].scores += scorer.score(prompt, continuations)
            timings[name].seconds.append(time.perf_counter() - began)
    return timings
