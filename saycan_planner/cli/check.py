"""`saycan check`: measure the policies and value functions on scenes that they never saw."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from saycan_planner.cli.train import Seed, Verbs, Weights, chosen_skills
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root, shipped_skills

app = typer.Typer(help="Measure the policies or the value functions.", no_args_is_help=True)

_TRIALS_A_JOB = 15


@app.command()
def skills(
    verbs: Verbs = None,
    scenes: Annotated[int, typer.Option(min=1, help="For each skill.")] = 300,
    kitchen: Annotated[
        str, typer.Option(help="A shipped kitchen's name or a YAML file.")
    ] = "kitchen",
    seed: Seed = 0,
    weights: Weights = None,
) -> None:
    """Each arm skill's success, with every object in turn, at random places of the kitchen."""
    from saycan_planner.sim.spec import load_kitchen
    from saycan_planner.training.trials import Trials
    from saycan_planner.training.workers import in_parallel

    spec, library = load_kitchen(kitchen), shipped_skills()
    jobs = [
        range(scenes)[first : first + _TRIALS_A_JOB] for first in range(0, scenes, _TRIALS_A_JOB)
    ]
    columns = {}
    for verb in chosen_skills(verbs):
        trials = Trials(library, spec, weights or data_root(), verb, seed)
        results = [result for part in in_parallel(trials.run, jobs, verb) for result in part]
        by_object = [results[first :: len(spec.objects)] for first in range(len(spec.objects))]
        columns[verb] = [f"{sum(group)}/{len(group)}" for group in (*by_object, results)]
    table = Table("object", *columns)
    for name, *cells in zip((*spec.objects, "all"), *columns.values(), strict=True):
        table.add_row(Text(name), *cells)
    Console().print(table)


@app.command()
def values(
    verbs: Verbs = None,
    states: Annotated[int, typer.Option(min=1, help="For each skill.")] = 1000,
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
    root, results = weights or data_root(), {}
    table = Table("skill", "states", "failed", "AUROC", "calibration error")
    for verb, skill in chosen_skills(verbs).items():
        value_function = ValueFunction(root, verb)
        rollouts = collect(skill, Policy.load(root, verb), states, f"{verb} test", seed)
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
