"""The choice of each of an episode's steps, with the three points at which experience has a say."""

from collections.abc import Sequence
from dataclasses import replace

from saycan_planner.planning.episode import Decision, Episode, Observation, Step
from saycan_planner.planning.protocols import (
    Advisor,
    PromptUpdate,
    Review,
    StepAdvisor,
    StepContext,
    Tally,
)
from saycan_planner.planning.ranking import SkillRanker, best
from saycan_planner.planning.skills import DONE

MAX_EDITS = 4  # of an episode's plan, so that two plans can't take turns for ever


class Deliberation:
    def __init__(self, episode: Episode, ranker: SkillRanker, advisor: Advisor | None) -> None:
        self._episode, self._ranker, self._advisor = episode, ranker, advisor
        self._method = ranker.method
        self._step_advisors: Sequence[StepAdvisor] = ()
        self._used: tuple[str, ...] = ()
        self._prompt, self.update, self._edits = "", PromptUpdate(""), 0
        self.part_began = 0  # at this step
        self._parts_done = 0

    def decide(self, steps: Sequence[Step], scene: Observation) -> Decision:
        self.update = self._method.sequel(steps) if steps else self._open(scene)
        self._prompt += self.update.text
        if self.update.parts_done > self._parts_done:
            self._parts_done, self.part_began = self.update.parts_done, len(steps)
        decision = self._reviewed(self._propose(steps, scene), steps, scene)
        if decision.is_unplanned and self._restart(self._method.overruled(decision.choice, scene)):
            return replace(
                decision,
                explanation=self.update.explanation,
                thought=self.update.thought,
                original_thought=decision.original_thought or decision.thought,
                original_choice=decision.original_choice or decision.unaided.text,
            )
        return decision

    def _open(self, scene: Observation) -> PromptUpdate:
        instruction, advisor = self._episode.instruction, self._advisor
        hints = advisor.advise(instruction, scene) if advisor else ()
        self._step_advisors = advisor.step_advisors(instruction, scene) if advisor else ()
        self._used = tuple(f"{hint.source}: {hint.text}" for hint in hints)
        self._method.heed([hint.text for hint in hints])
        return self._method.opening(instruction, scene)

    def _restart(self, update: PromptUpdate | None) -> bool:
        if update:
            self.update, self._prompt = update, update.text
        return bool(update)

    def _moment(self, steps: Sequence[Step], scene: Observation) -> StepContext:
        update = self.update
        return StepContext(tuple(steps), scene, update.restatement, update.thought)

    def _propose(self, steps: Sequence[Step], scene: Observation) -> Decision:
        while True:
            moment = self._moment(steps, scene)
            prompt = _remarked(self._prompt, [one.remark(moment) for one in self._step_advisors])
            tally = Tally(self._ranker.rank(prompt, scene, self.update), "")
            is_done = best(tally.candidates) == DONE
            if not (is_done and self._restart(self._method.next_part(steps, scene))):
                break
            self.part_began = len(steps)
        for one in self._step_advisors:
            tally = one.adjust(moment, tally.candidates) or tally
        return Decision(
            self._episode.id,
            len(steps),
            prompt,
            tally.candidates,
            best(tally.candidates),
            self.update.explanation,
            self._used,
            moment.thought,
            tally.summary,
        )

    def _reviewed(self, proposal: Decision, steps: Sequence[Step], scene: Observation) -> Decision:
        moment = self._moment(steps, scene)
        reviews = (one.review(moment, proposal.candidates) for one in self._step_advisors)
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
    """Among the facts of its last line, so that the next step still begins a line."""
    facts = prompt.removesuffix("\n")
    return "; ".join([facts, *filter(None, remarks)]) + prompt[len(facts) :]
