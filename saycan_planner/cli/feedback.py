"""`saycan feedback`: say how an episode went, for the next practice to learn from."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from saycan_planner.experience.store import Store
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.text import printable


def feedback(
    verdict: Annotated[Literal["good", "bad"], typer.Argument(case_sensitive=False)],
    experience: Annotated[Path, typer.Option(help="The folder given as experience:=.")],
    episode: Annotated[str, typer.Option(help="How its id begins; by default, the last.")] = "",
) -> None:
    """Judge an episode that a stack ran with experience:=."""
    store = Store(experience)
    found = [
        trial
        for trial in store.trials()
        if (
            trial.is_daily and trial.task.startswith(episode.lower())
            if episode
            else trial.source == "daily"
        )
    ]
    if not found or (episode and len(found) > 1):
        which = f" whose id begins with {episode!r}" if episode else ""
        raise InputError(f"{experience} has {len(found)} episodes of daily use{which}")
    store.judge(found[-1].task, verdict == "good")
    typer.echo(printable(f"{verdict}: {found[-1].instruction} ({found[-1].plan})"))
