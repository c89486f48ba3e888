"""`saycan train`: make the shipped weights again."""

from pathlib import Path
from typing import Annotated

import typer

from saycan_planner.planning.errors import InputError
from saycan_planner.workers import Workers

app = typer.Typer(
    help="Train the policies, the value functions or the planner.", no_args_is_help=True
)

Verbs = Annotated[list[str] | None, typer.Argument(help="Arm skills, yours too; all by default.")]
Seed = Annotated[int, typer.Option(min=0)]
WorkerCount = Annotated[
    int | None,
    typer.Option(
        "--workers", min=1, help="At most; by default, as many as cores and memory allow."
    ),
]
Ray = Annotated[str, typer.Option(metavar="HOST:PORT", help="Run on this Ray cluster.")]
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
    workers: WorkerCount = None,
    ray: Ray = "",
) -> None:
    """Clone a policy for each arm skill from scripted demonstrations. Resumes if interrupted."""
    from saycan_planner.training.cloning import train_policy

    for verb in chosen_verbs(verbs):
        path = train_policy(verb, weights, demonstrations, seed, Workers(workers, ray))
        typer.echo(f"wrote {path}")
    typer.echo("A value function belongs to one policy: run `saycan train values` next.")


@app.command()
def values(
    verbs: Verbs = None,
    episodes: Annotated[int, typer.Option(min=10, help="Of each skill's policy.")] = 3000,
    seed: Seed = 0,
    weights: Weights = None,
    workers: WorkerCount = None,
    ray: Ray = "",
) -> None:
    """Train and calibrate a critic for each arm skill's policy. Resumes if interrupted."""
    from saycan_planner.training.values import train_value_function

    for verb in chosen_verbs(verbs):
        path = train_value_function(verb, weights, episodes, seed, Workers(workers, ray))
        typer.echo(f"wrote {path}")


@app.command()
def planner(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where to put it; by default, over the shipped one.", file_okay=False),
    ] = None,
    reader: Annotated[
        str, typer.Option(help="The base model that restates a request.")
    ] = "HuggingFaceTB/SmolLM3-3B",
    reader_updates: Annotated[
        int | None,
        typer.Option(min=1, help="Of up to 16 requests each.", show_default="576; 288 with --from"),
    ] = None,
    learning_rate: Annotated[float, typer.Option(min=1e-9, help="At its peak.")] = 6e-4,
    start: Annotated[
        str, typer.Option("--from", help="A planner whose reader to go on from, on its own base.")
    ] = "",
    seed: Seed = 0,
) -> None:
    """Tune the reader's LoRA adapter on generated robots and kitchens. Resumes if interrupted."""
    from saycan_planner.language import DEFAULT_MODEL
    from saycan_planner.language.tuning.tuned_planner import (
        READER,
        Recipe,
        find_planner,
        planner_folder,
    )
    from saycan_planner.training.planner import train_planner

    if not (earlier := find_planner(start)) and start:
        raise InputError(f"--from: {start} has no planner.yaml")
    begun = earlier.reader if earlier else None
    recipe = begun or Recipe(model=reader, updates=1, rank=8, learning_rate=6e-4, depth=0.6)
    updates = reader_updates or (288 if begun else 576)
    folder = folder or planner_folder(DEFAULT_MODEL)
    recipe = recipe.model_copy(
        update={"updates": updates, "seed": seed, "learning_rate": learning_rate}
    )
    train_planner(recipe, folder, planner_folder(start) / READER if begun else None)
    typer.echo(f"wrote {folder}")


@app.command()
def reviser(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Where to put it; by default, over the shipped one.", file_okay=False),
    ] = None,
    model: Annotated[str, typer.Option(help="Its base.")] = "HuggingFaceTB/SmolLM2-360M-Instruct",
    updates: Annotated[int, typer.Option(min=1, help="Of about eight requests each.")] = 640,
    seed: Seed = 0,
) -> None:
    """Tune the model that applies experience to a plan. Resumes if interrupted."""
    from saycan_planner.language.tuning.reviser import shipped_reviser
    from saycan_planner.language.tuning.tuned_planner import Recipe
    from saycan_planner.training.reviser import train_reviser

    folder = folder or shipped_reviser()
    train_reviser(
        Recipe(model=model, updates=updates, rank=8, learning_rate=1e-3, depth=0.75, seed=seed),
        folder,
    )
    typer.echo(f"wrote {folder}")
