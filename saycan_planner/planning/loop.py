"""The SayCan loop (Ahn et al., arXiv 2204.01691): run the best of say + can until "done" wins."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from saycan_planner.planning.episode import (
    Candidate,
    Decision,
    Ended,
    Episode,
    Outcome,
    Step,
    check_instruction,
)
from saycan_planner.planning.errors import InputError, OutageError, UnavailableError
from saycan_planner.planning.failures import describe, open_failures
from saycan_planner.planning.protocols import Adviser, Affordances, Method, Robot, Scorer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Failure, Skill, SkillLibrary

MAX_STEPS = 25  # for each part of a plan
RECOVERY_STEPS, MAX_RECOVERIES = 4, 15  # each failure allows some more steps
MAX_ATTEMPTS = 5  # failures of one verb that have not been made good
ENDING_AFFORDANCE = 0.1  # the paper's value for "done", low so that useful skills go first

Ending = tuple[Ended, str]


@dataclass(frozen=True)
class Planner:
    library: SkillLibrary
    scorer: Scorer
    affordances: Affordances | None  # None leaves the choice to the language score alone
    robot: Robot
    method: Method
    max_steps: int = MAX_STEPS
    adviser: Adviser | None = None

    def run(
        self,
        episode: Episode,
        on_decision: Callable[[Decision], None] = lambda _: None,
        on_step: Callable[[Step], None] = lambda _: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> Outcome:
        """Follow one instruction. Bad input and lost parts are outcomes; only an outage raises."""
        try:
            check_instruction(episode.instruction)
        except InputError as error:
            return Outcome(episode.id, episode.instruction, (), Ended.REJECTED, str(error))
        steps: list[Step] = []
        try:
            ending = self._follow(episode, steps, on_decision, on_step, cancelled)
        except OutageError:
            raise
        except (InputError, UnavailableError) as error:
            ending = Ended.FAILED, str(error)
        texts = tuple(step.skill.text for step in steps)
        return Outcome(episode.id, episode.instruction, texts, *ending)

    def _follow(
        self,
        episode: Episode,
        steps: list[Step],
        on_decision: Callable[[Decision], None],
        on_step: Callable[[Step], None],
        cancelled: Callable[[], bool],
    ) -> Ending:
        prompt, earlier = "", 0  # the steps of the parts that are done
        while not cancelled():
            scene = self.robot.scene()
            if steps:
                passage = self.method.sequel(steps)
            else:
                hints = self.adviser.advise(episode.instruction, scene) if self.adviser else ()
                used = tuple(f"{hint.source}: {hint.text}" for hint in hints)
                self.method.heed([hint.text for hint in hints])
                passage = self.method.opening(episode.instruction, scene)
            prompt += passage.text
            candidates = self._weigh(prompt, scene, passage.forbidden)
            while _best(candidates) == DONE and (rest := self.method.next_part(steps, scene)):
                passage, prompt, earlier = rest, rest.text, len(steps)
                candidates = self._weigh(prompt, scene, passage.forbidden)
            choice = _best(candidates)
            on_decision(
                Decision(
                    episode.id, len(steps), prompt, candidates, choice, passage.explanation, used
                )
            )
            if cancelled():
                break
            if choice in (DONE, CANNOT):
                return _chosen_ending(choice, open_failures(steps, self.library), passage.refusal)
            recoveries = min(MAX_RECOVERIES, sum(not step.result.succeeded for step in steps))
            if len(steps) - earlier >= self.max_steps + RECOVERY_STEPS * recoveries:
                return Ended.STEP_LIMIT, f"not finished after {len(steps)} steps"
            result = self.robot.execute(choice, cancelled)
            steps.append(Step(choice, result, scene))  # it ran, even if the scene is lost next
            if result.failure is Failure.UNAVAILABLE:
                on_step(steps[-1])
                return Ended.FAILED, describe(steps[-1])
            steps[-1] = Step(choice, result, self.robot.scene())
            on_step(steps[-1])
            if result.failure is Failure.CANCELLED:
                break
            failures = open_failures(steps, self.library)
            if sum(step.skill.verb == choice.verb for step in failures) >= MAX_ATTEMPTS:
                return Ended.FAILED, f"{describe(steps[-1])} ({MAX_ATTEMPTS} attempts)"
        return Ended.CANCELLED, "the instruction was cancelled"

    def _weigh(
        self, prompt: str, scene: Scene, forbidden: Sequence[Skill]
    ) -> tuple[Candidate, ...]:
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


def _best(candidates: Sequence[Candidate]) -> Skill:
    return max(candidates, key=lambda candidate: candidate.total).skill


def _chosen_ending(choice: Skill, failures: Sequence[Step], refusal: str) -> Ending:
    """An open failure, or the method's own refusal, outranks the word that the work is done."""
    if failures:
        return Ended.FAILED, "; ".join({step.skill: describe(step) for step in failures}.values())
    if choice == CANNOT or refusal:
        return Ended.CANNOT, refusal or "no skill that is possible here helps with the instruction"
    return Ended.DONE, ""
