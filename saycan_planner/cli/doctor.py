"""`saycan doctor`: check what the stack needs, and say how to mend it."""

from typing import Annotated

import typer

from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.planning.text import printable


def doctor(
    model: Annotated[str, typer.Option(help="What you would give as model:=.")] = DEFAULT_MODEL,
) -> None:
    """Check ROS, discovery, the model and the weights. Exits with 1 if anything is broken."""
    from saycan_planner.cli.checkups import examine

    is_broken = False
    for subject, (level, finding, remedy) in examine(model):
        typer.echo(printable(f"{level:7} {subject}: {finding}"))
        if remedy:
            typer.echo(printable(f"        {remedy}"))
        is_broken |= level == "broken"
    raise typer.Exit(int(is_broken))
