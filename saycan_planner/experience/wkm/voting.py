"""The knowledge base: states like this one vote for the next action."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import BaseModel

from saycan_planner.experience.context import Likeness
from saycan_planner.experience.records import action
from saycan_planner.planning.episode import Candidate, feasible
from saycan_planner.planning.skills import CANNOT, DONE
from saycan_planner.planning.text import any_of
from saycan_planner.worlds.kitchen.library import SkillLibrary

BASE = "wkm base"  # the job whose result it is
_LEAST = 1e-300  # of a probability, so that a feasible skill stays so


class Memory(NamedTuple):
    task: str
    summary: str
    previous: str
    following: str


class Base(BaseModel):
    memories: list[Memory]
    gamma: float = 1.0  # the agent's share
    neighbours: int = 1


@dataclass(frozen=True)
class Ballot:
    memories: Sequence[Memory]
    embedder: Likeness

    def nearest(self, summary: str, previous: str) -> list[str]:
        """The next action of each memory with this previous one, the likest first."""
        voters = [one for one in self.memories if one.previous == previous]
        cosines = self.embedder.cosines(summary, [one.summary for one in voters])
        ranked = sorted(zip(cosines, voters, strict=True), key=lambda pair: -pair[0])
        return [one.following for _, one in ranked]


def mix(
    candidates: Sequence[Candidate],
    thought: str,
    votes: Sequence[str],
    gamma: float,
    library: SkillLibrary,
) -> tuple[Candidate, ...]:
    """log(gamma p_agent + (1 - gamma) p_know) + can. X is an object that the thought names."""
    rated = feasible(candidates)
    peak = max(one.say for one in rated)
    odds = {one.skill: max(_LEAST, math.exp(one.say - peak)) for one in rated}
    named = re.findall(any_of({one.skill.argument for one in candidates} - {""}), thought)
    actions = {
        skill: action(skill, library)
        for skill in odds
        if skill not in (DONE, CANNOT)
        if library.verbs[skill.verb].argument != "object" or skill.argument in named
    }
    shares = defaultdict[str, float](float)
    for skill, name in actions.items():
        shares[name] += odds[skill]
    whole, counts = sum(odds.values()), Counter(votes)

    def mixed(one: Candidate) -> Candidate:
        if one.skill not in odds:
            return one
        name, own = actions.get(one.skill), odds[one.skill]
        vote = counts[name] / len(votes) * own / shares[name] if name else 0.0
        total = math.log(gamma * own / whole + (1 - gamma) * vote) + one.can
        return replace(one, vote=vote, total=total)

    return tuple(map(mixed, candidates))
