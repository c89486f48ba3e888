"""What a store is tied to: the skills and the places that it was learned with."""

from collections.abc import Iterable, Mapping

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Place
from saycan_planner.worlds.kitchen.library import SkillLibrary

_PLACE = "the place "


def circumstances(reader: str, library: SkillLibrary, places: Iterable[Place]) -> dict[str, str]:
    """A store holds restatements, which any reader's planner can follow."""
    if not reader:
        raise InputError("experience needs a tuned planner with a reader, such as the shipped one")
    return _kitchen(library, places)


def words_for(
    made_for: Mapping[str, str], library: SkillLibrary, places: Iterable[Place]
) -> list[str]:
    """How an entry would name each of the store's places and skills that is not here."""
    here = _kitchen(library, places)
    return [
        what.removeprefix(_PLACE) if what.startswith(_PLACE) else _longest_words(value)
        for what, value in made_for.items()
        if what not in here
    ]


def shortfall(absent: Iterable[str]) -> str:
    return f"the store was made with {', '.join(absent)}: entries that name those are left out here"


def _kitchen(library: SkillLibrary, places: Iterable[Place]) -> dict[str, str]:
    skills = {f"the skill {n}": f'"{v.phrase("…")}" ({v.effect})' for n, v in library.verbs.items()}
    return skills | {_PLACE + place.name: place.sort for place in places}


def _longest_words(skill: str) -> str:
    return max(skill[1:].rpartition('" (')[0].split("…"), key=len).strip()
