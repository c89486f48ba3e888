"""Random scenes to train on: one piece of furniture, with objects of random shape and size."""

import math
from dataclasses import replace

import numpy as np

from saycan_planner.embodiment import (
    HIGHEST_PLACE,
    MAX_FINGER_GAP,
    READY_HAND,
    TALLEST_OBJECT,
    stance,
)
from saycan_planner.geometry import half_extent, to_world, upright
from saycan_planner.planning.scene import RobotState, Scene, SceneObject
from saycan_planner.sim.catalogue import ObjectKind, Shape
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.layout import in_hand
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import RobotStart, Start

TARGET = "target"
_PLACE = "surface"

# The least and greatest x, y and z of each shape. Round ones take their y from x.
_SIZES: dict[Shape, tuple[tuple[float, float, float], tuple[float, float, float]]] = {
    "can": ((0.04, 0, 0.07), (0.074, 0, 0.14)),
    "bottle": ((0.04, 0, 0.13), (0.07, 0, TALLEST_OBJECT)),
    "ball": ((0.045, 0, 0), (0.076, 0, 0)),
    "box": ((0.05, 0.025, 0.02), (0.14, 0.07, 0.06)),
    "bag": ((0.055, 0.03, 0.09), (0.12, 0.07, 0.16)),
}


def random_scene(
    random: np.random.Generator, holding: bool, hard: bool
) -> tuple[KitchenSpec, Scene]:
    """The robot stands ready, with TARGET in its hand or else before it.

    A hard scene may be cramped, or have the target beyond reach.
    """
    is_bin = holding and random.random() < (0.08 if hard else 0.2)
    cramped = hard and random.random() < (0.85 if holding else 0.6)
    if is_bin:
        size = (random.uniform(0.35, 0.6), random.uniform(0.35, 0.6), random.uniform(0.45, 0.7))
    elif holding and cramped:
        size = (
            random.uniform(0.2, 0.32),
            random.uniform(0.22, 0.42),
            random.uniform(0.62, HIGHEST_PLACE),
        )
    else:
        size = (
            random.uniform(0.45, 1.0),
            random.uniform(0.5, 1.0),
            random.uniform(0.62, HIGHEST_PLACE),
        )
    piece = Furniture(kind="bin" if is_bin else "counter", at=(0, 0), size=size)
    count = 0 if is_bin else random.integers(3, 9) if cramped else random.integers(0, 5)
    kinds = {name: _random_kind(random) for name in (TARGET, *map(str, range(count)))}
    start = Start(robot=RobotStart(at=_PLACE), objects={})
    spec = KitchenSpec(format=1, room=(6, 6), places={_PLACE: piece}, objects=kinds, start=start)

    robot = RobotState(_PLACE, stance(piece.block), READY_HAND, 0.0, MAX_FINGER_GAP)
    if holding:
        robot, target = in_hand(robot, TARGET, TARGET, kinds[TARGET])
        slip = (*random.normal(0, 0.002, 2) * (1, 0), random.uniform(-0.003, 0.005))
        x, y, z = np.add(target.position, slip).tolist()
        target = replace(target, position=(x, y, z))
        centre = np.array([size[0] / 2 - min(size[0] / 2, 0.2), 0])
    else:
        behind_edge = random.uniform(
            0.07, min(size[0] - 0.07, 0.68 if hard and not cramped else 0.42)
        )
        centre = np.array([size[0] / 2 - behind_edge, random.uniform(-0.19, 0.19)])
        target = _standing(random, TARGET, kinds[TARGET], piece, centre)
    objects = [target]
    least_gap = 0.004 if cramped else 0.08
    for name in list(kinds)[1:]:
        for _ in range(20):
            spot = centre + random.uniform(-1, 1, 2) * (0.12 if cramped else 0.3)
            item = _standing(random, name, kinds[name], piece, spot)
            is_on_top = (np.abs(spot) < np.array(size[:2]) / 2 - 0.04).all()
            if is_on_top and all(_gap(item, other) > least_gap for other in objects[holding:]):
                objects.append(item)
                break
    return spec, Scene(spec.scene_places(), tuple(objects), robot, spec.scene_obstacles())


def _random_kind(random: np.random.Generator) -> ObjectKind:
    shape = list(_SIZES)[random.integers(len(_SIZES))]
    x, y, z = random.uniform(*_SIZES[shape]).tolist()
    return ObjectKind(shape=shape, size=(x, y or x, z or x), mass=random.uniform(0.03, 0.4))


def _standing(
    random: np.random.Generator, name: str, kind: ObjectKind, piece: Furniture, spot: np.ndarray
) -> SceneObject:
    x, y = to_world(piece.block.pose, spot).tolist()
    position = (x, y, piece.size[2] + kind.size[2] / 2)
    return SceneObject(
        name, name, _PLACE, position, upright(random.uniform(0, math.tau)), kind.size, kind.is_round
    )


def _gap(item: SceneObject, other: SceneObject) -> float:
    """A lower bound on the distance between the two, seen from above."""
    apart = np.subtract(item.position, other.position) * (1, 1, 0)
    distance = float(np.linalg.norm(apart))
    return distance - float(
        half_extent(item, apart / distance) + half_extent(other, apart / distance)
    )
