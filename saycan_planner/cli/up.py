"""`saycan up`: start the stack where `ros2 launch` is not installed."""

import signal
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Annotated

import typer

from saycan_planner.nodes.launching.arguments import DESCRIPTIONS, Arguments, split_assignments
from saycan_planner.nodes.launching.supervisor import Supervisor
from saycan_planner.planning.errors import UnavailableError

Assignments = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[NAME:=VALUE]...",
        help="\n\n".join(
            f"{name}:={getattr(Arguments, name)}  {text}." for name, text in DESCRIPTIONS.items()
        ),
        show_default=False,
    ),
]


def up(assignments: Assignments = None) -> None:
    """Start the stack, and keep it running until Ctrl-C."""
    arguments = Arguments.from_texts(split_assignments(assignments or ()))
    require_ros()
    interrupted = catch_interrupts()
    with Supervisor(arguments) as supervisor:
        while not interrupted():
            supervisor.check()
            time.sleep(0.1)


def require_ros() -> None:
    if find_spec("rclpy") is None:
        raise UnavailableError("there is no ROS here: source one, or install the `ros` extra")


def catch_interrupts() -> Callable[[], bool]:
    """From now on Ctrl-C, SIGTERM and a closed terminal only make the result return true."""
    received: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
            signal.signal(number, lambda number, _: received.append(number))
    return lambda: bool(received)
