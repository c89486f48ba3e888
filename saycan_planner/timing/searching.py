"""What a step's search costs, in small and large worlds."""

import time
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from statistics import median

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.planning.episode import Ended, Episode
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.methods import LanguageModels, make_planner
from saycan_planner.planning.protocols import Robot, WorldModel
from saycan_planner.planning.scene import USER, Place
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen
from saycan_planner.timing.stopwatch import Section
from saycan_planner.worlds.described.file import StateEntries
from saycan_planner.worlds.described.loading import load_robot, updated
from saycan_planner.worlds.described.simulation import SimulatedRobot

_SIZES = ((15, 6), (150, 30))  # things and places


class _Dictated:
    """A reader that takes no time, and finds that every thing will do."""

    def __init__(self, restatement: str) -> None:
        self._restatement = restatement

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return self._restatement

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return [float(text.endswith("yes")) for text in continuations]


def search_steps() -> Section:
    rows: list[tuple[str, ...]] = []
    for things, places in _SIZES:
        for name, world, robot, restatement in jobs(things, places):
            first, *later = step_times(world, robot, restatement)
            seconds = (f"{one:.3f}" for one in (first, median(later), max(later)))
            rows.append((f"{name}: {restatement}", f"{things}, {places}", *seconds))
    header = ("job", "things, places", "first step", "later, median", "later, most")
    return Section("A step of the default agent without its model, in seconds", header, rows)


def jobs(things: int, places: int) -> Iterator[tuple[str, WorldModel, Robot, str]]:
    """In each the robot starts with a full hand, and the goal is behind a door."""
    sites = [f"site {number}" for number in range(places - 2)]
    stock = {f"item {number}": site for number, site in zip(range(things), cycle(sites))}
    library = installed_skills()
    furniture = [*map(Place, (*sites, USER)), Place("drawer", is_drawer=True)]
    objects = {site: [name for name, at in stock.items() if at == site] for site in sites}
    start = Start.model_validate({"robot": {"at": USER, "holding": "mug"}, "objects": objects})
    warehouse = load_robot("warehouse")
    totes = {name: {"at": at, "scanned": False} for name, at in stock.items()}
    totes["red tote"] = {"at": "robot"}
    named = {"station": {site: {"open": True} for site in sites}, "tote": totes}
    entries = StateEntries.model_validate({"robot": {"holding": "red tote"}, "things": named})
    for what in ("item 7", "any of them"):
        yield (
            "kitchen",
            library,
            SymbolicKitchen(library, furniture, start),
            f"move {what} to drawer.",
        )
        robot = SimulatedRobot(warehouse)
        robot.state = updated(warehouse.start, entries)
        yield "warehouse", warehouse, robot, f"put {what} (not red tote) on cold room."


def step_times(world: WorldModel, robot: Robot, restatement: str) -> list[float]:
    reader, times = _Dictated(restatement), [time.perf_counter()]
    models, affordances = LanguageModels(reader, reader), PreconditionAffordances(world)
    planner = make_planner(world, models, affordances, robot)
    outcome = planner.run(Episode("", "Go."), lambda _: times.append(time.perf_counter()))
    if outcome.ended is not Ended.DONE:
        raise UnavailableError(f"the timed job ended {outcome.ended}: {outcome.reason}")
    return [after - before for before, after in pairwise(times)]
