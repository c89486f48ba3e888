"""The robot's belief about the kitchen: what it was told, overridden by what it sees and feels."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count, product

import numpy as np

from saycan_planner.drawers import floor_of, slid
from saycan_planner.embodiment import is_stowed
from saycan_planner.geometry import half_height, to_world
from saycan_planner.perception.detection import detect
from saycan_planner.perception.frame import Frame
from saycan_planner.perception.hand import feel, lost
from saycan_planner.perception.models import learn
from saycan_planner.perception.opening import measure_opening
from saycan_planner.planning.scene import UNKNOWN, Place, Scene, SceneObject
from saycan_planner.sim.catalogue import ObjectKind

_SAME_SPOT = 0.08  # metres
_HIDDEN_BY = 0.06  # something this far in front of an object's top hides it
_TOO_NARROW_TO_SEE_IN = 0.3  # of a drawer's opening


class Perceiver:
    """It looks only at the place where the robot stands, and not into bins."""

    def __init__(self, kinds: Mapping[str, ObjectKind], told: Scene) -> None:
        self._kinds = [learn(name, kind) for name, kind in kinds.items()]
        self._unviewed = {place.name: _front_row(place) for place in told.places}
        self.belief = told
        self.detections: list[SceneObject] = []  # in the last frame

    def observe(self, frame: Frame) -> Scene:
        scene, self.detections = replace(feel(self.belief, frame.robot), time=frame.time), []
        if scene.here and scene.here.is_drawer:
            opening = measure_opening(frame, scene.here, scene)
            scene = scene if opening is None else slid(scene, scene.here, opening)
        place = scene.here
        if place and _can_be_seen(place) and is_stowed(frame.robot):  # or the arm is in the picture
            furniture = [*scene.obstacles, *(p.block for p in scene.places if p is not place)]
            self.detections = detect(frame, place, furniture, self._kinds)
            row = self._unviewed[place.name]
            self._unviewed[place.name] = row[~frame.shows(row)]
            scene = self._revised(scene, place, frame)
        self.belief = scene
        return scene

    def _revised(self, scene: Scene, place: Place, frame: Frame) -> Scene:
        missing = {
            item.id
            for item in scene.objects
            if item.at == place.name and self._should_show(item, frame)
        }
        matched = _match(scene, place, self.detections, missing)
        objects = {item.id: lost(item) if item.id in missing else item for item in scene.objects}
        for number, seen in enumerate(self.detections):
            fresh = (f"{seen.name}#{n}" for n in count(len(objects)))
            identity = matched.get(number) or next(one for one in fresh if one not in objects)
            objects[identity] = replace(seen, id=identity)
        return replace(scene, objects=tuple(objects.values()))

    def _should_show(self, item: SceneObject, frame: Frame) -> bool:
        if item.is_unseen:
            return not len(self._unviewed[item.at])
        top = np.add([item.position], (0, 0, half_height(item)))
        is_in_view = frame.shows(np.vstack([top, item.position]), margin=10).all()
        return bool(is_in_view and frame.free_behind(top)[0] > -_HIDDEN_BY)


def _can_be_seen(place: Place) -> bool:
    return place.is_surface or place.opening > _TOO_NARROW_TO_SEE_IN


def _front_row(place: Place) -> np.ndarray:
    """Points that leave the camera's view first. When all have been in it, all has been seen."""
    depth, width, _ = place.block.size
    across = np.linspace(0.04 - width / 2, width / 2 - 0.04, math.ceil(width / 0.1))
    spots = to_world(place.block.pose, [(depth / 2 - 0.04, y) for y in across])
    return np.column_stack([spots, np.full(len(spots), floor_of(place) + 0.09)])


def _match(
    scene: Scene, place: Place, detections: Sequence[SceneObject], missing: set[str]
) -> dict[int, str]:
    """Which known object each detection is. Any others are new."""
    surfaces = {other.name for other in scene.places if other.is_surface}

    def surprise(item: SceneObject, seen: SceneObject) -> float:
        distance = 0.0 if item.is_unseen else math.dist(item.position, seen.position)
        if item.at == place.name:
            if item.is_unseen:
                return 1
            return distance if distance < _SAME_SPOT else 2 if item.id in missing else 4
        if item.at == UNKNOWN:
            return 3
        # The robot knew of all that stood on surfaces, but not what the drawers hold.
        return 5 if place.is_surface and item.at in surfaces else math.inf

    pairs = sorted(
        (surprise(item, seen), number, item.id)
        for (number, seen), item in product(enumerate(detections), scene.objects)
        if item.name == seen.name
    )
    matched: dict[int, str] = {}
    for cost, number, identity in pairs:
        if cost < math.inf and number not in matched and identity not in matched.values():
            matched[number] = identity
    return matched
