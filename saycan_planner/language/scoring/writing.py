"""A text as it is written, token by token."""

from collections.abc import Sequence

import torch

from saycan_planner.language.backends.tokenizer import LocalEncoder
from saycan_planner.language.engine import Style


class Draft:
    def __init__(self, encoder: LocalEncoder, prompt: str, style: Style, seed: int) -> None:
        self.prompt = encoder.encode_prompt(prompt, room=style.limit)
        self.written: list[int] = []
        self.text = ""
        self.is_open = style.limit > 0
        self._encoder, self._style = encoder, style
        self._random = torch.Generator().manual_seed(seed)

    def advance(self, logits: torch.Tensor) -> None:
        """Add a token, given how the model rates each as the next."""
        if self._style.temperature:
            chances = (logits.float().cpu() / self._style.temperature).softmax(-1)
            token = int(chances.multinomial(1, generator=self._random))
        else:
            token = int(logits.argmax())
        if self._encoder.is_special(token):
            self.is_open = False
            return
        self.written.append(token)
        whole = self._encoder.decode(self.written, after=self.prompt)
        self.text = self._style.cut(whole)
        self.is_open = self.text == whole and len(self.written) < self._style.limit


def start_drafts(encoder: LocalEncoder, prompts: Sequence[str], style: Style) -> list[Draft]:
    return [Draft(encoder, one, style, seed) for seed, one in enumerate(prompts, style.seed)]
