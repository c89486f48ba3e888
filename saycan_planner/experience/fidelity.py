"""What the user asked for in so many words, which nothing that was learned may change."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from saycan_planner.agents.grounded.restatement import find_name
from saycan_planner.planning.names import fold
from saycan_planner.planning.plans import Apply, Carry, Decline, Intent
from saycan_planner.planning.protocols import Request
from saycan_planner.planning.text import any_of
from saycan_planner.worlds.kitchen.briefing import TAUGHT_VERBS
from saycan_planner.worlds.kitchen.library import SkillLibrary


def is_faithful(
    before: Sequence[Intent], after: Sequence[Intent], request: Request, library: SkillLibrary
) -> bool:
    """A part that was declined may be answered, but not left out."""
    old, new = (Counter(_demands(intents, request, library)) for intents in (before, after))
    is_declined = any(isinstance(intent, Decline) for intent in before)
    return old <= new and not (is_declined and len(after) < len(before))


def _demands(
    intents: Sequence[Intent], request: Request, library: SkillLibrary
) -> Iterator[object]:
    said, scene = fold(request.instruction), request.scene

    def is_said(words: str) -> bool:
        return bool(words and re.search(any_of([words]), said))

    for intent in intents:
        if isinstance(intent, Apply):
            wording = max(library.verbs[intent.verb].phrase("\0").split("\0"), key=len).strip()
            if intent.verb in TAUGHT_VERBS or is_said(fold(wording)):
                yield intent
        elif isinstance(intent, Carry):
            thing, origin = intent.thing, scene.place(intent.thing.origin)
            if thing.amount or thing.spared or thing.is_all or thing.filters:
                yield thing
            if scene.place(intent.to) and is_said(intent.to):
                yield thing.words, "to", intent.to
            if origin and is_said(origin.name):
                there = [item.name for item in scene.objects if item.at == origin.name]
                # A surface is known not to hold it. A drawer must be searched first.
                if not origin.is_surface or find_name(thing.words, there):
                    yield thing.words, "from", origin.name
