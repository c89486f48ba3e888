"""Greedy generation."""

from collections.abc import Callable

import torch

from saycan_planner.language.tokens import Encoder


def write(
    encoder: Encoder,
    predict: Callable[[list[int]], torch.Tensor],
    prompt: str,
    stops: str,
    limit: int,
) -> str:
    """`predict` rates every token as the next after these."""
    ids, written, text = encoder.encode_prompt(prompt, room=limit), list[int](), ""
    while len(written) < limit:
        written.append(int(predict(ids + written).argmax()))
        if encoder.is_special(written[-1]):
            break
        text = encoder.decode(written)
        if ends := [text.index(stop) for stop in stops if stop in text]:
            return text[: min(ends)]
    return text
