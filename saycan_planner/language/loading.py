"""From a model's name to the scorer and the reader that serve it."""

from collections.abc import Callable

from saycan_planner.language.hardware import INT8, choose_device, has_int8
from saycan_planner.language.model import LanguageModel, load_model
from saycan_planner.language.nearest import NearestToPrompt, NearestToWritten, load_embedder
from saycan_planner.language.one_by_one import OneByOneScorer
from saycan_planner.language.trie_scorer import TrieScorer, serves
from saycan_planner.language.tuned_planner import find_planner, planner_folder
from saycan_planner.planning.methods import Voice, find_design
from saycan_planner.planning.protocols import Reader

Engine = TrieScorer | OneByOneScorer  # each both scores and writes


def open_scorer(model: str, dtype: str, device: str) -> Engine:
    return _engine(scoring_model(model, dtype, device))


def scoring_model(model: str, dtype: str, device: str) -> LanguageModel:
    if planner := find_planner(model):
        return load_model(planner.scorer.model, dtype, device, planner_folder(model) / "scorer")
    return load_model(model, dtype, device)


def open_reader(model: str, dtype: str, device: str) -> Engine | None:
    planner = find_planner(model)
    if planner is None or planner.reader is None:
        return None
    # Writing waits on memory, so the smallest weights are the fastest on any CPU.
    if dtype == "auto" and has_int8(choose_device(device)):
        dtype = INT8
    return _engine(
        load_model(planner.reader.model, dtype, device, planner_folder(model) / "reader")
    )


def open_voice(
    model: str,
    method: str,
    dtype: str,
    device: str,
    reader_for: Callable[[str, str, str], Reader | None] = open_reader,
) -> Voice:
    scoring = find_design(method).scoring
    if scoring == "embedding":
        return Voice(NearestToPrompt(load_embedder()))
    engine = open_scorer(model, dtype, device)
    scorer = NearestToWritten(engine, load_embedder()) if scoring == "generation" else engine
    return Voice(scorer, find_planner(model) is not None, reader_for(model, dtype, device))


def _engine(model: LanguageModel) -> Engine:
    return TrieScorer(model) if serves(model.network) else OneByOneScorer(model)
