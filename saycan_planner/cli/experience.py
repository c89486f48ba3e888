"""`saycan experience`: see what was learned, and correct it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from saycan_planner.experience.records import Entry
from saycan_planner.experience.store import Store
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.text import printable

LONGEST_ENTRY = 500  # characters
_LISTED = 10  # of the latest episodes


def experience(
    folder: Annotated[Path, typer.Argument(help="What `saycan practice` made.")],
    correct: Annotated[
        tuple[int, str] | None, typer.Option(metavar="NUMBER TEXT", help="Rewrite an entry.")
    ] = None,
    delete: Annotated[int | None, typer.Option(metavar="NUMBER", help="Delete an entry.")] = None,
) -> None:
    """List what was learned. Later practice leaves alone an entry that you correct or delete."""
    store = Store(folder)
    if correct:
        number, text = correct[0], " ".join(correct[1].split())
        if not (0 < len(text) <= LONGEST_ENTRY and text.isprintable()):
            raise InputError(f"an entry is 1 to {LONGEST_ENTRY} characters of plain text")
        store.correct(number, text)
        typer.echo(f"corrected {number}")
    if delete is not None:
        store.correct(delete, "")
        typer.echo(f"deleted {delete}")
    if not correct and delete is None:
        show_entries(store.entries())
        for trial in [one for one in store.trials() if one.is_daily][-_LISTED:]:
            verdict = {True: "good", False: "bad", None: "unjudged"}[trial.success]
            typer.echo(printable(f"episode {trial.task[:8]} {verdict:8} {trial.instruction}"))
        typer.echo(f"{len(store.entries())} entries, from {len(store.trials())} episodes")


def show_entries(entries: Iterable[Entry]) -> None:
    for entry in entries:
        mark = " (yours)" if entry.is_users else ""
        typer.echo(printable(f"{entry.id:4} {entry.method:9} {entry.text}{mark}"))
