"""The experiments behind the planning results, and running them so that a study can resume."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast

from saycan_planner.evaluation.reports.remembering import Clock, Remembering, keep
from saycan_planner.evaluation.reports.report import Report
from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.evaluation.suites.suite import find_suite
from saycan_planner.experience.methods import LEARNERS, USES, find_methods, method_of
from saycan_planner.experience.store import Store
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import load_reviser, shipped_reviser
from saycan_planner.language.tuning.tuned_planner import (
    ADAPTER_WEIGHTS,
    Part,
    digest,
    find_planner,
    planner_folder,
)
from saycan_planner.planning.methods import LanguageModels

PLANNED = Experiment("saycan101")
EXECUTED = Experiment("saycan101", world="physics")
DISTURBED = Experiment("saycan101", world="physics", disturb=0.3)
HELD_OUT = Experiment("heldout")
_SMOL = "HuggingFaceTB/SmolLM2-{}-Instruct"


class Variant(NamedTuple):
    label: str
    experiment: Experiment
    in_paper: str = ""  # its figure in Ahn et al., Table 2


def variants(other_models: Sequence[str] = ()) -> dict[str, Variant]:
    """What the default is compared with, by the name that `--only` takes."""

    def variant(label: str, in_paper: str = "", **changes: Any) -> Variant:
        return Variant(label, replace(PLANNED, **changes), in_paper)

    return {
        "no_value_function": variant("no value function", "67%", method="language_only"),
        "generative": variant("generative, nearest skill", "74%", method="generative"),
        "no_language_model": variant(
            "no language model", "9% executed", method="no_language_model"
        ),
        "mishaps": variant("with mishaps", disturb=0.3),
        "no_feedback": variant("with mishaps, no feedback", disturb=0.3, method="no_feedback"),
        **{
            f"few_shot_{size}": variant(f"no adapter: SmolLM2-{size}", model=_SMOL.format(size))
            for size in ("135M", "360M")
        },
        **{model: variant(_label(model), model=model) for model in other_models},
    }


def _label(model: str) -> str:
    planner = find_planner(model)
    if planner is None or planner.reader:
        return model
    return f"no explanation, {planner.scorer.updates} updates: {model}"


def experiments(other_models: Sequence[str] = ()) -> dict[str, Experiment]:
    main = {"heldout": HELD_OUT, "planned": PLANNED, "executed": EXECUTED, "disturbed": DISTURBED}
    return main | {name: one.experiment for name, one in variants(other_models).items()}


class Study:
    """Keeps each report in a folder, under a name that changes with the weights and the suite."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.clock = folder, Clock()
        self._engines: dict[str, Engine] = {}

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
        from saycan_planner.language.loading import open_models, open_part

        def remembering(model: str, part: Part, dtype: str, device: str) -> Engine | None:
            load, planner = partial(open_part, model, part, dtype, device), find_planner(model)
            if planner is None or getattr(planner, part) is None:
                return load()
            weights = planner_folder(model) / part / ADAPTER_WEIGHTS
            identity = hashlib.sha256(weights.read_bytes()).hexdigest() + dtype
            engine = Remembering(
                self._folder / "answers", identity, cast("Callable[[], Engine]", load), self.clock
            )
            return self._engines.setdefault(identity, engine)

        return open_models(model, method, dtype, "auto", remembering)

    def adapter(self, folder: Path) -> Engine:
        identity, load = digest(folder / ADAPTER_WEIGHTS), partial(load_reviser, folder)
        engine = Remembering(self._folder / "answers", identity, load, self.clock)
        return self._engines.setdefault(identity, engine)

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
    if find_planner(experiment.model):
        yield from sorted(planner_folder(experiment.model).glob(f"*/{ADAPTER_WEIGHTS}"))


def _learned(experiment: Experiment) -> bytes:
    store = Store(Path(experiment.experience))
    methods = [method_of(name) for name in find_methods(experiment.use, USES) or LEARNERS]
    entries = [entry[1:] for entry in store.entries() if entry.method in methods]
    folders = [shipped_reviser(), *(store.folder / name for name in methods)]
    weights = [digest(file) for one in folders for file in sorted(one.rglob(ADAPTER_WEIGHTS))]
    return ascii((entries, weights)).encode()
