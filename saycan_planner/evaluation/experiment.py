"""A whole suite, run under one choice of world, method and model."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from saycan_planner.evaluation.case import Case
from saycan_planner.evaluation.oracle import Oracle
from saycan_planner.evaluation.report import CaseResult, Report
from saycan_planner.evaluation.runner import PlannerFor, Runner
from saycan_planner.evaluation.suite import find_suite, load_suite
from saycan_planner.evaluation.tables import verdict
from saycan_planner.evaluation.worlds import SymbolicWorld, World
from saycan_planner.language import DEFAULT_MODEL, load_voice
from saycan_planner.planning.methods import DEFAULT_METHOD, ORACLE, Voice, make_planner
from saycan_planner.planning.notes import load_notes
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.resources import installed_skills
from saycan_planner.sim.spec import KitchenSpec, load_kitchen

VoiceLoader = Callable[[str, str, str], Voice]  # from a model, a method and a dtype


@dataclass(frozen=True)
class Experiment:
    source: str  # the suite
    world: str = "symbolic"
    method: str = DEFAULT_METHOD
    model: str = DEFAULT_MODEL
    dtype: str = "auto"
    notes: str = ""  # a file
    affordances: str = "learned"
    disturb: float = 0.0
    kitchen: str = "kitchen"
    seed: int = 0

    @property
    def is_executed(self) -> bool:
        return self.world == "physics"

    @property
    def settings(self) -> dict[str, str | int | float]:
        """Those that had an effect."""
        idle = ("source", "model", "dtype", "notes") if self.method == ORACLE else ("source",)
        settings = {k: v for k, v in asdict(self).items() if k not in idle and v != ""}
        return settings if self.is_executed else settings | {"affordances": "preconditions"}

    def run(self, load: VoiceLoader = load_voice) -> Report:
        path, spec, library = (
            find_suite(self.source),
            load_kitchen(self.kitchen),
            installed_skills(),
        )
        cases = load_suite(path, spec, spec.check_start if self.is_executed else lambda _: None)
        with closing(self._open_world(library, spec)) as world:
            runner = Runner(self._planner_for(library, load), world, self.seed)
            return Report(source=self.source, settings=self.settings, cases=_run(runner, cases))

    def _planner_for(self, library: SkillLibrary, load: VoiceLoader) -> PlannerFor:
        if self.method == ORACLE:
            return lambda case, affordances, robot: Oracle(library, case.goal).planner(
                affordances, robot
            )
        notes, voice = load_notes(self.notes), load(self.model, self.method, self.dtype)
        return lambda case, affordances, robot: make_planner(
            library, voice, affordances, robot, self.method, (*notes, *case.notes)
        )

    def _open_world(self, library: SkillLibrary, spec: KitchenSpec) -> World:
        if not self.is_executed:
            return SymbolicWorld(library, spec, self.disturb)
        from saycan_planner.evaluation.physics_world import PhysicsWorld

        return PhysicsWorld(library, spec, self.disturb, self.affordances == "learned")


def _run(runner: Runner, cases: list[Case]) -> tuple[CaseResult, ...]:
    """Progress goes to stderr: a bar on a terminal, and a line a case everywhere."""
    console = Console(stderr=True, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    results = []
    with Progress(*columns, console=console, transient=True) as progress:
        for number, case in enumerate(progress.track(cases, description="cases"), start=1):
            results.append(runner.run(case))
            console.print(f"{number}/{len(cases)}", verdict(results[-1]), soft_wrap=True)
    return tuple(results)
