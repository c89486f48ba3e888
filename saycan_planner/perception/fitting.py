"""Fitting one posture of one kind to the points near a seed. All in the frame of a place."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from saycan_planner.geometry import Array, to_local
from saycan_planner.perception.models import CELL, Posture
from saycan_planner.planning.scene import Pose2D

CLEAR_OF_THE_SURFACE = 0.008  # metres; lower points are the surface itself, with depth noise
_PULLED_FROM = (0.012, 0.008, 0.006, 0.006)  # how near a point must be to count, in each round
_MOST_POINTS = 250


@dataclass(frozen=True)
class Cloud:
    points: Array  # z is the height above the surface
    colours: NDArray[np.intp]  # see models.colour_bins

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, chosen: NDArray[np.bool_] | slice) -> "Cloud":
        return Cloud(self.points[chosen], self.colours[chosen])

    def near(self, spot: Array, radius: float) -> "Cloud":
        return self[np.abs(self.points[:, :2] - spot[:2]).max(axis=-1) < radius]


class Fit(NamedTuple):
    posture: Posture
    pose: Pose2D

    def distances(self, points: Array, within: float) -> Array:
        """From each point to the object's surface; infinite if it is farther than that."""
        found, _ = self.posture.surface.query(self.local(points), distance_upper_bound=within)
        return np.asarray(found)

    def local(self, points: Array) -> Array:
        return np.column_stack([to_local(self.pose, points), points[:, 2]])


def fit(posture: Posture, seed: Array, raised: Cloud, bare: Array) -> Fit:
    """`raised` holds the points that may be the object's, and `bare` those of the surface."""
    found = Fit(posture, _search(posture, seed, raised, bare))
    own = raised.points[posture.appearance.colour_match[raised.colours] > 0]
    own = own[np.isfinite(found.distances(own, _PULLED_FROM[0]))]
    own = own[:: len(own) // _MOST_POINTS + 1]
    for within in _PULLED_FROM:
        found = Fit(posture, _refine(found, own, within))
    return found


def _search(posture: Posture, seed: Array, raised: Cloud, bare: Array) -> Pose2D:
    """Slide each footprint over a top-down image of the evidence, keeping the seed inside it."""
    middle = math.ceil(posture.radius / CELL)
    evidence = np.zeros((4 * middle + 1,) * 2, np.float32)
    could_be = (posture.appearance.colour_match[raised.colours] > 0) & (
        raised.points[:, 2] < posture.height + 0.012
    )
    for points, weight in (
        (bare, -1),
        (raised.points[~could_be], -1),
        (raised.points[could_be], 1),
    ):
        cells = ((points[:, :2] - seed[:2]) / CELL).round().astype(int) + 2 * middle
        x, y = cells[((cells >= 0) & (cells < len(evidence))).all(axis=-1)].T
        evidence[y, x] = weight
    matches = []
    for yaw, footprint in posture.footprints.items():
        covers_seed = cv2.dilate(footprint[::-1, ::-1], np.ones((3, 3), np.uint8)).astype(np.uint8)
        scores = cv2.GaussianBlur(cv2.matchTemplate(evidence, footprint, cv2.TM_CCORR), (3, 3), 0)
        _, score, _, cell = cv2.minMaxLoc(scores, covers_seed)
        x, y = (seed[:2] + (np.array(cell) - middle) * CELL).tolist()
        matches.append((score, x, y, yaw))
    return Pose2D(*max(matches)[1:])


def _refine(found: Fit, points: Array, within: float) -> Pose2D:
    """One step of point-to-plane ICP, in x, y and yaw."""
    posture, pose = found
    local = found.local(points)
    distances, nearest = posture.surface.query(local, distance_upper_bound=within)
    is_near = np.isfinite(distances)
    local, nearest = local[is_near], np.asarray(nearest)[is_near]
    normals = posture.normals[nearest]
    gaps = ((local - posture.points[nearest]) * normals).sum(axis=-1)
    turning = (local[:, 0] * normals[:, 1] - local[:, 1] * normals[:, 0]) / posture.radius
    slopes = np.column_stack([normals[:, :2], turning * posture.has_a_yaw])
    # Damped, so that it stays put in a direction that no visible side pins down.
    x, y, turn = np.linalg.solve(slopes.T @ slopes + np.eye(3), slopes.T @ gaps).tolist()
    cos, sin = math.cos(pose.yaw), math.sin(pose.yaw)
    return Pose2D(
        pose.x + cos * x - sin * y, pose.y + sin * x + cos * y, pose.yaw + turn / posture.radius
    )
