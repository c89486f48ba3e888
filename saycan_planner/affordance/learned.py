"""The affordances of the physics kitchen: value functions for the arm, distance for the base."""

from collections.abc import Sequence
from pathlib import Path

import torch

from saycan_planner.affordance.critic import ValueFunction
from saycan_planner.control.arm_skill import ArmSkill
from saycan_planner.control.controllers import controllers
from saycan_planner.control.motion import SkillError
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill
from saycan_planner.worlds.kitchen.library import SkillLibrary


class LearnedAffordances:
    def __init__(self, library: SkillLibrary, weights: Path | None = None) -> None:
        self._library, self._controllers = library, controllers()
        self._values = {
            verb: ValueFunction(verb, weights)
            for verb in library.verbs
            if isinstance(self._controllers[verb], ArmSkill)
        }

    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        return [self._probability(scene, skill) for skill in skills]

    def _probability(self, scene: Scene, skill: Skill) -> float:
        if skill.verb not in self._library.verbs or self._library.unmet(skill, scene):
            return 0.0
        controller = self._controllers[skill.verb]
        try:
            if not isinstance(controller, ArmSkill):
                return controller.chance(scene, skill.argument)
            observation = controller.first_attempt(scene, skill.argument).observation()
        except SkillError:  # the skill would refuse to start
            return 0.0
        return float(self._values[skill.verb].probabilities(torch.from_numpy(observation)))
