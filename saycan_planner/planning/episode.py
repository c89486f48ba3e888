"""The record of one instruction: its decisions and its outcome."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillResult

MAX_INSTRUCTION_LENGTH = 2000  # characters


class Ended(StrEnum):
    DONE = "done"
    CANNOT = "cannot"
    STEP_LIMIT = "step_limit"
    CANCELLED = "cancelled"
    FAILED = "failed"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Episode:
    id: str
    instruction: str


@dataclass(frozen=True)
class Candidate:
    skill: Skill
    say: float  # log p(text | prompt); NaN where `can` ruled the skill out unscored
    can: float  # log p(success | scene); -inf rules the skill out
    total: float  # what the choice maximises: say + can, with any vote mixed into say
    vote: float = math.nan  # its share of a vote from experience; NaN where none was taken


def feasible(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Those that were not ruled out."""
    return [one for one in candidates if one.total > -math.inf]


@dataclass(frozen=True)
class Decision:
    episode_id: str
    step: int  # from 0
    prompt: str
    candidates: tuple[Candidate, ...]
    choice: Skill
    explanation: str = ""  # how the instruction was understood, if the method says
    experience: tuple[str, ...] = ()  # what an advisor added to the prompt, with its source
    thought: str = ""  # what the step is meant to achieve
    summary: str = ""  # of the state, by which a vote was taken
    label: str = ""  # a judge's, of the step that was first proposed
    original_thought: str = ""  # these two only if that step was then edited
    original_choice: str = ""

    @property
    def unaided(self) -> Skill:
        """What say and can alone would choose."""
        best = max(feasible(self.candidates), key=lambda one: one.say + one.can, default=None)
        return best.skill if best else self.choice

    @property
    def is_unplanned(self) -> bool:
        return self.choice != self.unaided


@dataclass(frozen=True)
class Step:
    skill: Skill
    result: SkillResult
    scene: Scene  # after it
    thought: str = ""  # before it


@dataclass(frozen=True)
class Outcome:
    episode_id: str
    instruction: str
    steps: tuple[str, ...]  # the skills that ran, without the closing "done"
    ended: Ended
    reason: str = ""


def check_instruction(instruction: str) -> None:
    if not instruction.strip():
        raise InputError("the instruction is empty")
    if any("\ud800" <= character <= "\udfff" for character in instruction):  # undecoded bytes
        raise InputError("the instruction is not valid UTF-8")
    if len(instruction) > MAX_INSTRUCTION_LENGTH:
        raise InputError(
            f"the instruction has {len(instruction):,} characters; "
            f"the limit is {MAX_INSTRUCTION_LENGTH:,}"
        )
