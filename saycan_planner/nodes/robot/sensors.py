"""The simulated robot's standard ROS topics: clock, joints, odometry, tf and its camera."""

import math
from typing import Any

from geometry_msgs.msg import Transform, TransformStamped
from nav_msgs.msg import Odometry
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from tf2_msgs.msg import TFMessage

from saycan_planner.geometry import upright
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import StackNode
from saycan_planner.nodes.convert import encoding, images
from saycan_planner.planning.scene import RobotState
from saycan_planner.sim.camera import capture
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.robot_model import JOINT_NAMES, robot_description

BASE_FRAME = "base_link"


class RobotPublisher:
    def __init__(self, node: StackNode, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self._clock = node.publisher(topics.CLOCK)
        self._joints = node.publisher(topics.JOINT_STATES)
        self._odometry = node.publisher(topics.ODOMETRY)
        self._tf = node.publisher(topics.TF)
        node.publisher(topics.ROBOT_DESCRIPTION).publish(String(data=robot_description()))

    def publish(self, robot: RobotState) -> None:
        now = self._kitchen.time
        header = encoding.header(now)
        self._clock.publish(Clock(clock=header.stamp))
        angles = encoding.floats(robot.joints)
        self._joints.publish(JointState(header=header, name=list(JOINT_NAMES), position=angles))

        base = (robot.base.x, robot.base.y, 0.0), upright(robot.base.yaw)
        forward, left, turn = self._kitchen.robot.base_velocity()
        odometry = Odometry(header=header, child_frame_id=BASE_FRAME)
        odometry.pose.pose = encoding.pose(*base)
        odometry.twist.twist.linear = encoding.vector((forward, left, 0))
        odometry.twist.twist.angular = encoding.vector((0, 0, turn))
        self._odometry.publish(odometry)

        if self._tf.get_subscription_count():
            links = [(header.frame_id, BASE_FRAME, *base), *self._kitchen.robot.link_transforms()]
            self._tf.publish(TFMessage(transforms=[_transform(now, *link) for link in links]))


def _transform(now: float, parent: str, child: str, position: Any, orientation: Any) -> Any:
    return TransformStamped(
        header=encoding.header(now, parent),
        child_frame_id=child,
        transform=Transform(
            translation=encoding.vector(position), rotation=encoding.quaternion(orientation)
        ),
    )


class CameraPublisher:
    """Rendering is slow, so it draws only on demand or for subscribers, and each moment once."""

    def __init__(self, node: StackNode, kitchen: Kitchen, seed: int) -> None:
        self._kitchen, self._seed = kitchen, seed
        self._publishers = [
            node.publisher(topic)
            for topic in (topics.IMAGE, topics.JPEG, topics.DEPTH, topics.CAMERA_INFO)
        ]
        self._drawn_at = -math.inf

    def capture(self) -> Any:
        if self._drawn_at != self._kitchen.time:
            frame = capture(self._kitchen, self._seed)
            self._drawn_at, self._captured = frame.time, images.encode_frame(frame)
            self._jpeg = images.jpeg(frame.colour, self._captured.info.header)
        return self._captured

    def publish(self, unless_within: float = 0.0) -> None:
        age = round(self._kitchen.time - self._drawn_at, 6)
        if age < unless_within or not any(p.get_subscription_count() for p in self._publishers):
            return
        captured = self.capture()
        messages = captured.colour, self._jpeg, captured.depth, captured.info
        for publisher, message in zip(self._publishers, messages, strict=True):
            if publisher.get_subscription_count():
                publisher.publish(message)
