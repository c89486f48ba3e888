"""Finding the objects at a place: which they are, and how they lie.

The points above the surface fall into clumps. In each, the highest point is explained by the kind
and posture that best fit the shape and colours round it; its points are taken away; and so on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from saycan_planner.drawers import BOARD, TRAVEL, Drawer, floor_of
from saycan_planner.geometry import (
    Array,
    distance_to,
    gap_between,
    to_local,
    to_world,
    turned,
    vector,
)
from saycan_planner.perception.fitting import CLEAR_OF_THE_SURFACE, Cloud, Fit, fit
from saycan_planner.perception.frame import Frame, Mask
from saycan_planner.perception.models import CELL, Appearance, Posture, colour_bins
from saycan_planner.planning.scene import Block, Place, SceneObject

_TALLEST = 0.33  # metres
_OVERHANG = 0.05  # past a surface's edge
_OFF_A_WALL, _OFF_THE_MAP = 0.006, 0.012
_FEWEST_POINTS = 14
_ON_ITS_SURFACE = 0.005
_EXPLAINED = 0.011
_SEEN_THROUGH = 0.012
_OVERLAP = 0.02  # deeper than this into another object, it is made of that one's leftover points
_RIVALS = 4  # the most postures that are fitted to one seed
_LEAST_SUPPORT = 7.0  # in pixels of the right colour


def detect(
    frame: Frame, place: Place, furniture: Sequence[Block], kinds: Sequence[Appearance]
) -> list[SceneObject]:
    """The objects that the frame shows on the surface or in the drawer. They have no ids yet."""
    heights = frame.points[..., 2] - floor_of(place)
    is_level = (heights > -CLEAR_OF_THE_SURFACE) & (heights < _TALLEST) & (frame.depth > 0)
    points = np.column_stack(
        [to_local(place.block.pose, frame.points[is_level]), heights[is_level]]
    )
    cloud = Cloud(points, colour_bins(frame.colour[is_level]))[_is_inside(place, points)]
    is_raised = cloud.points[:, 2] > CLEAR_OF_THE_SURFACE
    detector, raised = _Detector(frame, place, kinds, cloud[~is_raised]), cloud[is_raised]
    for block in furniture:
        distances = distance_to(block, to_world(place.block.pose, raised.points))
        is_above = raised.points[:, 2] + floor_of(place) > block.size[2] + CLEAR_OF_THE_SURFACE
        raised = raised[(distances > _OFF_THE_MAP) | is_above]
    return [item for clump in _clumps(raised) for item in detector.explain(clump)]


def _is_inside(place: Place, points: Array) -> Mask:
    x, y, z = points.T
    if not place.is_drawer:
        depth, width, _ = place.block.size
        return np.asarray((np.abs(x) < depth / 2 + _OVERHANG) & (np.abs(y) < width / 2 + _OVERHANG))
    drawer = Drawer(place)
    is_chest = (x < drawer.chest_front + _OFF_A_WALL) & (
        z > drawer.lip - drawer.floor - _OFF_A_WALL
    )
    return np.asarray(
        (x < drawer.panel_front - BOARD - _OFF_A_WALL)
        & (x > drawer.panel_front - TRAVEL - 0.04)
        & (np.abs(y) < drawer.half_width - _OFF_A_WALL)
        & ~is_chest
    )


def _clumps(cloud: Cloud) -> Iterator[Cloud]:
    """Connected components, seen from above."""
    if not len(cloud):
        return
    x, y = ((cloud.points[:, :2] - cloud.points[:, :2].min(axis=0)) / CELL).astype(int).T
    occupied = np.zeros((y.max() + 1, x.max() + 1), np.uint8)
    occupied[y, x] = 1
    _, labels = cv2.connectedComponents(cv2.dilate(occupied, np.ones((3, 3), np.uint8)))
    for label in np.flatnonzero(np.bincount(labels[y, x]) >= _FEWEST_POINTS):
        yield cloud[labels[y, x] == label]


class _Detector:
    def __init__(self, frame: Frame, place: Place, kinds: Sequence[Appearance], bare: Cloud):
        self._frame, self._place, self._kinds, self._bare = frame, place, kinds, bare

    def explain(self, clump: Cloud) -> list[SceneObject]:
        bare = self._bare.near(clump.points.mean(axis=0), np.ptp(clump.points) + 0.1)
        found: list[SceneObject] = []
        while len(clump) >= _FEWEST_POINTS:
            seed = clump.points[np.argsort(clump.points[:, 2])[-3]]  # the very highest are noise
            is_done = np.linalg.norm(clump.points[:, :2] - seed[:2], axis=-1) < 0.012
            if best := self._best_fit(seed, clump, bare):
                is_done |= np.isfinite(best.distances(clump.points, _EXPLAINED))
                item = self._as_object(best)
                if all(gap_between(item, other) > -_OVERLAP for other in found):
                    found.append(item)
            clump = clump[~is_done]
        return [item for item in found if self._frame.shows(item.position, margin=4)]

    def _best_fit(self, seed: Array, clump: Cloud, bare: Cloud) -> Fit | None:
        best, most = None, _LEAST_SUPPORT
        for posture in self._shortlist(seed, clump):
            reach = 2 * posture.radius + CELL
            near = clump.near(seed, reach)
            found = fit(posture, seed, near, bare.near(seed, reach).points)
            if (support := self._support(found, near)) > most:
                best, most = found, support
        return best

    def _shortlist(self, seed: Array, clump: Cloud) -> list[Posture]:
        """By height and colour alone, which cost next to nothing."""
        colours = clump.near(seed, 0.04).colours
        merits = {}
        for kind in self._kinds:
            match = float(kind.colour_match[colours].clip(min=-0.3).mean())
            for posture in kind.postures:
                merits[posture] = match - 25 * max(0.0, abs(posture.height - seed[2]) - 0.008)
        ranked = sorted(merits, key=lambda posture: -merits[posture])[:_RIVALS]
        is_alone = np.ptp(clump.points[:, :2], axis=0).max() < 2 * ranked[0].radius + 0.01
        slack = 0.2 if is_alone else 0.5  # a neighbour's colours may have misled
        return [posture for posture in ranked if merits[posture] > merits[ranked[0]] - slack]

    def _support(self, found: Fit, near: Cloud) -> float:
        """The pixels that it accounts for, less a share for its parts that are seen through."""
        is_on_it = np.isfinite(found.distances(near.points, _ON_ITS_SURFACE))
        matched = found.posture.appearance.colour_match[near.colours[is_on_it]].sum()
        samples = found.posture.points[:300]
        spots = to_world(self._place.block.pose, to_world(found.pose, samples))
        world = np.column_stack([spots, samples[:, 2] + floor_of(self._place)])
        seen_through = (self._frame.free_behind(world) > _SEEN_THROUGH).mean()
        return float(matched - 3 * seen_through * is_on_it.sum())

    def _as_object(self, found: Fit) -> SceneObject:
        (posture, pose), frame = found, self._place.block.pose
        item = posture.appearance.kind.instance("", posture.appearance.name, self._place.name)
        height = floor_of(self._place) + posture.height / 2
        return replace(
            item,
            position=vector((*to_world(frame, (pose.x, pose.y)), height)),
            orientation=turned(posture.tilt, frame.yaw + pose.yaw),
        )
