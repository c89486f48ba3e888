"""Which mishap spoils a skill. Each kitchen makes it happen in its own way."""

import zlib
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from saycan_planner.planning.scene import USER, Scene, SceneObject


@dataclass(frozen=True)
class Mishap:
    """`slip`: the grasp gives. `move`: someone moves an object. `slide`: someone moves a drawer."""

    kind: Literal["slip", "move", "slide"]
    target: str = ""  # an object's id, or a drawer's name
    to: str = ""  # a surface
    opening: float = 0.0


def displaced(item: SceneObject) -> SceneObject:
    """The object, marked as moved to where it is by someone other than the robot."""
    return replace(item, displacements=(*item.displacements, item.at))


class Saboteur:
    def __init__(self, probability: float, seed: int) -> None:
        self._probability = probability
        self.random = np.random.default_rng([seed, zlib.crc32(b"sabotage")])

    def draw(self, effect: str, argument: str, truth: Scene) -> Mishap | None:
        """None for a skill that is spared, or that has nothing to spoil, like an empty drive."""
        if self.random.random() >= self._probability:
            return None
        kinds = [mishaps for mishaps in _mishaps(effect, argument, truth) if mishaps]
        if not kinds:
            return None
        mishaps = kinds[self.random.integers(len(kinds))]
        return mishaps[self.random.integers(len(mishaps))]


def _mishaps(effect: str, argument: str, truth: Scene) -> list[list[Mishap]]:
    """What could spoil the skill, grouped so that each kind of mishap is as likely."""
    here, slip = truth.here, [Mishap("slip")]
    if effect == "at_object" and (sought := truth.sought(argument)):
        return [_shutting(truth, sought.at) or _moves(truth, sought, may_stay=False)]
    if effect == "at_place":
        return [_moves(truth, truth.held) if truth.held else _shutting(truth, argument)]
    if effect in ("drawer_open", "drawer_shut"):
        return [[Mishap("slide", argument, opening=float(effect == "drawer_shut"))]]
    if effect == "object_held" and here and (targets := truth.pickable_here(argument)):
        return [slip, _moves(truth, targets[0]), _shutting(truth, here.name)]
    if effect == "object_placed" and here and truth.held:
        if here.is_bin:
            return [_moves(truth, truth.held)]
        return [_shutting(truth, here.name) if here.is_drawer else slip]
    return []


def _moves(truth: Scene, item: SceneObject, may_stay: bool = True) -> list[Mishap]:
    """Never to the user, which would do the robot's work, nor out of a shut drawer."""
    if (place := truth.place(item.at)) and place.is_shut:
        return []
    return [
        Mishap("move", item.id, place.name)
        for place in truth.places
        if place.is_surface and place.name != USER and (may_stay or place.name != item.at)
    ]


def _shutting(truth: Scene, name: str) -> list[Mishap]:
    place = truth.place(name)
    return [Mishap("slide", name)] if place and place.is_open else []
