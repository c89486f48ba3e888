"""The affordances of the physics kitchen: value functions for the arm, distance for the base."""

import math
from collections.abc import Sequence
from pathlib import Path

import torch

from saycan_planner.affordance.critic import ValueFunction
from saycan_planner.control.arm_skills import arm_verbs
from saycan_planner.control.motion import SkillError
from saycan_planner.control.navigation import destination
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillLibrary
from saycan_planner.resources import data_root

_HOPELESS_DISTANCE = 100.0  # metres; a drive's affordance falls linearly to 0 there


class LearnedAffordances:
    def __init__(self, library: SkillLibrary, weights: Path | None = None) -> None:
        self._library = library
        self._arm_skills = arm_verbs(library)
        self._values = {
            verb: ValueFunction(weights or data_root(), verb) for verb in self._arm_skills
        }

    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        return [self._probability(scene, skill) for skill in skills]

    def _probability(self, scene: Scene, skill: Skill) -> float:
        if skill.verb not in self._library.verbs or self._library.unmet(skill, scene):
            return 0.0
        if skill.verb not in self._arm_skills:
            _, goal = destination(scene, self._library.verbs[skill.verb].effect, skill.argument)
            distance = math.dist((goal.x, goal.y), (scene.robot.base.x, scene.robot.base.y))
            return max(0.0, 1 - distance / _HOPELESS_DISTANCE)
        try:
            attempt = self._arm_skills[skill.verb].first_attempt(scene, skill.argument)
        except SkillError:  # the skill would refuse to start
            return 0.0
        return float(
            self._values[skill.verb].probabilities(torch.from_numpy(attempt.observation()))
        )
