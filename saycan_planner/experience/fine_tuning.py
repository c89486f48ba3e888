"""Learning in weights: the reviser is tuned further on plans that succeeded here.

On the robot's own successes, this is the plain fine-tuning that the other methods are measured
against. Simulated Trial and Error adds imagined requests, and RFT takes edited episodes instead.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from saycan_planner.experience import ste
from saycan_planner.experience.adapters import amendment, put_first, revising, tune
from saycan_planner.experience.mind import Gym, Mind
from saycan_planner.experience.records import Trial
from saycan_planner.experience.verdicts import best, by_request
from saycan_planner.language.engine import Engine
from saycan_planner.planning.revision import revision_prompt

UPDATES = 60
NOTE = "The reviser is tuned on what succeeded here."  # which it reads, in tuning and after


class Success(NamedTuple):
    instruction: str
    draft: str  # the reader's plan
    plan: str


@dataclass(frozen=True)
class FineTuning:
    name: str  # of the method, and of its folder in the store
    gather: Callable[[Mind, Engine, Gym, int], Iterable[Success]]

    def learn(self, mind: Mind, writer: Engine, gym: Gym, seed: int) -> None:
        store = mind.store
        if store.text(self.name, self.name) == "":
            print(f"{self.name} is skipped, since you deleted its entry", file=sys.stderr)
            return
        places = gym.scene(gym.tasks[0]).places
        lessons = [
            amendment(revision_prompt(places, [NOTE], instruction, draft, ()), draft, plan)
            for instruction, draft, plan in self.gather(mind, writer, gym, seed)
        ]
        if lessons:
            tune(mind, self.name, revising(mind, lessons, UPDATES, seed), seed)
            put_first(store, self.name, self.name)
        store.restate(self.name, {self.name: NOTE} if lessons else {})


def own_successes(mind: Mind, writer: Engine, gym: Gym, seed: int) -> Iterator[Success]:
    return _successes(trial for trial in mind.store.trials() if trial.source != "imagined")


def imagined_too(mind: Mind, writer: Engine, gym: Gym, seed: int) -> Iterator[Success]:
    ste.explore(mind, writer, gym, seed)
    return _successes(mind.store.trials())


def _successes(trials: Iterable[Trial]) -> Iterator[Success]:
    for some in by_request(trials).values():
        if right := best(some):
            yield Success(right.instruction, some[0].plan, right.plan)
