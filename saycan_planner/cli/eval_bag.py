"""`saycan eval` on a bag, and recording one through the stack."""

import tempfile
from collections import Counter
from pathlib import Path

from rich.console import Console

from saycan_planner.cli.up import catch_interrupts, require_ros
from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.evaluation.bags.recorded import judge_bag
from saycan_planner.evaluation.bags.rescoring import differences
from saycan_planner.evaluation.reports.report import Report
from saycan_planner.evaluation.reports.tables import episode_summary, family_table
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.language import load_scorer
from saycan_planner.nodes.launching.arguments import Arguments
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import find_design
from saycan_planner.progress import progress

_SHARED = ("model", "method", "notes", "kitchen", "rules", "experience", "use", "seed", "disturb")


def record(experiment: Experiment, bag: Path) -> None:
    if (experiment.world, experiment.affordances, experiment.dtype) != (
        "physics",
        "learned",
        "auto",
    ):
        raise InputError(
            "--live runs the stack as it is: leave out --world, --affordances and --dtype"
        )
    find_design(experiment.method)
    setup, cases = experiment.prepare()
    if noted := [case.id for case in cases if case.notes]:
        raise InputError(f"--live can't give a case notes of its own, as {noted[0]} has")
    require_ros()
    from saycan_planner.nodes.live_suite import run_live

    shared = {name: getattr(experiment, name) for name in _SHARED}
    with tempfile.TemporaryDirectory() as folder:
        if setup.store:  # a stack adds its episodes, and practice must not learn from a test's
            shared["experience"] = str(setup.store.copy(Path(folder)))
        count = run_live(cases, Arguments(**shared, bag=str(bag), speed=0.0), catch_interrupts())
    if count < len(cases):
        kept = f", which {bag} holds" if count else ""
        raise UnavailableError(f"interrupted after {count} of {len(cases)} cases{kept}")


def judge(
    bag: Path, recording: Recording, suite: str, split: str, model: str, dtype: str
) -> Report:
    """With a model, each decision is scored again."""
    results = judge_bag(bag, recording, suite, split)
    if model:
        scorer = load_scorer(model, dtype)
        results = [
            one.model_copy(
                update={
                    "differences": tuple(
                        differences(recording.traces[one.episode].decisions, scorer)
                    )
                }
            )
            for one in progress(results, len(results), "scoring again")
        ]
    settings = {name: value for name, value in (("suite", suite), ("model", model)) if value}
    return Report(source=str(bag), settings=dict(settings), cases=tuple(results))


def show(report: Report, recording: Recording) -> None:
    console, results = Console(soft_wrap=True, highlight=False), report.cases
    for result in results:
        console.print(episode_summary(result))
    console.print(f"episodes in the bag: {len(results)}")
    if judged := [result for result in results if result.success is not None]:
        console.print(family_table(judged, executed=True), soft_wrap=False)
        if unjudged := len(results) - len(judged):
            console.print(f"episodes that are not judged: {unjudged}")
    if causes := Counter(result.cause for result in results if result.cause).most_common():
        console.print(f"failures: {', '.join(f'{cause} {count}' for cause, count in causes)}")
    if "model" in report.settings:
        count = sum(len(result.differences) for result in results)
        console.print(f"the other model differs in {count} of {len(recording.decisions)} decisions")
