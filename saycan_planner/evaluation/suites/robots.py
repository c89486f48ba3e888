"""Suites for described robots: their cases, and running and judging one."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.evaluation.reports.report import CaseResult
from saycan_planner.evaluation.suites.case import Utterance, case_seed
from saycan_planner.evaluation.suites.runner import result_of, wrong_ending
from saycan_planner.evaluation.suites.setup import ModelLoader, SharedSetup
from saycan_planner.evaluation.suites.suite import read_cases
from saycan_planner.planning.episode import Decision, Episode, Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.planning.names import LISTED, fold
from saycan_planner.planning.state import ROBOT, State, Value
from saycan_planner.worlds.described.file import typed
from saycan_planner.worlds.described.loading import load_robot
from saycan_planner.worlds.described.simulation import SimulatedRobot


class Has(FileModel):
    thing: str
    has: dict[str, Annotated[Any, BeforeValidator(typed)]]


class RobotCase(Utterance):
    robot_file: str
    goal: tuple[Has, ...]
    may_change: Annotated[tuple[str, ...], LISTED] = ()
    before: Annotated[tuple[str, ...], LISTED] = ()
    reply: str = ""


def load_robot_suite(path: Path) -> list[RobotCase]:
    """Each case's `robot_file` becomes a whole path."""
    load = cache(load_robot)

    def check(case: RobotCase) -> RobotCase:
        file = str((path.parent / Path(case.robot_file).expanduser()).absolute())
        world = load(file)
        known = {fold(f"{thing}.{name}") for thing, name in world.start.base}
        known |= {fold(f"{t}.{name}") for t in world.start.things for name in world.domain.written}
        named = {f"{one.thing}.{name}": "goal" for one in case.goal for name in one.has}
        for fact, key in (named | dict.fromkeys(case.may_change, "may_change")).items():
            if fold(fact) not in known:
                raise InputError(f"{key}: {case.robot_file} has no {fact!r}")
        return case.model_copy(update={"robot_file": file})

    return read_cases(path, RobotCase, check)


def unmet_goal(case: RobotCase, start: State, end: State, steps: Sequence[str]) -> str:
    """In words, the first way in which the run misses the goal."""
    if steps and not case.goal:
        return f'it ran "{steps[0]}", unasked'
    wanted = {fold(f"{one.thing}.{name}"): v for one in case.goal for name, v in one.has.items()}
    free = set(map(fold, case.may_change))
    ended = {fold(f"{thing}.{name}"): end[thing, name] for thing, name in (*end.base, *end.changes)}
    for key, value in wanted.items():
        if _folded(ended.get(key)) != _folded(value):
            return f"{key} is {end.spell(ended.get(key))}, not {end.spell(value)}"
    for (thing, name), value in end.changes.items():
        key = fold(f"{thing}.{name}")
        if thing != ROBOT and key not in wanted and key not in free:
            return (
                f"{key} went from {start.spell(start[thing, name])} to {end.spell(value)}, unasked"
            )
    return ""


def _folded(value: Value) -> Value:
    return fold(value) if isinstance(value, str) else value


@dataclass(frozen=True)
class RobotSetup(SharedSetup):
    def run(
        self, load: ModelLoader, cases: list[RobotCase], clock: Callable[[], float] = time.monotonic
    ) -> Iterator[CaseResult]:
        models = self.load_models(load)
        return (self._run(case, models, clock) for case in cases)

    def _run(
        self, case: RobotCase, models: LanguageModels, clock: Callable[[], float]
    ) -> CaseResult:
        began, world, experiment = clock(), load_robot(case.robot_file), self.experiment
        robot = SimulatedRobot(world, experiment.disturb, case_seed(case, experiment.seed))
        notes, decisions, steps = (*self.notes, *case.notes), list[Decision](), list[Step]()
        affordances = PreconditionAffordances(world)
        planner = make_planner(world, models, affordances, robot, experiment.method, notes)
        for instruction in (*case.before, case.instruction):
            outcome = planner.run(Episode(case.id, instruction), decisions.append, steps.append)
        texts = tuple(step.skill.text for step in steps)
        unmet = wrong_ending(case, outcome.ended) or unmet_goal(
            case, world.start, robot.state, texts
        )
        more = {"seconds": clock() - began, "things": robot.state.properties()}
        return result_of(case, outcome, decisions, steps, unmet, state=None, **more)
