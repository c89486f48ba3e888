"""A whole forward pass for each continuation: slow, and right for every causal model."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from saycan_planner.language.model import LanguageModel
from saycan_planner.language.tokens import Tokenized


@dataclass(frozen=True)
class OneByOneScorer:
    model: LanguageModel

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return [self._score(one) for one in self.model.encoder.encode(prompt, continuations)]

    @torch.inference_mode()
    def _score(self, sequence: Tokenized) -> float:
        if sequence.start == len(sequence.ids):
            return 0.0
        ids = torch.tensor(sequence.ids, device=self.model.network.device)
        logits = self.model.network(input_ids=ids[None, :-1], use_cache=False).logits
        log_probabilities = logits[0, sequence.start - 1 :].float().log_softmax(-1)
        return float(log_probabilities.gather(-1, ids[sequence.start :, None]).sum())
