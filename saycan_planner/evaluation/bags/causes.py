"""Which part of the robot a recorded failure is put down to. The first rule that fits decides."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from saycan_planner.evaluation.bags.reading import StepReport, Trace
from saycan_planner.evaluation.reports.report import Cause
from saycan_planner.planning.episode import Decision, Ended, failure_text, feasible
from saycan_planner.planning.scene import FLOOR, GRIPPER, Scene
from saycan_planner.planning.skills import CANNOT, DONE, Failure

# What a value function should have foreseen.
_FORESEEABLE = (
    *(Failure.NO_PATH, Failure.BLOCKED, Failure.NO_FREE_SPOT),
    *(Failure.OUT_OF_REACH, Failure.DOES_NOT_FIT, Failure.PRECONDITION),
)
_LIKELY = math.log(0.5)


class Finding(NamedTuple):
    cause: Cause
    evidence: str


def diagnose(trace: Trace, wanted: Collection[str]) -> Finding:
    """`wanted` are the names of the goal's objects, if that is known."""
    names = {*wanted, *(decision.choice.argument for decision in trace.decisions)}
    findings = (
        *_outage(trace),
        *_misperceptions(trace, names),
        *_mishaps(trace),
        *_vetoes(trace.decisions),
    )
    return findings[0] if findings else Finding("language", "each step was the model's, and worked")


def _outage(trace: Trace) -> Iterator[Finding]:
    is_lost = any(report.result.failure is Failure.UNAVAILABLE for report in trace.reports)
    has_failed = bool(_unmended(trace.reports))
    if is_lost or (trace.outcome.ended is Ended.FAILED and not has_failed):
        reason = trace.outcome.reason
        is_models = re.search("reader|scorer|language model|(score|write|judge) service", reason)
        yield Finding("language" if is_models else "execution", reason)


def _misperceptions(trace: Trace, names: Collection[str]) -> Iterator[Finding]:
    """At the last look from each place, since a later look may put an earlier one right."""
    truths = {truth.time: truth for truth in trace.during()}
    looks = {one.robot.at: one for one in trace.beliefs if one.time in truths and _shows_place(one)}
    for place, belief in looks.items():
        seen, there = (
            Counter(o.name for o in scene.objects if o.at in (place, GRIPPER) and not o.is_unseen)
            for scene in (belief, truths[belief.time])
        )
        for name in sorted(name for name in names if seen[name] != there[name]):
            counts = f"{seen[name]} {name} at the {place}, where there were {there[name]}"
            yield Finding("perception", f"it saw {counts}")


def _shows_place(scene: Scene) -> bool:
    return bool(scene.here and (scene.here.is_surface or scene.here.is_open))


def _mishaps(trace: Trace) -> Iterator[Finding]:
    decisions = {decision.step: decision for decision in trace.decisions}
    for report in reversed(_unmended(trace.reports)):
        rated = decisions[report.step].candidates if report.step in decisions else ()
        can = next((one.can for one in rated if one.skill == report.skill), -math.inf)
        words = failure_text(report.skill, report.result)
        if can >= _LIKELY and report.result.failure in _FORESEEABLE:
            yield Finding("affordance", f"rated {math.exp(can):.2f}, {words}")
        else:
            yield Finding("execution", words)
    state = trace.state()
    for item in state.objects if state else ():
        if item.at == FLOOR != item.origin:
            yield Finding("execution", f"the {item.name} fell to the floor")


def _unmended(reports: Sequence[StepReport]) -> list[StepReport]:
    last = {report.skill: report for report in reports}
    return [report for report in last.values() if not report.result.succeeded]


def _vetoes(decisions: Sequence[Decision]) -> Iterator[Finding]:
    for decision in decisions:
        rated = feasible(decision.candidates)
        liked = max(rated, key=lambda one: one.say, default=None)
        is_vetoed = liked and liked.skill not in (decision.choice, DONE, CANNOT)
        if liked and is_vetoed and liked.can < _LIKELY:
            words = (
                f'the model wanted "{liked.skill.text}", which was rated {math.exp(liked.can):.2f}'
            )
            yield Finding("affordance", words)
