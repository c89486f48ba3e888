"""Serves a house's own skills from the kitchen's process, as any outside node could."""

from functools import partial
from typing import Any

from rclpy.action import ActionServer
from std_msgs.msg import String

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import GetAffordances
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import SavedState, StackNode
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.scene import Scene
from saycan_planner.resources import installed_skills
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.treatments import Treatments


class HouseNode(StackNode):
    def __init__(self, kitchen: Kitchen) -> None:
        super().__init__("house")
        assert kitchen.spec.rules
        kitchen.spec.rules.extend(installed_skills())  # which refuses a name that is taken
        self._kitchen, self._saved = kitchen, SavedState(self, dict[str, str])
        self._treatments = Treatments(kitchen.spec.rules, self._saved.load() or {})
        self._servers: list[Any] = []
        for verb, treatment in kitchen.spec.rules.skills.items():
            topic = topics.SKILL_DESCRIPTION
            publisher = self.publisher(topic._replace(name=topic.name.format(verb=verb)))
            publisher.publish(String(data=treatment.verb.model_dump_json()))
            self.create_service(GetAffordances, topics.AFFORDANCES.format(verb=verb), _rate)
            name, execute = topics.SKILL.format(verb=verb), partial(self._execute, verb)
            self._servers.append(ActionServer(self, ExecuteSkill, name, execute))

    def truth(self) -> Scene:
        return self._treatments.shown_in(self._kitchen.truth())

    def forget(self) -> None:
        self._treatments.states.clear()
        self._saved.save({})

    def _execute(self, verb: str, goal: Any) -> Any:
        result = self._treatments.apply(verb, goal.request.argument, self._kitchen.truth())
        self._saved.save(self._treatments.states)
        if result.succeeded:
            goal.succeed()
        else:
            goal.abort()
        return ExecuteSkill.Result(result=encoding.skill_result(result))


def _rate(request: Any, response: Any) -> Any:
    """The planner asks only where the preconditions hold, and nothing else can go wrong."""
    response.probabilities = [1.0] * len(request.skills)
    return response
