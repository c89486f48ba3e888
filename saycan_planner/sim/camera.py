"""Pictures of the kitchen, from PyBullet's software renderer."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saycan_planner.geometry import rotation, to_local
from saycan_planner.sim.kitchen import Kitchen

Pixels = NDArray[np.uint8]  # height, width, RGB


@dataclass(frozen=True)
class Camera:
    width: int
    height: int
    focal_length: float  # pixels
    frame: str = ""


HEAD_CAMERA = Camera(480, 360, 290.0, "head_camera_optical_frame")


def head_image(kitchen: Kitchen) -> Pixels:
    position, orientation = kitchen.robot.link_pose(HEAD_CAMERA.frame)
    return _render(kitchen, HEAD_CAMERA, position, position + rotation(orientation)[:, 2])


def onlooker_image(kitchen: Kitchen, camera: Camera, eye: ArrayLike, target: ArrayLike) -> Pixels:
    """The view from anywhere. Walls between the eye and the room are lifted off for the picture."""
    engine = kitchen.engine
    in_the_way = {
        body: engine.getBasePositionAndOrientation(body)
        for wall, body in zip(kitchen.spec.walls(), kitchen.walls, strict=True)
        if to_local(wall.pose, eye)[0] < wall.size[0]
    }
    for body, (_, orientation) in in_the_way.items():
        engine.resetBasePositionAndOrientation(body, (0, 0, 100), orientation)
    image = _render(kitchen, camera, eye, target)
    for body, pose in in_the_way.items():
        engine.resetBasePositionAndOrientation(body, *pose)
    return image


def _render(kitchen: Kitchen, camera: Camera, eye: ArrayLike, target: ArrayLike) -> Pixels:
    engine = kitchen.engine
    field_of_view = math.degrees(2 * math.atan(camera.height / 2 / camera.focal_length))
    _, _, pixels, _, _ = engine.getCameraImage(
        camera.width,
        camera.height,
        engine.computeViewMatrix(eye, target, (0, 0, 1)),
        engine.computeProjectionMatrixFOV(field_of_view, camera.width / camera.height, 0.05, 30),
        lightDirection=(-1, -2, 3),
        lightAmbientCoeff=0.62,
        lightDiffuseCoeff=0.42,
        lightSpecularCoeff=0.0,
        flags=engine.ER_NO_SEGMENTATION_MASK,
        renderer=engine.ER_TINY_RENDERER,
    )
    rgba = np.asarray(pixels, dtype=np.uint8).reshape(camera.height, camera.width, 4)
    return np.ascontiguousarray(rgba[..., :3])
