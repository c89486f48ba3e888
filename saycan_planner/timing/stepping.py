"""What a planner's step costs in the default kitchen, and how fast the kitchen runs."""

import math
import time
from collections.abc import Sequence
from contextlib import closing
from itertools import pairwise
from statistics import median

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.evaluation.suites.oracle import Oracle
from saycan_planner.evaluation.suites.physics_world import PhysicsWorld
from saycan_planner.evaluation.suites.runner import Runner
from saycan_planner.evaluation.suites.suite import find_suite, load_suite
from saycan_planner.language.loading import open_scorer
from saycan_planner.language.tuning.tuned_planner import find_reader
from saycan_planner.planning.episode import Decision, Episode
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.planning.protocols import Reader
from saycan_planner.resources import installed_skills
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.timing import workloads
from saycan_planner.timing.one_token import one_token_passes
from saycan_planner.timing.stopwatch import Section, race

_MOST_STEPS = 13
_PHYSICS_CASES = 3


class _TimedReader:
    def __init__(self, reader: Reader) -> None:
        self._reader, self.seconds = reader, 0.0

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return self._reader.score(prompt, continuations)

    def write(self, prompt: str, stops: str, limit: int) -> str:
        began = time.perf_counter()
        text = self._reader.write(prompt, stops, limit)
        self.seconds += time.perf_counter() - began
        return text


def planner_steps(model: str, dtype: str, device: str) -> Section:
    """From one decision to the next, in the symbolic kitchen."""
    scorer, library = open_scorer(model, dtype, device), installed_skills()
    reader = _TimedReader(scorer) if find_reader(model) else None
    models = LanguageModels(scorer, reader)
    planner = make_planner(
        library, models, PreconditionAffordances(library), workloads.default_kitchen()
    )
    decisions, times = list[Decision](), list[float]()

    def note(decision: Decision) -> None:
        decisions.append(decision)
        times.append(time.perf_counter())

    began = time.perf_counter()
    planner.run(
        Episode("", workloads.INSTRUCTION), note, cancelled=lambda: len(times) > _MOST_STEPS
    )
    title = f"A step of the planner {model}"
    if len(times) < 2:
        return Section(f"{title}: it ended at once, so there is none to time", (), [])
    step = median(after - before for before, after in pairwise(times))
    feasible = median(sum(math.isfinite(one.can) for one in d.candidates) for d in decisions)
    rows: list[tuple[str, ...]] = [(f"a later step, with {feasible:.0f} skills", f"{step:.3f}", "")]
    if not reader:  # whose later steps ask nothing of a model
        plain, fast = workloads.plain_and_fast(model, dtype, device)
        laps = race(one_token_passes(plain, fast, decisions[-1].prompt), range(12), "one token")
        rows += [(n, f"{one.median:.3f}", f"{step / one.median:.1f}x") for n, one in laps.items()]
    rows.append(("the first step, from a cold cache", f"{times[0] - began:.3f}", ""))
    if reader:
        rows.append(("of that, generating the explanation", f"{reader.seconds:.3f}", ""))
    return Section(title, ("what", "seconds", "a step costs"), rows)


def simulation() -> Section:
    library, spec = installed_skills(), load_kitchen()
    cases = load_suite(find_suite("drawers"), spec, spec.check_start)[:_PHYSICS_CASES]
    with closing(PhysicsWorld(library, spec)) as world:
        runner = Runner(lambda case, *body: Oracle(library, case.goal).planner(*body), world)
        results = [runner.run(case) for case in cases]
    simulated = sum(result.simulated_seconds for result in results)
    seconds = sum(result.seconds for result in results)
    return Section(
        "The kitchen, with rendering, perception, value functions and policies",
        ("simulated seconds", "seconds", "times real time"),
        [(f"{simulated:.0f}", f"{seconds:.1f}", f"{simulated / seconds:.1f}")],
    )
