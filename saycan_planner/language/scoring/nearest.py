"""The baselines' scorers, which go by the likeness of sentence embeddings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import Writer

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
_TEMPERATURE = 0.05  # it only spreads the bars of a decision, since no affordance is added
_LONGEST_STEP = 24  # tokens
_TERMINATORS = "\n:,."


class Embedder:
    def __init__(self, tokenizer: Any, network: torch.nn.Module) -> None:
        self._tokenizer, self._network = tokenizer, network
        self._known: dict[str, torch.Tensor] = {}

    def likeness(self, text: str, skills: Sequence[str]) -> list[float]:
        """As log-probabilities over the skills."""
        return (torch.tensor(self.cosines(text, skills)) / _TEMPERATURE).log_softmax(0).tolist()

    def cosines(self, text: str, others: Sequence[str]) -> list[float]:
        if not others:
            return []
        for other in others:
            if other not in self._known:  # alone, so that no rounding depends on its company
                self._known[other] = self.embed([other])[0]
        return (torch.stack([self._known[one] for one in others]) @ self.embed([text])[0]).tolist()

    @torch.inference_mode()
    def embed(self, texts: list[str]) -> torch.Tensor:
        batch = self._tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
        states = self._network(**batch).last_hidden_state
        return torch.nn.functional.normalize((states * batch.attention_mask[..., None]).sum(1))


@cache
def load_embedder() -> Embedder:
    try:
        network = AutoModel.from_pretrained(EMBEDDER, use_safetensors=True)
        return Embedder(AutoTokenizer.from_pretrained(EMBEDDER), network)
    except OSError as error:
        raise InputError(f"can't load the model {EMBEDDER!r}: {error}") from error


@dataclass(frozen=True)
class NearestToPrompt:
    """Scores skills by their likeness to the prompt's last line."""

    embedder: Embedder

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return self.embedder.likeness(prompt.rpartition("\n")[2], continuations)


@dataclass(frozen=True)
class NearestToWritten:
    """The model writes a step freely, and the nearest skill stands for it (Huang et al. 2022)."""

    writer: Writer
    embedder: Embedder

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        step = self.writer.write(prompt, _TERMINATORS, _LONGEST_STEP)
        return self.embedder.likeness(step, [text.rstrip(_TERMINATORS) for text in continuations])
