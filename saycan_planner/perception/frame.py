"""One reading of the robot's sensors, and the geometry of its camera."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from saycan_planner.geometry import Array, rotation
from saycan_planner.planning.scene import Quaternion, RobotState, Vector

Pixels = NDArray[np.uint8]  # height, width, RGB
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Camera:
    """A pinhole whose axis passes through the middle of the image."""

    width: int
    height: int
    focal_length: float  # pixels
    frame: str = ""

    @property
    def centre(self) -> tuple[float, float]:
        return (self.width - 1) / 2, (self.height - 1) / 2


@dataclass(frozen=True, eq=False)
class Frame:
    colour: Pixels
    depth: NDArray[np.uint16]  # millimetres along the camera's axis; 0 is no reading
    camera: Camera
    position: Vector  # of the optical frame, in the world
    orientation: Quaternion
    robot: RobotState
    time: float

    @cached_property
    def points(self) -> Array:
        """Each pixel's point in the world. One with no reading lies at the camera."""
        camera, (x, y) = self.camera, self.camera.centre
        right, down, forward = rotation(self.orientation).T
        columns = (np.arange(camera.width) - x)[:, None] / camera.focal_length * right
        rows = (np.arange(camera.height) - y)[:, None, None] / camera.focal_length * down
        return np.asarray(
            (columns + forward + rows) * (self.depth / 1000)[..., None] + self.position
        )

    def project(self, points: ArrayLike) -> Array:
        """Column, row and depth in metres."""
        local = np.subtract(points, self.position) @ rotation(self.orientation)
        depth = local[..., 2:].clip(min=1e-6)
        pixel = local[..., :2] / depth * self.camera.focal_length + self.camera.centre
        return np.concatenate([pixel, depth], axis=-1)

    def shows(self, points: ArrayLike, margin: float = 0.0) -> Mask:
        """Whether each point is in the image, by a margin in pixels. It may still be hidden."""
        offset = np.abs(self.project(points)[..., :2] - self.camera.centre)
        return np.asarray((offset <= np.subtract(self.camera.centre, margin)).all(axis=-1))

    def free_behind(self, points: Array) -> Array:
        """How far the camera sees past each point: negative if it is hidden, 0 out of view."""
        column, row, depth = self.project(points).T
        rows = row.round().clip(0, self.camera.height - 1).astype(int)
        columns = column.round().clip(0, self.camera.width - 1).astype(int)
        return np.asarray((self._nearest[rows, columns] / 1000 - depth) * self.shows(points))

    @cached_property
    def _nearest(self) -> NDArray[np.uint16]:
        """The least depth round each pixel, so that a point on a silhouette is not seen past."""
        readings = np.where(self.depth > 0, self.depth, np.iinfo(np.uint16).max).astype(np.uint16)
        return np.asarray(cv2.erode(readings, np.ones((3, 3), np.uint8)), dtype=np.uint16)
