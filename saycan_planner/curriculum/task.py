"""What a request asks for, as clauses in order, and the explanation that says so."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from saycan_planner.planning.explanation import NOT_SEEN
from saycan_planner.planning.skills import Skill

EVERY = 0  # as a count


@dataclass(frozen=True)
class Target:
    names: tuple[str, ...]  # the best first; none if the kitchen has nothing that fits
    gist: str = ""  # what was asked for, if not by name
    count: int = 1
    origin: str = ""

    @property
    def words(self) -> str:
        amount = {EVERY: "every ", 1: ""}.get(self.count, f"{self.count} ")
        return amount + " or ".join(self.names)


@dataclass(frozen=True)
class Move:
    target: Target
    to: str


@dataclass(frozen=True)
class Use:
    """One skill, with whatever it takes to make it possible."""

    skill: Skill
    target: Target | None = None  # if its argument is an object


@dataclass(frozen=True)
class Refusal:
    subject: str
    words: str
    target: None = None


Clause = Move | Use | Refusal


def as_far_as_known(clauses: Sequence[Clause], known: Collection[str]) -> list[Clause]:
    """The clauses up to the first whose object the robot has not seen, which becomes a refusal."""
    kept: list[Clause] = []
    for clause in clauses:
        if target := clause.target:
            names = tuple(name for name in target.names if name in known)
            if not names:
                return [*kept, Refusal(target.gist or target.names[0], NOT_SEEN)]
            if isinstance(clause, Move):
                clause = replace(clause, target=replace(target, names=names))  # noqa: PLW2901
        kept.append(clause)
        if isinstance(clause, Refusal):
            break
    return kept


def explanation(clauses: Sequence[Clause]) -> str:
    """Such as "fruit: pear, 2 plum to user; close the drawer."."""
    sentences = []
    for _, group in groupby(enumerate(clauses), lambda pair: _errand(pair[1]) or pair[0]):
        first, *rest = (clause for _, clause in group)
        if isinstance(first, Refusal):
            subject, words = first.subject, first.words
        elif isinstance(first, Use):
            subject, words = first.target.gist if first.target else "", first.skill.text
        else:
            things = ", ".join(move.target.words for move in (first, *rest) if move.target)
            origin = f" from {first.target.origin}" if first.target.origin else ""
            subject, words = first.target.gist, f"{things}{origin} to {first.to}"
        sentences.append(f"{subject}: {words}" if subject else words)
    return "; ".join(sentences) + "."


def _errand(clause: Clause) -> tuple[str, str, str] | None:
    """Neighbouring moves that share this are said in one breath."""
    if isinstance(clause, Move):
        return clause.target.gist, clause.target.origin, clause.to
    return None
