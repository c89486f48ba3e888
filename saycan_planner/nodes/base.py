"""What every node of the stack has: its namespace, settings, saved state and a way to stop."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.action import ActionClient, ActionServer
from rclpy.exceptions import InvalidParameterTypeException
from rclpy.node import Node
from rclpy.task import Future

from saycan_planner.nodes.launching.arguments import DESCRIPTIONS, Arguments
from saycan_planner.nodes.topics import NAMESPACE, Topic
from saycan_planner.planning.errors import InputError

STOPPING = threading.Event()  # set once, when the process is asked to stop
PROBLEMS: dict[str, str] = {}  # that stand in this process, by what they are about

State = TypeVar("State")


def leave(node: Node) -> None:
    """rclpy forgets a node's actions, which then keep its shared memory in /dev/shm for good."""
    for action in list(node.waitables):
        if isinstance(action, ActionClient | ActionServer):
            action.destroy()
    node.destroy_node()


class StackNode(Node):
    def __init__(self, name: str) -> None:
        super().__init__(name, namespace=NAMESPACE)

    def settings(self, *names: str) -> Arguments:
        """Declare these arguments as parameters. The others keep their defaults."""
        defaults = {name: getattr(Arguments, name) for name in names}
        return Arguments(**{n: self.setting(n, defaults[n], DESCRIPTIONS[n]) for n in names})

    def setting(self, name: str, default: Any, description: str) -> Any:
        descriptor = ParameterDescriptor(description=description, read_only=True)
        try:
            return self.declare_parameter(name, default, descriptor).value
        except InvalidParameterTypeException as error:
            raise InputError(str(error)) from error

    @cached_property
    def state_folder(self) -> str:
        return str(self.setting("state", "", "A folder for what outlives a restart; empty: none"))

    def publisher(self, topic: Topic) -> Any:
        return self.create_publisher(topic.type, topic.name, topic.qos)

    def subscription(self, topic: Topic, callback: Callable[..., None]) -> Any:
        return self.create_subscription(topic.type, topic.name, callback, topic.qos)

    def report(self, subject: str, problem: str = "") -> None:
        """In the log, and on /diagnostics until the subject is reported with no problem."""
        if not problem:
            PROBLEMS.pop(subject, None)
        elif PROBLEMS.get(subject) != problem:
            PROBLEMS[subject] = problem
            self.get_logger().error(problem)

    def resolve(self, future: "Future[Any]", result: Any) -> None:
        """Finish a future that a callback awaits. Any thread may call this."""
        future.set_result(result)
        if self.executor:
            self.executor.wake()

    def start(self) -> None:
        """Called once the node has its executor."""

    def is_busy(self) -> bool:
        """Whether a stopping process should spin a little longer for this node."""
        return False

    def close(self) -> None:
        """Called after the last callback."""


class SavedState(Generic[State]):
    """A value that survives the node's death, in the folder that its launcher keeps for the run."""

    def __init__(self, node: StackNode, kind: type[State], name: str = "") -> None:
        folder = node.state_folder
        self._path = Path(folder, f"{name or node.get_name()}.json") if folder else None
        self._adapter = TypeAdapter(kind)
        self._node, self._lock = node, threading.Lock()

    def load(self) -> State | None:
        if self._path is None or not self._path.exists():
            return None
        return self._adapter.validate_json(self._path.read_bytes())

    def save(self, value: State, or_forget: bool = False) -> None:
        if self._path is None:
            return
        draft = self._path.with_suffix(".new")
        try:
            with self._lock:
                draft.write_bytes(self._adapter.dump_json(value))
                draft.replace(self._path)
        except OSError as error:
            if or_forget:
                with suppress(OSError):
                    self._path.unlink()
            self._node.report(str(draft), f"can't save for a restart: {error.strerror}")
        else:
            self._node.report(str(draft))
