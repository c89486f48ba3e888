"""A whole forward pass for each continuation: slow, and right for every causal model."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from saycan_planner.language.model import LanguageModel
from saycan_planner.language.tokens import Tokenized
from saycan_planner.language.writing import write


@dataclass(frozen=True)
class OneByOneScorer:
    model: LanguageModel

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return [self._score(one) for one in self.model.encoder.encode(prompt, continuations)]

    @torch.inference_mode()
    def _score(self, sequence: Tokenized) -> float:
        if sequence.start == len(sequence.ids):
            return 0.0
        return float(self.model.log_probability(sequence))

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return write(self.model.encoder, self._predict, prompt, stops, limit)

    @torch.inference_mode()
    def _predict(self, ids: list[int]) -> torch.Tensor:
        network = self.model.network
        tokens = torch.tensor([ids], device=network.device)
        logits: torch.Tensor = network(input_ids=tokens, use_cache=False).logits
        return logits[0, -1]
