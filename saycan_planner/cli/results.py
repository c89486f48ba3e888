"""`saycan results`: measure the planner and its ablations, and write the results page."""

from pathlib import Path
from typing import Annotated

import typer

from saycan_planner.planning.errors import InputError


def results(
    page: Annotated[Path, typer.Argument(help="The Markdown file.", dir_okay=False)] = Path(
        "runs/results/planning.md"
    ),
    reports: Annotated[
        Path, typer.Option(help="Keeps each experiment's report, so that a run resumes.")
    ] = Path("runs/results"),
    only: Annotated[
        list[str] | None, typer.Option(help="Run just this experiment; may be repeated.")
    ] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="Compare this model or planner too; may be repeated.")
    ] = None,
) -> None:
    """Run the planning experiments that have no report yet, and write their page. Takes hours."""
    from saycan_planner.evaluation.reports.results_page import write_page
    from saycan_planner.evaluation.reports.study import Study, experiments

    known, study = experiments(model or ()), Study(reports)
    for name in only or ():
        if name not in known:
            raise InputError(f"unknown experiment {name!r}; choose from {', '.join(known)}")
    try:
        write_page(page, study, model or ())  # first too, in case it can't be written
        for name in only or known:
            if study.report(known[name]) is None:
                typer.echo(f"running {name}", err=True)
                study.run(known[name])
            write_page(page, study, model or ())
    except OSError as error:
        raise InputError(f"can't write {error.filename}: {error.strerror}") from error
    typer.echo(f"wrote {page}")
