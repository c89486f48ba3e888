"""What stands round the hand at a place, and where there is room."""

import math
from collections.abc import Sequence

import numpy as np

from saycan_planner.control.motion import SkillError
from saycan_planner.control.stances import SIDESTEP_BEYOND
from saycan_planner.drawers import BOARD, ROW_BEHIND_PANEL, SIDE_HEIGHT, TRAVEL, Drawer
from saycan_planner.embodiment import EASY_REACH, REACHABLE_DEPTH
from saycan_planner.geometry import (
    Array,
    corners,
    half_extent,
    half_height,
    to_local,
    to_world,
    upright,
    vector,
)
from saycan_planner.planning.scene import Place, Scene, SceneObject, Vector
from saycan_planner.planning.skills import Failure

NEIGHBOURS = 4  # how many of the things round the goal the networks are told of
_FAR = 0.12  # a neighbour this far from the hand doesn't matter
_EDGE_MARGIN = 0.09
_SPOT_SPACING = 0.03
_AMPLE_ROOM = 0.14

# Half-sizes of the open hand from above, across and along the fingers' travel.
_FINGERS, _PALM = (0.015, 0.055), (0.035, 0.105)
_PALM_HEIGHT = 0.035  # above the point between the fingertips


def contents(scene: Scene, place: Place) -> list[SceneObject]:
    """The objects there whose poses are known. What lies in a bin is in nobody's way."""
    return [
        item
        for item in scene.objects
        if item.at == place.name and not (item.is_unseen or place.is_bin)
    ]


def around(scene: Scene, place: Place) -> list[SceneObject]:
    """The contents, and as more objects a drawer's walls and its chest."""
    if not place.is_drawer:
        return contents(scene, place)
    drawer, pose = Drawer(place), place.block.pose
    width, side = place.block.size[1], drawer.half_width + BOARD / 2
    walls = [  # x, y, top, depth and width
        (drawer.panel_front - BOARD / 2, 0, drawer.lip, BOARD, width),
        (drawer.chest_front - 0.1, 0, place.block.size[2], 0.2, width),
        (drawer.chest_front, side, drawer.floor + SIDE_HEIGHT, 2 * TRAVEL, BOARD),
        (drawer.chest_front, -side, drawer.floor + SIDE_HEIGHT, 2 * TRAVEL, BOARD),
    ]
    return contents(scene, place) + [
        SceneObject(
            "", "", "", vector((*to_world(pose, (x, y)), top / 2)), upright(pose.yaw), (d, w, top)
        )
        for x, y, top, d, w in walls
    ]


def neighbours(
    others: Sequence[SceneObject], point: Vector, yaw: float, load: Vector | None = None
) -> Array:
    """A row for each object nearest to the hand and its load, nearest first.

    The columns are its gap to them, its gaps to the grasp point across and along the fingers'
    travel, and its top's height above that point.
    """
    rows = [(_FAR, _FAR, _FAR, 0.0)] * NEIGHBOURS
    axes = np.array([(math.cos(yaw), math.sin(yaw), 0), (-math.sin(yaw), math.cos(yaw), 0)])
    for other in others:
        gaps = np.abs(axes @ np.subtract(other.position, point)) - half_extent(other, axes)
        rise = other.position[2] + half_height(other) - point[2]
        gap = (gaps - (_PALM if rise > _PALM_HEIGHT else _FINGERS)).max()
        if rise < -0.015:  # the fingertips pass over it
            gap = _FAR / 2 + max(gap, 0)
        if load:
            gap = min(gap, (gaps - np.divide(load[:2], 2)).max())
        across, along = gaps.clip(-_FAR / 2, _FAR)
        rows.append((gap, across, along, rise))
    return np.array(sorted(rows)[:NEIGHBOURS])


def free_spot(
    scene: Scene, place: Place, item: SceneObject, from_here: bool
) -> tuple[float, float]:
    """The spot with the most room round it, and among roomy ones the nearest.

    `from_here` keeps to those that the hand reaches without the base moving.
    """
    pose, base = place.block.pose, scene.robot.base
    if place.is_bin:
        return pose.x, pose.y
    spots = to_world(pose, _grid(place))
    ahead = to_local(base, spots)
    room = np.full(len(spots), _AMPLE_ROOM)
    if from_here:
        room[(np.abs(ahead[:, 1]) > SIDESTEP_BEYOND + 0.01) | (ahead[:, 0] > EASY_REACH)] = -1
    for other in contents(scene, place):
        away = np.column_stack([spots - other.position[:2], np.zeros(len(spots))])
        distance = np.linalg.norm(away, axis=-1).clip(min=1e-9)
        room = np.minimum(room, distance - half_extent(other, away / distance[:, None]))
    if room.max() < min(item.size) / 2:
        raise SkillError(Failure.NO_FREE_SPOT, f"there is no free spot at the {place.name}")
    awkwardness = np.linalg.norm(ahead - (0.67 if place.is_drawer else 0.55, 0), axis=-1)
    x, y = spots[(room - 0.02 * awkwardness).argmax()].tolist()
    return x, y


def free_travel(scene: Scene, place: Place) -> float:
    """How far the drawer can come out before it meets an obstacle on the map."""
    drawer, travel = Drawer(place), math.inf
    for block in scene.obstacles:
        x, y = to_local(place.block.pose, corners(block)).T
        is_in_line = y.min() < drawer.half_width + 0.015 and y.max() > -drawer.half_width - 0.015
        if is_in_line and x.max() > drawer.panel_front and block.size[2] > drawer.floor - 0.04:
            travel = min(travel, x.min() - drawer.panel_front)
    return travel


def top_of(items: Sequence[SceneObject], place: Place) -> float:
    return max([place.block.size[2], *(item.position[2] + half_height(item) for item in items)])


def _grid(place: Place) -> Array:
    depth, width, _ = place.block.size
    if place.is_drawer:
        drawer = Drawer(place)
        rows = drawer.panel_front - ROW_BEHIND_PANEL + np.array([-0.03, 0.0, 0.03])
        half = drawer.half_width - 0.12
    else:
        rows = depth / 2 - _spread(_EDGE_MARGIN, min(REACHABLE_DEPTH + 0.06, depth - _EDGE_MARGIN))
        half = width / 2 - _EDGE_MARGIN
    return np.stack(np.meshgrid(rows, _spread(-half, half)), axis=-1).reshape(-1, 2)


def _spread(low: float, high: float) -> Array:
    return np.linspace(low, high, max(1, round((high - low) / _SPOT_SPACING) + 1))
