"""The choice of each of an episode's steps, with the three points at which experience has a say."""

from collections.abc import Sequence
from dataclasses import replace

from saycan_planner.agents.grounded.reading import restatement_in
from saycan_planner.planning.episode import Decision, Episode, Step
from saycan_planner.planning.protocols import (
    Advisor,
    PromptUpdate,
    Review,
    StepAdvisor,
    StepContext,
    Tally,
)
from saycan_planner.planning.ranking import SkillRanker, best
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import DONE

MAX_EDITS = 4  # of an episode's plan, so that two plans can't take turns for ever


class Deliberation:
    def __init__(self, episode: Episode, scales: SkillRanker, advisor: Advisor | None) -> None:
        self._episode, self._scales, self._advisor = episode, scales, advisor
        self._method = scales.method
        self._step_advisors: Sequence[StepAdvisor] = ()
        self._used: tuple[str, ...] = ()
        self._prompt, self._passage, self._edits = "", PromptUpdate(""), 0
        self.part_began = 0  # at this step

    @property
    def refusal(self) -> str:
        return self._passage.refusal

    def decide(self, steps: Sequence[Step], scene: Scene) -> Decision:
        self._passage = self._method.sequel(steps) if steps else self._open(scene)
        self._prompt += self._passage.text
        decision = self._reviewed(self._propose(steps, scene), steps, scene)
        if decision.is_unplanned and self._restart(self._method.overruled(decision.choice, scene)):
            return replace(
                decision,
                explanation=self._passage.explanation,
                thought=self._passage.thought,
                original_thought=decision.original_thought or decision.thought,
                original_choice=decision.original_choice or decision.unaided.text,
            )
        return decision

    def _open(self, scene: Scene) -> PromptUpdate:
        instruction, advisor = self._episode.instruction, self._advisor
        hints = advisor.advise(instruction, scene) if advisor else ()
        self._step_advisors = advisor.step_advisors(instruction, scene) if advisor else ()
        self._used = tuple(f"{hint.source}: {hint.text}" for hint in hints)
        self._method.heed([hint.text for hint in hints])
        return self._method.opening(instruction, scene)

    def _restart(self, passage: PromptUpdate | None) -> bool:
        if passage:
            self._passage, self._prompt = passage, passage.text
        return bool(passage)

    def _moment(self, steps: Sequence[Step], scene: Scene) -> StepContext:
        passage = self._passage
        return StepContext(
            tuple(steps), scene, restatement_in(passage.explanation), passage.thought
        )

    def _propose(self, steps: Sequence[Step], scene: Scene) -> Decision:
        while True:
            moment = self._moment(steps, scene)
            prompt = _remarked(
                self._prompt, [coach.remark(moment) for coach in self._step_advisors]
            )
            tally = Tally(self._scales.weigh(prompt, scene, self._passage.forbidden), "")
            is_done = best(tally.candidates) == DONE
            if not (is_done and self._restart(self._method.next_part(steps, scene))):
                break
            self.part_began = len(steps)
        for coach in self._step_advisors:
            tally = coach.adjust(moment, tally.candidates) or tally
        return Decision(
            self._episode.id,
            len(steps),
            prompt,
            tally.candidates,
            best(tally.candidates),
            self._passage.explanation,
            self._used,
            moment.thought,
            tally.summary,
        )

    def _reviewed(self, proposal: Decision, steps: Sequence[Step], scene: Scene) -> Decision:
        moment = self._moment(steps, scene)
        reviews = (coach.review(moment, proposal.candidates) for coach in self._step_advisors)
        review = next(filter(None, reviews), Review(""))
        may_edit = review.plan and self._edits < MAX_EDITS
        if may_edit and self._restart(self._method.rethink(review.plan, scene)):
            self._edits += 1
            edited = self._propose(steps, scene)
        elif review.choice:
            edited = replace(proposal, choice=review.choice)
        else:
            return replace(proposal, label=review.label)
        return replace(
            edited,
            label=review.label,
            original_thought=proposal.thought,
            original_choice=proposal.choice.text,
        )


def _remarked(prompt: str, remarks: Sequence[str]) -> str:
    """Among the facts of its last line: a line of their own would derail a tuned scorer."""
    facts = prompt.removesuffix("\n")
    return "; ".join([facts, *filter(None, remarks)]) + prompt[len(facts) :]
