"""Every continuation in one forward pass, with the prompt's cache kept between calls."""

import inspect
import threading
from collections.abc import Sequence
from typing import cast

import torch
from transformers import DynamicCache, DynamicLayer, PreTrainedModel

from saycan_planner.language.model import LanguageModel
from saycan_planner.language.tokens import shared_length
from saycan_planner.language.trie import Trie, additive
from saycan_planner.language.writing import write


def serves(network: PreTrainedModel) -> bool:
    """Whether the mask and the position ids alone decide what each of the model's tokens sees.

    They don't with sliding windows, recurrent layers or ALiBi. LongRoPE changes its frequencies
    with the text's length, which would leave the cache stale.
    """
    arguments = inspect.signature(network.forward).parameters
    rope = getattr(network.config.get_text_config(), "rope_parameters", None) or {}
    return (  # "backend compatible" models use transformers' shared attention code
        network.is_backend_compatible()  # type: ignore[no-untyped-call]
        and {"position_ids", "cache", "logits_to_keep"} <= set(arguments)
        and rope.get("rope_type") != "longrope"
        and all(type(one) is DynamicLayer for one in DynamicCache(config=network.config).layers)
    )


class TrieScorer:
    def __init__(self, model: LanguageModel) -> None:
        self.model = model
        self._cache = DynamicCache(config=model.network.config)
        self._cached: list[int] = []  # the tokens whose keys and values are in the cache
        self._lock = threading.RLock()

    @torch.inference_mode()
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        with self._lock:
            sequences = self.model.encoder.encode(prompt, continuations)
            scored = [(i, one) for i, one in enumerate(sequences) if one.start < len(one.ids)]
            if not scored:
                return [0.0] * len(sequences)
            first = scored[0][1].ids
            fork = min(min(one.start, shared_length(first, one.ids)) for _, one in scored)
            if fork == 0:  # only some were given a BOS, so they share no root
                return [self.score(prompt, [one])[0] for one in continuations]
            trie = Trie(first[fork - 1])
            owners, nodes, targets = [], [], []
            for index, (ids, start) in scored:
                # A node predicts the token after it, so a last token needs no node.
                path = trie.add(ids[fork:-1])
                owners += [index] * (len(ids) - start)
                nodes += path[start - fork :]
                targets += ids[start:]
            terms = self._forward(first[: fork - 1], trie)[nodes, targets].cpu()
        return torch.zeros(len(sequences)).index_add(0, torch.tensor(owners), terms).tolist()

    @torch.inference_mode()
    def write(self, prompt: str, stops: str, limit: int) -> str:
        with self._lock:
            return write(self.model.encoder, self._predict, prompt, stops, limit)

    def _predict(self, ids: list[int]) -> torch.Tensor:
        log_probabilities = self._forward(ids[:-1], Trie(ids[-1]))[0]
        self._cached = ids  # a trie of one node only lengthens the trunk
        return log_probabilities

    def _forward(self, trunk: list[int], trie: Trie) -> torch.Tensor:
        """For each node, the log-probability of every next token. The trunk stays cached."""
        network = self.model.network
        kept = shared_length(self._cached, trunk)
        self._truncate(kept)
        tokens = trunk[kept:] + trie.tokens
        positions = [*range(kept, len(trunk)), *(len(trunk) + depth for depth in trie.depths())]
        visible = torch.ones(len(tokens), kept + len(tokens), dtype=torch.bool).tril(kept)
        visible[len(trunk) - kept :, len(trunk) :] = trie.visibility()
        logits: torch.Tensor = network(
            input_ids=torch.tensor([tokens], device=network.device),
            position_ids=torch.tensor([positions], device=network.device),
            attention_mask=additive(visible, network.dtype).to(network.device),
            cache=self._cache,
            use_cache=True,
            logits_to_keep=len(trie.tokens),
        ).logits
        self._cached = trunk
        return logits[0].log_softmax(-1, dtype=torch.float32)

    def _truncate(self, length: int) -> None:
        # Layer by layer, since an interrupted pass leaves them at different lengths.
        self._cached = self._cached[:length]
        for layer in cast(list[DynamicLayer], self._cache.layers):
            layer.crop(length - layer.get_seq_length())
