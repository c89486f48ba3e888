"""Pictures of the kitchen, from PyBullet's software renderer."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saycan_planner.geometry import rotation, to_local
from saycan_planner.perception.frame import Camera, Frame, Pixels
from saycan_planner.sim.kitchen import Kitchen

HEAD_CAMERA = Camera(560, 280, 270.0, "head_camera_optical_frame")

# Standard deviations, like those of a stereo depth camera.
_DEPTH_NOISE = 0.002  # metres at a range of one metre; it grows with the square of the range
_COLOUR_NOISE = 4.0  # of 255
_EXPOSURE_NOISE = 0.04
_DROPOUT = 0.01  # the share of pixels with no depth
_NEAR, _FAR = 0.05, 30.0


def capture(kitchen: Kitchen, seed: int) -> Frame:
    """The head camera's noisy picture, which is the same for the same seed and moment."""
    position, orientation = kitchen.robot.link_pose(HEAD_CAMERA.frame)
    ahead = position + rotation(orientation)[:, 2]
    colour, depth = _render(kitchen, HEAD_CAMERA, position, ahead)
    random = np.random.default_rng([seed, kitchen.tick])
    grain = _COLOUR_NOISE * random.standard_normal(colour.shape, np.float32)
    exposed = colour * np.float32(random.normal(1, _EXPOSURE_NOISE)) + grain
    ranged = depth + _DEPTH_NOISE * depth**2 * random.standard_normal(depth.shape, np.float32)
    ranged[(random.random(depth.shape, np.float32) < _DROPOUT) | (depth > _FAR / 2)] = 0
    return Frame(
        exposed.clip(0, 255).astype(np.uint8),
        (ranged * 1000).round().astype(np.uint16),
        HEAD_CAMERA,
        position,
        orientation,
        kitchen.robot_state(),
        kitchen.time,
    )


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
    image, _ = _render(kitchen, camera, eye, target)
    for body, pose in in_the_way.items():
        engine.resetBasePositionAndOrientation(body, *pose)
    return image


def _render(
    kitchen: Kitchen, camera: Camera, eye: ArrayLike, target: ArrayLike
) -> tuple[Pixels, NDArray[np.float32]]:
    """Colour, and depth in metres."""
    engine = kitchen.engine
    field_of_view = math.degrees(2 * math.atan(camera.height / 2 / camera.focal_length))
    lens = list(
        engine.computeProjectionMatrixFOV(field_of_view, camera.width / camera.height, _NEAR, _FAR)
    )
    # The renderer samples each pixel at a corner, so shift the picture by half a pixel.
    lens[8], lens[9] = 1 / camera.width, 1 / camera.height
    _, _, pixels, buffer, _ = engine.getCameraImage(
        camera.width,
        camera.height,
        engine.computeViewMatrix(eye, target, (0, 0, 1)),
        lens,
        lightDirection=(-1, -2, 3),
        lightAmbientCoeff=0.62,
        lightDiffuseCoeff=0.42,
        lightSpecularCoeff=0.0,
        flags=engine.ER_NO_SEGMENTATION_MASK,
        renderer=engine.ER_TINY_RENDERER,
    )
    rgba = np.asarray(pixels, dtype=np.uint8).reshape(camera.height, camera.width, 4)
    nonlinear = np.asarray(buffer, dtype=np.float32).reshape(camera.height, camera.width)
    depth = _FAR * _NEAR / (_FAR - (_FAR - _NEAR) * nonlinear)
    return np.ascontiguousarray(rgba[..., :3]), np.asarray(depth, dtype=np.float32)
