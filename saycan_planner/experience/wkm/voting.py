"""The knowledge base: states like this one vote for the next action."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import BaseModel

from saycan_planner.experience.mind import Likeness
from saycan_planner.experience.records import action
from saycan_planner.planning.episode import Candidate
from saycan_planner.planning.skills import CANNOT, DONE, SkillLibrary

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
    candidates: Sequence[Candidate], votes: Sequence[str], gamma: float, library: SkillLibrary
) -> tuple[Candidate, ...]:
    """log(gamma p_agent + (1 - gamma) p_know) + can. Skills that share an action share its vote."""
    feasible = [one for one in candidates if one.total > -math.inf]
    peak = max(one.say for one in feasible)
    odds = {one.skill: max(_LEAST, math.exp(one.say - peak)) for one in feasible}
    shares: dict[str, float] = {}
    for skill, value in odds.items():
        shares[action(skill, library)] = shares.get(action(skill, library), 0.0) + value
    whole, counts = sum(odds.values()), Counter(votes)

    def mixed(one: Candidate) -> Candidate:
        if one.skill not in odds:
            return one
        name, own = action(one.skill, library), odds[one.skill]
        count = 0 if one.skill in (DONE, CANNOT) else counts[name]
        vote = count / len(votes) * own / shares[name]
        return replace(
            one, vote=vote, total=math.log(gamma * own / whole + (1 - gamma) * vote) + one.can
        )

    return tuple(map(mixed, candidates))
