"""Where an arm skill should take the hand: a grasp on an object, or a free spot to put one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from saycan_planner.control.motion import SkillError
from saycan_planner.control.navigation import stance_before
from saycan_planner.embodiment import REACHABLE_DEPTH, fits_the_hand, grasp_height, grasp_yaw
from saycan_planner.geometry import (
    Array,
    half_extent,
    half_height,
    to_local,
    to_world,
    vector,
    wrap,
)
from saycan_planner.planning.scene import Place, Pose2D, Scene, SceneObject, Vector
from saycan_planner.planning.skills import Failure

NEIGHBOURS = 3  # how many of the objects round the goal the networks are told of
_FAR = 0.12  # a neighbour this far from the hand doesn't matter
_SIDESTEP_BEYOND = 0.2  # the base lines up with a goal that is farther to the side than this
_RELEASE_GAP = 0.006  # above the surface, since heights are known only to a few millimetres
_EDGE_MARGIN = 0.09
_SPOT_SPACING = 0.03
_AMPLE_ROOM = 0.13

# Half-sizes of the open hand from above, across and along the fingers' travel.
_FINGERS, _PALM = (0.015, 0.055), (0.035, 0.105)
_PALM_HEIGHT = 0.035  # above the point between the fingertips


@dataclass(frozen=True)
class Goal:
    item: SceneObject  # the one to pick up or put down
    place: Place
    stance: Pose2D  # of the base; the rest is in its frame
    hand: Vector
    yaw: float
    overhead: float  # the hand's height at which it, and its load, clears everything here
    neighbours: Array  # see `_neighbours`


def grasp_goal(scene: Scene, name: str) -> Goal:
    place, base = _place_here(scene), scene.robot.base
    item = min(scene.pickable_here(name), key=lambda i: math.dist(i.position[:2], (base.x, base.y)))
    if not fits_the_hand(item):
        raise SkillError(Failure.PRECONDITION, f"the {name} is too wide for the hand")
    others = [other for other in scene.objects if other.at == place.name and other is not item]
    # The surface's height is known better than the object's, which rests on it.
    bottom = place.block.size[2]
    if item.position[2] - half_height(item) > bottom + 0.015:
        bottom = item.position[2] - half_height(item)
    height = grasp_height(bottom + 2 * half_height(item), bottom)
    point = (item.position[0], item.position[1], height)
    return _goal(scene, item, others, point, grasp_yaw(item), _top_of([item, *others], place))


def release_goal(scene: Scene, name: str) -> Goal:
    place, item = _place_here(scene), scene.held
    if item is None:
        raise SkillError(Failure.PRECONDITION, f"the robot is not holding the {name}")
    others = [] if place.is_bin else [other for other in scene.objects if other.at == place.name]
    hang = scene.robot.hand[2] - item.position[2] + half_height(item)
    x, y = (
        (place.block.pose.x, place.block.pose.y)
        if place.is_bin
        else _free_spot(scene, item, others)
    )
    point = (x, y, place.block.size[2] + hang + _RELEASE_GAP)
    return _goal(scene, item, others, point, None, _top_of(others, place) + hang)


def _goal(
    scene: Scene,
    item: SceneObject,
    others: Sequence[SceneObject],
    point: Vector,
    yaw: float | None,
    top: float,
) -> Goal:
    place, base = _place_here(scene), scene.robot.base
    if abs(to_local(base, point)[1]) > _SIDESTEP_BEYOND:
        base = stance_before(scene, place, point)
    if yaw is None:
        turns = sorted(np.linspace(-math.pi / 2, math.pi / 2, 13), key=abs)
        turn = max(turns, key=lambda t: min(0.04, _neighbours(others, point, base.yaw + t)[0, 0]))
    else:
        turn = wrap(yaw - base.yaw, math.pi)
    hand = vector((*to_local(base, point), point[2]))
    return Goal(
        item,
        place,
        base,
        hand,
        float(turn),
        top + 0.04,
        _neighbours(others, point, base.yaw + turn),
    )


def _neighbours(others: Sequence[SceneObject], point: Vector, yaw: float) -> Array:
    """A row for each object nearest to the hand, nearest first.

    The columns are its gap to the hand, its gaps to the grasp point across and along the fingers'
    travel, and its top's height above that point.
    """
    rows = [(_FAR, _FAR, _FAR, 0.0)] * NEIGHBOURS
    axes = np.array([(math.cos(yaw), math.sin(yaw), 0), (-math.sin(yaw), math.cos(yaw), 0)])
    for other in others:
        gaps = np.abs(axes @ np.subtract(other.position, point)) - half_extent(other, axes)
        rise = other.position[2] + half_height(other) - point[2]
        to_hand = (gaps - (_PALM if rise > _PALM_HEIGHT else _FINGERS)).max()
        across, along = gaps.clip(max=_FAR)
        rows.append((to_hand, across, along, rise))
    return np.array(sorted(rows)[:NEIGHBOURS])


def _free_spot(
    scene: Scene, item: SceneObject, others: Sequence[SceneObject]
) -> tuple[float, float]:
    """The spot with the most room round it, and among roomy ones the nearest."""
    place, base = _place_here(scene), scene.robot.base
    depth, width, _ = place.block.size
    behind_edge = _spread(_EDGE_MARGIN, min(REACHABLE_DEPTH, depth - _EDGE_MARGIN))
    sideways = _spread(_EDGE_MARGIN - width / 2, width / 2 - _EDGE_MARGIN)
    grid = np.stack(np.meshgrid(depth / 2 - behind_edge, sideways), axis=-1).reshape(-1, 2)
    spots = to_world(place.block.pose, grid)
    room = np.full(len(spots), _AMPLE_ROOM)
    for other in others:
        away = np.column_stack([spots - other.position[:2], np.zeros(len(spots))])
        distance = np.linalg.norm(away, axis=-1).clip(min=1e-9)
        room = np.minimum(room, distance - half_extent(other, away / distance[:, None]))
    if room.max() < min(item.size) / 2:
        raise SkillError(Failure.NO_FREE_SPOT, f"there is no free spot at the {place.name}")
    awkwardness = np.linalg.norm(to_local(base, spots) - (0.55, 0), axis=-1)
    x, y = spots[(room - 0.02 * awkwardness).argmax()].tolist()
    return x, y


def _spread(low: float, high: float) -> Array:
    return np.linspace(low, high, max(1, round((high - low) / _SPOT_SPACING) + 1))


def _top_of(items: Sequence[SceneObject], place: Place) -> float:
    return max(
        (item.position[2] + half_height(item) for item in items), default=place.block.size[2]
    )


def _place_here(scene: Scene) -> Place:
    place = scene.place(scene.robot.at)
    if place is None:
        raise SkillError(Failure.PRECONDITION, "the robot is not at any place")
    return place
