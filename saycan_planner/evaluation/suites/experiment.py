"""A whole suite, run under one choice of world, method and model."""

import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from saycan_planner.agents.notes import load_notes
from saycan_planner.evaluation.reports.report import CaseResult, Report
from saycan_planner.evaluation.reports.tables import verdict
from saycan_planner.evaluation.suites.case import Case
from saycan_planner.evaluation.suites.robots import RobotCase, RobotSetup, load_robot_suite
from saycan_planner.evaluation.suites.setup import ModelLoader, Setup, SharedSetup
from saycan_planner.evaluation.suites.suite import AnyCase, find_suite, is_for_robots, load_suite
from saycan_planner.experience.fit import circumstances, shortfall
from saycan_planner.experience.methods import LEARNERS, USES, find_methods
from saycan_planner.experience.store import Store
from saycan_planner.language import DEFAULT_MODEL, load_voice
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import load_reviser
from saycan_planner.language.tuning.tuned_planner import check_knows_robots, reader_identity
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import DEFAULT_METHOD, ORACLE, find_design
from saycan_planner.planning.text import printable
from saycan_planner.resources import installed_skills
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.workers import Workers

_LOT = 6  # cases that run one after another, and share a cache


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
    rules: str = ""  # in place of the kitchen's
    split: str = ""  # the test's by default; a case with no split is in both
    experience: str = ""  # a store
    use: str = ""  # of its methods; all by default

    @property
    def is_executed(self) -> bool:
        return self.world == "physics"

    @property
    def settings(self) -> dict[str, str | int | float]:
        """Those that had an effect."""
        idle = ("source", "model", "dtype", "notes") if self.method == ORACLE else ("source",)
        settings = {k: v for k, v in asdict(self).items() if k not in idle and v != ""}
        return settings if self.is_executed else settings | {"affordances": "preconditions"}

    def prepare(self) -> tuple[Setup, list[Case]]:
        """Read and check the user's files, before any model loads."""
        if is_for_robots(self.source):
            raise InputError(f"{self.source} is for described robots, and this needs a kitchen")
        path, spec = find_suite(self.source), load_kitchen(self.kitchen, self.rules)
        cases = load_suite(path, spec, spec.check_start if self.is_executed else lambda _: None)
        cases = self._in_split(cases)
        library = spec.rules.extend(installed_skills()) if spec.rules else installed_skills()
        notes, store = () if self.method == ORACLE else load_notes(self.notes), None
        if self.experience:
            if self.method == ORACLE or find_design(self.method).scoring == "embedding":
                raise InputError(f"the method {self.method} reads no experience")
            store = Store(Path(self.experience).expanduser().absolute())
            here = circumstances(reader_identity(self.model), library, spec.scene_places())
            if absent := store.check(here):
                print(printable(shortfall(absent)), file=sys.stderr)
        elif self.use:
            raise InputError("--use chooses among the methods of an --experience")
        methods = find_methods(self.use, USES) or list(LEARNERS)
        return Setup(self, notes, library, spec, store, methods), cases

    def run(
        self,
        load: ModelLoader = load_voice,
        workers: Workers | None = None,
        clock: Callable[[], float] = time.monotonic,
        load_adapter: Callable[[Path], Engine] = load_reviser,
    ) -> Report:
        """In this process, unless there are workers and enough cases to share out."""
        setup: SharedSetup
        cases: list[Any]
        if is_for_robots(self.source):
            setup, cases = self._prepare_robots()
        else:
            setup, cases = self.prepare()
            setup = replace(setup, load_adapter=load_adapter)
        lots = [cases[first : first + _LOT] for first in range(0, len(cases), _LOT)]
        is_alone = workers is None or (not workers.ray and 1 in (len(lots), workers.count))
        shared = setup.share(workers, lots) if workers and not is_alone else None
        results = chain.from_iterable(
            shared or map(partial(setup.run, cache(load), clock=clock), lots)
        )
        return Report(source=self.source, settings=self.settings, cases=_show(results, len(cases)))

    def _prepare_robots(self) -> tuple[RobotSetup, list[RobotCase]]:
        cases = self._in_split(load_robot_suite(find_suite(self.source)))
        if self.method == ORACLE or self.experience or self.use or self.rules:
            raise InputError("the oracle, --experience and --rules are for a kitchen's suite")
        find_design(self.method)
        check_knows_robots(self.model)
        return RobotSetup(self, load_notes(self.notes)), cases

    def _in_split(self, cases: list[AnyCase]) -> list[AnyCase]:
        split = self.split or "test"
        if not (cases := [case for case in cases if case.split in ("", split)]):
            raise InputError(f"{find_suite(self.source)}: the suite has no {split} cases")
        return cases


def _show(results: Iterable[CaseResult], total: int) -> tuple[CaseResult, ...]:
    """Progress goes to stderr: a bar on a terminal, and a line a case everywhere."""
    console = Console(stderr=True, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    shown = []
    with Progress(*columns, console=console, transient=True) as progress:
        for result in progress.track(results, total, description="cases"):
            shown.append(result)
            console.print(f"{len(shown)}/{total}", verdict(result), soft_wrap=True)
    return tuple(shown)
