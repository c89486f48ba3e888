"""Stands in for a described robot's own nodes: each skill does just what the file says."""

from functools import partial
from typing import Any

from rclpy.action import ActionServer
from std_msgs.msg import String

from saycan_interfaces.action import ExecuteSkill
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import SavedState, StackNode
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.skills import Skill
from saycan_planner.worlds.described.belief import entries_of
from saycan_planner.worlds.described.file import StateEntries
from saycan_planner.worlds.described.loading import load_robot, updated
from saycan_planner.worlds.described.simulation import SimulatedRobot


class SimulatorNode(StackNode):
    def __init__(self) -> None:
        super().__init__("simulator")
        settings = self.settings("robot", "disturb", "seed")
        world, self._saved = load_robot(settings.robot), SavedState(self, StateEntries)
        self._robot = SimulatedRobot(world, settings.disturb, settings.seed)
        self._robot.state = updated(world.start, self._saved.load() or StateEntries())
        self._states, self._servers = self.publisher(topics.STATE), list[Any]()
        self._publish()
        for verb in (schema.verb for schema in world.domain.schemas):
            name = topics.SKILL.format(verb=topics.ros_name(verb))
            self._servers.append(
                ActionServer(self, ExecuteSkill, name, partial(self._execute, verb))
            )

    def _execute(self, verb: str, goal: Any) -> Any:
        result = self._robot.execute(Skill(verb, goal.request.argument, ""))
        self._publish()
        if result.succeeded:
            goal.succeed()
        else:
            goal.abort()
        return ExecuteSkill.Result(result=encoding.skill_result(result))

    def _publish(self) -> None:
        self._saved.save(entries := entries_of(self._robot.state))
        self._states.publish(String(data=entries.model_dump_json()))


def create_nodes() -> list[StackNode]:
    return [SimulatorNode()]
