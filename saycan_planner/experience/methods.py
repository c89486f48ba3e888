"""The methods of learning, by the name that `--learn` takes, and their advice to the planner."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from saycan_planner.experience import autoguide, manual, ste
from saycan_planner.experience.mind import Gym, Mind
from saycan_planner.experience.records import Entry
from saycan_planner.language.engine import Engine
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import Hint
from saycan_planner.planning.scene import Scene


class Learner(Protocol):
    """A module."""

    def learn(self, mind: Mind, writer: Engine, gym: Gym, seed: int) -> None:
        """From the store's episodes, and any of its own. It skips what is already learned."""

    def recall(self, mind: Mind, instruction: str, scene: Scene) -> list[Entry]:
        """What the planner should read before this request."""


LEARNERS: dict[str, Learner] = {manual.NAME: manual, ste.NAME: ste, autoguide.NAME: autoguide}
DEFAULT_LEARNERS = (manual.NAME, ste.NAME, autoguide.NAME)


def find_learners(names: str) -> list[str]:
    """From a list with commas."""
    chosen = {name.strip().lower() for name in names.split(",")} - {""}
    if unknown := chosen - LEARNERS.keys():
        raise InputError(f"unknown method {min(unknown)!r}; choose from {', '.join(LEARNERS)}")
    return [name for name in LEARNERS if name in chosen]


@dataclass(frozen=True)
class Experience:
    """An Adviser. It reads the store afresh for each request."""

    mind: Mind
    methods: Sequence[str] = tuple(LEARNERS)

    def advise(self, instruction: str, scene: Scene) -> list[Hint]:
        return [
            Hint(f"{entry.method} {entry.id}", entry.text)
            for name in self.methods
            for entry in LEARNERS[name].recall(self.mind, instruction, scene)
        ]
