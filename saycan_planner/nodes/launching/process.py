"""The life of a node's process: start, spin on one thread, and stop without a trace.

Callbacks never wait for another node. What must wait runs on a thread of its own; see calls.py.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import rclpy
from rclpy.executors import Executor, SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, StackNode, leave
from saycan_planner.nodes.diagnostics import report_until_stopped
from saycan_planner.nodes.launching.stack import CANNOT_START, EXECUTABLES, LAUNCHER_VARIABLE
from saycan_planner.planning.errors import InputError, UnavailableError

_TIME_TO_WIND_DOWN = 3.0  # seconds; `ros2 launch` loses patience after 5
_TIME_TO_CLOSE = 1.5


def run(executable: str, stop_signals: set[signal.Signals]) -> NoReturn:
    # rclpy's own handlers would shut ROS down before the last outcomes are sent.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    executor = SingleThreadedExecutor()
    loaded = threading.Event()
    threading.Thread(target=_watch, args=(stop_signals, executor, loaded), daemon=True).start()
    try:
        nodes = import_module(f"saycan_planner.nodes.{EXECUTABLES[executable]}").create_nodes()
        loaded.set()
        health = nodes[0].publisher(topics.DIAGNOSTICS), executable
        threading.Thread(target=report_until_stopped, args=health, daemon=True).start()
        _spin(executor, nodes)
    except (InputError, UnavailableError) as error:
        print(CANNOT_START + " ".join(str(error).split()), flush=True)
        _exit(2)
    except Exception:
        if not STOPPING.is_set():
            sys.excepthook(*sys.exc_info())
            _exit(1)
    _exit(0)


def _spin(executor: Executor, nodes: Sequence[StackNode]) -> None:
    for node in nodes:
        executor.add_node(node)
        node.start()
    while not STOPPING.is_set():
        executor.spin_once()
    deadline = time.monotonic() + _TIME_TO_WIND_DOWN
    while any(node.is_busy() for node in nodes) and time.monotonic() < deadline:
        executor.spin_once(timeout_sec=0.05)
    for node in nodes:
        node.close()
    for node in nodes:
        leave(node)


def _watch(signals: set[signal.Signals], executor: Executor, loaded: threading.Event) -> None:
    """Stop on a signal, or when the launcher has gone without sending one."""
    launcher = os.environ.get(LAUNCHER_VARIABLE)
    while signal.sigtimedwait(signals, 0.5) is None and launcher in (None, str(os.getppid())):
        pass
    STOPPING.set()
    executor.create_task(lambda: None)  # spin_once returns only for work; wake() is not enough
    if loaded.wait(0.5):  # a model that is still loading is not waited for
        time.sleep(_TIME_TO_WIND_DOWN + _TIME_TO_CLOSE)
        print(f"the {sys.argv[1]} is stuck in a callback; leaving it", file=sys.stderr)
    _exit(0)


def _exit(status: int) -> NoReturn:
    """Leave the ROS graph, and skip Python's teardown, which trips over threads inside rclpy."""
    with suppress(Exception):
        rclpy.try_shutdown()
    os._exit(status)
