"""Takes instructions by topic and by action, and sees that each gets exactly one outcome."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from std_srvs.srv import Trigger

from saycan_interfaces.action import FollowInstruction
from saycan_interfaces.srv import Inquire, Submit
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import episode_id
from saycan_planner.nodes.planner.episode_publisher import EpisodePublisher
from saycan_planner.nodes.planner.episode_queue import Entry, EpisodeQueue, Journal
from saycan_planner.nodes.planner.inbox import LAST_ANSWERED, submission
from saycan_planner.nodes.planner.listener_barrier import ListenerBarrier
from saycan_planner.planning.episode import Ended, Episode, Outcome
from saycan_planner.planning.errors import InputError

STOPPED = "the stack was stopped"
CANCELLED = "the instruction was cancelled"


class InstructionServer:
    def __init__(
        self,
        node: StackNode,
        publisher: EpisodePublisher,
        audience: ListenerBarrier,
        now: Callable[[], float],
    ) -> None:
        self._publisher, self._barrier, self._now = publisher, audience, now
        saved = SavedState(node, Journal)
        journal = saved.load()
        self.is_inherited = journal is not None
        # By an outdated journal, the next planner would do again what has been done.
        self.queue = EpisodeQueue(journal or Journal(), partial(saved.save, or_forget=True))
        if last := SavedState(node, str, LAST_ANSWERED).load():  # perhaps not noted before it died
            self.queue.note_answered(self.queue.find(last) or Entry(Episode(last, "")))

        node.subscription(topics.INSTRUCTION, self._on_instruction)
        node.create_service(Submit, topics.SUBMIT, self._on_copy)
        node.create_service(Inquire, topics.INQUIRE, self._on_inquiry)
        node.create_service(Trigger, topics.STOP, self._on_stop)
        self._server: Any = ActionServer(
            node,
            FollowInstruction,
            topics.FOLLOW_INSTRUCTION,
            publisher.result_for,
            handle_accepted_callback=self._on_goal,
            cancel_callback=self._on_cancel,
        )

    def answer(self, entry: Entry, ended: Ended, reason: str) -> None:
        """Only the first answer counts."""
        episode, now = entry.episode, self._now()
        outcome = Outcome(episode.id, episode.instruction, tuple(entry.steps), ended, reason)
        started = now if entry.started is None else entry.started

        def announce() -> None:
            with self.queue.lock:
                self._publisher.outcome(outcome, started, now)
                self.queue.note_answered(entry)

        if self.queue.conclude(entry):
            self._barrier.post(announce)

    def _on_instruction(self, message: Any, info: Any) -> None:
        self._receive(_entry(submission(message, info)))

    def _on_copy(self, request: Any, response: Any) -> Any:
        if not self.queue.may_have_forgotten(request.heard):
            self._receive(_entry(request, is_late=True))
        return response

    def _on_goal(self, goal: Any) -> None:
        """Its sender may be repeating it, after a restart."""
        with self.queue.lock:
            if not self.queue.is_answered(episode_id(goal)):
                self._publisher.add_follower(episode_id(goal), goal)
            goal.execute()
            self._receive(Entry(Episode(episode_id(goal), goal.request.instruction)))

    def _on_cancel(self, goal: Any) -> Any:
        self._cancel(episode_id(goal))
        return CancelResponse.ACCEPT

    def _on_inquiry(self, request: Any, response: Any) -> Any:
        response.is_pending = self.queue.is_pending(request.id)
        if request.cancel:
            self._cancel(request.id)
        return response

    def _on_stop(self, _: Any, response: Any) -> Any:
        with self.queue.lock:
            entries = self.queue.stop(time.time_ns())
            for entry in entries:
                if entry.started is None:
                    self.answer(entry, Ended.CANCELLED, CANCELLED)
        response.success, response.message = True, f"instructions cancelled: {len(entries)}"
        return response

    def _cancel(self, identity: str) -> None:
        with self.queue.lock:
            if entry := self.queue.find(identity):
                self.queue.cancel(entry)
                if entry.started is None:
                    self.answer(entry, Ended.CANCELLED, CANCELLED)

    def _receive(self, entry: Entry) -> None:
        with self.queue.lock:
            if self.queue.is_pending(entry.episode.id) or self.queue.is_answered(entry.episode.id):
                return
            self._barrier.post(partial(self._publisher.episode, entry.episode, self._now()))
            if STOPPING.is_set():
                self.answer(entry, Ended.CANCELLED, STOPPED)
            elif self.queue.precedes_a_stop(entry):  # it was still on its way
                self.answer(entry, Ended.CANCELLED, CANCELLED)
            else:
                try:
                    self.queue.add(entry)
                except InputError as error:
                    self.answer(entry, Ended.REJECTED, str(error))


def _entry(submitted: Any, is_late: bool = False) -> Entry:
    return Entry(Episode(submitted.id, submitted.instruction), submitted.heard, is_late)
