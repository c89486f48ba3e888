"""`saycan check`: measure perception, policies and value functions on unseen scenes."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from saycan_planner.cli.train import Seed, Verbs, Weights, chosen_verbs
from saycan_planner.planning.errors import InputError
from saycan_planner.workers import LOCAL

app = typer.Typer(help="Measure perception, policies or value functions.", no_args_is_help=True)

KitchenName = Annotated[str, typer.Option(help="A shipped kitchen's name or a YAML file.")]


def _jobs(scenes: int, size: int = 15) -> list[range]:
    return [range(scenes)[first : first + size] for first in range(0, scenes, size)]


@app.command()
def perception(
    scenes: Annotated[int, typer.Option(min=1)] = 300,
    kitchen: KitchenName = "kitchen",
    seed: Seed = 0,
) -> None:
    """How many visible objects the camera names rightly, and how well it places them."""
    import numpy as np

    from saycan_planner.evaluation.sightings import Sightings
    from saycan_planner.sim.spec import load_kitchen

    parts = LOCAL.run(Sightings(load_kitchen(kitchen), seed).run, _jobs(scenes), "looking")
    errors = np.array([error for part in parts for error in part.errors])
    named = errors[np.isfinite(errors)]
    table = Table("scenes", "visible", "named rightly", "imagined", "median error", "95% within")
    table.add_row(
        str(scenes),
        str(len(errors)),
        f"{len(named)} ({len(named) / max(1, len(errors)):.1%})",
        str(sum(part.imagined for part in parts)),
        *(f"{1000 * np.quantile(named, q):.1f} mm" if len(named) else "" for q in (0.5, 0.95)),
    )
    Console().print(table)


@app.command()
def skills(
    verbs: Verbs = None,
    scenes: Annotated[int, typer.Option(min=1, help="For each skill.")] = 300,
    kitchen: KitchenName = "kitchen",
    seed: Seed = 0,
    weights: Weights = None,
) -> None:
    """Each arm skill's success from the camera, with every object in turn, at random places."""
    from saycan_planner.sim.spec import load_kitchen
    from saycan_planner.training.trials import Trials

    spec, columns = load_kitchen(kitchen), {}
    for verb in chosen_verbs(verbs):
        trials = Trials(spec, weights, verb, seed)
        if not trials.places():
            columns[verb] = [*[""] * len(spec.objects), "no place for it"]
            continue
        results = [ok for part in LOCAL.run(trials.run, _jobs(scenes), verb) for ok in part]
        by_object = [results[first :: len(spec.objects)] for first in range(len(spec.objects))]
        columns[verb] = [f"{sum(group)}/{len(group)}" for group in (*by_object, results)]
    table = Table("object", *columns)
    for name, *cells in zip((*spec.objects, "all"), *columns.values(), strict=True):
        table.add_row(Text(name), *cells)
    Console().print(table)


@app.command()
def values(
    verbs: Verbs = None,
    states: Annotated[int, typer.Option(min=1, help="For each skill.")] = 800,
    plot: Annotated[
        Path | None, typer.Option(help="Write a reliability plot (PNG).", dir_okay=False)
    ] = None,
    seed: Seed = 0,
    weights: Weights = None,
) -> None:
    """Each value function's AUROC and calibration error against its policy's real success."""
    from saycan_planner.affordance.critic import ValueFunction
    from saycan_planner.control.policy import Policy
    from saycan_planner.training import reliability
    from saycan_planner.training.rollouts import collect

    if plot and not (plot.parent.is_dir() and plot.suffix.lower() == ".png"):
        raise InputError(f"{plot}: the plot must be a .png file in a folder that exists")
    results = {}
    table = Table("skill", "states", "failed", "AUROC", "calibration error")
    for verb in chosen_verbs(verbs):
        value_function, policy = ValueFunction(verb, weights), Policy.load(verb, weights)
        rollouts = collect(verb, policy, states, f"{verb} test", seed, camera=True)
        predicted = value_function.probabilities(rollouts.first_observations)
        result = results[verb] = reliability.Reliability(
            predicted.numpy(), rollouts.successes.numpy()
        )
        failed = 1 - result.succeeded.mean()
        table.add_row(
            verb,
            str(states),
            f"{failed:.0%}",
            f"{result.auroc:.3f}",
            f"{result.calibration_error:.3f}",
        )
    Console().print(table)
    if plot:
        reliability.plot(results, plot)
