"""A trie of the tokens that a model has read, with their keys and values."""

import inspect
from collections.abc import Sequence
from typing import Any

import torch
from transformers import DynamicCache, DynamicLayer, PreTrainedModel

from saycan_planner.language.scoring.trie import Trie

_TOKENS_A_PASS = 512  # which bounds the mask and the activations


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


class TrieCache:
    """Node i of the trie has slot i in every layer. Call `restart` first, and after any error."""

    def __init__(self, network: PreTrainedModel) -> None:
        self.trie = Trie()
        self._network = network
        self._cache = DynamicCache(config=network.config)
        self._layers = [_Slots() for _ in self._cache.layers]
        self._cache.layers[:] = self._layers
        self._read = 0  # how many nodes have been through every layer

    def restart(self, trunk: list[int]) -> None:
        """Drop all but what has been read of these tokens."""
        kept = [node for node in self.trie.find(trunk) if node < self._read]
        self.trie, self._read = Trie(), 0
        for layer in self._layers:
            layer.keep(kept)
        self.trie.add(trunk[: len(kept)])
        self._read = len(kept)

    def logits(self, nodes: Sequence[int]) -> torch.Tensor:
        """Read the trie's new nodes, and give a row for each of these, in rising order."""
        network, trie, rows = self._network, self.trie, []
        while (first := self._read) < len(trie):
            end = min(len(trie), first + _TOKENS_A_PASS)
            wanted = [node - first for node in nodes if first <= node < end]
            logits = network(
                input_ids=torch.tensor([trie.tokens[first:end]], device=network.device),
                position_ids=torch.tensor([trie.depths[first:end]], device=network.device),
                attention_mask=trie.mask(first, end, network.dtype).to(network.device),
                cache=self._cache,
                use_cache=True,
                logits_to_keep=torch.tensor(wanted or [0], device=network.device),
            ).logits
            rows += [logits[0]] if wanted else []
            self._read = end
        return rows[0] if len(rows) == 1 else torch.cat(rows)


class _Slots(DynamicLayer):
    """One layer's cache. It is written in place, where DynamicLayer copies it at every pass."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._stores: list[torch.Tensor] = []  # of keys and of values
        self._length = 0

    def get_seq_length(self) -> int:
        return self._length

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        news, start = (key_states, value_states), self._length
        end = start + key_states.shape[2]
        if not self._stores or end > self._stores[0].shape[2]:
            larger = [new.new_empty(*new.shape[:2], end * 3 // 2, new.shape[3]) for new in news]
            for store, old in zip(larger, self._stores, strict=False):
                store[:, :, :start] = old[:, :, :start]
            self._stores = larger
        for store, new in zip(self._stores, news, strict=True):
            store[:, :, start:end] = new
        self._length = end
        return self._stores[0][:, :, :end], self._stores[1][:, :, :end]

    def keep(self, slots: list[int]) -> None:
        """Move these to the front. Most are there already."""
        settled = next((i for i, slot in enumerate(slots) if slot != i), len(slots))
        for store in self._stores if settled < len(slots) else ():
            store[:, :, settled : len(slots)] = store[:, :, slots[settled:]]
        self._length = len(slots)
