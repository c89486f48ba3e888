"""A skill served by an outside ROS node. It needs only rclpy and saycan_interfaces.

Run it beside a stack. It moves the simulated robot, where yours would call its own driver.
"""

import math
from contextlib import suppress

import rclpy
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.msg import Command, SkillResult
from saycan_interfaces.srv import GetAffordances, Step

DESCRIPTION = """
format: 1
wording: "wave to you"
argument: none
requires: [hand_empty]
"""
STEPS = 40  # of 0.1 s


class Wave(Node):
    def __init__(self) -> None:
        super().__init__("wave", namespace="saycan")
        self.step = self.create_client(Step, "step")
        self.step.wait_for_service()  # before the skill is offered: an early call would be lost
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self.description = self.create_publisher(String, "skill_descriptions/wave", latched)
        self.description.publish(String(data=DESCRIPTION))
        self.create_service(GetAffordances, "affordances/wave", self.rate)
        self.server = ActionServer(
            self,
            ExecuteSkill,
            "skills/wave",
            self.execute,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )

    def rate(self, request, response):
        is_seen_by_the_user = request.scene.robot.at == "user"
        response.probabilities = [float(is_seen_by_the_user)] * len(request.skills)
        return response

    async def execute(self, goal):
        for step in range(STEPS):
            if goal.is_cancel_requested:
                goal.canceled()
                return ExecuteSkill.Result(result=SkillResult(error_code=SkillResult.CANCELLED))
            twist = 1.2 * math.sin(2 * math.tau * step / STEPS)
            await self.step.call_async(Step.Request(command=Command(hand=[0.0, 0.0, 0.0, twist])))
            goal.publish_feedback(ExecuteSkill.Feedback(progress=step / STEPS))
        goal.succeed()
        return ExecuteSkill.Result()


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Wave())
