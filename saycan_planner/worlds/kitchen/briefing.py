"""What the reader is told of a kitchen.

The shipped adapter was trained on exactly this text, so a change here calls for training again.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from saycan_planner.planning.scene import UNKNOWN, Place, Scene, SceneObject
from saycan_planner.planning.text import as_utterance

# The verbs that the reader knows by heart. Any other is named in the prompt.
TAUGHT_VERBS = ("bring", "close", "find", "go_to", "open", "pick", "put_down", "put_in", "take_out")
_NOWHERE = "no place"


def briefing(instruction: str, scene: Scene, skills: Sequence[str], notes: Sequence[str]) -> str:
    """What changes least comes first, so that the next request finds it in the cache."""
    lines = ["A robot fetches and moves things for the user. It sees:"]
    lines += [_listing(place, scene) for place in scene.places]
    if lost := [item for item in scene.objects if item.at == UNKNOWN]:
        lines.append(f"somewhere: {_counted(lost)}")
    if skills:
        lines.append(f"Skills: {'; '.join(skills)}")
    lines += [f"Note: {as_utterance(note)}" for note in notes]
    hand = f", holding {_counted([scene.held])}" if scene.held else ""
    lines.append(f"Robot: at {scene.robot.at or _NOWHERE}{hand}")
    lines.append(f"User: {as_utterance(instruction)}")
    return "\n".join(lines) + "\n"


def _listing(place: Place, scene: Scene) -> str:
    if place.is_bin:  # what is in it is gone
        return f"{place.name} (bin)"
    contents = _counted(item for item in scene.objects if item.at == place.name)
    return f"{place.name}: {contents}".rstrip()


def _counted(objects: Iterable[SceneObject]) -> str:
    counts = sorted(Counter(item.label for item in objects).items())
    return ", ".join(label if count == 1 else f"{count} {label}" for label, count in counts)
