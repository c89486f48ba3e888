"""Writing a batch of texts, beside writing them one at a time."""

import random
from collections.abc import Callable

import torch

from saycan_planner.curriculum.lexicon import lexicon
from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.backends.vllm import VllmScorer
from saycan_planner.language.engine import Style
from saycan_planner.language.scoring.trie_scorer import TrieScorer
from saycan_planner.timing.stopwatch import Section, race

_TEXTS, _STYLE = 16, Style(stops="", limit=16)


def compare_writers(
    plain: LanguageModel, fast: LanguageModel, served: VllmScorer | None, opening: str
) -> Section:
    names = list(lexicon().kinds)[:_TEXTS]
    # A new first word, so that a server's cache is as cold as the others'.
    opening = f"{random.randrange(10**4):04} {opening}"
    prompts = [f"{opening} done.\nHuman: Move the {name} away.\nRobot: 1." for name in names]
    alone, together = TrieScorer(fast), TrieScorer(fast)
    writers: dict[str, Callable[[list[str]], list[str]]] = {
        "transformers, a padded batch": lambda texts: _generate(plain, texts),
        "ours, one at a time": lambda texts: [alone.write_all([t], _STYLE)[0] for t in texts],
        "ours, batched": lambda texts: together.write_all(texts, _STYLE),
    }
    if served:
        writers["vLLM"] = lambda texts: served.write_all(texts, _STYLE)
    rows: list[tuple[str, ...]] = []
    for name, laps in race(writers, [prompts], "writing").items():
        tokens = sum(map(len, plain.encoder.tokenize(laps.results[0])))
        rows.append((name, f"{laps.median:.1f}", f"{tokens / laps.median:.1f}"))
    title = f"Writing {_STYLE.limit} tokens after each of {_TEXTS} prompts that begin alike"
    return Section(title, ("method", "seconds", "tokens written a second"), rows)


def _generate(model: LanguageModel, prompts: list[str]) -> list[str]:
    rows = [model.encoder.encode_prompt(prompt, _STYLE.limit) for prompt in prompts]
    width, device = max(map(len, rows)), model.network.device
    outputs = model.network.generate(  # type: ignore[operator]
        torch.tensor([[0] * (width - len(row)) + row for row in rows], device=device),
        attention_mask=torch.tensor(
            [[0] * (width - len(row)) + [1] * len(row) for row in rows], device=device
        ),
        max_new_tokens=_STYLE.limit,
        do_sample=False,
    )
    return [
        model.encoder.decode([t for t in ids if not model.encoder.is_special(t)], after=row)
        for ids, row in zip(outputs[:, width:].tolist(), rows, strict=True)
    ]
