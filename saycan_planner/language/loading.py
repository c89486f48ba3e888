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
from saycan_planner.language.tuning.tuned_planner import READER, find_reader, planner_folder
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels, find_design


def open_scorer(model: str, dtype: str, device: str) -> Engine:
    """A tuned planner's is its reader."""
    return _on_server(model, dtype, device) or engine(scoring_model(model, dtype, device))


def scoring_model(model: str, dtype: str, device: str) -> LanguageModel:
    plain, tuned = precisions(dtype, device)
    if recipe := find_reader(model):
        return load_model(recipe.model, tuned, device, planner_folder(model) / READER)
    return load_model(model, plain, device)


def open_writer(planner: str, model: str = "") -> Engine:
    """For free text. By default the reader's base, since its adapter writes only restatements."""
    reader = find_reader(planner)
    assert reader
    if not model and (served := find_served(planner)):
        return connect(served.addresses, "", reader.model)
    name = model or reader.model
    return open_scorer(name, "auto" if find_served(name) else precisions("auto", "auto")[1], "auto")


def open_models(
    model: str,
    method: str,
    dtype: str,
    device: str,
    opener: Callable[[str, str, str], Engine] = open_scorer,
) -> LanguageModels:
    scoring = find_design(method).scoring
    if scoring == "embedding":
        return LanguageModels(NearestToPrompt(load_embedder()))
    opened = opener(model, dtype, device)
    scorer = NearestToWritten(opened, load_embedder()) if scoring == "generation" else opened
    return LanguageModels(scorer, opened if find_reader(model) else None, opened.forget)


def engine(model: LanguageModel) -> Engine:
    """The fastest that is right for the model, whose layers it may replace."""
    if not serves(model.network):
        return OneByOneScorer(model)
    speed_up(model.network)
    return TrieScorer(model)


def _on_server(model: str, dtype: str, device: str) -> Engine | None:
    if (served := find_served(model)) is None:
        return None
    if (dtype, device) != ("auto", "auto"):
        raise InputError("a server chooses its own dtype and device: leave them at auto")
    if recipe := find_reader(model):
        return connect(served.addresses, READER, recipe.model)
    return connect(served.addresses, served.name)
