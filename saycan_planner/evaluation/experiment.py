"""A whole suite, run under one choice of world, method and model."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import chain
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from saycan_planner.evaluation.case import Case
from saycan_planner.evaluation.house import House
from saycan_planner.evaluation.house_oracle import HouseOracle
from saycan_planner.evaluation.oracle import Oracle
from saycan_planner.evaluation.report import CaseResult, Report
from saycan_planner.evaluation.runner import PlannerFor, Runner
from saycan_planner.evaluation.suite import find_suite, load_suite
from saycan_planner.evaluation.tables import verdict
from saycan_planner.evaluation.worlds import SymbolicWorld, World
from saycan_planner.experience.advice import Experience, open_mind
from saycan_planner.experience.fit import circumstances, shortfall
from saycan_planner.experience.methods import LEARNERS, USES, find_methods
from saycan_planner.experience.store import Store
from saycan_planner.language import DEFAULT_MODEL, load_voice
from saycan_planner.language.address import find_served
from saycan_planner.language.engine import Engine
from saycan_planner.language.reviser import load_reviser, recipe_of, shipped_reviser
from saycan_planner.language.tuned_planner import from_anywhere, reader_identity
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.methods import DEFAULT_METHOD, ORACLE, Voice, find_design, make_planner
from saycan_planner.planning.notes import load_notes
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import printable
from saycan_planner.resources import installed_skills
from saycan_planner.sim.spec import KitchenSpec, load_kitchen
from saycan_planner.workers import Workers

VoiceLoader = Callable[[str, str, str], Voice]  # from a model, a method and a dtype

_LOT = 6  # cases that run one after another, and share a cache
_load_once = cache(load_voice)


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

    def prepare(self) -> tuple["Setup", list[Case]]:
        """Read and check the user's files, before any model loads."""
        path, spec = find_suite(self.source), load_kitchen(self.kitchen, self.rules)
        cases = load_suite(path, spec, spec.check_start if self.is_executed else lambda _: None)
        split = self.split or "test"
        if not (cases := [case for case in cases if case.split in ("", split)]):
            raise InputError(f"{path}: the suite has no {split} cases")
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
        return Setup(self, library, spec, notes, store, methods), cases

    def run(
        self,
        load: VoiceLoader = load_voice,
        workers: Workers | None = None,
        clock: Callable[[], float] = time.monotonic,
        load_adapter: Callable[[Path], Engine] = load_reviser,
    ) -> Report:
        """In this process, unless there are workers and enough cases to share out."""
        setup, cases = self.prepare()
        setup = replace(setup, load_adapter=load_adapter)
        lots = [cases[first : first + _LOT] for first in range(0, len(cases), _LOT)]
        is_alone = workers is None or (not workers.ray and 1 in (len(lots), workers.count))
        shared = setup.share(workers, lots) if workers and not is_alone else None
        results = chain.from_iterable(
            shared or map(partial(setup.run, cache(load), clock=clock), lots)
        )
        return Report(source=self.source, settings=self.settings, cases=_show(results, len(cases)))


@dataclass(frozen=True)
class Setup:
    """All that a worker needs to run cases, with the user's files already read."""

    experiment: Experiment
    library: SkillLibrary
    spec: KitchenSpec
    notes: Sequence[str]
    store: Store | None
    methods: Sequence[str]
    load_adapter: Callable[[Path], Engine] = load_reviser

    def run(
        self, load: VoiceLoader, cases: list[Case], clock: Callable[[], float] = time.monotonic
    ) -> Iterator[CaseResult]:
        """From a new world and an empty cache, so that it is the same wherever it runs."""
        with closing(self.open_world()) as world:
            runner = Runner(
                self._planner_for(load), world, self.experiment.seed, self.spec.rules, clock
            )
            yield from map(runner.run, cases)

    def share(self, workers: Workers, lots: list[list[Case]]) -> Iterator[list[CaseResult]] | None:
        """None where this machine's GPU would serve better than its cores."""
        model, dtype, method = self.experiment.model, self.experiment.dtype, self.experiment.method
        if method == ORACLE or find_design(method).scoring == "embedding":
            return workers.map(self.run_on_worker, lots)
        from saycan_planner.language.footprint import footprint
        from saycan_planner.language.hardware import choose_device, precisions

        if choose_device("auto").type != "cpu" and not find_served(model) and workers == Workers():
            return None
        # Settled here, since a worker may have another folder and another kind of CPU.
        model_bytes = 0 if find_served(model) else footprint(model, dtype)
        if model_bytes and workers.ray:
            dtype = ",".join(precisions(dtype, "cpu"))
        if self.store:
            model_bytes += footprint(recipe_of(shipped_reviser()).model, "auto")
        settled = replace(self.experiment, model=from_anywhere(model), dtype=dtype)
        return workers.map(replace(self, experiment=settled).run_on_worker, lots, model_bytes)

    def run_on_worker(self, cases: list[Case]) -> list[CaseResult]:
        return list(self.run(_load_once, cases))

    def oracle(self, case: Case, affordances: Affordances, robot: Robot) -> Planner:
        library, rules = self.library, self.spec.rules
        oracle = HouseOracle(library, rules, case) if rules else Oracle(library, case.goal)
        return oracle.planner(affordances, robot)

    def _planner_for(self, load: VoiceLoader) -> PlannerFor:
        library, method = self.library, self.experiment.method
        if method == ORACLE:
            return self.oracle
        voice = load(self.experiment.model, method, self.experiment.dtype)
        voice.forget()
        adviser = None
        if self.store and voice.reader:
            mind = open_mind(self.store, library, voice.reader, self.load_adapter)
            adviser = Experience(mind, self.methods)
        return lambda case, affordances, robot: make_planner(
            library, voice, affordances, robot, method, (*self.notes, *case.notes), adviser
        )

    def open_world(self) -> World:
        rules = self.spec.rules
        return House(self._open_kitchen(), rules, self.library) if rules else self._open_kitchen()

    def _open_kitchen(self) -> World:
        own = self.spec.rules.skills if self.spec.rules else {}
        library = SkillLibrary({n: verb for n, verb in self.library.verbs.items() if n not in own})
        disturb, is_learned = self.experiment.disturb, self.experiment.affordances == "learned"
        if not self.experiment.is_executed:
            return SymbolicWorld(library, self.spec, disturb)
        from saycan_planner.evaluation.physics_world import PhysicsWorld

        return PhysicsWorld(library, self.spec, disturb, is_learned)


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
