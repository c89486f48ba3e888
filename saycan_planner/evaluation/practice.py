"""A round of practice on a suite: explore its tasks, and let each method learn."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from saycan_planner.evaluation.bags.watching import finished, watch
from saycan_planner.evaluation.gym import SuiteGym
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.evaluation.suites.setup import ModelLoader
from saycan_planner.experience import exploring
from saycan_planner.experience.advisor import open_context
from saycan_planner.experience.fit import circumstances
from saycan_planner.experience.methods import LEARNERS
from saycan_planner.experience.records import Entry
from saycan_planner.experience.store import Store
from saycan_planner.experience.verdicts import succeeded
from saycan_planner.language import load_voice
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import load_reviser
from saycan_planner.language.tuning.tuned_planner import reader_identity
from saycan_planner.planning.errors import InputError


class Progress(NamedTuple):
    entries: list[Entry]  # new or revised
    episodes: int  # new
    tasks: int
    solved_at_once: int
    solved: int


def practise(
    experiment: Experiment,
    folder: Path,
    methods: Sequence[str],
    load_writer: Callable[[], Engine],
    bags: Sequence[Path] = (),
    experts: Sequence[Path] = (),  # bags whose finished episodes count as good
    load: ModelLoader = load_voice,
    load_adapter: Callable[[Path], Engine] = load_reviser,
) -> Progress:
    setup, cases = experiment.prepare()
    here = circumstances(
        reader_identity(experiment.model), setup.library, setup.spec.scene_places()
    )
    watched = [trial for path in bags for trial in watch(path)]
    shown = [trial for path in experts for trial in finished(path)]
    store = Store(folder, create=True)
    store.adopt(here)
    with store.practising():
        rules = hashlib.sha256(ascii(setup.spec.rules).encode()).hexdigest()
        if store.result("rules") not in (None, rules):
            raise InputError(f"{folder} was made under other house rules: start a new store")
        store.finish("rules", rules)
        entries, episodes = set(store.entries()), len(store.trials())
        for trial in (*watched, *shown):
            if not store.trials(trial.task):
                store.add(trial)
        for trial in shown:
            if store.trials(trial.task)[0].success is None:  # the user's own verdict stands
                store.judge(trial.task, success=True)
        models, writer = load(experiment.model, experiment.method, experiment.dtype), load_writer()
        assert models.reader
        context, seed = (
            open_context(store, setup.library, models.reader, load_adapter),
            experiment.seed,
        )
        with closing(setup.open_world()) as world:
            gym = SuiteGym(setup, cases, world, models)
            exploring.probe(context, gym, seed)
            exploring.practise(context, gym)
            for name in methods:
                LEARNERS[name].learn(context, writer, gym, seed)
    attempts = [store.trials(task.name) for task in gym.tasks]
    return Progress(
        entries=[entry for entry in store.entries() if entry not in entries],
        episodes=len(store.trials()) - episodes,
        tasks=len(attempts),
        solved_at_once=sum(bool(trials[0].success) for trials in attempts),
        solved=sum(bool(succeeded(trials)) for trials in attempts),
    )
