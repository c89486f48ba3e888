"""Scoring a whole skill library: by each method, and as the library grows."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate

from torch.profiler import ProfilerActivity, profile

from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.backends.vllm import VllmScorer
from saycan_planner.language.scoring.one_by_one import OneByOneScorer
from saycan_planner.language.scoring.trie import Trie, hang
from saycan_planner.language.scoring.trie_scorer import TrieScorer
from saycan_planner.timing import workloads
from saycan_planner.timing.copied_cache import CopiedCacheScorer
from saycan_planner.timing.echo import score_by_echo
from saycan_planner.timing.one_token import one_token_passes
from saycan_planner.timing.stopwatch import Laps, Section, race

Score = Callable[[str, Sequence[str]], list[float]]

_COPIED, _TRIE = "cache copied across a batch", "token trie, cache kept"
_LIBRARY_SIZES = (51, 151, 551)  # the last is the paper's


def compare_methods(
    plain: LanguageModel, fast: LanguageModel, served: VllmScorer | None, prompts: list[str]
) -> Section:
    library = workloads.skills()
    texts, terminated = workloads.as_scored(library), workloads.terminated(library)
    slow: dict[str, Score] = {"one pass a skill": OneByOneScorer(plain).score}
    quick: dict[str, Score] = {}
    if served:
        slow["vLLM, echo"] = partial(score_by_echo, served)
        quick["vLLM, trie on its prefix cache"] = served.score
    # Between the server and the trie, since a server's threads spin for a moment after it answers.
    quick[_COPIED] = CopiedCacheScorer(plain).score
    quick[_TRIE] = TrieScorer(fast).score
    both = {f"{_COPIED}, all terminated": quick[_COPIED]}
    both[f"{_TRIE}, all terminated"] = TrieScorer(fast).score
    runners = _runners(quick, texts) | _runners(both, terminated)
    laps = race(runners | one_token_passes(plain, fast, prompts[-1]), prompts, "scoring")
    # Last, since echo would fill vLLM's cache for the other route.
    laps = race(_runners(slow, texts), prompts[-1:], "the slow methods, once") | laps
    rows: list[tuple[str, ...]] = []
    for name, one in laps.items():
        baseline = laps[next(iter(both)) if name in both else _COPIED]
        gap = _gap(one, baseline) if name in slow | quick | both else ""
        rows.append((name, *one.cells(), f"{baseline.median / one.median:.3g}x", gap))
    tokens = len(plain.encoder.encode_prompt(prompts[0], room=0))
    title = f"Scoring {len(texts)} skills, as a prompt of {tokens} tokens grows"
    return Section(title, ("method", "seconds", "range", "speed-up", "differs by"), rows)


def grow_library(fast: LanguageModel, prompts: list[str]) -> Section:
    libraries = {str(n): workloads.as_scored(workloads.skills(n)) for n in _LIBRARY_SIZES}
    runners = {
        size: partial(TrieScorer(fast).score, continuations=texts)
        for size, texts in libraries.items()
    }
    rows: list[tuple[str, ...]] = []
    for size, laps in race(runners, prompts, "larger libraries").items():
        sequences = fast.encoder.encode(prompts[-1], libraries[size])
        nodes = len(set(hang(Trie(), sequences, range(len(sequences))).nodes))
        peak = _peak_bytes(partial(runners[size], prompts[-1]))
        cost = (
            f"{laps.median:.3f}",
            f"{1000 * laps.median / nodes:.1f}",
            f"{peak / 1e6:.0f}" if fast.network.device.type == "cpu" else "",
        )
        rows.append((str(len(sequences)), str(nodes), *cost))
    header = ("skills", "trie nodes", "seconds", "ms a node", "MB beside the cache")
    return Section("Larger libraries", header, rows)


def _runners(scorers: Mapping[str, Score], texts: list[str]) -> dict[str, Callable[[str], object]]:
    def runner(score: Score) -> Callable[[str], object]:
        return lambda prompt: score(prompt, texts)

    return {name: runner(score) for name, score in scorers.items()}


def _gap(one: Laps, other: Laps) -> str:
    """The largest, in a score at the last step."""
    return f"{max(abs(a - b) for a, b in zip(one.results[-1], other.results[-1], strict=True)):.1g}"


def _peak_bytes(call: Callable[[], object]) -> int:
    """Of the tensors that it allocates in main memory."""
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as record:
        call()
    assert record.profiler and record.profiler.kineto_results  # noqa: PT018
    events = record.profiler.kineto_results.events()
    changes = sorted((one.start_ns(), one.nbytes()) for one in events if one.name() == "[memory]")
    return int(max(accumulate(change for _, change in changes), default=0))
