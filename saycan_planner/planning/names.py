"""Names in users' files, in which letter case and spacing don't matter."""

from collections import Counter
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator


def fold(name: str) -> str:
    return " ".join(name.lower().split())


def _name(text: str) -> str:
    if not text.strip():
        raise ValueError("a name is empty")
    return fold(text)


def _each_once(mapping: Any) -> Any:
    if isinstance(mapping, dict):
        for name, count in Counter(fold(str(key)) for key in mapping).items():
            if count > 1:
                raise ValueError(f"{name!r} is listed twice")
    return mapping


Name = Annotated[str, AfterValidator(_name)]
ANY_CASE = BeforeValidator(lambda choice: fold(str(choice)))  # for one of a fixed set of words
DISTINCT_KEYS = BeforeValidator(_each_once)  # for a mapping whose keys are Names
LISTED = BeforeValidator(lambda items: [items] if isinstance(items, str) else items or ())
