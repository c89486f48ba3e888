"""Every skill's say and can."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from saycan_planner.planning.episode import Candidate
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.protocols import Affordances, Method, Scorer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill, SkillLibrary

ENDING_AFFORDANCE = 0.1  # the paper's value for "done", low so that useful skills go first


@dataclass(frozen=True)
class SkillRanker:
    library: SkillLibrary
    scorer: Scorer
    affordances: Affordances | None
    method: Method

    def weigh(self, prompt: str, scene: Scene, forbidden: Sequence[Skill]) -> tuple[Candidate, ...]:
        chances = self._chances(scene) | dict.fromkeys(forbidden, 0.0)
        feasible = [skill for skill, chance in chances.items() if chance > 0]
        texts = wordings(self.method, list(chances))
        scores = self.scorer.score(prompt, [texts[skill] for skill in feasible])
        if any(math.isnan(score) for score in scores):
            raise UnavailableError("the language model gave scores that are not numbers")
        candidates = {skill: Candidate(skill, math.nan, -math.inf, -math.inf) for skill in chances}
        for skill, say in zip(feasible, scores, strict=True):
            can = math.log(chances[skill])
            candidates[skill] = Candidate(skill, say, can, say + can)
        return tuple(candidates.values())

    def _chances(self, scene: Scene) -> dict[Skill, float]:
        skills = self.library.skills(scene)
        if self.affordances is None:
            return dict.fromkeys((*skills, DONE, CANNOT), 1.0)
        chances = dict(zip(skills, self.affordances.probabilities(scene, skills), strict=True))
        return chances | {DONE: ENDING_AFFORDANCE, CANNOT: ENDING_AFFORDANCE}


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
