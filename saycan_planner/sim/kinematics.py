"""Closed-form inverse kinematics of the Panda with its hand pointing down.

With joints 3 and 5 at zero the arm is a two-link chain in a vertical plane.
"""

import math

from saycan_planner.embodiment import ARM_MOUNT
from saycan_planner.planning.scene import Vector

_SHOULDER_HEIGHT = ARM_MOUNT[2] + 0.333
_UPPER_ARM, _UPPER_ARM_BEND = math.hypot(0.316, 0.0825), math.atan2(0.0825, 0.316)
_FOREARM, _FOREARM_BEND = math.hypot(0.384, 0.0825), math.atan2(0.0825, 0.384)
_WRIST_BEHIND_HAND, _WRIST_ABOVE_HAND = 0.088, 0.212
_LONGEST, _SHORTEST = 0.99 * (_UPPER_ARM + _FOREARM), 0.21  # from shoulder to wrist
_WRIST_LIMIT = 2.89


def arm_joints(hand: Vector, yaw: float) -> list[float]:
    """The seven angles that put the hand there, or as near as it goes at that height."""
    x, y = hand[0] - ARM_MOUNT[0], hand[1] - ARM_MOUNT[1]
    rise = min(max(hand[2] + _WRIST_ABOVE_HAND - _SHOULDER_HEIGHT, -_LONGEST), _LONGEST)
    run = max(math.hypot(x, y) - _WRIST_BEHIND_HAND, _SHORTEST)
    run = min(run, math.sqrt(_LONGEST**2 - rise**2))
    span, lean = math.hypot(run, rise), math.atan2(run, rise)
    shoulder = lean - _angle_between(_UPPER_ARM, span, _FOREARM) - _UPPER_ARM_BEND
    forearm = lean + _angle_between(_FOREARM, span, _UPPER_ARM) + _FOREARM_BEND
    bearing = math.atan2(y, x)
    wrist = min(max(bearing - yaw + math.pi / 4, -_WRIST_LIMIT), _WRIST_LIMIT)
    return [bearing, shoulder, 0.0, shoulder - forearm, 0.0, forearm, wrist]


def _angle_between(side: float, other_side: float, opposite: float) -> float:
    return math.acos((side**2 + other_side**2 - opposite**2) / (2 * side * other_side))
