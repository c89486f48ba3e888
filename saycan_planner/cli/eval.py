"""`saycan eval`: run a suite of instructions, or report on a recorded bag."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from rich.console import Console

from saycan_planner.cli.train import Ray, WorkerCount
from saycan_planner.evaluation.reports.report import Report
from saycan_planner.evaluation.reports.tables import family_table
from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.backends.address import find_served
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import DEFAULT_METHOD, METHODS
from saycan_planner.workers import Workers

if TYPE_CHECKING:
    from saycan_planner.evaluation.bags.reading import Recording

_BAG_FILES = (".mcap", ".db3", ".zstd", ".yaml")
KitchenName = Annotated[
    str, typer.Option(help="A shipped kitchen or a YAML file; by default, the suite's.")
]
RulesName = Annotated[str, typer.Option(help="House rules in place of the kitchen's, likewise.")]


def evaluate(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SUITE|BAG",
            help="A suite's file, a shipped one (such as saycan101), or a bag.",
        ),
    ],
    world: Annotated[
        Literal["symbolic", "physics"],
        typer.Option(help="symbolic measures the plan; physics, its execution."),
    ] = "physics",
    method: Annotated[
        str, typer.Option(help=f"{', '.join(METHODS)}, or oracle, which plans from the goal.")
    ] = DEFAULT_METHOD,
    affordances: Annotated[
        Literal["learned", "preconditions"],
        typer.Option(help="What rates the skills in physics. The symbolic world has no geometry."),
    ] = "learned",
    disturb: Annotated[float, typer.Option(help="The chance that a skill is sabotaged.")] = 0.0,
    model: Annotated[
        str | None,
        typer.Option(
            help="A tuned planner's folder, a Hugging Face model or a vLLM address. "
            "For a bag, it scores the decisions again.",
            show_default=DEFAULT_MODEL,
        ),
    ] = None,
    dtype: Annotated[str, typer.Option(help="auto, float32, bfloat16, float16 or int8.")] = "auto",
    notes: Annotated[str, typer.Option(help="A text file of standing notes, one a line.")] = "",
    kitchen: KitchenName = "",
    rules: RulesName = "",
    split: Annotated[Literal["test", "practice"], typer.Option(help="Which cases.")] = "test",
    experience: Annotated[str, typer.Option(help="What `saycan practice` made.")] = "",
    use: Annotated[str, typer.Option(help="Only these of its methods, with commas.")] = "",
    seed: Annotated[int, typer.Option(help="Sets where objects start, and the noise.")] = 0,
    report: Annotated[
        Path | None, typer.Option(help="Write every case here: JSON, or .html.")
    ] = None,
    suite: Annotated[str, typer.Option(help="For a bag: the suite whose goals judge it.")] = "",
    live: Annotated[
        Path | None, typer.Option(metavar="BAG", help="Run through the ROS stack, and record.")
    ] = None,
    workers: WorkerCount = None,
    ray: Ray = "",
) -> None:
    """Measure success on a suite of instructions, or of the episodes in a bag."""
    from saycan_planner.evaluation.suites.experiment import Experiment
    from saycan_planner.evaluation.suites.suite import find_suite, is_for_robots, kitchen_of

    if not 0 <= disturb <= 1:
        raise InputError(f"--disturb is a probability, from 0 to 1, not {disturb:g}")
    find_served(model or "")  # an address with a key in it must not reach the report
    path = find_suite(source, may_be_bag=not live)
    if report is not None:
        for given in (path, *([find_suite(suite)] if suite else ())):
            _check_writable(report, given)
    is_bag = path.is_dir() or path.suffix.lower() in (".mcap", ".db3", ".zstd")
    if (live and is_bag) or (suite and not is_bag):
        raise InputError("--live goes with a suite, and --suite with a bag")
    if is_bag:
        _evaluate_bag(path, report, suite, split, model or "", dtype)
        return

    experiment = Experiment(
        source,
        "symbolic" if is_for_robots(source) else world,
        method,
        DEFAULT_MODEL if model is None else model,
        dtype,
        notes,
        affordances,
        disturb,
        "" if is_for_robots(source) else kitchen or kitchen_of(source),
        seed,
        rules,
        "" if split == "test" else split,
        experience,
        use,
    )
    if live:
        from saycan_planner.cli.eval_bag import record

        record(experiment, live)
        _evaluate_bag(live, report, source, split, "", dtype)
        return
    outcome = experiment.run(workers=Workers(workers, ray))
    _write(report, outcome)
    results, console = outcome.cases, Console(highlight=False)
    elapsed = sum(result.seconds for result in results)
    console.print(family_table(results, experiment.is_executed))
    steps, failed = (sum(len(getattr(r, key)) for r in results) for key in ("steps", "failures"))
    console.print(f"{steps} steps, of which {failed} failed")
    if simulated := sum(result.simulated_seconds for result in results):
        console.print(
            f"{simulated:.0f} s simulated in {elapsed:.0f} s: "
            f"{simulated / elapsed:.1f} times real time"
        )


def _evaluate_bag(
    bag: Path, report: Path | None, suite: str, split: str, model: str, dtype: str
) -> None:
    from saycan_planner.cli import eval_bag
    from saycan_planner.evaluation.bags.reading import read_recording

    recording = read_recording(bag.expanduser(), pictures=_is_page(report))
    judged = eval_bag.judge(bag, recording, suite, split, model, dtype)
    _write(report, judged, recording)
    eval_bag.show(judged, recording)


def _is_page(report: Path | None) -> bool:
    return report is not None and report.suffix.lower() in (".html", ".htm")


def _check_writable(report: Path, source: Path) -> None:
    """Find out before a long run, and leave an earlier report as it is until the run ends."""
    try:
        existed = report.exists()
        in_source = report.resolve().is_relative_to(source.resolve())
        if existed and in_source and (source.is_file() or report.suffix in _BAG_FILES):
            raise InputError(f"the report would overwrite {report}, which is being evaluated")
        report.open("a").close()
        if not existed:
            report.resolve().unlink()
    except OSError as error:
        raise InputError(f"can't write the report {report}: {error.strerror}") from error


def _write(path: Path | None, report: Report, recording: "Recording | None" = None) -> None:
    if path is None:
        return
    from saycan_planner.console.report import render

    text = render(report, recording) if _is_page(path) else report.model_dump_json(indent=2)
    try:
        path.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"can't write the report {path}: {error.strerror}") from error
