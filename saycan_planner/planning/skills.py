"""A skill as a robot is given it, and how it went."""

import re
from dataclasses import dataclass
from enum import IntEnum

VERB_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")  # it is part of ROS names


@dataclass(frozen=True)
class Skill:
    verb: str
    argument: str  # its value; for several, a JSON object of them by name
    text: str  # what the language model scores


DONE = Skill("done", "", "done")
CANNOT = Skill("cannot", "", "cannot")


class Failure(IntEnum):
    """Why a skill failed. The values are the error codes of the ExecuteSkill action."""

    NONE = 0
    UNKNOWN_SKILL = 1
    PRECONDITION = 2
    CANCELLED = 3
    DEADLINE = 4
    UNAVAILABLE = 5  # the body did not answer, or is busy with another skill
    NO_PATH = 6
    BLOCKED = 7
    GRASP_MISSED = 8
    DROPPED = 9
    NO_FREE_SPOT = 10
    NOT_PLACED = 11
    NOT_FOUND = 12
    TARGET_MOVED = 13
    OUT_OF_REACH = 14
    DOES_NOT_FIT = 15
    DRAWER_SHUT = 16
    NO_EFFECT = 17  # the motion ended, and the scene is not as it should be

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class SkillResult:
    failure: Failure = Failure.NONE
    message: str = ""

    @property
    def succeeded(self) -> bool:
        return self.failure is Failure.NONE

    @property
    def cause(self) -> str:
        return self.message or self.failure.words
