"""What a method works with: the store, the models, and a kitchen to try things in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from saycan_planner.experience.records import Source, Trial
from saycan_planner.experience.store import Store
from saycan_planner.planning.protocols import Reader, Writer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary


class Likeness(Protocol):
    def cosines(self, text: str, others: Sequence[str]) -> list[float]: ...


@dataclass(frozen=True)
class Mind:
    store: Store
    library: SkillLibrary
    reader: Reader
    embedder: Likeness
    reviser: Writer


@dataclass(frozen=True)
class Task:
    name: str
    instruction: str
    start: int  # which of the gym's
    source: Source = "practice"


class Gym(Protocol):
    """All that practice sees of a kitchen: never a goal or a rule, only whether it did well."""

    tasks: Sequence[Task]

    def scene(self, task: Task) -> Scene:
        """What the robot knows as it starts."""

    def attempt(self, task: Task, plan: str = "") -> Trial:
        """By this restatement, or the reader's. The house alone judges an imagined task."""
