"""What the reviser is asked: to amend the reader's restatement by what was learned here.

The shipped adapter was trained on exactly this text, so a change here calls for training again.
"""

import re
from collections.abc import Sequence

from saycan_planner.planning.briefing import Request
from saycan_planner.planning.discarding import binned, unasked
from saycan_planner.planning.protocols import Scorer, Writer
from saycan_planner.planning.scene import Place, Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import any_of, as_utterance
from saycan_planner.planning.wishes import Carry, Decline, Wish, find_name, parse

SAME = "same"
LONGEST = 120  # tokens in a restatement


def revision_prompt(
    places: Sequence[Place],
    notes: Sequence[str],
    instruction: str,
    draft: str,
    unseen: Sequence[str],
) -> str:
    lines = [f"Places: {', '.join(place.name for place in places if not place.is_surface)}"]
    lines += [f"- {as_utterance(note)}" for note in notes]
    lines += [f"User: {as_utterance(instruction)}", f"Draft: {draft}"]
    if unseen:
        lines.append(f"Unseen: {', '.join(unseen)}")
    return "\n".join([*lines, "Better:"])


def job_prompt(instruction: str) -> str:
    """Its answer is the kind of job, such as "storing cutlery"."""
    return f"User: {as_utterance(instruction)}\nJob:"


def unseen_things(wishes: Sequence[Wish], scene: Scene) -> list[str]:
    names = [item.name for item in scene.objects]
    words = [wish.thing.words for wish in wishes if isinstance(wish, Carry)]
    return [one for one in dict.fromkeys(words) if not find_name(one, names)]


def revise(
    reviser: Writer, reader: Scorer, library: SkillLibrary, request: Request, draft: str
) -> str:
    """The draft stands if the revision can't be carried out here, or overrules the user."""
    instruction, scene, _, advice, has_searched = request
    before = parse(draft, scene, library)
    # Once it has looked where the advice said, a thing may be anywhere.
    unseen = [] if has_searched else unseen_things(before, scene)
    prompt = revision_prompt(scene.places, advice, instruction, draft, unseen)
    revision = reviser.write(prompt, "\n", LONGEST).strip()
    after = parse(revision, scene, library)
    if not revision.endswith(".") or any(isinstance(wish, Decline) for wish in after):
        return draft
    old, new = ({w.to for w in wishes if isinstance(w, Carry)} for wishes in (before, after))
    is_named = re.search(any_of(filter(scene.place, old - new)), instruction, re.IGNORECASE)
    if (
        is_named
        or any(_is_elsewhere(w, scene) for w in after if w not in before)
        or not all(map(scene.place, new - old))
    ):
        return draft
    was_binned, is_binned = ({w.thing for w in binned(wishes, scene)} for wishes in (before, after))
    spared = [wish for wish in binned(before, scene) if wish.thing not in is_binned]
    is_right = is_binned <= was_binned and all(
        unasked(reader, instruction, [w], scene) for w in spared
    )
    return revision if is_right else draft


def _is_elsewhere(wish: Wish, scene: Scene) -> bool:
    """Whether it looks for a thing in one place, although the robot knows it to be in another."""
    if not (isinstance(wish, Carry) and wish.thing.origin):
        return False
    places = {item.at for item in scene.objects if find_name(wish.thing.words, [item.name])}
    return bool(places) and wish.thing.origin not in places
