"""Rooms with many places and long names, and the looser ways in which people speak of them."""

from functools import cache
from random import Random

from pydantic import BaseModel

from saycan_planner.curriculum.lexicon import read_folder
from saycan_planner.curriculum.pairs import Match, Pair, dealt, examples
from saycan_planner.curriculum.slips import as_typed
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.planning.scene import USER, Place, RobotState, Scene, SceneObject
from saycan_planner.worlds.kitchen.library import SkillLibrary

_REQUESTS = 11  # in a batch


class _Places(BaseModel):
    surfaces: dict[str, list[str]]
    bins: list[str]
    drawers: list[str] = []


class Room(BaseModel):
    places: _Places
    matches: dict[str, Match] = {}
    requests: list[Pair]  # whose plans are restatements

    def scene(self, random: Random) -> Scene:
        surfaces = self.places.surfaces
        places = [*map(Place, surfaces), *(Place(name, is_bin=True) for name in self.places.bins)]
        places += [Place(name, is_drawer=True) for name in self.places.drawers]
        stock = enumerate((name, at) for at, names in surfaces.items() for name in names)
        return Scene(
            tuple(random.sample(places, len(places))),
            tuple(SceneObject(str(number), *one) for number, one in stock),
            RobotState(at=random.choice([USER] * len(surfaces) + list(surfaces))),
        )


@cache
def rooms(part: str) -> list[Room]:
    return [Room(**one) for one in read_folder("rooms", part)]


def room_readings(library: SkillLibrary, part: str, seed: int, index: int) -> list[TrainingExample]:
    random, (room, pairs) = (
        Random(f"room {seed} {index}"),
        dealt(rooms(part), _REQUESTS, seed, index),
    )
    scene, batch = room.scene(random), list[TrainingExample]()
    places = {place.name: place.name for place in scene.places}
    objects = {item.name: item.label for item in scene.objects}
    for text, plan in pairs:
        labels = {
            words: places if places.keys() & match.fits or f"to {words}" in plan else objects
            for words, match in room.matches.items()
        }
        prompt = library.briefing(as_typed(text, random), scene, ())
        batch += examples(random, prompt, f"{plan}.", room.matches, labels)
    return batch
