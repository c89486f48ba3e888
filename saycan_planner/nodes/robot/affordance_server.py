"""Serves each verb's value function, from a node of its own."""

from typing import Any

from saycan_interfaces.srv import GetAffordances
from saycan_planner import decoding
from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import StackNode
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.protocols import Affordances
from saycan_planner.resources import installed_skills


class AffordanceNode(StackNode):
    def __init__(self, verb: str, affordances: Affordances) -> None:
        super().__init__(f"{verb}_affordance")
        self._verb, self._affordances = verb, affordances
        self.create_service(GetAffordances, topics.AFFORDANCES.format(verb=verb), self._on_request)

    def _on_request(self, request: Any, response: Any) -> Any:
        skills = [decoding.skill(skill) for skill in request.skills]
        if strangers := {skill.verb for skill in skills} - {self._verb}:
            response.error = f"this service rates {self._verb!r}, not {min(strangers)!r}"
            return response
        try:
            chances = self._affordances.probabilities(decoding.scene(request.scene), skills)
            response.probabilities = encoding.floats(chances)
        except Exception as error:  # anyone can send a scene
            response.error = encoding.text(f"can't rate {self._verb!r} in this scene: {error}")
        return response


def create_nodes() -> list[StackNode]:
    library = installed_skills()
    affordances = LearnedAffordances(library)
    return [AffordanceNode(verb, affordances) for verb in library.verbs]
