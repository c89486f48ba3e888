"""Tells of each episode: on the planner's topics, to its action goal if any, and in the log."""

import time
from dataclasses import dataclass, field
from typing import Any

from rclpy.duration import Duration
from rclpy.task import Future
from std_msgs.msg import Bool

from saycan_interfaces.action import FollowInstruction
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import StackNode
from saycan_planner.nodes.calls import episode_id
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.launching.stack import READY
from saycan_planner.planning.episode import Decision, Ended, Episode, Outcome, Step

_QUIET = 0.3  # seconds
_LOGGED_LENGTH = 200  # characters of an instruction


@dataclass
class _Follower:
    goal: Any
    outcome: "Future[Any]"
    so_far: Any = field(default_factory=FollowInstruction.Feedback)


class EpisodePublisher:
    def __init__(self, node: StackNode) -> None:
        self._node, self._log = node, node.get_logger()
        self._publishers = {
            topic.name: node.publisher(topic)
            for topic in (topics.EPISODE, topics.DECISION, topics.STEP_REPORT, topics.OUTCOME)
        }
        self._ready = node.publisher(topics.READY)
        self._followers: dict[str, _Follower] = {}
        self._spoke = 0.0

    def is_busy(self) -> bool:
        """rclpy sends a result some time after it has it."""
        return bool(self._followers) or time.monotonic() - self._spoke < _QUIET

    def add_follower(self, episode_id: str, goal: Any) -> None:
        self._followers[episode_id] = _Follower(goal, Future(executor=self._node.executor))

    async def result_for(self, goal: Any) -> Any:
        """The action's result, once the episode has its outcome; empty if it had one before."""
        if not (follower := self._followers.get(episode_id(goal))):
            goal.abort()
            return FollowInstruction.Result()
        outcome: Any = await follower.outcome
        self._spoke = time.monotonic()
        del self._followers[episode_id(goal)]
        if Ended(outcome.ended).is_success:
            follower.goal.succeed()
        elif follower.goal.is_cancel_requested:
            follower.goal.canceled()
        else:
            follower.goal.abort()
        return FollowInstruction.Result(
            outcome=outcome, decisions=follower.so_far.decisions, steps=follower.so_far.steps
        )

    def ready(self) -> None:
        self._ready.publish(Bool(data=True))
        address = self._node.resolve_topic_name(topics.INSTRUCTION.name)
        print(f"{READY} for instructions on {address}", flush=True)

    def episode(self, episode: Episode, now: float) -> None:
        self._publish(topics.EPISODE, encoding.episode(episode, now))
        self._log.info(f"{episode.id[:8]} received {episode.instruction[:_LOGGED_LENGTH]!r}")

    def decision(self, decision: Decision, now: float) -> None:
        message = self._publish(topics.DECISION, encoding.decision(decision, now))
        self._log.info(f"{decision.episode_id[:8]} {decision.step + 1}. {decision.choice.text}")
        if follower := self._followers.get(decision.episode_id):
            follower.so_far.decisions.append(message)
            follower.goal.publish_feedback(follower.so_far)

    def step(self, episode_id: str, index: int, step: Step, now: float) -> None:
        report = encoding.step_report(episode_id, index, step, now)
        self._publish(topics.STEP_REPORT, report)
        if not step.result.succeeded:
            self._log.info(f"{episode_id[:8]} {step.result.failure.name}: {step.result.message!r}")
        if follower := self._followers.get(episode_id):
            follower.so_far.steps.append(report)
            follower.goal.publish_feedback(follower.so_far)

    def outcome(self, outcome: Outcome, started: float, finished: float) -> None:
        message = self._publish(topics.OUTCOME, encoding.outcome(outcome, started, finished))
        reason = f": {outcome.reason!r}" if outcome.reason else ""
        self._log.info(f"{outcome.episode_id[:8]} ended {outcome.ended.value}{reason}")
        if follower := self._followers.get(outcome.episode_id):
            self._node.resolve(follower.outcome, message)

    def deliver(self) -> None:
        """What is published just before a process exits is otherwise lost."""
        self._publishers[topics.OUTCOME.name].wait_for_all_acked(Duration(seconds=1))

    def _publish(self, topic: topics.Topic, message: Any) -> Any:
        self._publishers[topic.name].publish(message)
        self._spoke = time.monotonic()
        return message
