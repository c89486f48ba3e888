"""Gives a running stack an instruction, and follows it to its outcome."""

import os
import queue
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import rclpy
from rclpy.action import ActionClient
from rclpy.executors import Executor, SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from saycan_interfaces.action import FollowInstruction
from saycan_interfaces.srv import Inquire
from saycan_planner import decoding
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import leave
from saycan_planner.nodes.calls import POLL_PERIOD, call, episode_id, send_goal
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.launching.arguments import discovery_environment, domain_id
from saycan_planner.planning.episode import Decision, Outcome
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.skills import SkillResult

PATIENCE = 20.0  # seconds to find the planner, or to wait for its restart
_INQUIRY_PERIOD = 1.0
_TIME_FOR_RESULT = 1.0  # after the outcome is published; a restarted planner sends no result

Event = Decision | SkillResult | Outcome


def follow(instruction: str, discovery: str, interrupted: Callable[[], bool]) -> Iterator[Event]:
    with connected(discovery) as client:
        yield from client.follow(instruction, interrupted)


class Client:
    """It follows one instruction at a time."""

    def __init__(self, node: Node, executor: Executor) -> None:
        self.node, self._executor = node, executor
        self._news: queue.SimpleQueue[Any] = queue.SimpleQueue()
        outcomes = topics.OUTCOME
        node.create_subscription(outcomes.type, outcomes.name, self._on_outcome, outcomes.qos)
        self._action: Any = ActionClient(node, FollowInstruction, topics.FOLLOW_INSTRUCTION)
        self._inquire: Any = node.create_client(Inquire, topics.INQUIRE)

    def follow(self, instruction: str, interrupted: Callable[[], bool]) -> Iterator[Event]:
        """Decisions and their results as they happen, then the outcome. An interrupt cancels it."""
        news = self._news = queue.SimpleQueue()
        identity = uuid.uuid4()
        try:
            goal = send_goal(
                self._executor,
                self._action,
                FollowInstruction.Goal(instruction=encoding.text(instruction)),
                what=f"a planner in ROS domain {domain_id()} (`saycan up` starts one)",
                on_feedback=news.put,
                patience=PATIENCE,
                give_up=interrupted,
                identity=identity,
            )
        except UnavailableError:
            if self._inquire.service_is_ready():  # it may have the goal, and not have said so
                request = Inquire.Request(id=identity.hex, cancel=True)
                call(self._inquire, request, PATIENCE / 4, lambda: False, _INQUIRY_PERIOD)
            raise
        goal.get_result_async().add_done_callback(lambda future: news.put(future.result().result))
        yield from _events(self._messages(goal, interrupted), episode_id(goal))

    def _messages(self, goal: Any, interrupted: Callable[[], bool]) -> Iterator[Any]:
        """What arrives, and None between, for as long as a planner owes us the outcome."""
        asked = confirmed = time.monotonic()
        is_cancelled, inquiry = False, None
        while True:
            now = time.monotonic()
            if not is_cancelled and (is_cancelled := interrupted()):
                goal.cancel_goal_async()
            if inquiry and inquiry.done() and inquiry.result().is_pending:
                confirmed = asked
            if now - confirmed > PATIENCE:
                raise UnavailableError("the planner has gone, or has lost this instruction")
            if now - asked > _INQUIRY_PERIOD:  # a restarted planner does not know the goal
                request = Inquire.Request(id=episode_id(goal), cancel=is_cancelled)
                asked, inquiry = now, self._inquire.call_async(request)
            message = None
            with suppress(queue.Empty):
                message = self._news.get(timeout=POLL_PERIOD)
            yield message

    def _on_outcome(self, message: Any) -> None:
        self._news.put(message)


def _events(messages: Iterator[Any], our_id: str) -> Iterator[Event]:
    shown = 0
    published, published_at = None, 0.0
    for message in messages:
        if isinstance(message, FollowInstruction.Feedback | FollowInstruction.Result):
            history = _history(message)
            yield from history[shown:]
            shown = max(shown, len(history))
        if isinstance(message, FollowInstruction.Result) and message.outcome.ended:
            yield decoding.outcome(message.outcome)
            return
        if isinstance(message, topics.OUTCOME.type) and message.episode_id == our_id:
            published, published_at = decoding.outcome(message), time.monotonic()
        if published and time.monotonic() - published_at > _TIME_FOR_RESULT:
            yield published
            return


def _history(message: Any) -> list[Event]:
    results = {report.step: decoding.skill_result(report.result) for report in message.steps}
    history: list[Event] = []
    for decision in map(decoding.decision, message.decisions):
        history.append(decision)
        if decision.step in results:
            history.append(results[decision.step])
    return history


@contextmanager
def connected(discovery: str) -> Iterator[Client]:
    os.environ.update(discovery_environment(discovery))
    # No arguments: an instruction is never a ROS option.
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = Node(f"ask_{os.getpid()}", namespace=topics.NAMESPACE, start_parameter_services=False)
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    client = Client(node, executor)  # before it spins: rclpy polls a half-made ActionClient
    finished = threading.Event()

    def spin() -> None:
        while not finished.is_set():
            executor.spin_once(timeout_sec=0.1)

    spinner = threading.Thread(target=spin, daemon=True)
    spinner.start()
    try:
        yield client
    finally:
        finished.set()
        spinner.join()
        executor.shutdown()
        leave(node)
        rclpy.try_shutdown()
