"""A baseline: the prompt once a step, and its cache copied across a batch.

This is how LoTa-Bench (Choi et al. 2024) scores skills.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch.nn.utils.rnn import pad_sequence

from saycan_planner.language.backends.model import LanguageModel


@dataclass(frozen=True)
class CopiedCacheScorer:
    model: LanguageModel

    @torch.inference_mode()
    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        network = self.model.network
        sequences = self.model.encoder.encode(prompt, continuations)
        cached = min(sequence.start for sequence in sequences) - 1
        trunk = torch.tensor([sequences[0].ids[:cached]], device=network.device)
        cache = network(input_ids=trunk, use_cache=True, logits_to_keep=1).cache
        cache.batch_repeat_interleave(len(sequences))
        # Padding goes on the right, where no real token attends to it.
        tails = [torch.tensor(sequence.ids[cached:]) for sequence in sequences]
        batch = pad_sequence(tails, batch_first=True).to(network.device)
        logits = network(input_ids=batch[:, :-1], cache=cache).logits
        terms = logits.log_softmax(-1, dtype=torch.float32).gather(-1, batch[:, 1:, None])
        return [
            float(row[start - cached - 1 : len(ids) - cached - 1].sum())
            for row, (ids, start) in zip(terms, sequences, strict=True)
        ]
