"""Trying the whole of an arm skill, from the stowed pose and the camera, in a real kitchen file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from saycan_planner.control.controllers import arm_skills
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.planning.scene import Place
from saycan_planner.resources import installed_skills
from saycan_planner.sim.body import SimulatedBody
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.placements import free_slots
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Placement, RobotStart, Start
from saycan_planner.training.judging import succeeded
from saycan_planner.training.rollouts import scene_seed

_MOST_OBJECTS = 7  # at the place
_TOPPLED = 0.2  # the share of tall objects that lie on their side


@dataclass(frozen=True)
class Trials:
    spec: KitchenSpec
    weights: Path | None
    verb: str
    seed: int

    def places(self) -> list[Place]:
        """Where the skill can be tried."""
        practice = arm_skills()[self.verb].practice
        return [
            place
            for place in self.spec.scene_places()
            if place.is_drawer == practice.endswith("drawer")
            and (practice == "above_surface" or not place.is_bin)
        ]

    def run(self, trials: range) -> list[bool]:
        kitchen, library = Kitchen(self.spec), installed_skills()
        body, skill, places = SimulatedBody(kitchen), arm_skills()[self.verb], self.places()
        executor = SkillExecutor(library, body, self.weights)
        results = []
        for trial in trials:
            seed = scene_seed(f"{self.verb} trial", self.seed, trial)
            random = np.random.default_rng(seed)
            name = list(self.spec.objects)[trial % len(self.spec.objects)]
            place = places[random.integers(len(places))]
            body.reset(self._start(name, place, skill.practice, random), seed)
            argument = name if library.verbs[self.verb].argument == "object" else place.name
            before = kitchen.truth()
            result = executor.execute(library.skill(self.verb, argument))
            results.append(result.succeeded and succeeded(skill, argument, before, kitchen.truth()))
        kitchen.close()
        return results

    def _start(self, name: str, place: Place, practice: str, random: np.random.Generator) -> Start:
        holds = practice.startswith("above")
        count = random.integers(min(_MOST_OBJECTS, len(free_slots(place))))
        others = random.permutation([other for other in self.spec.objects if other != name])[:count]
        placements = tuple(
            Placement(
                name=one, toppled=self.spec.objects[one].is_tall and random.random() < _TOPPLED
            )
            for one in (*others.tolist(), *([] if holds else [name]))
        )
        return Start(
            robot=RobotStart(at=place.name, holding=name if holds else None),
            objects={place.name: placements},
            open=(place.name,) if place.is_drawer and practice != "shut_drawer" else (),
        )
