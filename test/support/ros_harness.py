"""Real ROS for tests: a domain of their own, processes in it, and a node to talk to them."""

import fcntl
import itertools
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import psutil
import rclpy
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import String

from saycan_planner.nodes import calls, topics
from saycan_planner.nodes.base import leave
from saycan_planner.nodes.launching.supervisor import node_processes

SMALL_MODEL = "model:=HuggingFaceTB/SmolLM2-135M-Instruct"
PATIENCE = 180  # seconds; only a failing test waits this long

_DOMAIN_IDS = itertools.cycle(range(42, 80))


def until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {patience} s in vain"
        time.sleep(0.02)
    return value


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Program(subprocess.Popen):
    def __init__(self, command, log, environment):
        self._log = log
        with log.open("wb") as file:
            super().__init__(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                cwd=log.parent,
                env=environment,
                process_group=0,
                # A shell's background job ignores Ctrl-C, and would pass that on to `ros2 launch`.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def wait_until_ready(self):
        until(lambda: "saycan ready" in self.output or self.poll() is not None)
        assert self.poll() is None, self.output

    def finish(self):
        return self.wait(PATIENCE)

    def press_ctrl_c(self):
        os.killpg(self.pid, signal.SIGINT)

    def nodes(self):
        return node_processes(self.pid)


class Domain(ExitStack):
    """Whatever is started here is stopped on leaving."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.id = next(number for number in _DOMAIN_IDS if self._claim(number))
        self._programs = itertools.count()
        context = rclpy.Context()
        context.init(args=[], domain_id=self.id, initialize_logging=False)
        self.node = Node("test", namespace=topics.NAMESPACE, context=context, enable_rosout=False)
        self.executor = SingleThreadedExecutor(context=context)
        self.executor.add_node(self.node)
        finished = threading.Event()

        def spin():
            while not finished.is_set():
                self.executor.spin_once(timeout_sec=0.1)

        spinner = threading.Thread(target=spin, daemon=True)
        spinner.start()
        for last_first in (
            context.try_shutdown,
            partial(leave, self.node),
            spinner.join,
            finished.set,
        ):
            self.callback(last_first)
        self._instructions = self.node.create_publisher(String, topics.INSTRUCTION.name, 5000)

    def _claim(self, number):
        """Test runs side by side keep out of each other's domains."""
        path = Path(tempfile.gettempdir(), f"saycan-test-{os.getuid()}-{number}")
        lock = self.enter_context(path.open("w"))
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        return False

    def start(self, *command, **variables):
        environment = os.environ | {"ROS_DOMAIN_ID": str(self.id), "COLUMNS": "200"} | variables
        environment["ROS_LOG_DIR"] = str(self.folder / "log")
        program = Program(command, self.folder / f"{next(self._programs)}.txt", environment)
        self.callback(_stop, program)
        return program

    def saycan(self, *words, **variables):
        return self.start(sys.executable, "-m", "saycan_planner.cli.main", *words, **variables)

    def start_node(self, executable, **parameters):
        words = [word for item in parameters.items() for word in ("-p", "{}:={}".format(*item))]
        module = "saycan_planner.nodes"
        return self.start(sys.executable, "-m", module, executable, "--ros-args", *words)

    def start_planner(self, **parameters):
        return self.start_node("planner", **parameters)

    def listen(self, topic):
        """A list that fills with the topic's messages."""
        heard = []
        self.node.create_subscription(topic.type, topic.name, heard.append, topic.qos)
        return heard

    def tell(self, *instructions, subscribers=1):
        until(lambda: self._instructions.get_subscription_count() >= subscribers)
        for instruction in instructions:
            self._instructions.publish(String(data=instruction))

    def service(self, kind, name):
        """A function from a request's fields to the response."""
        client = self.node.create_client(kind, name)
        return lambda **fields: calls.call(
            client, kind.Request(**fields), PATIENCE, lambda: False, resend=PATIENCE / 4
        )

    def send_goal(self, kind, name, **fields):
        # On the executor's thread, which would otherwise poll it half-made.
        making = self.executor.create_task(ActionClient, self.node, kind, name)
        until(making.done)
        return Goal(self, making.result(), kind.Goal(**fields))


class Goal:
    def __init__(self, domain, client, goal):
        self.feedback = []
        self.handle = calls.send_goal(
            domain.executor,
            client,
            goal,
            what="the action under test",
            on_feedback=self.feedback.append,
            patience=PATIENCE,
            give_up=lambda: False,
        )
        self._response = self.handle.get_result_async()

    def finish(self):
        """The goal's final status and its result."""
        until(self._response.done)
        return self._response.result().status, self._response.result().result


def _stop(program):
    program.terminate()
    try:
        program.wait(20)
    finally:
        program.kill()
        print(program.output)  # pytest shows it if the test failed
