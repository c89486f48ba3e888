"""From a model's name to the scorer and the reader that serve it."""

from collections.abc import Callable

from saycan_planner.language.backends.address import find_served
from saycan_planner.language.backends.hardware import precisions
from saycan_planner.language.backends.kernels import speed_up
from saycan_planner.language.backends.model import LanguageModel, load_model
from saycan_planner.language.backends.vllm import connect
from saycan_planner.language.engine import Engine
from saycan_planner.language.scoring.nearest import NearestToPrompt, NearestToWritten, load_embedder
from saycan_planner.language.scoring.one_by_one import OneByOneScorer
from saycan_planner.language.scoring.trie_cache import serves
from saycan_planner.language.scoring.trie_scorer import TrieScorer
from saycan_planner.language.tuning.tuned_planner import Part, find_planner, planner_folder
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels, find_design


def open_scorer(model: str, dtype: str, device: str) -> Engine:
    return _on_server(model, "scorer", dtype, device) or engine(scoring_model(model, dtype, device))


def scoring_model(model: str, dtype: str, device: str) -> LanguageModel:
    dtype = precisions(dtype, device)[0]
    if planner := find_planner(model):
        return load_model(planner.scorer.model, dtype, device, planner_folder(model) / "scorer")
    return load_model(model, dtype, device)


def open_reader(model: str, dtype: str, device: str) -> Engine | None:
    planner = find_planner(model)
    if planner is None or planner.reader is None:
        return None
    if served := _on_server(model, "reader", dtype, device):
        return served
    adapter = planner_folder(model) / "reader"
    return engine(load_model(planner.reader.model, precisions(dtype, device)[1], device, adapter))


def open_writer(planner: str, model: str = "") -> Engine:
    """For free text. By default the reader's base, since its adapter writes only restatements."""
    tuned = find_planner(planner)
    assert tuned and tuned.reader  # noqa: PT018
    if not model and (served := find_served(planner)):
        return connect(served.addresses, "", tuned.reader.model)
    name = model or tuned.reader.model
    return open_scorer(name, "auto" if find_served(name) else precisions("auto", "auto")[1], "auto")


def open_part(model: str, part: Part, dtype: str, device: str) -> Engine | None:
    return (open_scorer if part == "scorer" else open_reader)(model, dtype, device)


def open_models(
    model: str,
    method: str,
    dtype: str,
    device: str,
    opener: Callable[[str, Part, str, str], Engine | None] = open_part,
) -> LanguageModels:
    scoring = find_design(method).scoring
    if scoring == "embedding":
        return LanguageModels(NearestToPrompt(load_embedder()))
    opened, reader = opener(model, "scorer", dtype, device), opener(model, "reader", dtype, device)
    assert opened

    def forget() -> None:
        for one in filter(None, (opened, reader)):
            one.forget()

    scorer = NearestToWritten(opened, load_embedder()) if scoring == "generation" else opened
    return LanguageModels(scorer, find_planner(model) is not None, reader, forget)


def engine(model: LanguageModel) -> Engine:
    """The fastest that is right for the model, whose layers it may replace."""
    if not serves(model.network):
        return OneByOneScorer(model)
    speed_up(model.network)
    return TrieScorer(model)


def _on_server(model: str, part: Part, dtype: str, device: str) -> Engine | None:
    if (served := find_served(model)) is None:
        return None
    if (dtype, device) != ("auto", "auto"):
        raise InputError("a server chooses its own dtype and device: leave them at auto")
    if planner := find_planner(model):
        return connect(served.addresses, part, getattr(planner, part).model)
    return connect(served.addresses, served.name)
