"""The nodes that must hear all that the planner says. It says nothing while one restarts."""

import queue
import threading
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from std_srvs.srv import Empty

from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, StackNode
from saycan_planner.nodes.calls import call
from saycan_planner.nodes.planner.subscribers import Subscribers
from saycan_planner.planning.errors import UnavailableError

_PATIENCE = 20.0  # seconds
_RESEND, _RECHECK = 0.5, 2.0


def join_audience(node: StackNode) -> None:
    """Call it after subscribing: ROS announces a node's endpoints in the order they were made."""
    name = topics.LISTENING.format(node=node.get_name())
    node.create_service(Empty, name, lambda _, response: response)


class ListenerBarrier:
    """A dead listener stays in the ROS graph for 20 s, so only an answer shows that it lives."""

    def __init__(self, node: StackNode, names: Sequence[str]) -> None:
        self._node, self._absent = node, set[str]()
        self._clients: dict[str, Any] = {
            name: node.create_client(Empty, topics.LISTENING.format(node=name)) for name in names
        }
        self._subscribers = Subscribers(node)
        self._unsaid: queue.Queue[Callable[[], None]] = queue.Queue()

    def post(self, say: Callable[[], None]) -> None:
        """Have it called when all are listening, after whatever was posted before."""
        self._unsaid.put(say)

    def tell(self, say: Callable[[], None]) -> None:
        """The same, and wait for that."""
        said = threading.Event()

        def say_and_signal() -> None:
            try:
                say()
            finally:
                said.set()

        self.post(say_and_signal)
        said.wait()

    def is_busy(self) -> bool:
        return self._unsaid.unfinished_tasks > 0

    def flush(self) -> None:
        self.tell(lambda: None)

    def serve(self) -> None:
        """For ever, so give it a thread."""
        while True:
            try:
                first = self._unsaid.get(timeout=_RECHECK if self._absent else None)
            except queue.Empty:
                self._wait()
                continue
            batch = [first, *(self._unsaid.get() for _ in range(self._unsaid.qsize()))]
            self._wait()
            self._subscribers.wait()
            for say in batch:
                try:
                    say()
                except Exception:  # the rest are still owed
                    self._node.get_logger().error(traceback.format_exc())
                self._unsaid.task_done()

    def _wait(self) -> None:
        """One that has stayed away is only glanced at, until it is back."""
        for name, client in self._clients.items():
            patience = _RESEND if name in self._absent else _PATIENCE
            try:
                call(client, Empty.Request(), patience, STOPPING.is_set, _RESEND)
            except UnavailableError:
                if not STOPPING.is_set():
                    self._absent.add(name)
                    self._node.report(name, f"the {name} is not listening; going on without it")
            else:
                self._absent.discard(name)
                self._node.report(name)
