"""Collision-free paths for the round base: the shortest way through a visibility graph."""

import heapq
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from saycan_planner.embodiment import clearance
from saycan_planner.geometry import Array, corners, distance_to
from saycan_planner.planning.scene import Block

_RESOLUTION = 0.03  # between the points at which a segment is checked
_COMFORT = 0.15  # room that a path keeps beyond its clearance, where that costs little
_DISCOMFORT_COST = 3.0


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
    frontier: list[tuple[float, float, list[int]]] = [(0.0, 0.0, [0])]
    reached: set[int] = set()
    while frontier:
        _, cost, route = heapq.heappop(frontier)
        if route[-1] == 1:
            return nodes[route]
        if route[-1] in reached:
            continue
        reached.add(route[-1])
        ahead = [node for node in range(len(nodes)) if node not in reached]
        costs = _segment_costs(blocks, nodes[route[-1]], nodes[ahead], least_room)
        for node, extra in zip(ahead, costs, strict=True):
            if math.isfinite(extra):
                estimate = cost + extra + math.dist(nodes[node], nodes[1])
                heapq.heappush(frontier, (estimate, cost + extra, [*route, node]))
    return None


def _segment_costs(blocks: Sequence[Block], start: Array, ends: Array, least_room: float) -> Array:
    lengths = np.linalg.norm(ends - start, axis=-1)
    points = np.linspace(start, ends, math.ceil(lengths.max() / _RESOLUTION) + 2)
    room = spare_room(blocks, points)
    discomfort = (1 - room / _COMFORT).clip(0, 1).mean(axis=0)
    return np.where(
        room.min(axis=0) < least_room, np.inf, lengths * (1 + _DISCOMFORT_COST * discomfort)
    )
