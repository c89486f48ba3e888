"""A second ear for the planner, since ROS keeps nothing for a subscriber that is dead.

It hears every instruction and outcome too, so a restarted planner neither misses nor repeats one.
"""

import hashlib
import math
import queue
import threading
import time
from contextlib import suppress
from typing import Any

from saycan_interfaces.srv import Submit
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import call
from saycan_planner.nodes.planner.subscribers import Subscribers
from saycan_planner.planning.errors import UnavailableError

LAST_ANSWERED = "last_answered"  # the saved id of the latest outcome

_HEAD_START = 0.5  # seconds for the planner to hear an instruction by itself
_RESEND = 0.5


def submission(message: Any, info: Any) -> Any:
    """Every subscriber works out the same id for one published message."""
    key = f"{info['source_timestamp']} {info['publication_sequence_number']} {message.data}"
    digest = hashlib.blake2b(key.encode(), digest_size=16).hexdigest()
    heard = info["received_timestamp"] or time.time_ns()  # not every middleware tells
    return Submit.Request(id=digest, instruction=message.data, heard=heard)


class InboxNode(StackNode):
    def __init__(self) -> None:
        super().__init__("inbox")
        self._copies: queue.Queue[tuple[float, Any]] = queue.Queue(topics.INSTRUCTION.qos.depth)
        self._planner: Any = self.create_client(Submit, topics.SUBMIT)
        self._subscribers = Subscribers(self)
        self.create_timer(_RESEND, self._subscribers.note)
        last_answered = SavedState(self, str, LAST_ANSWERED)
        self.subscription(topics.OUTCOME, lambda outcome: last_answered.save(outcome.episode_id))
        self.subscription(topics.INSTRUCTION, self._on_instruction)

    def start(self) -> None:
        threading.Thread(target=self._hand_over, daemon=True).start()

    def _on_instruction(self, message: Any, info: Any) -> None:
        self._subscribers.note()
        with suppress(queue.Full):
            self._copies.put_nowait((time.monotonic() + _HEAD_START, submission(message, info)))

    def _hand_over(self) -> None:
        with suppress(UnavailableError):  # only when the stack stops
            while True:
                due, request = self._copies.get()
                STOPPING.wait(due - time.monotonic())
                call(self._planner, request, math.inf, STOPPING.is_set, _RESEND)


def create_nodes() -> list[StackNode]:
    return [InboxNode()]
