"""Trying the whole of an arm skill, from the stowed pose, in a real kitchen file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from saycan_planner.control.arm_skills import arm_verbs
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import RobotStart, Start
from saycan_planner.training.environment import succeeded
from saycan_planner.training.rollouts import scene_seed

_MOST_OBJECTS = 7  # on the surface


@dataclass(frozen=True)
class Trials:
    library: SkillLibrary
    spec: KitchenSpec
    weights: Path
    verb: str
    seed: int

    def object_for(self, trial: int) -> str:
        return list(self.spec.objects)[trial % len(self.spec.objects)]

    def run(self, trials: range) -> list[bool]:
        kitchen = Kitchen(self.spec, visible=False)
        executor = SkillExecutor(self.library, kitchen, self.weights)
        skill = arm_verbs(self.library)[self.verb]
        results = []
        for trial in trials:
            name, seed = self.object_for(trial), scene_seed(f"{self.verb} trial", self.seed, trial)
            kitchen.reset(self._start(name, not skill.closes, np.random.default_rng(seed)), seed)
            before = kitchen.truth()
            result = executor.execute(self.library.skill(self.verb, name))
            results.append(
                result.succeeded
                and succeeded(skill, skill.goal(before, name), before, kitchen.truth())
            )
        kitchen.close()
        return results

    def _start(self, name: str, holding: bool, random: np.random.Generator) -> Start:
        places = [
            place for place, piece in self.spec.places.items() if holding or piece.kind != "bin"
        ]
        place = places[random.integers(len(places))]
        count = random.integers(min(_MOST_OBJECTS, max(1, len(self.spec.slots(place)) - 1)))
        others = random.permutation([other for other in self.spec.objects if other != name])[:count]
        names = (*others.tolist(), *([] if holding else [name]))
        return Start(
            robot=RobotStart(at=place, holding=name if holding else None), objects={place: names}
        )
