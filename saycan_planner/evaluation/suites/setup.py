"""An experiment made ready: its world and its planners, in this process or on a worker."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from saycan_planner.evaluation.reports.report import CaseResult
from saycan_planner.evaluation.suites.case import Case
from saycan_planner.evaluation.suites.house import House
from saycan_planner.evaluation.suites.oracle import Oracle
from saycan_planner.evaluation.suites.runner import PlannerFor, Runner
from saycan_planner.evaluation.suites.worlds import SymbolicWorld, World
from saycan_planner.experience.advisor import Experience, open_context
from saycan_planner.experience.store import Store
from saycan_planner.language import load_voice
from saycan_planner.language.backends.address import find_served
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import load_reviser, recipe_of, shipped_reviser
from saycan_planner.language.tuning.tuned_planner import from_anywhere
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.methods import ORACLE, LanguageModels, find_design, make_planner
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.workers import Workers
from saycan_planner.worlds.kitchen.library import SkillLibrary

if TYPE_CHECKING:
    from saycan_planner.evaluation.suites.experiment import Experiment

ModelLoader = Callable[[str, str, str], LanguageModels]  # from a model, a method and a dtype

_load_once = cache(load_voice)


@dataclass(frozen=True)
class SharedSetup(ABC):
    """All that a worker needs to run cases, with the user's files already read."""

    experiment: "Experiment"
    notes: Sequence[str]

    @abstractmethod
    def run(
        self, load: ModelLoader, cases: list[Any], clock: Callable[[], float] = time.monotonic
    ) -> Iterator[CaseResult]: ...

    def load_models(self, load: ModelLoader) -> LanguageModels:
        """With empty caches, so that a run is the same wherever it happens."""
        models = load(self.experiment.model, self.experiment.method, self.experiment.dtype)
        models.forget()
        return models

    def share(self, workers: Workers, lots: list[list[Any]]) -> Iterator[list[CaseResult]] | None:
        """None where this machine's GPU would serve better than its cores."""
        model, dtype, method = self.experiment.model, self.experiment.dtype, self.experiment.method
        if method == ORACLE or find_design(method).scoring == "embedding":
            return workers.map(self.run_on_worker, lots)
        from saycan_planner.language.backends.footprint import footprint
        from saycan_planner.language.backends.hardware import choose_device, precisions

        if choose_device("auto").type != "cpu" and not find_served(model) and workers == Workers():
            return None
        # Settled here, since a worker may have another folder and another kind of CPU.
        model_bytes = 0 if find_served(model) else footprint(model, dtype)
        if model_bytes and workers.ray:
            dtype = ",".join(precisions(dtype, "cpu"))
        if self.experiment.experience:
            model_bytes += footprint(recipe_of(shipped_reviser()).model, "auto")
        settled = replace(self.experiment, model=from_anywhere(model), dtype=dtype)
        return workers.map(replace(self, experiment=settled).run_on_worker, lots, model_bytes)

    def run_on_worker(self, cases: list[Any]) -> list[CaseResult]:
        return list(self.run(_load_once, cases))


@dataclass(frozen=True)
class Setup(SharedSetup):
    """In a kitchen."""

    library: SkillLibrary
    spec: KitchenSpec
    store: Store | None
    methods: Sequence[str]
    load_adapter: Callable[[Path], Engine] = load_reviser

    def run(
        self, load: ModelLoader, cases: list[Case], clock: Callable[[], float] = time.monotonic
    ) -> Iterator[CaseResult]:
        with closing(self.open_world()) as world:
            runner = Runner(
                self._planner_for(load), world, self.experiment.seed, self.spec.rules, clock
            )
            yield from map(runner.run, cases)

    def oracle(self, case: Case, affordances: Affordances, robot: Robot) -> Planner:
        return Oracle(self.library, case.goal, self.spec.rules).planner(affordances, robot)

    def _planner_for(self, load: ModelLoader) -> PlannerFor:
        library, method = self.library, self.experiment.method
        if method == ORACLE:
            return self.oracle
        models, advisor = self.load_models(load), None
        if self.store and models.reader:
            context = open_context(self.store, library, models.reader, self.load_adapter)
            advisor = Experience(context, self.methods)
        return lambda case, affordances, robot: make_planner(
            library, models, affordances, robot, method, (*self.notes, *case.notes), advisor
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
        from saycan_planner.evaluation.suites.physics_world import PhysicsWorld

        return PhysicsWorld(library, self.spec, disturb, is_learned)
