"""Making users' text safe to put in a prompt or on a terminal."""

import re
from collections.abc import Iterable


def as_utterance(text: str) -> str:
    """One line that can't pass for the prompt's own structure.

    Special tokens are spelt `<|im_end|>`, `</s>` or `[INST]`, so a space after the bracket leaves
    them as plain text for any tokenizer.
    """
    return re.sub(r"([<\[])(?=\S)", r"\1 ", " ".join(text.split()))


def spoken(name: str) -> str:
    """A name or a wording as the reader reads and writes it: one line, and one clause."""
    return as_utterance(name).replace(";", ",")


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that a terminal does not obey them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def any_of(names: Iterable[str]) -> str:
    """A pattern for any of these whole names, the longest first: "lime soda" is not a lime."""
    options = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return rf"(?<!\w)(?:{options})(?!\w)"


def article(name: str) -> str:
    return "an" if name.lower().startswith(tuple("aeiou")) else "a"
