"""Finding instructions that are too like those of a suite that is measured."""

import json
import re
from difflib import SequenceMatcher

from saycan_planner.resources import data_root


def words(text):
    return re.findall(r"\w+", text.lower())


def instructions(suite, split=None):
    lines = (data_root() / "suites" / f"{suite}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = map(json.loads, lines)
    return [one["instruction"] for one in cases if split in (None, one.get("split", split))]


def near_copies(ours, theirs):
    """Those of ours that share four fifths of their words, in order, with one of theirs."""
    others = [(set(one), SequenceMatcher(None, [], one)) for one in map(words, theirs) if one]

    def is_near(one, vocabulary, matcher):
        if sum(word in vocabulary for word in one) < 0.6 * len(one):  # a quick bound
            return False
        matcher.set_seq1(one)
        return matcher.ratio() >= 0.8

    return [
        text
        for text, one in zip(ours, map(words, ours), strict=True)
        if any(is_near(one, *other) for other in others)
    ]
