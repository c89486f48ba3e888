"""Affordances with nothing learned: 1 where a skill's hard preconditions hold, and else 0."""

from collections.abc import Sequence
from dataclasses import dataclass

from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillLibrary


@dataclass(frozen=True)
class PreconditionAffordances:
    library: SkillLibrary

    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        return [float(self.library.unmet(skill, scene) is None) for skill in skills]
