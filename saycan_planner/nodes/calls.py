"""Calling another node from a worker thread, while the executor spins on its own.

A call to a server that has died never completes, and calls to its replacement vanish for a few
seconds. So every call has a deadline, and is sent again wherever that is harmless.
"""

import itertools
import queue
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rclpy.executors import Executor
from unique_identifier_msgs.msg import UUID

from saycan_planner.planning.errors import UnavailableError

RESEND_PERIOD = 2.0
POLL_PERIOD = 0.05

GiveUp = Callable[[], bool]


def call(
    client: Any, request: Any, patience: float, give_up: GiveUp, resend: float = RESEND_PERIOD
) -> Any:
    """A service's response, within `patience` seconds."""

    def send(deliver: Callable[[Any], None]) -> None:
        client.call_async(request).add_done_callback(lambda future: deliver(future.result()))

    what = f"the {client.srv_name} service"
    return _first_answer(what, client.service_is_ready, send, patience, give_up, resend)


def send_goal(
    executor: Executor,
    client: Any,
    goal: Any,
    *,
    what: str,
    on_feedback: Callable[[Any], None] | None,
    patience: float,
    give_up: GiveUp,
    identity: uuid.UUID | None = None,
) -> Any:
    """An accepted goal's handle. Every copy has the same id, so the server takes only one."""
    goal_id, copies = UUID(uuid=list((identity or uuid.uuid4()).bytes)), itertools.count()

    def send(deliver: Callable[[Any], None]) -> None:
        is_repeat = next(copies) > 0

        def on_response(future: Any) -> None:
            # A repeat is refused because the server has the goal, and its first answer was lost.
            deliver(future.result() if future.result().accepted or is_repeat else None)

        def from_executor() -> None:
            listener = (lambda message: on_feedback(message.feedback)) if on_feedback else None
            future = client.send_goal_async(goal, listener, goal_id)
            future.add_done_callback(on_response)

        # send_goal_async registers its future late, and from here a quick answer would be lost.
        executor.create_task(from_executor)

    handle = _first_answer(what, client.server_is_ready, send, patience, give_up, RESEND_PERIOD)
    if handle is None:
        raise UnavailableError(f"{what} refused the goal")
    return handle


def episode_id(goal: Any) -> str:
    return bytes(goal.goal_id.uuid).hex()


def _first_answer(
    what: str,
    is_ready: Callable[[], bool],
    send: Callable[[Callable[[Any], None]], None],
    patience: float,
    give_up: GiveUp,
    resend: float,
) -> Any:
    answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
    next_send = started = time.monotonic()
    while not give_up():
        now = time.monotonic()
        if now - started > patience:
            raise UnavailableError(f"{what} did not answer within {patience:.0f} s")
        if now >= next_send and is_ready():
            send(answers.put)
            next_send = now + resend
        with suppress(queue.Empty):
            return answers.get(timeout=POLL_PERIOD)
    raise UnavailableError(f"stopped waiting for {what}")
