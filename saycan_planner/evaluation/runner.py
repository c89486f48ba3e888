"""Running a case through the planning loop, and judging it from the world's truth."""

import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from saycan_planner.evaluation.case import Case
from saycan_planner.evaluation.goals import unmet_goal
from saycan_planner.evaluation.report import CaseResult, State
from saycan_planner.evaluation.worlds import World
from saycan_planner.planning.episode import Decision, Episode, Step
from saycan_planner.planning.failures import describe
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.protocols import Affordances, Robot

PlannerFor = Callable[[Case, Affordances, Robot], Planner]


@dataclass(frozen=True)
class Runner:
    planner_for: PlannerFor
    world: World
    seed: int = 0

    def run(self, case: Case) -> CaseResult:
        began = time.monotonic()
        # Seeded by id, so that a case starts the same whichever others run with it.
        robot = self.world.reset(case.start, zlib.crc32(f"{self.seed} {case.id}".encode()))
        start = self.world.truth()
        visited: list[str | None] = []
        failures: list[str] = []

        def on_step(step: Step) -> None:
            visited.append(self.world.truth().robot.at)
            if not step.result.succeeded:
                failures.append(describe(step))

        planner, decisions = self.planner_for(case, self.world.affordances, robot), list[Decision]()
        outcome = planner.run(Episode(case.id, case.instruction), decisions.append, on_step)
        state = State.between(start, self.world.truth(), visited)
        if outcome.ended in case.ends:
            bins = [place.name for place in start.places if place.is_bin]
            unmet = unmet_goal(case.goal, state, bins)
        else:
            right = " or ".join(ending.value for ending in case.ends)
            unmet = f"it ended {outcome.ended.value}, not {right}"
        return CaseResult(
            id=case.id,
            family=case.family,
            instruction=case.instruction,
            success=unmet is None,
            ended=outcome.ended,
            reason=outcome.reason,
            unmet=unmet or "",
            explanation=decisions[-1].explanation if decisions else "",
            steps=outcome.steps,
            failures=tuple(failures),
            simulated_seconds=self.world.truth().time,
            seconds=time.monotonic() - began,
            state=state,
        )
