"""Plane geometry shared by the simulator and the controllers."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saycan_planner.planning.scene import Block, Pose2D, Quaternion, SceneObject, Vector

Array = NDArray[np.float64]

_COMPASS = np.array([(math.cos(a), math.sin(a), 0) for a in np.linspace(0, math.tau, 48, False)])


def wrap(angle: float, period: float = math.tau) -> float:
    """The equivalent angle nearest to zero."""
    return math.remainder(angle, period)


def _turn(yaw: float) -> Array:
    return np.array([[math.cos(yaw), -math.sin(yaw)], [math.sin(yaw), math.cos(yaw)]])


def _flat(points: ArrayLike) -> Array:
    return np.asarray(points, dtype=float)[..., :2]


def to_local(frame: Pose2D, points: ArrayLike) -> Array:
    """World points, of which any z is dropped, as x and y in the frame."""
    return np.asarray((_flat(points) - (frame.x, frame.y)) @ _turn(frame.yaw))


def to_world(frame: Pose2D, points: ArrayLike) -> Array:
    return np.asarray(_flat(points) @ _turn(frame.yaw).T + (frame.x, frame.y))


def distance_to(block: Block, points: ArrayLike) -> Array:
    """From each point to the block's footprint; 0 inside it."""
    outside = np.abs(to_local(block.pose, points)) - np.array(block.size[:2]) / 2
    return np.asarray(np.linalg.norm(np.maximum(outside, 0), axis=-1))


def corners(block: Block, margin: float = 0.0) -> Array:
    signs = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)])
    return to_world(block.pose, signs * (np.array(block.size[:2]) / 2 + margin))


def vector(values: ArrayLike) -> Vector:
    x, y, z = np.asarray(values, dtype=float).tolist()
    return x, y, z


def upright(yaw: float) -> Quaternion:
    return 0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)


def rotation(orientation: Quaternion) -> Array:
    """The matrix whose columns are the body's axes in the world."""
    x, y, z, w = orientation
    halved = np.array(
        [
            [0.5 - y * y - z * z, x * y - z * w, x * z + y * w],
            [x * y + z * w, 0.5 - x * x - z * z, y * z - x * w],
            [x * z - y * w, y * z + x * w, 0.5 - x * x - y * y],
        ]
    )
    return np.asarray(2 * halved)


def half_extent(item: SceneObject, directions: ArrayLike) -> Array:
    """How far the object reaches from its centre along each unit vector."""
    along = np.abs(np.asarray(directions) @ rotation(item.orientation)) * item.size / 2
    if item.is_round:
        return np.asarray(np.hypot(along[..., 0], along[..., 1]) + along[..., 2])
    return np.asarray(along.sum(axis=-1))


def half_height(item: SceneObject) -> float:
    return float(half_extent(item, (0, 0, 1)))


def gap_between(item: SceneObject, other: SceneObject) -> float:
    """About how far apart the two are, seen from above; never too much. Negative in overlap."""
    apart = _COMPASS @ np.subtract(item.position, other.position)
    return float((apart - half_extent(item, _COMPASS) - half_extent(other, _COMPASS)).max())


def turned(orientation: Quaternion, yaw: float) -> Quaternion:
    """Turned further about the world's vertical."""
    x, y, z, w = orientation
    sin, cos = math.sin(yaw / 2), math.cos(yaw / 2)
    return cos * x - sin * y, cos * y + sin * x, cos * z + sin * w, cos * w - sin * z


def lying(size: Vector, yaw: float) -> Quaternion:
    """Tipped over onto its broader side."""
    half = math.sqrt(0.5)
    return turned((half, 0, 0, half) if size[1] <= size[0] else (0, half, 0, half), yaw)
