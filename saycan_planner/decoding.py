"""From ROS messages to the planner's dataclasses. nodes/encoding.py goes the other way.

Only fields are read, so a message from rclpy and one from a bag both serve.
"""

from typing import Any

from saycan_planner.body import Command
from saycan_planner.planning.episode import Candidate, Decision, Ended, Outcome
from saycan_planner.planning.scene import (
    Block,
    Place,
    Pose2D,
    Quaternion,
    RobotState,
    Scene,
    SceneObject,
    Vector,
)
from saycan_planner.planning.skills import Failure, Skill, SkillResult


def seconds(stamp: Any) -> float:
    return (int(stamp.sec) * 10**9 + int(stamp.nanosec)) / 10**9


def _vector(message: Any) -> Vector:
    return message.x, message.y, message.z


def _floor_pose(message: Any) -> Pose2D:
    return Pose2D(message.x, message.y, message.yaw)


def pose(message: Any) -> tuple[Vector, Quaternion]:
    turn = message.orientation
    return _vector(message.position), (turn.x, turn.y, turn.z, turn.w)


def _place(message: Any) -> Place:
    return Place(
        message.name, message.is_bin, _block(message.block), message.is_drawer, message.opening
    )


def _block(message: Any) -> Block:
    return Block(_floor_pose(message.pose), _vector(message.size))


def _object(message: Any) -> SceneObject:
    return SceneObject(
        message.id,
        message.name,
        message.at,
        *pose(message.pose),
        _vector(message.size),
        bool(message.is_round),
        bool(message.is_unseen),
        tuple(message.also_called),
        tuple(message.displacements),
        message.state,
    )


def robot_state(message: Any) -> RobotState:
    return RobotState(
        at=message.at or None,
        base=_floor_pose(message.base),
        hand=_vector(message.hand),
        hand_yaw=message.hand_yaw,
        finger_gap=message.finger_gap,
        gripping=message.gripping,
        joints=tuple(message.joints.tolist()),
        worked_at=_vector(message.worked_at),
    )


def scene(message: Any) -> Scene:
    return Scene(
        places=tuple(map(_place, message.places)),
        objects=tuple(map(_object, message.objects)),
        robot=robot_state(message.robot),
        obstacles=tuple(map(_block, message.obstacles)),
        time=seconds(message.header.stamp),
    )


def command(message: Any) -> Command:
    base, hand = tuple(message.base.tolist()), tuple(message.hand.tolist())
    return Command(base, hand, message.grip, message.brake)


def skill(message: Any) -> Skill:
    return Skill(message.verb, message.argument, message.text)


def skill_result(message: Any) -> SkillResult:
    try:
        return SkillResult(Failure(message.error_code), message.error_msg)
    except ValueError:  # an outside server's own code
        return SkillResult(Failure.NO_EFFECT, f"error {message.error_code}: {message.error_msg}")


def decision(message: Any) -> Decision:
    candidates = tuple(
        Candidate(skill(c.skill), c.say, c.can, c.total, c.vote) for c in message.candidates
    )
    return Decision(
        message.episode_id,
        message.step,
        message.prompt,
        candidates,
        skill(message.choice),
        message.explanation,
        tuple(message.experience),
        message.thought,
        message.summary,
        message.label,
        message.original_thought,
        message.original_choice,
    )


def outcome(message: Any) -> Outcome:
    return Outcome(
        message.episode_id,
        message.instruction,
        tuple(message.steps),
        Ended(message.ended),
        message.reason,
    )
