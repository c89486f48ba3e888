"""What the planning loop is given. A scorer, affordances or a robot may raise UnavailableError."""

from collections.abc import Callable, Sequence
from typing import Protocol

from saycan_planner.planning.episode import Step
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


class Method(Protocol):
    """What the language model reads. The loop only appends, so a scorer's cache stays valid."""

    def opening(self, instruction: str, scene: Scene) -> str:
        """The prompt for the first step."""

    def continuation(self, skill: Skill) -> str:
        """The text to score for a skill. It needs a terminator, or a prefix always wins."""

    def sequel(self, steps: Sequence[Step]) -> str:
        """What to add to the prompt, now that the last of these steps has run."""
