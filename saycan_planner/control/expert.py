"""The scripted teacher whose demonstrations the policies clone. The robot never runs it."""

import math

import numpy as np

from saycan_planner.control.attempt import HAND_SPEEDS, Attempt, Floats

_GAIN = 5.0  # per second
_LINED_UP, _WELL_OFF = 0.008, 0.06  # the funnel down to the goal narrows between these
_CLOSE_ENOUGH = 0.007
_FINGER_STEPS = 4
_DRAG_SPEED = 0.6  # of top speed; a bottle in a drawer stays upright


def expert_action(attempt: Attempt) -> Floats:
    """Line up overhead, come straight down, work the gripper, wait for it, drag, and rise."""
    error = attempt.error
    ramp = float(np.clip((attempt.steps_in_stage - _FINGER_STEPS + 1) / 3, 0, 1))
    if attempt.is_retreating:
        return np.array([0, 0, 0.8 * ramp, 0, -1 if attempt.goal.drag else 1], dtype=np.float32)
    if attempt.is_dragging:
        pull = _GAIN * error / HAND_SPEEDS
        pull[:3] *= ramp / max(1.0, math.hypot(*pull[:3]) / _DRAG_SPEED)
        is_there = ramp == 1 and math.hypot(*error[:2]) < _CLOSE_ENOUGH
        return np.array([*pull.clip(-1, 1), -1 if is_there else 1], dtype=np.float32)
    off_line = math.hypot(*error[:2]) + 0.06 * abs(error[3])
    has_arrived = max(off_line, abs(error[2])) < _CLOSE_ENOUGH
    error[2] += attempt.overhead * np.clip((off_line - _LINED_UP) / (_WELL_OFF - _LINED_UP), 0, 1)
    action = _GAIN * error / HAND_SPEEDS
    action[:2] /= max(1.0, math.hypot(*action[:2]))
    soft_start = min(1.0, (attempt.steps + 1) / 3)
    return np.array([*action.clip(-1, 1) * soft_start, 1 if has_arrived else -1], dtype=np.float32)
