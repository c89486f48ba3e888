"""A sentence as someone might really type it."""

import re
from random import Random

from saycan_planner.curriculum.lexicon import lexicon


def as_typed(text: str, random: Random) -> str:
    glue = lexicon().glue
    if random.random() < 0.07:
        text = random.choice(glue["openers"]) + text
    if text[-1].isalpha() and text[0].isupper() and random.random() < 0.6:
        text += "."
    if text[-1] in ".!?" and random.random() < 0.07:
        text += random.choice(glue["closers"])
    if random.random() < 0.08:
        text = re.sub(r"[a-z]{4,}", lambda word: _misspelt(word[0], random), text)
    draw = random.random()
    if draw < 0.1:
        return text.lower().rstrip(".?!")
    if draw < 0.11:
        return text.upper()
    return text[0].upper() + text[1:] if draw < 0.6 else text


def _misspelt(word: str, random: Random) -> str:
    at = random.randrange(1, len(word) - 1)
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    slips = (
        head + tail,
        head + letter * 2 + tail,
        head + tail[0] + letter + tail[1:],
        head + random.choice("aeiou" if letter in "aeiou" else "nrst") + tail,
    )
    return random.choice(slips) if random.random() < 0.3 else word
