"""`saycan practice`: explore a kitchen's practice tasks, and learn from what happens."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from saycan_planner.cli.eval import KitchenName, RulesName
from saycan_planner.cli.experience import show_entries
from saycan_planner.cli.train import Seed
from saycan_planner.experience.methods import DEFAULT_LEARNERS, LEARNERS, find_methods
from saycan_planner.language import DEFAULT_MODEL


def practice(
    suite: Annotated[str, typer.Argument(help="A suite's file, or a shipped one: unfamiliar.")],
    experience: Annotated[Path, typer.Option(help="The store's folder, new or to add to.")],
    learn: Annotated[str, typer.Option(help=f"Any of {', '.join(LEARNERS)}.")] = ",".join(
        DEFAULT_LEARNERS
    ),
    world: Annotated[Literal["symbolic", "physics"], typer.Option()] = "symbolic",
    model: Annotated[str, typer.Option(help="A tuned planner, here or on vLLM.")] = DEFAULT_MODEL,
    writer: Annotated[
        str, typer.Option(help="The model that writes; by default, the reader's base, untuned.")
    ] = "",
    bag: Annotated[list[Path] | None, typer.Option(help="Learn from this recording too.")] = None,
    expert: Annotated[
        list[Path] | None, typer.Option(help="A recording whose finished episodes are all right.")
    ] = None,
    kitchen: KitchenName = "",
    rules: RulesName = "",
    seed: Seed = 0,
) -> None:
    """Learn a kitchen by trial and error. Resumes if interrupted."""
    from saycan_planner.evaluation.practice import practise
    from saycan_planner.evaluation.suites.experiment import Experiment
    from saycan_planner.evaluation.suites.suite import kitchen_of
    from saycan_planner.language.loading import open_writer

    methods, kitchen = find_methods(learn, LEARNERS), kitchen or kitchen_of(suite)
    tasks = Experiment(
        suite, world, model=model, kitchen=kitchen, seed=seed, rules=rules, split="practice"
    )
    done = practise(
        tasks, experience, methods, lambda: open_writer(model, writer), bag or (), expert or ()
    )
    show_entries(done.entries)
    typer.echo(
        f"{done.episodes} new episodes. Of {done.tasks} tasks, "
        f"{done.solved_at_once} succeeded at the first attempt, and {done.solved} in the end."
    )
    counts = Counter(entry.method for entry in done.entries)
    typer.echo(
        f"New or revised entries: {', '.join(f'{n} {counts[n]}' for n in methods) or 'none'}"
    )
