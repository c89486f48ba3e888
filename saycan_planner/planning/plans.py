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


@dataclass(frozen=True)
class Refusal:
    subject: str
    cause: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.cause}" if self.subject else self.cause


Part = Move | Use | Refusal


def remaining(parts: Sequence[Part], finished: Sequence[Part]) -> list[Part]:
    """Nothing, if the parts would have had some object go elsewhere than it has gone."""
    left = list(parts)
    for part in finished:
        if part in left:
            left.remove(part)
        elif isinstance(part, Move):
            return []
    return left
