"""The nodes that must hear all that the planner says: it waits for one that is restarting."""

from collections.abc import Sequence
from typing import Any

from std_srvs.srv import Empty

from saycan_planner.nodes import topics
from saycan_planner.nodes.base import StackNode
from saycan_planner.nodes.calls import GiveUp, call
from saycan_planner.planning.errors import UnavailableError

_PATIENCE = 20.0  # seconds
_RESEND = 0.5


def join_audience(node: StackNode) -> None:
    """Call it after subscribing: ROS announces a node's endpoints in the order they were made."""
    name = topics.LISTENING.format(node=node.get_name())
    node.create_service(Empty, name, lambda _, response: response)


class Audience:
    """A dead listener stays in the ROS graph for 20 s, so only an answer shows that it lives."""

    def __init__(self, node: StackNode, names: Sequence[str], give_up: GiveUp) -> None:
        self._node, self._give_up = node, give_up
        self._clients: dict[str, Any] = {
            name: node.create_client(Empty, topics.LISTENING.format(node=name)) for name in names
        }
        self._absent: set[str] = set()

    def wait(self) -> None:
        """One that has stayed away is only glanced at, until it is back."""
        for name, client in self._clients.items():
            patience = _RESEND if name in self._absent else _PATIENCE
            try:
                call(client, Empty.Request(), patience, self._give_up, _RESEND)
            except UnavailableError:
                if not self._give_up():
                    self._absent.add(name)
                    self._node.report(name, f"the {name} does not answer; going on without it")
            else:
                self._absent.discard(name)
                self._node.report(name)
