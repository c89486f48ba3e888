"""A Hugging Face tokenizer as an encoder."""

from transformers import PreTrainedTokenizerBase

from saycan_planner.language.scoring.tokens import Encoder

_CONTEXT = 4  # tokens


class LocalEncoder(Encoder):
    def __init__(self, tokenizer: PreTrainedTokenizerBase, context: int | None) -> None:
        bos = tokenizer.bos_token_id
        opener = tokenizer.eos_token_id if bos is None else bos
        always_opens = tokenizer.encode("a")[:1] == [bos]
        super().__init__(tokenizer.name_or_path, self._tokenize, context, opener, always_opens)
        self._tokenizer, self._specials = tokenizer, set(tokenizer.all_special_ids)

    def decode(self, ids: list[int], after: list[int]) -> str:
        """With what comes before, since SentencePiece drops the space that begins a text."""
        before, whole = (
            str(
                self._tokenizer.decode(after[-_CONTEXT:] + some, clean_up_tokenization_spaces=False)
            )
            for some in ([], ids)
        )
        return whole[len(before) :]

    def is_special(self, token: int) -> bool:
        return token in self._specials

    def _tokenize(self, texts: list[str]) -> list[list[int]]:
        batch = self._tokenizer(
            texts, add_special_tokens=False, return_attention_mask=False, verbose=False
        )
        return list(batch["input_ids"])
