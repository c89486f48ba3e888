"""WKM at run time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from saycan_planner.experience.context import LearningContext
from saycan_planner.experience.fine_tuning import NOTE
from saycan_planner.experience.records import Entry, action
from saycan_planner.experience.wkm.knowledge import (
    KNOWLEDGE,
    LONGEST_KNOWLEDGE,
    LONGEST_SUMMARY,
    NAME,
    START,
    state_prompt,
    task_prompt,
)
from saycan_planner.experience.wkm.voting import BASE, Ballot, Base, mix
from saycan_planner.planning.episode import Candidate
from saycan_planner.planning.protocols import StepAdvisor, StepContext, Tally
from saycan_planner.planning.ranking import best
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.skills import CANNOT, DONE
from saycan_planner.planning.text import any_of


def recall(context: LearningContext, instruction: str, scene: Scene) -> list[Entry]:
    """The knowledge model writes it afresh, under the number of the likest job's entry."""
    if not (entry := context.practised(NAME, instruction)) or entry.is_users:
        return [entry] if entry else []
    prompt = task_prompt(instruction, context.job(instruction))
    text = context.adapter(KNOWLEDGE).write(prompt, "\n", LONGEST_KNOWLEDGE).strip()
    return [entry._replace(text=text)] if text else []


def recall_nothing(context: LearningContext, instruction: str, scene: Scene) -> list[Entry]:
    """For the plain agent, which is called on as the other is."""
    entry = context.practised(NAME, instruction)
    return [entry if entry.is_users else entry._replace(text=NOTE)] if entry else []


@dataclass(frozen=True)
class _Summarising(StepAdvisor):
    context: LearningContext
    instruction: str
    start: Scene

    def _actions(self, moment: StepContext) -> list[str]:
        return [action(s.skill, self.context.library) for s in moment.steps if s.result.succeeded]

    def _summary(self, moment: StepContext) -> str:
        context, first = self.context, moment.steps[0] if moment.steps else moment
        prompt = state_prompt(context.job(self.instruction), first.thought, self._actions(moment))
        return context.adapter(KNOWLEDGE).write(prompt, "\n", LONGEST_SUMMARY).strip()


class Remarking(_Summarising):
    """The ablation in which the scorer reads the summary, and no vote is taken."""

    def remark(self, moment: StepContext) -> str:
        return self._summary(moment).removesuffix(".")


class Voting(_Summarising):
    def adjust(self, moment: StepContext, candidates: Sequence[Candidate]) -> Tally | None:
        if not self._may_vote(moment, candidates):
            return None
        context, previous = self.context, [START, *self._actions(moment)][-1]
        base = Base.model_validate_json(context.store.result(BASE) or "")
        if all(one.previous != previous for one in base.memories):
            return None
        summary = self._summary(moment)
        votes = Ballot(base.memories, context.embedder).nearest(summary, previous)[
            : base.neighbours
        ]
        return Tally(mix(candidates, moment.thought, votes, base.gamma, context.library), summary)

    def _may_vote(self, moment: StepContext, candidates: Sequence[Candidate]) -> bool:
        """No memory is of a mishap, or knows what else this user has asked for."""
        places = any_of(place.name for place in self.start.places if place.name != USER)
        return not (
            best(candidates) in (DONE, CANNOT)
            or re.search(places, self.instruction, re.IGNORECASE)
            or any(not step.result.succeeded for step in moment.steps)
        )
