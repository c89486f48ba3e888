"""What the reviser is asked: to amend the reader's restatement by what was learned here.

The shipped adapter was trained on exactly this text, so a change here calls for training again.
"""

from collections.abc import Sequence

from saycan_planner.planning.discarding import binned
from saycan_planner.planning.protocols import Writer
from saycan_planner.planning.scene import Place, Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import as_utterance
from saycan_planner.planning.wishes import Apply, Carry, Wish, find_name, parse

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


def revise(reviser: Writer, prompt: str, draft: str, scene: Scene, library: SkillLibrary) -> str:
    """The draft stands if the revision can't be carried out here, or throws more away."""
    revision = reviser.write(prompt, "\n", LONGEST).strip()
    before, after = (parse(text, scene, library) for text in (draft, revision))
    goals = {wish.to for wish in before if isinstance(wish, Carry)}
    is_sound = all(
        isinstance(wish, Apply)
        or (isinstance(wish, Carry) and (scene.place(wish.to) or wish.to in goals))
        for wish in after
    )
    is_safe = {w.thing for w in binned(after, scene)} <= {w.thing for w in binned(before, scene)}
    return revision if revision.endswith(".") and is_sound and is_safe else draft
