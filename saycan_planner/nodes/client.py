"""Gives a running stack an instruction, and follows it to its outcome."""

import os
import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import rclpy
from rclpy.action import ActionClient
from rclpy.executors import Executor, SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from saycan_interfaces.action import FollowInstruction
from saycan_planner import decoding
from saycan_planner.nodes import encoding, topics
from saycan_planner.nodes.arguments import discovery_environment, domain_id
from saycan_planner.nodes.calls import POLL_PERIOD, episode_id, send_goal
from saycan_planner.planning.episode import Decision, Outcome
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.skills import SkillResult

PATIENCE = 20.0  # seconds to find the planner, or to wait for its restart
_TIME_TO_CANCEL = 5.0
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

    def follow(self, instruction: str, interrupted: Callable[[], bool]) -> Iterator[Event]:
        """Decisions and their results as they happen, then the outcome. An interrupt cancels it."""
        news = self._news = queue.SimpleQueue()
        goal = send_goal(
            self._executor,
            self._action,
            FollowInstruction.Goal(instruction=encoding.text(instruction)),
            what=f"a planner in ROS domain {domain_id()} (`saycan up` starts one)",
            on_feedback=news.put,
            patience=PATIENCE,
            give_up=interrupted,
        )
        goal.get_result_async().add_done_callback(lambda future: news.put(future.result().result))
        yield from _events(_messages(news, self._action, goal, interrupted), episode_id(goal))

    def _on_outcome(self, message: Any) -> None:
        self._news.put(message)


def _messages(
    news: queue.SimpleQueue[Any], client: Any, goal: Any, interrupted: Callable[[], bool]
) -> Iterator[Any]:
    """What arrives, and None between, for as long as there is a planner to wait for."""
    seen_planner, cancelled_at = time.monotonic(), None
    while True:
        now = time.monotonic()
        if client.server_is_ready():
            seen_planner = now
        if now - seen_planner > PATIENCE:
            raise UnavailableError("the planner has gone, and left this instruction unanswered")
        if cancelled_at is None and interrupted():
            goal.cancel_goal_async()
            cancelled_at = now
        if cancelled_at is not None and now - cancelled_at > _TIME_TO_CANCEL:
            raise UnavailableError("the planner did not confirm the cancel")
        message = None
        with suppress(queue.Empty):
            message = news.get(timeout=POLL_PERIOD)
        yield message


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
    finished = threading.Event()

    def spin() -> None:
        while not finished.is_set():
            executor.spin_once(timeout_sec=0.1)

    spinner = threading.Thread(target=spin, daemon=True)
    spinner.start()
    try:
        yield Client(node, executor)
    finally:
        finished.set()
        spinner.join()
        executor.shutdown()
        rclpy.try_shutdown()
