"""A whole forward pass for each continuation: slow, and right for every causal model."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from saycan_planner.language.backends.model import LanguageModel
from saycan_planner.language.engine import Engine, Style
from saycan_planner.language.scoring.tokens import Tokenized
from saycan_planner.language.scoring.writing import start_drafts


@dataclass(frozen=True)
class OneByOneScorer(Engine):
    model: LanguageModel

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return [self._score(one) for one in self.model.encoder.encode(prompt, continuations)]

    @torch.inference_mode()
    def _score(self, sequence: Tokenized) -> float:
        if sequence.start == len(sequence.ids):
            return 0.0
        return float(self.model.log_probability(sequence))

    @torch.inference_mode()
    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        network, drafts = self.model.network, start_drafts(self.model.encoder, prompts, style)
        for draft in drafts:
            while draft.is_open:
                tokens = torch.tensor([draft.prompt + draft.written], device=network.device)
                draft.advance(network(input_ids=tokens, use_cache=False).logits[0, -1])
        return [draft.text for draft in drafts]
