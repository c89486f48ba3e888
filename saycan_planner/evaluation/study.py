"""The experiments behind the planning results, and running them so that a study can resume."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from saycan_planner.evaluation.experiment import Experiment
from saycan_planner.evaluation.report import Report
from saycan_planner.evaluation.suite import find_suite
from saycan_planner.language.engine import Engine, Style
from saycan_planner.language.tuned_planner import ADAPTER_WEIGHTS, find_planner, planner_folder
from saycan_planner.planning.methods import Voice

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
        self._folder = folder

    def report(self, experiment: Experiment) -> Report | None:
        path = self._path(experiment)
        return Report.model_validate_json(path.read_bytes()) if path.exists() else None

    def run(self, experiment: Experiment) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        _keep(self._path(experiment), experiment.run(self._voice).model_dump_json(indent=1))

    def _voice(self, model: str, method: str, dtype: str) -> Voice:
        from saycan_planner.language.loading import open_voice

        return open_voice(model, method, dtype, "auto", self._reader)

    def _reader(self, model: str, dtype: str, device: str) -> Engine | None:
        planner, folder = find_planner(model), self._folder / "explanations"
        has_one = planner is not None and planner.reader is not None
        return _RememberingReader(folder, model, dtype, device) if has_one else None

    def _path(self, experiment: Experiment) -> Path:
        digest = hashlib.sha256(repr((experiment.source, experiment.settings)).encode())
        for file in _inputs(experiment):
            digest.update(file.read_bytes())
        words = (experiment.source, experiment.world, experiment.method, digest.hexdigest()[:8])
        return self._folder / f"{'-'.join(words)}.json"


def _inputs(experiment: Experiment) -> Iterator[Path]:
    yield find_suite(experiment.source)
    if find_planner(experiment.model):
        yield from sorted(planner_folder(experiment.model).glob(f"*/{ADAPTER_WEIGHTS}"))


class _RememberingReader(Engine):
    """Lets experiments share explanations, which take most of their time."""

    def __init__(self, folder: Path, model: str, dtype: str, device: str) -> None:
        self._folder, self._settings = folder, (model, dtype, device)
        weights = planner_folder(model) / "reader" / ADAPTER_WEIGHTS
        self._identity = hashlib.sha256(weights.read_bytes()).hexdigest() + dtype

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return self._recall(lambda: self._reader.write(prompt, stops, limit), prompt, stops, limit)

    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        return self._reader.write_all(prompts, style)

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        scores = self._recall(
            lambda: json.dumps(self._reader.score(prompt, continuations)), prompt, continuations
        )
        return list(json.loads(scores))

    def _recall(self, answer: Callable[[], str], *question: object) -> str:
        key = hashlib.sha256(ascii((self._identity, *question)).encode())
        path = self._folder / key.hexdigest()[:32]
        if not path.exists():
            _keep(path, answer())
        return path.read_text(encoding="utf-8")

    @cached_property
    def _reader(self) -> Engine:
        from saycan_planner.language.loading import open_reader

        reader = open_reader(*self._settings)
        assert reader
        return reader


def _keep(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.with_suffix(".draft").write_text(text, encoding="utf-8")
    path.with_suffix(".draft").replace(path)
