"""From the planner's dataclasses to ROS messages. decoding.py goes the other way.

rclpy does not check fields: an int or a float32 in a float64 field arrives as garbage, and text
that is not UTF-8 aborts the process. So every number and every outside text is converted here.
"""

from collections.abc import Iterable
from typing import Any

from builtin_interfaces.msg import Time
from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from std_msgs.msg import Header

from saycan_interfaces import msg
from saycan_planner.body import Command
from saycan_planner.planning.episode import Decision, Episode, Outcome, Step
from saycan_planner.planning.scene import Block, Place, Pose2D, RobotState, Scene, SceneObject
from saycan_planner.planning.skills import Skill, SkillResult

WORLD_FRAME = "odom"


def text(value: str) -> str:
    return value.encode(errors="replace").decode()


def floats(values: Iterable[float]) -> list[float]:
    return [float(value) for value in values]


def stamp(seconds: float) -> Any:
    whole, fraction = divmod(round(seconds * 10**9), 10**9)
    return Time(sec=whole, nanosec=fraction)


def header(seconds: float, frame: str = WORLD_FRAME) -> Any:
    return Header(stamp=stamp(seconds), frame_id=frame)


def vector(values: Iterable[float], kind: Any = Vector3) -> Any:
    return kind(**dict(zip("xyz", floats(values), strict=True)))


def quaternion(values: Iterable[float]) -> Any:
    return Quaternion(**dict(zip("xyzw", floats(values), strict=True)))


def pose(position: Iterable[float], orientation: Iterable[float]) -> Any:
    return Pose(position=vector(position, Point), orientation=quaternion(orientation))


def _floor_pose(value: Pose2D) -> Any:
    return msg.Pose2D(x=float(value.x), y=float(value.y), yaw=float(value.yaw))


def _block(value: Block) -> Any:
    return msg.Block(pose=_floor_pose(value.pose), size=vector(value.size))


def _place(place: Place) -> Any:
    return msg.Place(
        name=place.name,
        is_bin=bool(place.is_bin),
        block=_block(place.block),
        is_drawer=bool(place.is_drawer),
        opening=float(place.opening),
    )


def _object(item: SceneObject) -> Any:
    return msg.SceneObject(
        id=item.id,
        name=item.name,
        at=item.at,
        pose=pose(item.position, item.orientation),
        size=vector(item.size),
        is_round=bool(item.is_round),
        is_unseen=bool(item.is_unseen),
        also_called=list(item.also_called),
        displacements=list(item.displacements),
        state=item.state,
    )


def robot_state(robot: RobotState) -> Any:
    return msg.RobotState(
        at=robot.at or "",
        base=_floor_pose(robot.base),
        hand=vector(robot.hand, Point),
        hand_yaw=float(robot.hand_yaw),
        finger_gap=float(robot.finger_gap),
        gripping=bool(robot.gripping),
        joints=floats(robot.joints),
        worked_at=vector(robot.worked_at, Point),
    )


def scene(value: Scene) -> Any:
    return msg.Scene(
        header=header(value.time),
        places=[_place(place) for place in value.places],
        objects=[_object(item) for item in value.objects],
        robot=robot_state(value.robot),
        obstacles=[_block(obstacle) for obstacle in value.obstacles],
    )


def command(value: Command) -> Any:
    base, hand = floats(value.base), floats(value.hand)
    return msg.Command(base=base, hand=hand, grip=bool(value.grip), brake=bool(value.brake))


def skill(value: Skill) -> Any:
    return msg.Skill(verb=value.verb, argument=value.argument, text=value.text)


def skill_result(result: SkillResult) -> Any:
    return msg.SkillResult(error_code=int(result.failure), error_msg=text(result.message))


def episode(value: Episode, seconds: float) -> Any:
    return msg.Episode(stamp=stamp(seconds), id=value.id, instruction=text(value.instruction))


def decision(value: Decision, seconds: float) -> Any:
    return msg.Decision(
        stamp=stamp(seconds),
        episode_id=value.episode_id,
        step=value.step,
        prompt=text(value.prompt),
        candidates=[
            msg.Candidate(
                skill=skill(c.skill),
                say=float(c.say),
                can=float(c.can),
                total=float(c.total),
                vote=float(c.vote),
            )
            for c in value.candidates
        ],
        choice=skill(value.choice),
        explanation=text(value.explanation),
        experience=list(map(text, value.experience)),
        thought=text(value.thought),
        summary=text(value.summary),
        label=text(value.label),
        original_thought=text(value.original_thought),
        original_choice=text(value.original_choice),
    )


def step_report(episode_id: str, index: int, step: Step, seconds: float) -> Any:
    return msg.StepReport(
        stamp=stamp(seconds),
        episode_id=episode_id,
        step=index,
        skill=skill(step.skill),
        result=skill_result(step.result),
    )


def outcome(value: Outcome, started: float, finished: float) -> Any:
    return msg.Outcome(
        episode_id=value.episode_id,
        instruction=text(value.instruction),
        steps=list(value.steps),
        ended=value.ended.value,
        reason=text(value.reason),
        started=stamp(started),
        finished=stamp(finished),
    )
