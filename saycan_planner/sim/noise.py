"""The simulator's poses as a depth camera would estimate them."""

import math
from dataclasses import replace

import numpy as np

from saycan_planner.geometry import vector
from saycan_planner.planning.scene import Quaternion, Scene

# Standard deviations. A look's error stays for the whole skill, so it doesn't average away.
_POSITION_NOISE = 0.002  # metres on each axis, for an object beside the robot
_POSITION_NOISE_PER_METRE = 0.0015
_YAW_NOISE = math.radians(3)


def as_seen(truth: Scene, random: np.random.Generator) -> Scene:
    base = (truth.robot.base.x, truth.robot.base.y)
    objects = []
    for item in truth.objects:
        spread = _POSITION_NOISE + _POSITION_NOISE_PER_METRE * math.dist(base, item.position[:2])
        position = vector(random.normal(item.position, spread))
        orientation = _turned(item.orientation, random.normal(0, _YAW_NOISE))
        objects.append(replace(item, position=position, orientation=orientation))
    return replace(truth, objects=tuple(objects))


def _turned(orientation: Quaternion, yaw: float) -> Quaternion:
    x, y, z, w = orientation
    sin, cos = math.sin(yaw / 2), math.cos(yaw / 2)
    return cos * x - sin * y, cos * y + sin * x, cos * z + sin * w, cos * w - sin * z
