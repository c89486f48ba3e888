"""The form of an explanation, such as "fruit: fig, 2 plum to user; close the drawer."."""

import math
import re
from collections import Counter

from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import any_of

# How it ends when the request can't be met.
NOT_SEEN = "I see none"
NO_SKILL = "I have no skill for that"
NO_PLACE = "I know no such place"
NO_SENSE = "I do not understand what you want"


def is_refusal(explanation: str) -> bool:
    return explanation.removesuffix(".").endswith((NOT_SEEN, NO_SKILL, NO_PLACE, NO_SENSE))


def parts(explanation: str, scene: Scene, library: SkillLibrary) -> list[str]:
    """Its clauses, with a bare clause for each object that is moved; or else just its refusal.

    An imagined object, place or skill is a refusal too, so that it never passes for a job done.
    """
    clauses = explanation.removesuffix(".").split("; ")
    if is_refusal(explanation):
        return [f"{clauses[-1]}."]
    stock = Counter(item.name for item in scene.objects if scene.is_to_be_had(item))
    names, places = any_of(stock), any_of(place.name for place in scene.places)
    move = re.compile(rf"(?:[^:]*: )?(.+?)((?: from {places})? to {places})")
    thing = re.compile(rf"((?:every |(\d+) )??({names})|.+?)(, | or |$)")
    found = []
    for clause in clauses:
        if not (match := move.fullmatch(clause)):
            if refusal := _unusable(clause.split(": ", 1)[-1], scene, library):
                return [refusal]
            found.append(f"{clause}.")
            continue
        options, lacks = [], []
        for words, count, name, joint in thing.findall(match[1]):
            if name and float(count or 1) <= stock[name]:
                options.append(words)
            else:
                lacks.append(f"more {name}" if name else words)
            if joint != " or ":
                if not options:
                    return [f"{lacks[0]}: {NOT_SEEN}."]
                found.append(f"{' or '.join(options)}{match[2]}.")
                options, lacks = [], []
    return found


def _unusable(words: str, scene: Scene, library: SkillLibrary) -> str:
    """A refusal, unless the words are one of the skills."""
    refusal = f"{words}: {NO_SKILL}."
    if destination := re.fullmatch(r".+ to (?:the )?(.+)", words):
        refusal = f"{destination[1]}: {NO_PLACE}."
    for verb in library.verbs.values():
        wording = re.escape(verb.wording).replace(r"\{a\}", "an?").replace(r"\{name\}", "(.+)")
        if match := re.fullmatch(wording, words):
            if not match.groups() or match[1] in verb.arguments(scene):
                return ""
            refusal = f"{match[1]}: {NOT_SEEN if verb.argument == 'object' else NO_PLACE}."
    return refusal


def amount(part: str, name: str) -> float:
    """How many objects of this name a part asks for."""
    match = re.search(rf"^(every|\d+) {any_of([name])}", part)
    return 1 if match is None else math.inf if match[1] == "every" else float(match[1])
