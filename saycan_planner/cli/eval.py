"""`saycan eval`: run a suite of instructions, or report on a recorded bag."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.console import Console

from saycan_planner.cli.train import Ray, WorkerCount
from saycan_planner.evaluation.report import CaseResult, Report
from saycan_planner.evaluation.tables import episode_summary, family_table
from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.address import find_served
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import DEFAULT_METHOD, METHODS
from saycan_planner.workers import Workers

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
        str, typer.Option(help="A tuned planner's folder, a Hugging Face model or a vLLM address.")
    ] = DEFAULT_MODEL,
    dtype: Annotated[str, typer.Option(help="auto, float32, bfloat16, float16 or int8.")] = "auto",
    notes: Annotated[str, typer.Option(help="A text file of standing notes, one a line.")] = "",
    kitchen: KitchenName = "",
    rules: RulesName = "",
    split: Annotated[Literal["test", "practice"], typer.Option(help="Which cases.")] = "test",
    experience: Annotated[str, typer.Option(help="What `saycan practice` made.")] = "",
    use: Annotated[str, typer.Option(help="Only these of its methods, with commas.")] = "",
    seed: Annotated[int, typer.Option(help="Sets where objects start, and the noise.")] = 0,
    report: Annotated[Path | None, typer.Option(help="Write every case here, as JSON.")] = None,
    workers: WorkerCount = None,
    ray: Ray = "",
) -> None:
    """Measure success on a suite of instructions, or list the episodes in a bag."""
    from saycan_planner.evaluation.experiment import Experiment
    from saycan_planner.evaluation.suite import find_suite, kitchen_of

    if not 0 <= disturb <= 1:
        raise InputError(f"--disturb is a probability, from 0 to 1, not {disturb:g}")
    find_served(model)  # an address with a key in it must not reach the report
    path = find_suite(source)
    if report is not None:
        _check_writable(report, path)
    if path.is_dir() or path.suffix.lower() == ".mcap":
        _write(report, Report(source=source, cases=_show_bag(path)))
        return

    experiment = Experiment(
        source,
        world,
        method,
        model,
        dtype,
        notes,
        affordances,
        disturb,
        kitchen or kitchen_of(source),
        seed,
        rules,
        "" if split == "test" else split,
        experience,
        use,
    )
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


def _show_bag(path: Path) -> tuple[CaseResult, ...]:
    from saycan_planner.evaluation.bags import read_bag

    results = tuple(read_bag(path))
    console = Console(soft_wrap=True)
    for result in results:
        console.print(episode_summary(result))
    console.print(f"episodes in the bag: {len(results)}")
    return results


def _check_writable(report: Path, source: Path) -> None:
    """Find out before a long run, and leave an earlier report as it is until the run ends."""
    try:
        existed = report.exists()
        in_source = report.resolve().is_relative_to(source.resolve())
        if existed and in_source and (source.is_file() or report.suffix in (".mcap", ".yaml")):
            raise InputError(f"the report would overwrite {report}, which is being evaluated")
        report.open("a").close()
        if not existed:
            report.resolve().unlink()
    except OSError as error:
        raise InputError(f"can't write the report {report}: {error.strerror}") from error


def _write(path: Path | None, report: Report) -> None:
    try:
        if path is not None:
            path.write_text(report.model_dump_json(indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"can't write the report {path}: {error.strerror}") from error
