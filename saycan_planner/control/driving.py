"""Driving the base to a pose."""

import math
from itertools import pairwise

import numpy as np

from saycan_planner.body import CONTROL_PERIOD, Command
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.paths import plan_path
from saycan_planner.control.postures import stow
from saycan_planner.control.stances import blocks
from saycan_planner.embodiment import has_a_grip
from saycan_planner.geometry import Array, to_local, wrap
from saycan_planner.planning.scene import Pose2D, Scene
from saycan_planner.planning.skills import Failure

_SPEED, _ACCELERATION = 0.7, 0.5  # any brisker, and a held bottle tilts in the fingers
_TURN_SPEED, _TURN_ACCELERATION = 1.3, 1.5
_LOOK_AHEAD = 0.1  # short enough that a cut corner stays inside the path's safety margin
_WAYPOINT_SPACING = 0.02
_FACE_GOAL_WITHIN = 0.9  # of the path's end; before that the robot faces where it is going
_ARRIVED = 0.005  # metres and radians
_STUCK_STEPS = 25


def drive(
    motion: Motion, scene: Scene, goal: Pose2D, name: str, progress_share: float = 0.9
) -> None:
    """Plan a path to the pose and follow it, by chasing a point a little way ahead on it."""
    base = motion.robot.base
    if math.dist((base.x, base.y, wrap(base.yaw - goal.yaw)), (goal.x, goal.y, 0)) < 3 * _ARRIVED:
        return
    stow(motion)
    corners = plan_path(blocks(scene), (base.x, base.y), (goal.x, goal.y))
    if corners is None:
        raise SkillError(Failure.NO_PATH, f"there is no clear way to the {name}")
    path = _subdivide(corners)
    left = np.append(np.linalg.norm(np.diff(path, axis=0), axis=-1)[::-1].cumsum()[::-1], 0)
    passed, stuck, velocity, turn = 0, 0, np.zeros(2), 0.0
    while True:
        base = motion.robot.base
        offsets = path[passed:] - (base.x, base.y)
        gained = int(np.linalg.norm(offsets[:20], axis=-1).argmin())
        passed, offsets = passed + gained, offsets[gained:]
        remaining = max(left[passed], float(np.linalg.norm(offsets[-1])))
        if remaining < _ARRIVED and abs(wrap(goal.yaw - base.yaw)) < 2 * _ARRIVED:
            break
        aim = offsets[min(round(_LOOK_AHEAD / _WAYPOINT_SPACING), len(offsets) - 1)]
        farther = offsets[min(25, len(offsets) - 1)]
        heading = goal.yaw if remaining < _FACE_GOAL_WITHIN else math.atan2(farther[1], farther[0])
        heading_error = wrap(heading - base.yaw)
        bend = abs(wrap(math.atan2(farther[1], farther[0]) - math.atan2(aim[1], aim[0])))
        speed = _approach_speed(remaining, _SPEED, _ACCELERATION) / (1 + 3 * bend)
        if remaining > _FACE_GOAL_WITHIN:  # turn to face the way before setting off briskly
            speed *= max(0.25, math.cos(heading_error))
        change = speed * aim / max(float(np.linalg.norm(aim)), 1e-9) - velocity
        velocity = velocity + change / max(
            1.0, float(np.linalg.norm(change)) / (1.5 * _ACCELERATION * CONTROL_PERIOD)
        )
        wanted = math.copysign(
            _approach_speed(abs(heading_error), _TURN_SPEED, _TURN_ACCELERATION), heading_error
        )
        most = _TURN_ACCELERATION * CONTROL_PERIOD
        turn += min(max(wanted - turn, -most), most)
        x, y = to_local(Pose2D(yaw=base.yaw + turn * CONTROL_PERIOD / 2), velocity).tolist()
        motion.step(Command(base=(x, y, turn), grip=motion.robot.gripping))
        motion.advance_to(progress_share * passed / len(path))
        if scene.held and not has_a_grip(motion.robot):
            raise SkillError(Failure.DROPPED, f"the {scene.held.name} is no longer in the hand")
        stuck = 0 if gained else stuck + 1
        if stuck > _STUCK_STEPS + 30 * (remaining < _WAYPOINT_SPACING):  # time to turn round
            raise SkillError(Failure.BLOCKED, f"something blocks the way to the {name}")
    motion.step(Command(grip=motion.robot.gripping))


def _approach_speed(distance: float, top_speed: float, acceleration: float) -> float:
    return min(top_speed, math.sqrt(acceleration * distance), 4 * distance)


def _subdivide(corners: Array) -> Array:
    legs = [
        np.linspace(
            start, end, math.ceil(math.dist(start, end) / _WAYPOINT_SPACING), endpoint=False
        )
        for start, end in pairwise(corners)
    ]
    return np.concatenate([*legs, corners[-1:]])
