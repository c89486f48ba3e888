"""The three things that the planning loop is given. Each may raise UnavailableError."""

from collections.abc import Callable, Sequence
from typing import Protocol

from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillResult


class Scorer(Protocol):
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        """Each continuation's summed token log-probability after the prompt."""


class Affordances(Protocol):
    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        """Each skill's probability of success from this scene; 0 rules it out."""


class Robot(Protocol):
    def scene(self) -> Scene:
        """What the robot knows now, no older than the end of its last skill."""

    def execute(self, skill: Skill, cancelled: Callable[[], bool]) -> SkillResult:
        """Carry the skill out, and stop early once `cancelled()` is true."""
