"""An experiment made ready: its world and its planners, in this process or on a worker."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from saycan_planner.evaluation.case import Case
from saycan_planner.evaluation.house import House
from saycan_planner.evaluation.house_oracle import HouseOracle
from saycan_planner.evaluation.oracle import Oracle
from saycan_planner.evaluation.report import CaseResult
from saycan_planner.evaluation.runner import PlannerFor, Runner
from saycan_planner.evaluation.worlds import SymbolicWorld, World
from saycan_planner.experience.advice import Experience, open_mind
from saycan_planner.experience.store import Store
from saycan_planner.language import load_voice
from saycan_planner.language.address import find_served
from saycan_planner.language.engine import Engine
from saycan_planner.language.reviser import load_reviser, recipe_of, shipped_reviser
from saycan_planner.language.tuned_planner import from_anywhere
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.methods import ORACLE, Voice, find_design, make_planner
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.workers import Workers

if TYPE_CHECKING:
    from saycan_planner.evaluation.experiment import Experiment

VoiceLoader = Callable[[str, str, str], Voice]  # from a model, a method and a dtype

_load_once = cache(load_voice)


@dataclass(frozen=True)
class Setup:
    """All that a worker needs to run cases, with the user's files already read."""

    experiment: "Experiment"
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
