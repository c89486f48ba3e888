"""`saycan eval`: run a suite of instructions, or report on a recorded bag."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from saycan_planner.evaluation.report import CaseResult, Report
from saycan_planner.evaluation.tables import episode_summary, family_table, verdict
from saycan_planner.language import DEFAULT_MODEL, load_scorer
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import DEFAULT_METHOD, METHODS, ORACLE, load_method
from saycan_planner.planning.protocols import Method, Scorer
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.resources import installed_skills

if TYPE_CHECKING:
    from saycan_planner.evaluation.case import Case
    from saycan_planner.evaluation.runner import Runner
    from saycan_planner.evaluation.worlds import World
    from saycan_planner.sim.spec import KitchenSpec


def evaluate(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SUITE|BAG",
            help="A suite's file, a shipped one (saycan101, dev, drawers, reach), or a bag.",
        ),
    ],
    world: Annotated[
        Literal["symbolic", "physics"],
        typer.Option(help="symbolic measures the plan; physics, its execution."),
    ] = "physics",
    method: Annotated[
        str, typer.Option(help="saycan, or oracle, which plans from the goal with no model.")
    ] = DEFAULT_METHOD,
    affordances: Annotated[
        Literal["learned", "preconditions"],
        typer.Option(help="What rates the skills in physics. The symbolic world has no geometry."),
    ] = "learned",
    disturb: Annotated[float, typer.Option(help="The chance that a skill is sabotaged.")] = 0.0,
    model: Annotated[str, typer.Option(help="A Hugging Face name or a folder.")] = DEFAULT_MODEL,
    dtype: Annotated[str, typer.Option(help="auto, float32, bfloat16 or float16.")] = "auto",
    kitchen: Annotated[str, typer.Option(help="A shipped kitchen or a YAML file.")] = "kitchen",
    seed: Annotated[int, typer.Option(help="Sets where objects start, and the noise.")] = 0,
    report: Annotated[Path | None, typer.Option(help="Write every case here, as JSON.")] = None,
) -> None:
    """Measure success on a suite of instructions, or list the episodes in a bag."""
    from saycan_planner.evaluation.runner import Runner
    from saycan_planner.evaluation.suite import find_suite, load_suite
    from saycan_planner.sim.spec import load_kitchen

    if not 0 <= disturb <= 1:
        raise InputError(f"--disturb is a probability, from 0 to 1, not {disturb:g}")
    path = find_suite(source)
    if report is not None:
        _check_writable(report, path)
    if path.is_dir() or path.suffix.lower() == ".mcap":
        _write(report, Report(source=source, cases=_show_bag(path)))
        return

    spec = load_kitchen(kitchen)
    executed = world == "physics"
    cases = load_suite(path, spec, spec.check_start) if executed else load_suite(path, spec)
    library, learned = installed_skills(), executed and affordances == "learned"
    with closing(_open_world(executed, library, spec, disturb, learned)) as opened:
        runner = Runner(library, _voice(library, method, model, dtype), opened, seed)
        began = time.monotonic()
        results = _run(runner, cases)
        elapsed = time.monotonic() - began
    settings: dict[str, str | int | float] = {
        "world": world,
        "method": method,
        **({"model": model, "dtype": dtype} if method in METHODS else {}),
        "affordances": "learned" if learned else "preconditions",
        "disturb": disturb,
        "kitchen": kitchen,
        "seed": seed,
    }
    _write(report, Report(source=source, settings=settings, cases=results))
    console = Console(highlight=False)
    console.print(family_table(results, executed))
    steps, failed = (sum(len(getattr(r, key)) for r in results) for key in ("steps", "failures"))
    console.print(f"{steps} steps, of which {failed} failed")
    if simulated := sum(result.simulated_seconds for result in results):
        console.print(
            f"{simulated:.0f} s simulated in {elapsed:.0f} s: "
            f"{simulated / elapsed:.1f} times real time"
        )


def _voice(
    library: SkillLibrary, method: str, model: str, dtype: str
) -> Callable[["Case"], tuple[Scorer, Method]]:
    from saycan_planner.evaluation.oracle import Oracle

    if method == ORACLE:
        return lambda case: (oracle := Oracle(library, case.goal), oracle)
    prompter = load_method(method)
    scorer = load_scorer(model, dtype)
    return lambda _: (scorer, prompter)


def _show_bag(path: Path) -> tuple[CaseResult, ...]:
    from saycan_planner.evaluation.bags import read_bag

    results = tuple(read_bag(path))
    console = Console(soft_wrap=True)
    for result in results:
        console.print(episode_summary(result))
    console.print(f"episodes in the bag: {len(results)}")
    return results


def _open_world(
    physics: bool, library: SkillLibrary, spec: "KitchenSpec", disturb: float, learned: bool
) -> "World":
    if physics:
        from saycan_planner.evaluation.physics_world import PhysicsWorld

        return PhysicsWorld(library, spec, disturb, learned)
    from saycan_planner.evaluation.worlds import SymbolicWorld

    return SymbolicWorld(library, spec, disturb)


def _run(runner: "Runner", cases: list["Case"]) -> tuple[CaseResult, ...]:
    """Progress goes to stderr: a bar on a terminal, and a line a case everywhere."""
    console = Console(stderr=True, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    results = []
    with Progress(*columns, console=console, transient=True) as progress:
        for number, case in enumerate(progress.track(cases, description="cases"), start=1):
            results.append(runner.run(case))
            console.print(f"{number}/{len(cases)}", verdict(results[-1]), soft_wrap=True)
    return tuple(results)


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
