"""Running a case through the planning loop, and judging it from the world's truth."""

import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from saycan_planner.evaluation.case import Case
from saycan_planner.evaluation.goals import unmet_goal
from saycan_planner.evaluation.house import broken_rule
from saycan_planner.evaluation.report import CaseResult, State
from saycan_planner.evaluation.worlds import World
from saycan_planner.planning.episode import Decision, Episode, Step
from saycan_planner.planning.failures import describe
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.scene import GRIPPER, USER, Scene
from saycan_planner.sim.rules import Rules

PlannerFor = Callable[[Case, Affordances, Robot], Planner]


@dataclass(frozen=True)
class Runner:
    planner_for: PlannerFor
    world: World
    seed: int = 0
    rules: Rules | None = None
    clock: Callable[[], float] = time.monotonic

    def run(
        self,
        case: Case,
        watch: Callable[[Scene, Step], None] = lambda *_: None,
        overhear: Callable[[Decision], None] = lambda _: None,
    ) -> CaseResult:
        """`watch` is given each step, and what the robot believed before it."""
        began = self.clock()
        # Seeded by id, so that a case starts the same whichever others run with it.
        robot = self.world.reset(case.start, zlib.crc32(f"{self.seed} {case.id}".encode()))
        start = self.world.truth()
        visited: list[str | None] = []
        failures: list[str] = []
        beliefs, served = [robot.scene()], dict[str, str]()

        def on_step(step: Step) -> None:
            watch(beliefs[-1], step)
            beliefs.append(step.scene)
            truth = self.world.truth()
            visited.append(truth.robot.at)
            with_user = (USER, GRIPPER) if truth.robot.at == USER else (USER,)
            served.update((o.id, o.name) for o in truth.objects if o.at in with_user)
            if not step.result.succeeded:
                failures.append(describe(step))

        planner, decisions = self.planner_for(case, self.world.affordances, robot), list[Decision]()
        outcome = planner.run(Episode(case.id, case.instruction), decisions.append, on_step)
        for decision in decisions:
            overhear(decision)
        state = State.between(start, self.world.truth(), visited)
        for item in start.objects:
            if item.at == USER:
                served.pop(item.id, None)
        state = state.model_copy(update={"served": tuple(served.values())})
        if outcome.ended in case.ends:
            bins = [place.name for place in start.places if place.is_bin]
            unmet = unmet_goal(case.goal, state, bins)
            if self.rules and not unmet:
                unmet = broken_rule(self.rules, state, start)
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
            experience=decisions[-1].experience if decisions else (),
            steps=outcome.steps,
            failures=tuple(failures),
            simulated_seconds=self.world.truth().time,
            seconds=self.clock() - began,
            state=state,
        )
