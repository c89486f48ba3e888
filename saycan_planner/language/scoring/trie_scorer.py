"""Every continuation in one forward pass, with the prompt's cache kept between calls."""

import threading
from collections.abc import Sequence

import torch

from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.engine import Engine, Style
from saycan_planner.language.scoring.tokens import Tokenized
from saycan_planner.language.scoring.trie import Terms, groups, hang, trunk
from saycan_planner.language.scoring.trie_cache import TrieCache
from saycan_planner.language.scoring.writing import Draft, start_drafts

_NODES_A_PASS = 256  # each has a row of logits as long as the vocabulary
_NODES_A_BATCH = 2048  # of the prompts that are continued together, and their texts


class TrieScorer(Engine):
    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        self._cache = TrieCache(model.network)
        self._lock = threading.Lock()

    @torch.inference_mode()
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        with self._lock:
            sequences = self.model.encoder.encode(prompt, continuations)
            scores = torch.zeros(len(sequences))
            for group in groups(sequences, _NODES_A_PASS):
                self._cache.restart(trunk([sequences[index] for index in group]))
                terms = hang(self._cache.trie, sequences, group)
                scores.index_add_(0, torch.tensor(terms.owners), self._rate(terms))
        return scores.tolist()

    @torch.inference_mode()
    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        with self._lock:
            drafts = start_drafts(self.model.encoder, prompts, style)
            # As if one more token were to be scored, which is the first to be written.
            sequences = [Tokenized([*one.prompt, 0], len(one.prompt)) for one in drafts]
            for group in groups(sequences, _NODES_A_BATCH, room=style.limit):
                self._cache.restart(trunk([sequences[index] for index in group]))
                tips = hang(self._cache.trie, sequences, group).nodes
                self._finish([drafts[index] for index in group], tips)
        return [draft.text for draft in drafts]

    def forget(self) -> None:
        with self._lock:
            self._cache = TrieCache(self.model.network)

    def _rate(self, terms: Terms) -> torch.Tensor:
        nodes, rows = torch.unique(torch.tensor(terms.nodes), return_inverse=True)
        logits = self._cache.logits(nodes.tolist()).float()
        return (logits[rows, terms.targets] - _log_sum_exp(logits)[rows]).cpu()

    def _finish(self, drafts: list[Draft], tips: list[int]) -> None:
        """Each pass lengthens every open draft by a token."""
        while pending := [(d, tip) for d, tip in zip(drafts, tips, strict=True) if d.is_open]:
            nodes = sorted({tip for _, tip in pending})
            logits = dict(zip(nodes, self._cache.logits(nodes), strict=True))
            for draft, tip in pending:
                draft.advance(logits[tip])
            drafts = [draft for draft, _ in pending if draft.is_open]
            tips = [self._cache.trie.sprout(tip, d.written[-1]) for d, tip in pending if d.is_open]


def _log_sum_exp(logits: torch.Tensor) -> torch.Tensor:
    """Of each row, which it overwrites: a copy would cost more than the arithmetic."""
    peaks = logits.amax(-1, keepdim=True)
    return logits.sub_(peaks).exp_().sum(-1).log_() + peaks[:, 0]
