"""Which tokens a continuation's score is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from saycan_planner.planning.errors import InputError

_TAIL = 120  # characters of the prompt that are tokenized again with each continuation
_OVERLAP = 4  # tokens


class Tokenized(NamedTuple):
    ids: list[int]  # of the prompt and one continuation together
    start: int  # ids[start:] are scored; at least 1


@dataclass
class Encoder:
    name: str  # the model's
    tokenize: Callable[[list[str]], list[list[int]]]  # it adds no special token
    context: int | None
    opener: int | None  # BOS, or what serves as one
    always_opens: bool

    def encode(self, prompt: str, continuations: Sequence[str]) -> list[Tokenized]:
        """Each whole text's tokens, as the model saw text in training.

        Scoring starts at the first token that the prompt alone lacks, so a token that spans the
        two ("Ans" + "wer") belongs to the continuation.
        """
        prompt_ids, wholes = self._tokenize_joined(prompt, continuations)
        sequences = [self._open(ids, shared_length(prompt_ids, ids)) for ids in wholes]
        self._check_length(max((len(sequence.ids) for sequence in sequences), default=0))
        return sequences

    def encode_prompt(self, prompt: str, room: int) -> list[int]:
        """To be continued by up to `room` tokens."""
        (ids,) = self.tokenize([prompt])
        ids = self._open(ids, len(ids)).ids
        self._check_length(len(ids) + room)
        return ids

    def _tokenize_joined(
        self, prompt: str, continuations: Sequence[str]
    ) -> tuple[list[int], list[list[int]]]:
        """A continuation seldom changes more than the prompt's last token, so the rest is reused.

        The two are spliced where the prompt, its tail, and the tail continued have the same few
        tokens. Failing that, the whole text is tokenized.
        """
        tail = prompt[-_TAIL:]
        ids, tail_ids, *endings = self.tokenize([prompt, tail, *(tail + c for c in continuations)])
        if tail == prompt:
            return ids, endings
        agreed = shared_length(ids[::-1], tail_ids[::-1])
        head, cut = ids[: len(ids) - agreed], len(tail_ids) - agreed
        return ids, [
            head + ending[cut:]
            if shared_length(tail_ids, ending) >= cut + _OVERLAP
            else self.tokenize([prompt + continuation])[0]
            for continuation, ending in zip(continuations, endings, strict=True)
        ]

    def _check_length(self, length: int) -> None:
        if self.context is not None and length > self.context:
            raise InputError(
                f"the prompt needs {length:,} tokens, "
                f"but the context of {self.name} holds {self.context:,}"
            )

    def _open(self, ids: list[int], start: int) -> Tokenized:
        """Add BOS where the model expects it, or where the first scored token has no context."""
        if start > 0 and (not self.always_opens or ids[0] == self.opener):
            return Tokenized(ids, start)
        if self.opener is None:
            raise InputError("the prompt is too short for a model with no start-of-text token")
        return Tokenized([self.opener, *ids], start + 1)


def shared_length(first: list[int], second: list[int]) -> int:
    """The length of the longest common prefix, by bisection: slices compare faster than a loop."""
    low, high = 0, min(len(first), len(second))
    if first[:high] == second[:high]:
        return high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle)
    return low
