"""Each process's health on /diagnostics, and reading it back."""

import os
import time
from collections.abc import Sequence
from typing import Any

import psutil
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from saycan_planner.console.health import Health
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import PROBLEMS, STOPPING, StackNode
from saycan_planner.nodes.convert import encoding

PERIOD = 1.0  # seconds
_SILENCE = 4.0
_PREFIX = "saycan: "


def report_until_stopped(publisher: Any, executable: str) -> None:
    """Run it on a thread of its own, since a callback such as the scorer's may take minutes."""
    process = psutil.Process()
    while not STOPPING.is_set():
        problems = list(PROBLEMS.values())
        facts = {"pid": os.getpid(), "memory MB": process.memory_info().rss // 10**6}
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if problems else DiagnosticStatus.OK,
            name=_PREFIX + executable,
            message=encoding.text("; ".join(problems) or "running"),
            hardware_id="saycan",
            values=[KeyValue(key=key, value=str(value)) for key, value in facts.items()],
        )
        publisher.publish(DiagnosticArray(header=encoding.header(time.time(), ""), status=[status]))
        STOPPING.wait(PERIOD)


class Monitor:
    def __init__(self, node: StackNode, expected: Sequence[str]) -> None:
        self._heard: dict[str, tuple[float, Any] | None] = dict.fromkeys(expected)
        node.subscription(topics.DIAGNOSTICS, self._on_diagnostics)

    def health(self) -> list[Health]:
        return [_health(name, heard) for name, heard in list(self._heard.items())]

    def _on_diagnostics(self, message: Any) -> None:
        for status in message.status:
            if status.name.startswith(_PREFIX):
                self._heard[status.name.removeprefix(_PREFIX)] = time.monotonic(), status


def _health(name: str, heard: tuple[float, Any] | None) -> Health:
    if heard is None:
        return Health(name, "warn", "starting")
    then, status = heard
    if time.monotonic() - then > _SILENCE:
        return Health(name, "error", "silent: it has died, or is starting again")
    return Health(name, "ok" if status.level == DiagnosticStatus.OK else "error", status.message)
