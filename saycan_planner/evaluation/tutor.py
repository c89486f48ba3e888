"""The symbolic expert as a tutor: it shows how a task is done, and says what a step is worth."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from saycan_planner.evaluation.suites.case import Case
from saycan_planner.evaluation.suites.runner import Runner
from saycan_planner.experience.context import Task
from saycan_planner.experience.records import Act, Label
from saycan_planner.planning.episode import Candidate, Decision, feasible
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.protocols import (
    Advisor,
    Affordances,
    Review,
    Robot,
    StepAdvisor,
    StepContext,
)
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill


class _Run(NamedTuple):
    acts: list[Act]
    length: float  # infinite if the goal was missed
    options: list[list[Skill]]  # at each step


class Tutor:
    """A step brings the goal nearer if the oracle needs fewer after it than before it."""

    def __init__(self, cases: Sequence[Case], oracle: Runner) -> None:
        self._cases, self._oracle = cases, oracle
        self._run = cache(self._finish)

    def demonstrate(self, task: Task) -> list[Act]:
        run = self._run(task.start, ())
        return run.acts if run.length < math.inf else []

    def options(self, task: Task, before: Sequence[str]) -> list[Skill]:
        options = self._run(task.start, tuple(before)).options
        return options[len(before)] if len(before) < len(options) else [DONE, CANNOT]

    def label(self, task: Task, before: Sequence[str], step: str) -> Label:
        without, run = (self._run(task.start, (*before, *more)) for more in ((), (step,)))
        if run.length < math.inf and run.length <= without.length:
            return "critical"
        if len(run.acts) <= len(before):
            return "noisy"
        act = run.acts[len(before)]
        is_new = act.found or (act.verb == "open" and step not in before)  # even an empty drawer
        return "exploratory" if is_new else "noisy"

    def _finish(self, start: int, steps: tuple[str, ...]) -> _Run:
        """The oracle's run, when it must begin with these steps."""

        def led(case: Case, affordances: Affordances, robot: Robot) -> Planner:
            planner = self._oracle.planner_for(case, affordances, robot)
            return replace(planner, advisor=_Led(steps))

        acts, decisions = list[Act](), list[Decision]()
        result = replace(self._oracle, planner_for=led).run(
            self._cases[start], lambda *seen: acts.append(Act.of(*seen)), decisions.append
        )
        options = [
            [*(c.skill for c in feasible(one.candidates) if c.skill != DONE), DONE]
            for one in decisions
        ]
        is_followed = tuple(one.choice.text for one in decisions[: len(steps)]) == steps
        return _Run(acts, len(acts) if result.success and is_followed else math.inf, options)


@dataclass(frozen=True)
class _Led(Advisor, StepAdvisor):
    steps: Sequence[str]

    def step_advisors(self, instruction: str, scene: Scene) -> list[StepAdvisor]:
        return [self]

    def review(self, moment: StepContext, candidates: Sequence[Candidate]) -> Review | None:
        due = self.steps[len(moment.steps) : len(moment.steps) + 1]
        return next((Review("", choice=c.skill) for c in candidates if c.skill.text in due), None)
