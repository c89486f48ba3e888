"""Choosing gamma and N on the practice tasks, each of which is left out of its own vote."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import NamedTuple

from pydantic import TypeAdapter

from saycan_planner.experience.context import Gym, LearningContext, Task
from saycan_planner.experience.demonstrations import Demonstration
from saycan_planner.experience.wkm.voting import Ballot, Base, Memory, mix
from saycan_planner.planning.episode import Candidate, feasible
from saycan_planner.planning.protocols import StepAdvisor, StepContext
from saycan_planner.planning.ranking import best
from saycan_planner.planning.skills import CANNOT, DONE, Skill
from saycan_planner.progress import progress

GAMMAS = (0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1)  # a tie goes to the first
NEIGHBOURS = (30, 10, 5, 3, 2, 1)
_Scores = list[tuple[str, list[tuple[Skill, float, float]]]]  # each step's thought, says and cans
_SCORES = TypeAdapter(_Scores)


class _Question(NamedTuple):
    candidates: list[Candidate]
    thought: str
    votes: list[str]
    answer: str  # the expert's step


@dataclass(frozen=True)
class _Recording(StepAdvisor):
    scores: _Scores = field(default_factory=list)

    def adjust(self, moment: StepContext, candidates: Sequence[Candidate]) -> None:
        rated = [(one.skill, one.say, one.can) for one in feasible(candidates)]
        self.scores.append((moment.thought, rated))


def calibrate(
    context: LearningContext,
    gym: Gym,
    shown: Sequence[Demonstration],
    rejected: Mapping[str, str],
    memories: list[Memory],
) -> Base:
    """The pair by which most runs keep to the expert's steps, under right and rejected plans."""
    tasks = {task.name: task for task in gym.tasks}
    runs = []
    for one in progress(shown, len(shown), "choosing gamma and N"):
        for plan in filter(None, (one.trial.plan, rejected[one.trial.task])):
            job = f"wkm scores {one.trial.task} {plan}"
            if task := tasks.get(one.trial.task):
                context.store.once(job, partial(_record, gym, task, plan))
            scores = _SCORES.validate_json(context.store.result(job) or "[]")
            runs.append(list(_questions(context, one, scores, memories)))

    def is_right(question: _Question, gamma: float, count: int) -> bool:
        candidates, thought, votes, answer = question
        return best(mix(candidates, thought, votes[:count], gamma, context.library)).text == answer

    gamma, neighbours = max(
        product(GAMMAS, NEIGHBOURS),
        key=lambda pair: sum(all(is_right(one, *pair) for one in run) for run in runs),
    )
    return Base(memories=memories, gamma=gamma, neighbours=neighbours)


def _record(gym: Gym, task: Task, plan: str) -> str:
    gym.attempt(task, plan, recording := _Recording())
    return _SCORES.dump_json(recording.scores).decode()


def _questions(
    context: LearningContext, shown: Demonstration, scores: _Scores, memories: Sequence[Memory]
) -> Iterator[_Question]:
    """Up to the first step at which the agent left the expert's path."""
    own = [one for one in memories if one.task == shown.trial.task]
    ballot = Ballot([one for one in memories if one.task != shown.trial.task], context.embedder)
    for (thought, rated), memory, act in zip(scores, own, shown.trial.acts, strict=False):
        candidates = [Candidate(skill, say, can, say + can) for skill, say, can in rated]
        if best(candidates) in (DONE, CANNOT) or not act.succeeded:
            return
        if votes := ballot.nearest(memory.summary, memory.previous):
            yield _Question(candidates, thought, votes, act.text)
        if best(candidates).text != act.text:
            return
