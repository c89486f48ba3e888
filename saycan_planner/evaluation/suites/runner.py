"""Running a case through the planning loop, and judging it from the world's truth."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from saycan_planner.evaluation.reports.report import CaseResult, State
from saycan_planner.evaluation.suites.case import Case, Utterance, case_seed
from saycan_planner.evaluation.suites.goals import unmet_goal
from saycan_planner.evaluation.suites.house import broken_rule
from saycan_planner.evaluation.suites.worlds import World
from saycan_planner.planning.episode import Decision, Ended, Episode, Outcome, Step, describe
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.scene import Scene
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
        robot = self.world.reset(case.start, case_seed(case, self.seed))
        truths, beliefs, steps = [self.world.truth()], [robot.scene()], list[Step]()

        def on_step(step: Step) -> None:
            watch(beliefs[-1], step)
            beliefs.append(step.scene)
            truths.append(self.world.truth())
            steps.append(step)

        planner, decisions = self.planner_for(case, self.world.affordances, robot), list[Decision]()
        outcome = planner.run(Episode(case.id, case.instruction), decisions.append, on_step)
        for decision in decisions:
            overhear(decision)
        state = State.through([*truths, self.world.truth()])
        unmet = shortcoming(case, outcome.ended, state, truths[0], self.rules)
        timing = {"simulated_seconds": self.world.truth().time, "seconds": self.clock() - began}
        return result_of(case, outcome, decisions, steps, unmet, state=state, **timing)


def result_of(
    case: Utterance,
    outcome: Outcome,
    decisions: Sequence[Decision],
    steps: Sequence[Step],
    unmet: str,
    **more: Any,
) -> CaseResult:
    return CaseResult(
        id=case.id,
        family=case.family,
        instruction=case.instruction,
        success=not unmet,
        ended=outcome.ended,
        reason=outcome.reason,
        unmet=unmet,
        explanation=decisions[-1].explanation if decisions else "",
        experience=decisions[-1].experience if decisions else (),
        steps=tuple(step.skill.text for step in steps),
        failures=tuple(describe(step) for step in steps if not step.result.succeeded),
        **more,
    )


def wrong_ending(case: Utterance, ended: Ended) -> str:
    right = " or ".join(ending.value for ending in case.ends)
    return "" if ended in case.ends else f"it ended {ended.value}, not {right}"


def shortcoming(case: Case, ended: Ended, state: State, start: Scene, rules: Rules | None) -> str:
    """In words, the first; empty if the case succeeded."""
    if wrong := wrong_ending(case, ended):
        return wrong
    unmet = unmet_goal(case.goal, state, [place.name for place in start.places if place.is_bin])
    return unmet or (broken_rule(rules, state, start) if rules else None) or ""
