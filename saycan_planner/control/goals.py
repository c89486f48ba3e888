"""Where an arm skill should take the hand: to a grasp, to a free spot, or to a drawer's handle."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from saycan_planner.control.motion import SkillError
from saycan_planner.control.surroundings import around, contents, free_travel, neighbours, top_of
from saycan_planner.drawers import HANDLE_HEIGHT, HANDLE_WIDTH, HEADROOM, TRAVEL, Drawer, floor_of
from saycan_planner.embodiment import fits_the_hand, grasp_height, grasp_yaw
from saycan_planner.geometry import (
    Array,
    half_extent,
    half_height,
    to_local,
    to_world,
    vector,
    wrap,
)
from saycan_planner.planning.scene import Place, Scene, SceneObject, Vector
from saycan_planner.planning.skills import Failure

_RELEASE_GAP = 0.005  # above the surface, since heights are known only to a few millimetres
_CLEAR_OF = 0.04  # whatever the hand passes over
_NO_HAZARD = 0.1


@dataclass(frozen=True)
class Goal:
    """In the base's frame, where the base now stands."""

    hand: Vector  # where the gripper closes, or opens
    yaw: float
    overhead: float  # the hand's height at which it, and its load, clears everything here
    size: Vector  # of what it handles: across the fingers, between them, and upward
    neighbours: Array  # see surroundings.neighbours
    drag: Vector | None = None  # how far to take what it has gripped, before it lets go
    leeway: float = _NO_HAZARD  # room to spare for the drag; negative if something is in its way
    is_bin: bool = False


def place_here(scene: Scene) -> Place:
    if scene.here is None:
        raise SkillError(Failure.PRECONDITION, "the robot is not at any place")
    return scene.here


def grasp_goal(scene: Scene, item: SceneObject) -> Goal:
    """Take the object from above, across its narrow side."""
    if not fits_the_hand(item):
        raise SkillError(Failure.DOES_NOT_FIT, f"the {item.name} is too wide for the hand")
    place = place_here(scene)
    others = [other for other in around(scene, place) if other.id != item.id]
    bottom = floor_of(place)
    height = grasp_height(bottom + 2 * half_height(item), bottom)
    point = (item.position[0], item.position[1], height)
    return _goal(scene, item, others, point, grasp_yaw(item), top_of([item, *others], place))


def release_goal(scene: Scene, item: SceneObject, spot: tuple[float, float]) -> Goal:
    """Let the held object go just above the spot."""
    place = place_here(scene)
    if place.is_drawer and 2 * half_height(item) > HEADROOM - _RELEASE_GAP:
        raise SkillError(Failure.DOES_NOT_FIT, f"the {item.name} is too tall for the {place.name}")
    others = around(scene, place)
    hang = scene.robot.hand[2] - item.position[2] + half_height(item)
    point = (*spot, floor_of(place) + hang + _RELEASE_GAP)
    return _goal(scene, item, others, point, None, top_of(others, place) + hang)


def handle_goal(scene: Scene, opening: float) -> Goal:
    """Take the drawer here by its handle, and slide it until it is so far open."""
    place = place_here(scene)
    drawer, base = Drawer(place), scene.robot.base
    slide = (opening - place.opening) * TRAVEL
    tallest = max((i.position[2] + half_height(i) for i in contents(scene, place)), default=0.0)
    leeway = free_travel(scene, place) - slide if slide > 0 else drawer.lip - tallest
    x, y, z = drawer.handle
    start, end = to_local(base, to_world(place.block.pose, [(x, y), (x + slide, y)]))
    return Goal(
        hand=vector((*start, z)),
        yaw=wrap(place.block.pose.yaw - base.yaw, math.pi),
        overhead=max(tallest, place.block.size[2]) + _CLEAR_OF,
        size=(HANDLE_HEIGHT, HANDLE_WIDTH, HANDLE_HEIGHT),
        neighbours=neighbours([], drawer.handle, 0.0),
        drag=vector((*(end - start), 0)),
        leeway=min(leeway, _NO_HAZARD),
    )


def _goal(
    scene: Scene,
    item: SceneObject,
    others: Sequence[SceneObject],
    point: Vector,
    yaw: float | None,
    top: float,
) -> Goal:
    base, length = scene.robot.base, grasp_yaw(item) or 0.0
    cos, sin = math.cos(length), math.sin(length)
    size = vector(2 * half_extent(item, [(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)]))

    def beside(turn: float) -> Array:
        return neighbours(others, point, base.yaw + turn, size if scene.held else None)

    if yaw is None:
        turns = sorted(np.linspace(-math.pi / 2, math.pi / 2, 13), key=abs)
        turn = float(max(turns, key=lambda turn: min(0.03, beside(turn)[0, 0])))
    else:
        turn = wrap(yaw - base.yaw, math.pi)
    hand = vector((*to_local(base, point), point[2]))
    return Goal(hand, turn, top + _CLEAR_OF, size, beside(turn), is_bin=place_here(scene).is_bin)
