"""The record of one instruction: its decisions and its outcome."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import Skill, SkillResult

MAX_INSTRUCTION_LENGTH = 2000  # characters
_RIVAL, _NEGLIGIBLE = 2.0, 25.0  # how far below the best say, in log-probability

# What a robot knows at one moment, in its own world's terms. A WorldModel reads it.
Observation = Any


class Ended(StrEnum):
    DONE = "done"
    ANSWERED = "answered"
    ASKED = "asked"  # a suite may allow it; no shipped method asks
    CANNOT = "cannot"
    STEP_LIMIT = "step_limit"
    CANCELLED = "cancelled"
    FAILED = "failed"
    REJECTED = "rejected"

    @property
    def is_success(self) -> bool:
        return self in (Ended.DONE, Ended.ANSWERED)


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


def contenders(decision: Decision, least: int) -> list[Candidate]:
    """Worth showing, the best first: so many, and all that the model finds nearly as likely."""
    rated = sorted(feasible(decision.candidates), key=lambda one: -one.total)
    peak = max((one.say for one in rated), default=0.0)
    return [
        one
        for rank, one in enumerate(rated)
        if one.skill == decision.choice
        or one.say > peak - (_NEGLIGIBLE if rank < least else _RIVAL)
    ]


@dataclass(frozen=True)
class Step:
    skill: Skill
    result: SkillResult
    scene: Observation  # after it
    thought: str = ""  # before it


@dataclass(frozen=True)
class Outcome:
    episode_id: str
    instruction: str
    steps: tuple[str, ...]  # the skills that ran, without the closing "done"
    ended: Ended
    reason: str = ""


def describe(step: Step) -> str:
    return failure_text(step.skill, step.result)


def failure_text(skill: Skill, result: SkillResult) -> str:
    return f'"{skill.text}" failed: {result.cause}'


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
