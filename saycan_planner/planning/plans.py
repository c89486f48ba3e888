"""A typed plan: what the user wants, and the subgoals or the refusal that it comes to."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from saycan_planner.planning.domain import Action
from saycan_planner.planning.state import Value

ALL, ANOTHER, WHICH = "all", "another", "which"  # amounts, beside numbers
EVERYTHING = "everything"
LOWEST, HIGHEST = "lowest", "highest"


class Filter(NamedTuple):
    property: str
    operator: str  # a comparison, LOWEST or HIGHEST
    value: str = ""


@dataclass(frozen=True)
class Referent:
    """How the user picks out an argument."""

    words: str  # a name, a kind, a description or EVERYTHING; or a choice or a number
    amount: str = ""  # WHICH where the user speaks of one, and does not say which
    origin: str = ""
    spared: tuple[str, ...] = ()
    filters: tuple[Filter, ...] = ()
    near: str = ""

    @property
    def is_all(self) -> bool:
        return self.amount == ALL or self.words == EVERYTHING

    @property
    def count(self) -> int:
        return int(self.amount) if self.amount.isdigit() else 1

    def __str__(self) -> str:
        asides = [f"from {self.origin}"] * bool(self.origin) + [f"near {self.near}"] * bool(
            self.near
        )
        asides += [f"with {' '.join(one).rstrip()}" for one in self.filters]
        asides += [f"not {words}" for words in self.spared]
        return " ".join([self.amount, self.words, *(f"({one})" for one in asides)]).lstrip()


@dataclass(frozen=True)
class Carry:
    thing: Referent
    to: str
    detail: Referent | None = None  # the place in full, where `to` alone does not tell it

    @property
    def destination(self) -> Referent:
        return replace(self.detail, words=self.to) if self.detail else Referent(self.to)


@dataclass(frozen=True)
class Apply:
    verb: str
    arguments: tuple[Referent, ...] = ()


@dataclass(frozen=True)
class Conditional:
    test: Referent  # true if something fits it
    expected: bool
    then: Carry | Apply


@dataclass(frozen=True)
class Decline:
    activity: str = ""  # that no skill does; none if the request means nothing


@dataclass(frozen=True)
class Question:
    topic: str
    subject: Referent | None = None


@dataclass(frozen=True)
class Remark:
    is_preference: bool = False


Intent = Carry | Apply | Conditional | Decline | Question | Remark


class Option(NamedTuple):
    """One way to meet a subgoal."""

    actions: tuple[Action, ...]  # any of them does it. They have the same values
    probability: float = 1.0  # the model's, that it is what the user meant


@dataclass(frozen=True)
class Subgoal:
    text: str
    options: tuple[Option, ...]  # the likeliest first
    subject: int = 0  # the argument in which they differ

    def __str__(self) -> str:
        return self.text

    def choice(self, option: Option) -> Value:
        values = option.actions[0].values
        return values[self.subject] if values else None


class Cause(StrEnum):
    NOT_SEEN = "I see none"
    NO_SKILL = "I have no skill for that"
    NO_PLACE = "I know no such place"
    IN_DOUBT = "I do not know which you mean"
    NO_HOME = "I do not know where that should go"
    NO_SENSE = "I do not understand what you want"
    NO_WAY = "my skills give me no way to do that"
    OUT_OF_RANGE = "that is outside what I can set"
    UNKNOWN = "I can't tell that"
    UNMET = "it does not hold, so I did nothing"


@dataclass
class RefusalError(Exception):
    """Why a request can't be met."""

    subject: str
    cause: Cause

    def __str__(self) -> str:
        return f"{self.subject}: {self.cause}" if self.subject else self.cause
