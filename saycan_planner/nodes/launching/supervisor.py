"""Runs the stack's processes where `ros2 launch` is not installed."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self, TextIO

import psutil

from saycan_planner.nodes.launching.arguments import Arguments
from saycan_planner.nodes.launching.stack import CANNOT_START, RESTART_DELAY, Stack
from saycan_planner.planning.errors import InputError, UnavailableError

_MODULE = "saycan_planner.nodes"
_TIME_TO_STOP = 10.0  # seconds, before a node is killed


class Supervisor:
    def __init__(self, arguments: Arguments, log_level: str = "info") -> None:
        self.stack = Stack(arguments)
        self._log_level = log_level
        self._processes: dict[str, subprocess.Popen[str]] = {}
        self._failures: list[Exception] = []
        self._stopping = threading.Event()
        self._starting = threading.Lock()

    def __enter__(self) -> Self:
        for executable in self.stack.executables:
            threading.Thread(target=self._keep_running, args=(executable,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._stopping.set()
        for process in self._processes.values():
            process.terminate()
        deadline = time.monotonic() + _TIME_TO_STOP
        for process in self._processes.values():
            with suppress(subprocess.TimeoutExpired):
                process.wait(deadline - time.monotonic())
            process.kill()
            process.wait()
        self.stack.close()

    def check(self) -> None:
        """Raise the reason, if the stack can't go on."""
        if self._failures:
            raise self._failures[0]

    def wait_until_ready(self, interrupted: Callable[[], bool]) -> bool:
        """False if it is interrupted first."""
        while not self.stack.is_ready:
            self.check()
            if interrupted():
                return False
            time.sleep(0.1)
        return True

    def _keep_running(self, executable: str) -> None:
        try:
            while process := self._start(executable):
                for line in process.stdout or ():
                    if not line.startswith(CANNOT_START):  # check() raises that one
                        _say(line, sys.stdout)
                    self.stack.heard(executable, line)
                status = process.wait()
                if self._stopping.is_set():
                    return
                self.stack.died(executable, status)
                _say(f"the {executable} exited with status {status}; restarting\n", sys.stderr)
                time.sleep(RESTART_DELAY)
        except (InputError, UnavailableError) as error:
            self._failures.append(error)
        except OSError as error:
            self._failures.append(UnavailableError(f"can't run the {executable}: {error}"))

    def _start(self, executable: str) -> subprocess.Popen[str] | None:
        command = [sys.executable, "-P", "-m", _MODULE, executable, "--ros-args"]
        command += ["--params-file", str(self.stack.parameter_file), "--log-level", self._log_level]
        with self._starting:
            if self._stopping.is_set():
                return None
            self._processes[executable] = subprocess.Popen(
                command,
                env=os.environ | self.stack.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
                process_group=0,  # Ctrl-C reaches only us, so `saycan run` can cancel first
            )
            return self._processes[executable]


def node_processes(launcher_pid: int) -> dict[str, psutil.Process]:
    """Either launcher's live nodes, by executable."""
    found = {}
    for child in psutil.Process(launcher_pid).children():
        with suppress(psutil.NoSuchProcess, ValueError):
            words = child.cmdline()
            found[words[words.index(_MODULE) + 1]] = child
    return found


def _say(line: str, stream: TextIO) -> None:
    with suppress(OSError):  # a closed pipe or a full disk must not stop the robot
        print(line, end="", file=stream, flush=True)
