"""A bag's episodes, judged by a suite's goals, with the cause of each failure."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

from pydantic import ValidationError

from saycan_planner.evaluation.bags.causes import diagnose
from saycan_planner.evaluation.bags.reading import Recording, Trace
from saycan_planner.evaluation.reports.report import CaseResult
from saycan_planner.evaluation.suites.case import Case, ObjectsAt
from saycan_planner.evaluation.suites.runner import shortcoming
from saycan_planner.evaluation.suites.suite import find_suite, kitchen_of, load_suite
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.names import fold
from saycan_planner.sim.rules import Rules
from saycan_planner.sim.spec import KitchenSpec, load_kitchen


def judge_bag(bag: Path, recording: Recording, suite: str, split: str) -> list[CaseResult]:
    """An episode is joined to the case with its instruction; cases that share one take turns."""
    traces = recording.traces.values()
    if not suite:
        return [_judged(trace, None, None) for trace in traces]
    if not recording.truths:
        raise InputError(f"{bag}: the bag has no /saycan/truth to judge by; leave out --suite")
    spec = _kitchen(bag, recording, suite)
    cases = [case for case in load_suite(find_suite(suite), spec) if case.split in ("", split)]
    turns = _turns(cases)
    joined = [next(turns.get(fold(trace.outcome.instruction), iter(())), None) for trace in traces]
    if not any(joined):
        raise InputError(f"{bag}: no episode has an instruction of {suite}'s {split} cases")
    return [_judged(*pair, spec.rules) for pair in zip(traces, joined, strict=True)]


def _kitchen(bag: Path, recording: Recording, suite: str) -> KitchenSpec:
    if not recording.kitchen:
        return load_kitchen(kitchen_of(suite))
    try:
        return KitchenSpec.model_validate_json(recording.kitchen)
    except ValidationError as error:
        raise InputError(f"{bag}: its /saycan/kitchen_spec is not a kitchen") from error


def _turns(cases: Sequence[Case]) -> dict[str, Iterator[Case]]:
    alike = defaultdict[str, list[Case]](list)
    for case in cases:
        alike[fold(case.instruction)].append(case)
    return {instruction: cycle(some) for instruction, some in alike.items()}


def _judged(trace: Trace, case: Case | None, rules: Rules | None) -> CaseResult:
    result, wanted = trace.result(), list[str]()
    is_called_off = result.ended is Ended.CANCELLED and not (case and result.ended in case.ends)
    if is_called_off or not trace.is_answered:  # which tells nothing of the robot
        return result
    if case and result.state:
        unmet = shortcoming(case, result.ended, result.state, trace.during()[0], rules)
        verdict = {"id": case.id, "family": case.family, "success": not unmet, "unmet": unmet}
        result = result.model_copy(update=verdict)
        wanted = [name for one in case.goal if isinstance(one, ObjectsAt) for name in one.any_of]
    has_failed = not result.success if case else result.ended in (Ended.FAILED, Ended.STEP_LIMIT)
    if not has_failed or result.ended in (Ended.CANCELLED, Ended.REJECTED):
        return result
    return result.model_copy(update=diagnose(trace, wanted)._asdict())
