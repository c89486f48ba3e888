"""Which tokens a continuation's score is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from transformers import PreTrainedTokenizerBase

from saycan_planner.planning.errors import InputError


class Tokenized(NamedTuple):
    ids: list[int]  # of the prompt and one continuation together
    start: int  # ids[start:] are scored; at least 1


class Encoder:
    def __init__(self, tokenizer: PreTrainedTokenizerBase, context: int | None) -> None:
        self._tokenizer = tokenizer
        self._context = context
        bos = tokenizer.bos_token_id
        self._wants_bos = tokenizer.encode("a")[:1] == [bos]
        self._opener: int | None = tokenizer.eos_token_id if bos is None else bos

    def encode(self, prompt: str, continuations: Sequence[str]) -> list[Tokenized]:
        """Tokenize each whole text, as the model saw text in training.

        Scoring starts at the first token that the prompt alone lacks, so a token that spans the
        two ("Ans" + "wer") belongs to the continuation.
        """
        texts = [prompt, *(prompt + continuation for continuation in continuations)]
        # Special tokens are left to `_open`, since some tokenizers would also append an EOS.
        batch = self._tokenizer(
            texts, add_special_tokens=False, return_attention_mask=False, verbose=False
        )
        prompt_ids, *wholes = batch["input_ids"]
        sequences = [self._open(ids, shared_length(prompt_ids, ids)) for ids in wholes]
        self._check_length(max((len(sequence.ids) for sequence in sequences), default=0))
        return sequences

    def encode_prompt(self, prompt: str, room: int) -> list[int]:
        """To be continued by up to `room` tokens."""
        ids = self.encode(prompt, [""])[0].ids
        self._check_length(len(ids) + room)
        return ids

    def decode(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids, clean_up_tokenization_spaces=False))

    def is_special(self, token: int) -> bool:
        return token in self._tokenizer.all_special_ids

    def _check_length(self, length: int) -> None:
        if self._context is not None and length > self._context:
            raise InputError(
                f"the prompt needs {length:,} tokens, "
                f"but the context of {self._tokenizer.name_or_path} holds {self._context:,}"
            )

    def _open(self, ids: list[int], start: int) -> Tokenized:
        """Add BOS where the model expects it, or where the first scored token has no context."""
        if start > 0 and (not self._wants_bos or ids[0] == self._opener):
            return Tokenized(ids, start)
        if self._opener is None:
            raise InputError("the prompt is too short for a model with no start-of-text token")
        return Tokenized([self._opener, *ids], start + 1)


def shared_length(first: list[int], second: list[int]) -> int:
    """The length of the longest common prefix."""
    length = min(len(first), len(second))
    if first[:length] == second[:length]:  # the usual case, without a loop in Python
        return length
    return next(index for index in range(length) if first[index] != second[index])
