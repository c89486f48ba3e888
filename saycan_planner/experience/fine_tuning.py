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
from saycan_planner.experience.context import Gym, LearningContext
from saycan_planner.experience.records import Trial
from saycan_planner.experience.revision import revision_prompt
from saycan_planner.experience.verdicts import best, by_request
from saycan_planner.language.engine import Engine

UPDATES = 60
NOTE = "The reviser is tuned on what succeeded here."  # which it reads, in tuning and after


class Success(NamedTuple):
    instruction: str
    draft: str  # the reader's plan
    plan: str


@dataclass(frozen=True)
class FineTuning:
    name: str  # of the method, and of its folder in the store
    gather: Callable[[LearningContext, Engine, Gym, int], Iterable[Success]]

    def learn(self, context: LearningContext, writer: Engine, gym: Gym, seed: int) -> None:
        store = context.store
        if store.text(self.name, self.name) == "":
            print(f"{self.name} is skipped, since you deleted its entry", file=sys.stderr)
            return
        places = gym.scene(gym.tasks[0]).places
        examples = [
            amendment(revision_prompt(places, [NOTE], instruction, draft, ()), draft, plan)
            for instruction, draft, plan in self.gather(context, writer, gym, seed)
        ]
        if examples:
            tune(context, self.name, revising(context, examples, UPDATES, seed), seed)
            put_first(store, self.name, self.name)
        store.restate(self.name, {self.name: NOTE} if examples else {})


def own_successes(
    context: LearningContext, writer: Engine, gym: Gym, seed: int
) -> Iterator[Success]:
    return _successes(trial for trial in context.store.trials() if trial.source != "imagined")


def imagined_too(
    context: LearningContext, writer: Engine, gym: Gym, seed: int
) -> Iterator[Success]:
    ste.explore(context, writer, gym, seed)
    return _successes(context.store.trials())


def _successes(trials: Iterable[Trial]) -> Iterator[Success]:
    for some in by_request(trials).values():
        if right := best(some):
            yield Success(right.instruction, some[0].plan, right.plan)
