"""From a file's pairs of request and plan to training examples."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Protocol, TypeVar

from pydantic import BaseModel

from saycan_planner.agents.grounded.prompts import NO, WANTED, YES, entry, question
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.planning.text import any_of

Pair = tuple[str, str]
_ASKED = 2  # things that fit some words, and as many that don't


class Match(BaseModel):
    """Which things some words describe."""

    kind: str = ""
    fits: tuple[str, ...]
    borderline: tuple[str, ...] = ()


class _Source(Protocol):
    requests: list[Pair]


Source = TypeVar("Source", bound=_Source)


def dealt(sources: Sequence[Source], size: int, seed: int, index: int) -> tuple[Source, list[Pair]]:
    """The nth hand. Every request comes up once before any comes up again."""
    turn, place = divmod(index, len(sources))
    number = Random(f"{seed} {turn}").sample(range(len(sources)), len(sources))[place]
    requests = sources[number].requests
    epoch, hand = divmod(turn, len(requests) // size)
    shuffled = Random(f"{seed} {number} {epoch}").sample(requests, len(requests))
    return sources[number], shuffled[hand * size : (hand + 1) * size]


def examples(
    random: Random,
    briefing: str,
    restatement: str,
    matches: Mapping[str, Match],
    labels: Mapping[str, Mapping[str, str]],
) -> Iterator[TrainingExample]:
    """`labels` has, for each description, the things to ask about: a label for each name."""
    yield TrainingExample(briefing + WANTED, {f" {restatement}\n": 1.0})
    names = {name for some in labels.values() for name in some}
    for words in dict.fromkeys(re.findall(any_of({*matches, *names}), restatement)):
        if match := matches.get(words):
            others = [name for name in labels[words] if name not in match.fits + match.borderline]
            for answer, some in ((YES, match.fits), (NO, others)):
                for name in random.sample(some, min(_ASKED, len(some))):
                    prompt = question(briefing, restatement, words) + entry(labels[words][name])
                    yield TrainingExample(prompt, {answer: 1.0})
