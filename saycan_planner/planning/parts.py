"""The parts of a plan. The scorer is shown one at a time, since it loses its place in a list."""

from collections.abc import Sequence
from dataclasses import dataclass

from saycan_planner.planning.episode import Step
from saycan_planner.planning.skills import Skill

# Why a request can't be met.
NOT_SEEN = "I see none"
NO_SKILL = "I have no skill for that"
NO_PLACE = "I know no such place"
IN_DOUBT = "I do not know which you mean"
NO_HOME = "I do not know where that should go"
NO_SENSE = "I do not understand what you want"


@dataclass(frozen=True)
class Move:
    """Of one object."""

    names: tuple[str, ...]  # the best, and perhaps another that would do
    to: str
    origin: str = ""  # only where twins lie in different places

    def __str__(self) -> str:
        origin = f" from {self.origin}" if self.origin else ""
        return f"{' or '.join(self.names)}{origin} to {self.to}"

    def is_done_by(self, step: Step) -> bool:
        is_put = step.skill.verb in ("put_down", "put_in") and step.skill.argument in self.names
        return is_put and step.result.succeeded and step.scene.robot.at == self.to


@dataclass(frozen=True)
class Use:
    """One skill, with whatever it takes to make it possible."""

    skill: Skill

    def __str__(self) -> str:
        return self.skill.text

    def is_done_by(self, step: Step) -> bool:
        return step.skill == self.skill and step.result.succeeded


@dataclass(frozen=True)
class Refusal:
    subject: str
    cause: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.cause}" if self.subject else self.cause


Part = Move | Use | Refusal


def remaining(parts: Sequence[Part], steps: Sequence[Step]) -> list[Part]:
    """A step does one part at most, and in any order, since the plan may have had another."""
    left = list(parts)
    for step in steps:
        if done := [p for p in left if not isinstance(p, Refusal) and p.is_done_by(step)]:
            left.remove(done[0])
    return left
