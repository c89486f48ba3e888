"""`saycan practice`: explore a kitchen's practice tasks, and learn from what happens."""

from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from saycan_planner.cli.eval import KitchenName, RulesName
from saycan_planner.cli.experience import show_entries
from saycan_planner.cli.train import Seed
from saycan_planner.experience.methods import DEFAULT_LEARNERS, LEARNERS, find_learners
from saycan_planner.experience.store import Store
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
    kitchen: KitchenName = "",
    rules: RulesName = "",
    seed: Seed = 0,
) -> None:
    """Learn a kitchen by trial and error. Resumes if interrupted."""
    from saycan_planner.evaluation.experiment import Experiment
    from saycan_planner.evaluation.gym import SuiteGym
    from saycan_planner.evaluation.suite import kitchen_of
    from saycan_planner.evaluation.watching import watch
    from saycan_planner.experience import exploring
    from saycan_planner.experience.fit import circumstances
    from saycan_planner.language import load_voice
    from saycan_planner.language.loading import open_writer
    from saycan_planner.language.tuned_planner import reader_identity

    methods, kitchen = find_learners(learn), kitchen or kitchen_of(suite)
    experiment = Experiment(
        suite, world, model=model, kitchen=kitchen, rules=rules, split="practice"
    )
    setup, cases = experiment.prepare()
    here = circumstances(reader_identity(model), setup.library, setup.spec.scene_places())
    watched = [trial for path in bag or () for trial in watch(path)]
    store = Store(experience, create=True)
    store.adopt(here)
    entries, episodes = set(store.entries()), len(store.trials())
    for trial in watched:
        if not store.trials(trial.task):
            store.add(trial)

    voice = load_voice(model)
    author = open_writer(model, writer)
    mind = setup.mind(store, voice)
    with closing(setup.open_world()) as opened:
        gym = SuiteGym(
            cases,
            opened,
            setup.spec.rules,
            setup.library,
            voice,
            seed,
            " in physics" * experiment.is_executed,
        )
        exploring.probe(mind, gym, seed)
        exploring.practise(mind, gym)
        for name in methods:
            LEARNERS[name].learn(mind, author, gym, seed)

    changed = [entry for entry in store.entries() if entry not in entries]
    show_entries(changed)
    attempts = [store.trials(task.name) for task in gym.tasks]
    typer.echo(
        f"{len(store.trials()) - episodes} new episodes. Of {len(attempts)} tasks, "
        f"{sum(bool(trials[0].success) for trials in attempts)} succeeded at the first attempt, "
        f"and {sum(bool(exploring.succeeded(trials)) for trials in attempts)} in the end."
    )
    counts = Counter(entry.method for entry in changed)
    typer.echo(
        f"New or revised entries: {', '.join(f'{n} {counts[n]}' for n in methods) or 'none'}"
    )
