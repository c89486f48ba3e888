"""What the user asked for in so many words, which nothing that was learned may change."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from saycan_planner.planning.briefing import TAUGHT_VERBS, Request
from saycan_planner.planning.names import fold
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import any_of
from saycan_planner.planning.wishes import Apply, Carry, Decline, Wish, find_name, phrase


def is_faithful(
    before: Sequence[Wish], after: Sequence[Wish], request: Request, library: SkillLibrary
) -> bool:
    """A part that was declined may be answered, but not left out."""
    old, new = (Counter(_demands(wishes, request, library)) for wishes in (before, after))
    is_declined = any(isinstance(wish, Decline) for wish in before)
    return old <= new and not (is_declined and len(after) < len(before))


def _demands(wishes: Sequence[Wish], request: Request, library: SkillLibrary) -> Iterator[object]:
    said, scene = fold(request.instruction), request.scene

    def is_said(words: str) -> bool:
        return bool(words and re.search(any_of([words]), said))

    for wish in wishes:
        if isinstance(wish, Apply):
            wording = max(phrase(library.verbs[wish.verb], "\0").split("\0"), key=len).strip()
            if wish.verb in TAUGHT_VERBS or is_said(fold(wording)):
                yield wish
        elif isinstance(wish, Carry):
            thing, origin = wish.thing, scene.place(wish.thing.origin)
            if thing.amount or thing.spared or thing.is_all:
                yield thing
            if scene.place(wish.to) and is_said(wish.to):
                yield thing.words, "to", wish.to
            if origin and is_said(origin.name):
                there = [item.name for item in scene.objects if item.at == origin.name]
                # A surface is known not to hold it. A drawer must be searched first.
                if not origin.is_surface or find_name(thing.words, there):
                    yield thing.words, "from", origin.name
