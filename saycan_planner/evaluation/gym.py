"""A suite's practice tasks, as a place to learn in that gives away no goal and no rule."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from saycan_planner.evaluation.case import Case
from saycan_planner.evaluation.house import broken_rule
from saycan_planner.evaluation.runner import Runner
from saycan_planner.evaluation.worlds import World
from saycan_planner.experience.mind import Task
from saycan_planner.experience.records import Act, Trial
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.explanation import restatement_in
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.methods import Voice, make_planner
from saycan_planner.planning.protocols import Affordances, Reader, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.sim.rules import Rules

_Scores = dict[tuple[str, ...], list[float]]


class SuiteGym:
    def __init__(
        self,
        cases: Sequence[Case],
        world: World,
        rules: Rules | None,
        library: SkillLibrary,
        voice: Voice,
        seed: int,
        suffix: str = "",  # tells its tasks from the same ones in another world
    ) -> None:
        self._cases, self._world, self._rules = cases, world, rules
        self._library, self._voice, self._seed = library, voice, seed
        self._scores: _Scores = {}
        self.tasks: Sequence[Task] = [
            Task(_name(case) + suffix, case.instruction, index) for index, case in enumerate(cases)
        ]

    def scene(self, task: Task) -> Scene:
        return self._world.reset(self._cases[task.start].start, self._seed).scene()

    def attempt(self, task: Task, plan: str = "") -> Trial:
        case = self._cases[task.start].model_copy(update={"instruction": task.instruction})
        voice, acts = self._voice, list[Act]()
        if plan and voice.reader:
            voice = voice._replace(reader=_Dictated(voice.reader, plan, self._scores))

        def planner_for(case: Case, affordances: Affordances, robot: Robot) -> Planner:
            return make_planner(self._library, voice, affordances, robot, notes=case.notes)

        runner = Runner(planner_for, self._world, self._seed, self._rules)
        result = runner.run(case, lambda before, step: acts.append(Act.of(before, step)))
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
        )


def _name(case: Case) -> str:
    """A case that is edited is a new task."""
    return f"{case.id} {hashlib.sha256(case.model_dump_json().encode()).hexdigest()[:6]}"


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
