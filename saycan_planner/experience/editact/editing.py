"""EditAct at run time: the Action Judge and State Revision. They see only the history."""

from collections.abc import Sequence

from saycan_planner.agents.grounded.restatement import parse
from saycan_planner.experience.context import LearningContext
from saycan_planner.experience.editact import history
from saycan_planner.experience.editact.history import EDITOR, LABELS
from saycan_planner.experience.records import Act, Label, Proposal
from saycan_planner.experience.revision import LONGEST, revision_prompt, unseen_things
from saycan_planner.planning.episode import Candidate, feasible
from saycan_planner.planning.protocols import Review, StepAdvisor, StepContext
from saycan_planner.planning.ranking import best
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.text import as_utterance
from saycan_planner.worlds.kitchen.state import state_of

_RESAMPLES = 3


class Editing(StepAdvisor):
    def __init__(self, context: LearningContext, instruction: str, start: Scene) -> None:
        self._context, self._instruction, self._start = context, instruction, start
        self._model, self._preamble = context.adapter(EDITOR), ""

    def review(self, moment: StepContext, candidates: Sequence[Candidate]) -> Review:
        label = self.judge(moment, best(candidates).text)
        return self._mend(moment, candidates) if label == "noisy" else Review(label)

    def judge(self, moment: StepContext, step: str) -> Label:
        prompt = history.judge_prompt(*self._history(moment), Proposal(moment.thought, step))
        scores = self._model.score(prompt, [f" {label}" for label in LABELS])
        return LABELS[scores.index(max(scores))]

    def _mend(self, moment: StepContext, candidates: Sequence[Candidate]) -> Review:
        proposal = Proposal(moment.thought, best(candidates).text)
        prompt = history.revise_prompt(*self._history(moment), proposal)
        return Review("noisy", plan=self._model.write(prompt, "\n", LONGEST).strip())

    def _history(self, moment: StepContext) -> tuple[str, list[Act]]:
        """A step that was edited is there as it ran, with no trace of the original."""
        context, start = self._context, self._start
        if not self._preamble:
            unseen = unseen_things(
                parse(moment.plan, state_of(start), context.library.domain), start
            )
            job = context.job(self._instruction)
            opening = history.opening(start.places, job, self._instruction, moment.plan, unseen)
            expected = self._model.write(opening, "\n", LONGEST).strip()
            self._preamble = f"{opening} {expected}"
        befores = [start, *(step.scene for step in moment.steps)]
        return self._preamble, list(map(Act.of, befores, moment.steps))


class Resampling(Editing):
    """An ablation: the agent's next likeliest steps are drawn, until the judge passes one."""

    def _mend(self, moment: StepContext, candidates: Sequence[Candidate]) -> Review:
        ranked = sorted(feasible(candidates), key=lambda c: -c.total)
        others = (one.skill for one in ranked[1 : 1 + _RESAMPLES])
        passed = (skill for skill in others if self.judge(moment, skill.text) != "noisy")
        return Review("noisy", choice=next(passed, None))


class Hinting(Editing):
    """An ablation: the agent is told that its plan is wrong, and tries again."""

    def _mend(self, moment: StepContext, candidates: Sequence[Candidate]) -> Review:
        hint = f'"{as_utterance(self._instruction)}" did not mean: {moment.plan}'
        prompt = revision_prompt(self._start.places, [hint], self._instruction, moment.plan, ())
        return Review("noisy", plan=self._context.reviser.write(prompt, "\n", LONGEST).strip())
