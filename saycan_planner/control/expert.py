"""The scripted teacher whose demonstrations the policies clone. The robot never runs it."""

import math

import numpy as np

from saycan_planner.control.attempt import HAND_SPEEDS, Attempt, Floats

_GAIN = 5.0  # per second
_LINED_UP, _WELL_OFF = 0.008, 0.06  # the funnel down to the goal narrows between these
_CLOSE_ENOUGH = 0.007
_FINGER_STEPS = 4


def expert_action(attempt: Attempt) -> Floats:
    """Line up overhead, come straight down, work the gripper, wait for it, and rise."""
    error = attempt.error
    if attempt.steps_worked:
        rise = np.clip((attempt.steps_worked - _FINGER_STEPS + 1) / 3, 0, 0.8)
        return np.array([0, 0, rise, 0, 1], dtype=np.float32)
    off_line = math.hypot(*error[:2]) + 0.06 * abs(error[3])
    has_arrived = max(off_line, abs(error[2])) < _CLOSE_ENOUGH
    error[2] += attempt.overhead * np.clip((off_line - _LINED_UP) / (_WELL_OFF - _LINED_UP), 0, 1)
    action = _GAIN * error / HAND_SPEEDS
    action[:2] /= max(1.0, math.hypot(*action[:2]))
    soft_start = min(1.0, (attempt.steps + 1) / 3)
    return np.array([*action.clip(-1, 1) * soft_start, 1 if has_arrived else -1], dtype=np.float32)
