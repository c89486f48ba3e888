"""What the tuned models are told: the kitchen and the request, and how things stand at a step.

The shipped adapters were trained on exactly this text, so a change here calls for training again.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from saycan_planner.agents.grounded.restatement import phrase
from saycan_planner.planning.scene import UNKNOWN, Place, Scene, SceneObject
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import any_of, as_utterance

# The verbs that the adapters know by heart. Any other is named in the prompt.
TAUGHT_VERBS = ("bring", "close", "find", "go_to", "open", "pick", "put_down", "put_in", "take_out")
_NOWHERE = "no place"


class Request(NamedTuple):
    instruction: str
    scene: Scene
    briefing: str  # which tells of both
    advice: Sequence[str] = ()
    has_searched: bool = False


def taught(library: SkillLibrary) -> SkillLibrary:
    return SkillLibrary({name: library.verbs[name] for name in TAUGHT_VERBS})


def briefing(instruction: str, scene: Scene, library: SkillLibrary, notes: Sequence[str]) -> str:
    """What changes least comes first, so that the next request finds it in the cache."""
    lines = ["A robot fetches and moves things for the user. It sees:"]
    lines += [_listing(place, scene) for place in scene.places]
    if lost := [item for item in scene.objects if item.at == UNKNOWN]:
        lines.append(f"somewhere: {_counted(lost)}")
    if others := [verb for name, verb in library.verbs.items() if name not in TAUGHT_VERBS]:
        lines.append(f"Skills: {'; '.join(phrase(verb, 'X') for verb in others)}")
    lines += [f"Note: {as_utterance(note)}" for note in notes]
    hand = f", holding {_counted([scene.held])}" if scene.held else ""
    lines.append(f"Robot: at {scene.robot.at or _NOWHERE}{hand}")
    lines.append(f"User: {as_utterance(instruction)}")
    return "\n".join(lines) + "\n"


def situation(scene: Scene, topic: str, library: SkillLibrary) -> list[str]:
    """The robot's state, and that of the objects, drawers and skills that the topic names."""
    facts = [f"at {scene.robot.at or _NOWHERE}"]
    named = _named(topic, _names(scene))
    facts += [
        f"{place.name} {place.state}"
        for place in scene.places
        if place.is_drawer and place.name in (*named, scene.robot.at)
    ]
    if scene.held:
        facts.append(f"holding {scene.held.name}")
    if here := [name for name in named if scene.pickable_here(name)]:
        seen = (f"{name} (more elsewhere)" if scene.sought(name) else name for name in here)
        facts.append(f"sees {', '.join(seen)}")
    others = {s.text: s for s in library.skills(scene) if s.verb not in TAUGHT_VERBS}
    return facts + [
        f"can {text}" for text in _named(topic, others) if not library.unmet(others[text], scene)
    ]


def _listing(place: Place, scene: Scene) -> str:
    if place.is_bin:  # what is in it is gone
        return f"{place.name} (bin)"
    contents = _counted(item for item in scene.objects if item.at == place.name)
    return f"{place.name}: {contents}".rstrip()


def _counted(objects: Iterable[SceneObject]) -> str:
    counts = sorted(Counter(item.label for item in objects).items())
    return ", ".join(label if count == 1 else f"{count} {label}" for label, count in counts)


def _names(scene: Scene) -> list[str]:
    return [place.name for place in scene.places] + [item.name for item in scene.objects]


def _named(text: str, names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(re.findall(any_of(names), text)))
