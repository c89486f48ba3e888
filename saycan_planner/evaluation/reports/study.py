"""The experiments behind the planning results, and running them so that a study can resume."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import saycan_planner
from saycan_planner.evaluation.reports.remembering import Clock, Remembering, keep
from saycan_planner.evaluation.reports.report import Report
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.evaluation.suites.suite import find_suite, kitchen_of
from saycan_planner.experience.methods import LEARNERS, USES, find_methods, method_of
from saycan_planner.experience.store import Store
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import load_reviser, shipped_reviser
from saycan_planner.language.tuning.tuned_planner import (
    ADAPTER_WEIGHTS,
    digest,
    find_planner,
    planner_folder,
    reader_identity,
)
from saycan_planner.planning.methods import DEFAULT_METHOD, LanguageModels
from saycan_planner.resources import data_root

PLANNED = Experiment("saycan101")
EXECUTED = Experiment("saycan101", world="physics")
DISTURBED = Experiment("saycan101", world="physics", disturb=0.3)
HELD_OUT = Experiment("heldout")
REACH = Experiment("reach", world="physics")
DEVELOPMENT = ("robots", "warehouse", "compound", "paraphrase")
_SMALL, _LARGE = "HuggingFaceTB/SmolLM2-360M-Instruct", "HuggingFaceTB/SmolLM3-3B"


class Variant(NamedTuple):
    label: str
    experiment: Experiment
    in_paper: str = ""  # its figure in Ahn et al., Table 2


def variants(other_models: Sequence[str] = ()) -> dict[str, Variant]:
    """What the default is compared with, by the name that `--only` takes."""

    def variant(label: str, in_paper: str = "", **changes: Any) -> Variant:
        return Variant(label, replace(PLANNED, **changes), in_paper)

    return {
        "no_language_model": variant(
            "no language model", "9% executed", method="no_language_model"
        ),
        "mishaps": variant("with mishaps", disturb=0.3),
        "no_feedback": variant("with mishaps, no feedback", disturb=0.3, method="no_feedback"),
        "few_shot_3B": variant("the paper's method: few-shot SmolLM3-3B", "84%", model=_LARGE),
        "few_shot_360M": variant("few-shot SmolLM2-360M", model=_SMALL),
        "generative": variant("the same, generative", "74%", model=_SMALL, method="generative"),
        **{model: variant(model, model=model) for model in other_models},
    }


def development(suite: str, method: str = DEFAULT_METHOD) -> Experiment:
    return Experiment(suite, method=method, kitchen=kitchen_of(suite))


def with_preconditions(experiment: Experiment) -> Experiment:
    return replace(experiment, affordances="preconditions")


def experiments(other_models: Sequence[str] = ()) -> dict[str, Experiment]:
    main = {"heldout": HELD_OUT, "planned": PLANNED, "executed": EXECUTED, "disturbed": DISTURBED}
    for suite in DEVELOPMENT:
        main[suite], main[f"{suite}_control"] = (
            development(suite),
            development(suite, "no_language_model"),
        )
    main |= {"reach": REACH, "reach_preconditions": with_preconditions(REACH)}
    main["executed_preconditions"] = with_preconditions(EXECUTED)
    return main | {name: one.experiment for name, one in variants(other_models).items()}


class Study:
    """Keeps each report in a folder, under a name that changes with the code and the data."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.clock = folder, Clock()
        self._engines: dict[str, Engine] = {}
        self._adapters: dict[str, Engine] = {}

    def report(self, experiment: Experiment) -> Report | None:
        path = self._path(experiment)
        return Report.model_validate_json(path.read_bytes()) if path.exists() else None

    def run(self, experiment: Experiment) -> None:
        report = experiment.run(self.models, clock=self.clock, load_adapter=self.adapter)
        path = self._path(experiment)
        keep(path.with_suffix(".seconds"), json.dumps([case.seconds for case in report.cases]))
        keep(path, report.model_dump_json(indent=1))

    def seconds(self, experiment: Experiment) -> list[float]:
        """Of each case, which a report leaves out so that it repeats."""
        return list(json.loads(self._path(experiment).with_suffix(".seconds").read_bytes()))

    def models(self, model: str, method: str, dtype: str) -> LanguageModels:
        from saycan_planner.language.loading import open_models, open_scorer

        def remembering(model: str, dtype: str, device: str) -> Engine:
            identity, load = (
                (reader_identity(model) or model) + dtype,
                partial(open_scorer, model, dtype, device),
            )
            if identity not in self._engines:
                self._engines.clear()  # so that one large model is in memory at a time
                self._engines[identity] = Remembering(
                    self._folder / "answers", identity, load, self.clock
                )
            return self._engines[identity]

        return open_models(model, method, dtype, "auto", remembering)

    def adapter(self, folder: Path) -> Engine:
        identity, load = digest(folder / ADAPTER_WEIGHTS), partial(load_reviser, folder)
        engine = Remembering(self._folder / "answers", identity, load, self.clock)
        return self._adapters.setdefault(identity, engine)

    def _path(self, experiment: Experiment) -> Path:
        hashed = hashlib.sha256(repr((experiment.source, experiment.settings)).encode())
        for file in _inputs(experiment):
            hashed.update(file.read_bytes())
        if experiment.experience:
            hashed.update(_learned(experiment))
        words = (
            Path(experiment.source).stem,
            experiment.world,
            experiment.method,
            hashed.hexdigest()[:8],
        )
        return self._folder / f"{'-'.join(words)}.json"


def _inputs(experiment: Experiment) -> Iterator[Path]:
    yield find_suite(experiment.source)
    yield from sorted(Path(saycan_planner.__file__).parent.rglob("*.py"))
    for folder in ("skills", "value_functions", "sim_worlds", "suites"):
        yield from sorted((data_root() / folder).rglob("*.yaml"))
    if find_planner(experiment.model):
        yield from sorted(planner_folder(experiment.model).glob(f"*/{ADAPTER_WEIGHTS}"))


def _learned(experiment: Experiment) -> bytes:
    store = Store(Path(experiment.experience))
    methods = [method_of(name) for name in find_methods(experiment.use, USES) or LEARNERS]
    entries = [entry[1:] for entry in store.entries() if entry.method in methods]
    folders = [shipped_reviser(), *(store.folder / name for name in methods)]
    weights = [digest(file) for one in folders for file in sorted(one.rglob(ADAPTER_WEIGHTS))]
    return ascii((entries, weights)).encode()
