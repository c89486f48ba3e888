"""Moving the arm through free space, between its stowed pose and where the policies start."""

import math

import numpy as np

from saycan_planner.body import CONTROL_PERIOD, Command
from saycan_planner.control.motion import Motion
from saycan_planner.embodiment import ARM_MOUNT, READY_HAND, STOWED_HAND, STOWED_YAW, TRAVEL_HEIGHT
from saycan_planner.geometry import Array
from saycan_planner.planning.scene import Vector

# Mean speeds of bearing, radius, height and yaw; with easing, the peak is 1.5 times as high.
_SPEEDS = np.array([1.2, 0.3, 0.3, 1.2])
_THERE = np.array([0.03, 0.01, 0.01, 0.03])


def stow(motion: Motion) -> None:
    _go_overhead(motion, STOWED_HAND, STOWED_YAW)


def make_ready(motion: Motion) -> None:
    _go_overhead(motion, READY_HAND, 0.0)


def let_go(motion: Motion) -> None:
    for _ in range(4):
        motion.step(Command())


def _go_overhead(motion: Motion, hand: Vector, yaw: float) -> None:
    """Rise clear of whatever stands on the surface, then swing round the arm's mount."""
    x, y, _ = motion.robot.hand
    _swing(motion, _polar((x, y, TRAVEL_HEIGHT), motion.robot.hand_yaw))
    _swing(motion, _polar(hand, yaw))


def _swing(motion: Motion, goal: Array) -> None:
    start = _polar(motion.robot.hand, motion.robot.hand_yaw)
    if (np.abs(goal - start) < _THERE).all():
        return
    steps = math.ceil((np.abs(goal - start) / _SPEEDS).max() / CONTROL_PERIOD)
    time = np.linspace(0, 1, steps + 1)[:, None]
    bearing, radius, height, yaw = (start + (goal - start) * time**2 * (3 - 2 * time)).T
    poses = np.stack([radius * np.cos(bearing), radius * np.sin(bearing), height, yaw], axis=-1)
    for x, y, z, turn in (np.diff(poses, axis=0) / CONTROL_PERIOD).tolist():
        motion.step(Command(hand=(x, y, z, turn), grip=motion.robot.gripping))


def _polar(hand: Vector, yaw: float) -> Array:
    x, y = hand[0] - ARM_MOUNT[0], hand[1] - ARM_MOUNT[1]
    return np.array([math.atan2(y, x), math.hypot(x, y), hand[2], yaw])
