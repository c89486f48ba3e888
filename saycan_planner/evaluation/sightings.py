"""Measuring perception against the truth, on random scenes in a kitchen."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from saycan_planner.drawers import Drawer, floor_of
from saycan_planner.embodiment import stance
from saycan_planner.geometry import gap_between, rotation
from saycan_planner.perception.frame import Frame
from saycan_planner.perception.perceiver import Perceiver
from saycan_planner.planning.scene import Place, Scene, SceneObject
from saycan_planner.sim.camera import capture
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.layout import as_told, lay_out
from saycan_planner.sim.placements import is_within, set_at
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import RobotStart, Start

_MOST_OBJECTS = 10
_LEAST_GAP = 0.01  # metres between objects
_TOPPLED = 0.2
_VISIBLE_PIXELS = 40
_SAME_OBJECT = 0.03  # a detection farther off than this is of something else


class Tally(NamedTuple):
    errors: list[float]  # metres, for each visible object; infinite if it was missed or misnamed
    imagined: int  # detections of what is not there


@dataclass(frozen=True)
class Sightings:
    spec: KitchenSpec
    seed: int

    def run(self, scenes: range) -> Tally:
        kitchen, errors, imagined = Kitchen(self.spec), [], 0
        for number in scenes:
            random = np.random.default_rng([self.seed, number])
            truth = self.random_scene(random)
            kitchen.restore(truth)
            frame = capture(kitchen, int(random.integers(2**31)))
            # It is told of no object, so every name comes from the picture.
            seen = Perceiver(self.spec.objects, as_told(replace(truth, objects=()))).observe(frame)
            errors += [_error(item, seen) for item in truth.objects if _is_visible(item, frame)]
            imagined += sum(math.isinf(_error(item, truth)) for item in seen.objects)
        kitchen.close()
        return Tally(errors, imagined)

    def random_scene(self, random: np.random.Generator) -> Scene:
        """Objects anywhere on a surface or in an open drawer, seen from along its front."""
        places = [place for place in self.spec.scene_places() if not place.is_bin]
        chosen = places[random.integers(len(places))]
        drawers = (chosen.name,) if chosen.is_drawer else ()
        scene = lay_out(
            self.spec, Start(robot=RobotStart(at=chosen.name), objects={}, open=drawers), 0
        )
        place = scene.here
        assert place
        base = stance(place.block, random.uniform(-0.25, 0.25) * place.block.size[1])
        return replace(scene, objects=self._scatter(place, random)).with_base(base)

    def _scatter(self, place: Place, random: np.random.Generator) -> tuple[SceneObject, ...]:
        half, objects = np.array(place.block.size[:2]) / 2, list[SceneObject]()
        for name in random.choice(list(self.spec.objects), random.integers(_MOST_OBJECTS) + 1):
            kind = self.spec.objects[name]
            toppled = kind.is_tall and random.random() < _TOPPLED
            if place.is_drawer and kind.size[2] > Drawer(place).lip - floor_of(place):
                continue
            for _ in range(10):
                item = kind.instance(f"{name}#{len(objects)}", str(name), place.name)
                spot, yaw = random.uniform(-half, half), random.uniform(0, math.tau)
                item = set_at(item, place, spot, yaw, toppled)
                if is_within(item, place) and all(
                    gap_between(item, o) > _LEAST_GAP for o in objects
                ):
                    objects.append(item)
                    break
        return tuple(objects)


def _is_visible(item: SceneObject, frame: Frame) -> bool:
    """Its centre is in the picture, and enough pixels lie on it."""
    near = frame.points[np.abs(frame.points[..., 0] - item.position[0]) < max(item.size)]
    inside = (
        np.abs((near - item.position) @ rotation(item.orientation))
        < np.divide(item.size, 2) + 0.002
    ).all(axis=-1)
    bottom = item.position[2] - float(np.abs(rotation(item.orientation)[2]) @ item.size) / 2
    pixels = (near[inside, 2] > bottom + 0.008).sum()
    return bool(frame.shows(item.position, margin=5) and pixels >= _VISIBLE_PIXELS)


def _error(item: SceneObject, scene: Scene) -> float:
    distances = (math.dist(item.position, o.position) for o in scene.objects if o.name == item.name)
    return min((distance for distance in distances if distance < _SAME_OBJECT), default=math.inf)
