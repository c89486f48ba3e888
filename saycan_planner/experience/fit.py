"""What a store is tied to: the model, the skills and the places that it was learned with."""

from collections.abc import Iterable

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Place
from saycan_planner.planning.skills import SkillLibrary


def circumstances(reader: str, library: SkillLibrary, places: Iterable[Place]) -> dict[str, str]:
    """`reader` is what `reader_identity` gives."""
    if not reader:
        raise InputError("experience needs a tuned planner with a reader, such as the shipped one")
    here = {"the reader": reader}
    here |= {f"the skill {n}": f'"{v.wording}" ({v.effect})' for n, v in library.verbs.items()}
    for place in places:
        sort = "a bin" if place.is_bin else "a drawer" if place.is_drawer else "a surface"
        here[f"the place {place.name}"] = sort
    return here
