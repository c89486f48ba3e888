"""Every skill's say and can."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from saycan_planner.planning.episode import Candidate, Observation
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.protocols import (
    Affordances,
    Method,
    PromptUpdate,
    Route,
    Scorer,
    WorldModel,
)
from saycan_planner.planning.skills import CANNOT, DONE, Skill

ENDING_AFFORDANCE = 0.1  # the paper's value for "done", low so that useful skills go first
# The say of giving up, and of a skill that is on no route. Only an advisor can choose the latter.
_GIVING_UP, _ASTRAY = 1e-6, 1e-12
_LEAST_AHEAD = 0.01  # a foreseen scene is a guess, so it rules nothing out
_DETOURS = 3  # that are sought when the value functions rule every route out


@dataclass(frozen=True)
class SkillRanker:
    library: WorldModel
    scorer: Scorer | None
    affordances: Affordances | None
    method: Method

    def rank(self, prompt: str, scene: Observation, update: PromptUpdate) -> tuple[Candidate, ...]:
        skills = self.library.skills(scene)
        chances = dict(zip(skills, self._rate(scene, skills), strict=True))
        chances |= dict.fromkeys((DONE, CANNOT), ENDING_AFFORDANCE if self.affordances else 1.0)
        chances |= dict.fromkeys(update.forbidden, 0.0)
        if update.routes:
            says = self._follow(update.routes, scene, chances)
        else:
            says = self._score(prompt, chances)
        return tuple(_candidate(skill, says, chance) for skill, chance in chances.items())

    def _rate(self, scene: Observation, skills: Sequence[Skill]) -> list[float]:
        if self.affordances and skills:
            return self.affordances.probabilities(scene, skills)
        return [1.0] * len(skills)

    def _score(self, prompt: str, chances: dict[Skill, float]) -> dict[Skill, float]:
        feasible = [skill for skill, chance in chances.items() if chance > 0]
        assert self.scorer
        texts = wordings(self.method, list(chances))
        scores = self.scorer.score(prompt, [texts[skill] for skill in feasible])
        if any(math.isnan(score) for score in scores):
            raise UnavailableError("the language model gave scores that are not numbers")
        return dict(zip(feasible, scores, strict=True))

    def _follow(
        self,
        find: Callable[[Collection[Skill]], Sequence[Route]],
        scene: Observation,
        chances: dict[Skill, float],
    ) -> dict[Skill, float]:
        """Each skill's say, by its best route. Its chance becomes that of the whole route."""
        avoided: set[Skill] = set()
        for _ in range(1 + _DETOURS):
            routes = find(avoided)
            unlisted = list(dict.fromkeys(one.skill for one in routes if one.skill not in chances))
            chances |= zip(unlisted, self._rate(scene, unlisted), strict=True)
            if not routes or any(chances[one.skill] for one in routes):
                break
            avoided |= {one.skill for one in routes}
        rated = [(one, chances[one.skill] * one.prior * self._hardest(one)) for one in routes]
        rated.sort(key=lambda pair: pair[0].probability * pair[1])
        chosen = {one.skill: (one.probability, chance) for one, chance in rated}
        says = dict.fromkeys(chances, _ASTRAY) | {CANNOT: _GIVING_UP}
        whole = sum(probability for probability, _ in chosen.values())
        for skill, (probability, chance) in chosen.items():
            says[skill], chances[skill] = probability / whole, chance
        return {skill: math.log(max(say, _ASTRAY)) for skill, say in says.items()}

    def _hardest(self, route: Route) -> float:
        values = [
            value
            for scene, steps in groupby(route.ahead, key=lambda step: step[0])
            for value in self._rate(scene, [skill for _, skill in steps])
        ]
        return max(_LEAST_AHEAD, min(values, default=1.0))


def _candidate(skill: Skill, says: dict[Skill, float], chance: float) -> Candidate:
    if chance <= 0:
        return Candidate(skill, math.nan, -math.inf, -math.inf)
    return Candidate(skill, says[skill], math.log(chance), says[skill] + math.log(chance))


def wordings(method: Method, skills: Sequence[Skill]) -> dict[Skill, str]:
    """What is scored for each. Only a text that begins another's keeps its terminator.

    Elsewhere it would add a node to the trie, and punish "the coke" for not being "the coke can".
    """
    ordered = sorted(skill.text for skill in skills)
    prefixes = {text for text, following in pairwise(ordered) if following.startswith(text)}
    texts = {skill: method.continuation(skill) for skill in skills}
    for skill, text in texts.items():
        before, found, _ = text.rpartition(skill.text)
        # Punctuation may share a token with the terminator.
        if found and found not in prefixes and found[-1].isalnum():
            texts[skill] = before + found
    return texts


def best(candidates: Sequence[Candidate]) -> Skill:
    return max(candidates, key=lambda candidate: candidate.total).skill
