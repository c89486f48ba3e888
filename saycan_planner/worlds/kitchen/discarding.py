"""A second look before anything is thrown away: a reader may take "store it" for "bin it"."""

import re
from collections.abc import Sequence

from saycan_planner.planning.plans import Carry, Conditional, Intent
from saycan_planner.planning.protocols import Scorer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.text import any_of, as_utterance

_QUESTION = """\
Where does the thing end up: in the garbage, in a cupboard, or in the user's hands?
Put away the scissors. (scissors) -> cupboard
Throw away the scissors. (scissors) -> garbage
Wipe the plate and pass it here. (plate) -> hands
Lose that wrapper, then bring me a tea. (wrapper) -> garbage
The tape needs packing up. (tape) -> cupboard
Put the mug on the shelf and get the tissue out of my life. (tissue) -> garbage
{} ({}) ->"""
_ANSWERS = (" garbage", " cupboard", " hands")


def binned(intents: Sequence[Intent], scene: Scene) -> list[Carry]:
    bins = {place.name for place in scene.places if place.is_bin}
    orders = (one.then if isinstance(one, Conditional) else one for one in intents)
    return [one for one in orders if isinstance(one, Carry) and one.to in bins]


def unasked(reader: Scorer, instruction: str, intents: Sequence[Intent], scene: Scene) -> str:
    """The first thing that would be thrown away although the user seems to want it kept."""
    for intent in binned(intents, scene):
        if not re.search(any_of([intent.to]), instruction, re.IGNORECASE):
            prompt = _QUESTION.format(as_utterance(instruction), intent.thing.words)
            garbage, *kept = reader.score(prompt, _ANSWERS)
            if max(kept) > garbage:
                return intent.thing.words
    return ""
