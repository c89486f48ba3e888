"""Collision-free paths for the round base: the shortest way through a visibility graph."""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from saycan_planner.embodiment import clearance
from saycan_planner.geometry import Array, corners, distance_to
from saycan_planner.planning.scene import Block

_RESOLUTION = 0.03  # between the points at which a segment is checked
_COMFORT = 0.15  # room that a path keeps beyond its clearance, where that costs little
_DISCOMFORT_COST = 3.0


class _Route(NamedTuple):
    estimate: float  # of the whole way to the goal
    cost: float
    stops: tuple[int, ...]
    is_checked: bool  # its last edge


def spare_room(blocks: Sequence[Block], points: ArrayLike) -> Array:
    """How much nearer the base could come to the closest block; negative where it can't be."""
    return np.asarray(np.min([distance_to(b, points) - clearance(b) for b in blocks], axis=0))


def plan_path(blocks: Sequence[Block], start: ArrayLike, goal: ArrayLike) -> Array | None:
    """Waypoints from start to goal, or None if there is no way."""
    around = np.concatenate(
        [corners(b, clearance(b) + margin) for b in blocks for margin in (0.01, _COMFORT)]
    )
    nodes = np.array([start, goal, *around[spare_room(blocks, around) >= 0]], dtype=float)
    # A base that was stopped too near to something may leave, so long as it gets no nearer.
    least_room = min(0.0, float(spare_room(blocks, start))) - 1e-6
    # A*, in which an edge costs its length until it reaches the front and is really checked.
    frontier = [_Route(0.0, 0.0, (0,), is_checked=True)]
    reached: set[int] = set()
    while frontier:
        estimate, cost, stops, is_checked = heapq.heappop(frontier)
        here = nodes[stops[-1]]
        if stops[-1] in reached:
            continue
        if not is_checked:
            extra = _discomfort(blocks, nodes[stops[-2]], here, least_room)
            if extra is not None:
                heapq.heappush(frontier, _Route(estimate + extra, cost + extra, stops, True))
            continue
        if stops[-1] == 1:
            return nodes[list(stops)]
        reached.add(stops[-1])
        for node in sorted(set(range(len(nodes))) - reached):
            further = cost + math.dist(here, nodes[node])
            left = math.dist(nodes[node], nodes[1])
            heapq.heappush(frontier, _Route(further + left, further, (*stops, node), False))
    return None


def _discomfort(
    blocks: Sequence[Block], start: Array, end: Array, least_room: float
) -> float | None:
    """What a segment costs beyond its length, for passing close to things; None if it collides."""
    length = math.dist(start, end)
    points = np.linspace(start, end, math.ceil(length / _RESOLUTION) + 2)
    room = np.full(len(points), _COMFORT)
    for block in sorted(blocks, key=lambda b: math.dist(end, (b.pose.x, b.pose.y))):
        room = np.minimum(room, spare_room([block], points))
        if room.min() < least_room:
            return None
    return length * _DISCOMFORT_COST * float((1 - room / _COMFORT).clip(max=1).mean())
