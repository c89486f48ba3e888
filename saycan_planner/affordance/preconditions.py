"""Affordances with nothing learned: 1 where a skill's hard preconditions hold, and else 0."""

from collections.abc import Sequence
from dataclasses import dataclass

from saycan_planner.planning.episode import Observation
from saycan_planner.planning.protocols import WorldModel
from saycan_planner.planning.skills import Skill


@dataclass(frozen=True)
class PreconditionAffordances:
    library: WorldModel

    def probabilities(self, scene: Observation, skills: Sequence[Skill]) -> list[float]:
        return [float(self.library.unmet(skill, scene) is None) for skill in skills]
