"""A suite's practice tasks, as a place to learn in that gives away no goal and no rule."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic_core import to_json

from saycan_planner.agents.grounded.restatement import restatement_in
from saycan_planner.evaluation.suites.case import Case
from saycan_planner.evaluation.suites.house import broken_rule
from saycan_planner.evaluation.suites.runner import Runner
from saycan_planner.evaluation.suites.setup import Setup
from saycan_planner.evaluation.suites.worlds import World
from saycan_planner.evaluation.tutor import Tutor
from saycan_planner.experience.context import Expert, Task
from saycan_planner.experience.records import Act, Proposal, Trial
from saycan_planner.experience.revision import Revising
from saycan_planner.planning.episode import Decision, Ended
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.planning.protocols import Affordances, Reader, Robot, StepAdvisor
from saycan_planner.planning.scene import Scene
from saycan_planner.worlds.kitchen.library import SkillLibrary

# In the order in which stores have them, since a task's name is their hash.
_FIELDS = (
    *("id", "kitchen", "split", "family", "instruction", "notes", "robot", "objects", "stored"),
    *("open", "goal", "ends", "note"),
)
_Scores = dict[tuple[str, ...], list[float]]


class SuiteGym:
    def __init__(
        self, setup: Setup, cases: Sequence[Case], world: World, models: LanguageModels
    ) -> None:
        self._cases, self._world, self._rules = cases, world, setup.spec.rules
        self._library, self._models, self._seed = setup.library, models, setup.experiment.seed
        self._scores: _Scores = {}
        suffix = " in physics" * setup.experiment.is_executed
        self.tasks: Sequence[Task] = [
            Task(_name(case) + suffix, case.instruction, index) for index, case in enumerate(cases)
        ]
        twin = replace(setup, experiment=replace(setup.experiment, world="symbolic", disturb=0))
        oracle = Runner(twin.oracle, twin.open_world(), self._seed, self._rules)
        self.expert: Expert = Tutor(cases, oracle)

    def scene(self, task: Task) -> Scene:
        scene: Scene = self._world.reset(self._cases[task.start].start, self._seed).scene()
        return scene

    def attempt(self, task: Task, plan: str = "", coach: StepAdvisor | None = None) -> Trial:
        case = self._cases[task.start].model_copy(update={"instruction": task.instruction})
        models, acts, decisions = self._models, list[Act](), list[Decision]()
        advisor = _Coached(self._library, coach) if coach else None
        if plan and models.reader:
            models = models._replace(reader=_Dictated(models.reader, plan, self._scores))

        def planner_for(case: Case, affordances: Affordances, robot: Robot) -> Planner:
            return make_planner(
                self._library, models, affordances, robot, notes=case.notes, advisor=advisor
            )

        runner = Runner(planner_for, self._world, self._seed, self._rules)
        result = runner.run(case, lambda *seen: acts.append(Act.of(*seen)), decisions.append)
        assert result.state
        is_broken = self._rules and broken_rule(self._rules, result.state, self._world.truth())
        verdicts = {
            "practice": result.success,
            "imagined": result.ended == Ended.DONE and not is_broken,
        }
        return Trial(
            source=task.source,
            task=task.name,
            instruction=task.instruction,
            plan=plan or restatement_in(result.explanation),
            acts=tuple(acts),
            success=verdicts.get(task.source),
            ending=Proposal.ending(decisions[-1]) if decisions else None,
        )


def _name(case: Case) -> str:
    """A case that is edited is a new task."""
    fields = case.model_dump(mode="json")
    text = to_json({name: fields[name] for name in _FIELDS})
    return f"{case.id} {hashlib.sha256(text).hexdigest()[:6]}"


class _Coached(Revising):
    def __init__(self, library: SkillLibrary, coach: StepAdvisor) -> None:
        super().__init__(library)
        self._coach = coach

    def step_advisors(self, instruction: str, scene: Scene) -> list[StepAdvisor]:
        return [self._coach]


@dataclass(frozen=True)
class _Dictated:
    """A reader that restates any request as it is told to."""

    reader: Reader
    plan: str
    scores: _Scores  # kept, since attempts at a task ask the same

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return self.plan

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        if (key := (prompt, *continuations)) not in self.scores:
            self.scores[key] = self.reader.score(prompt, continuations)
        return self.scores[key]
