"""`saycan train`: make the shipped weights again."""

from pathlib import Path
from typing import Annotated

import typer

from saycan_planner.planning.errors import InputError

app = typer.Typer(help="Train the policies or the value functions.", no_args_is_help=True)

Verbs = Annotated[list[str] | None, typer.Argument(help="Arm skills, yours too; all by default.")]
Seed = Annotated[int, typer.Option(min=0)]
Weights = Annotated[
    Path | None,
    typer.Option(
        help="A folder for skills/ and value_functions/, in place of the installed ones.",
        file_okay=False,
    ),
]


def chosen_verbs(verbs: list[str] | None) -> list[str]:
    from saycan_planner.control.controllers import arm_skills

    known = list(arm_skills())
    for verb in verbs or []:
        if verb not in known:
            raise InputError(f"no arm skill is called {verb!r}; choose from {', '.join(known)}")
    return list(dict.fromkeys(verbs or known))


@app.command()
def skills(
    verbs: Verbs = None,
    demonstrations: Annotated[int, typer.Option(min=10, help="For each skill.")] = 800,
    seed: Seed = 0,
    weights: Weights = None,
) -> None:
    """Clone a policy for each arm skill from scripted demonstrations. Resumes if interrupted."""
    from saycan_planner.training.cloning import train_policy

    for verb in chosen_verbs(verbs):
        typer.echo(f"wrote {train_policy(verb, weights, demonstrations, seed)}")
    typer.echo("A value function belongs to one policy: run `saycan train values` next.")


@app.command()
def values(
    verbs: Verbs = None,
    episodes: Annotated[int, typer.Option(min=10, help="Of each skill's policy.")] = 3000,
    seed: Seed = 0,
    weights: Weights = None,
) -> None:
    """Train and calibrate a critic for each arm skill's policy. Resumes if interrupted."""
    from saycan_planner.training.values import train_value_function

    for verb in chosen_verbs(verbs):
        typer.echo(f"wrote {train_value_function(verb, weights, episodes, seed)}")
