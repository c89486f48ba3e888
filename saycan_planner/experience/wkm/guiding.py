"""WKM at run time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from saycan_planner.experience.fine_tuning import NOTE
from saycan_planner.experience.mind import Mind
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
from saycan_planner.planning.protocols import Coach, Moment, Tally
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.skills import CANNOT, DONE
from saycan_planner.planning.text import any_of
from saycan_planner.planning.weighing import best


def recall(mind: Mind, instruction: str, scene: Scene) -> list[Entry]:
    """The knowledge model writes it afresh, under the number of the likest job's entry."""
    if not (entry := mind.practised(NAME, instruction)) or entry.is_users:
        return [entry] if entry else []
    prompt = task_prompt(instruction, mind.job(instruction))
    text = mind.adapter(KNOWLEDGE).write(prompt, "\n", LONGEST_KNOWLEDGE).strip()
    return [entry._replace(text=text)] if text else []


def recall_nothing(mind: Mind, instruction: str, scene: Scene) -> list[Entry]:
    """For the plain agent, which is called on as the other is."""
    entry = mind.practised(NAME, instruction)
    return [entry if entry.is_users else entry._replace(text=NOTE)] if entry else []


@dataclass(frozen=True)
class _Summarising(Coach):
    mind: Mind
    instruction: str
    start: Scene

    def _actions(self, moment: Moment) -> list[str]:
        return [action(s.skill, self.mind.library) for s in moment.steps if s.result.succeeded]

    def _summary(self, moment: Moment) -> str:
        mind, first = self.mind, moment.steps[0] if moment.steps else moment
        prompt = state_prompt(mind.job(self.instruction), first.thought, self._actions(moment))
        return mind.adapter(KNOWLEDGE).write(prompt, "\n", LONGEST_SUMMARY).strip()


class Remarking(_Summarising):
    """The ablation in which the scorer reads the summary, and no vote is taken."""

    def remark(self, moment: Moment) -> str:
        return self._summary(moment).removesuffix(".")


class Voting(_Summarising):
    def adjust(self, moment: Moment, candidates: Sequence[Candidate]) -> Tally | None:
        if not self._may_vote(moment, candidates):
            return None
        mind, previous = self.mind, [START, *self._actions(moment)][-1]
        base = Base.model_validate_json(mind.store.result(BASE) or "")
        if all(one.previous != previous for one in base.memories):
            return None
        summary = self._summary(moment)
        votes = Ballot(base.memories, mind.embedder).nearest(summary, previous)[: base.neighbours]
        return Tally(mix(candidates, moment.thought, votes, base.gamma, mind.library), summary)

    def _may_vote(self, moment: Moment, candidates: Sequence[Candidate]) -> bool:
        """No memory is of a mishap, or knows what else this user has asked for."""
        places = any_of(place.name for place in self.start.places if place.name != USER)
        return not (
            best(candidates) in (DONE, CANNOT)
            or re.search(places, self.instruction, re.IGNORECASE)
            or any(not step.result.succeeded for step in moment.steps)
        )
