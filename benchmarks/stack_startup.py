"""How soon the stack is ready, and its peak memory by the end of one instruction.

Takes the `name:=value` arguments of `saycan up`.
"""

import re
import sys
import time
from pathlib import Path

import psutil

from saycan_planner.nodes.arguments import Arguments, split_assignments
from saycan_planner.nodes.client import follow
from saycan_planner.nodes.supervisor import Supervisor

INSTRUCTION = "Bring me the apple"


def peak_gigabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024 / 1e9


def main() -> None:
    arguments = Arguments.from_texts(split_assignments(sys.argv[1:]))
    launcher = psutil.Process()
    began = time.monotonic()
    with Supervisor(arguments, log_level="warn") as supervisor:
        while not supervisor.stack.is_ready:
            supervisor.check()
            time.sleep(0.05)
        print(f"ready after {time.monotonic() - began:.1f} s with {arguments.model}")
        list(follow(INSTRUCTION, arguments.discovery, lambda: False))
        peaks = {"launcher": peak_gigabytes(launcher)}
        for node in launcher.children():
            peaks[node.cmdline()[node.cmdline().index("--ros-args") - 1]] = peak_gigabytes(node)
    # An upper bound: the peaks need not coincide, and shared libraries count once a process.
    for name, peak in (peaks | {"sum of peaks": sum(peaks.values())}).items():
        print(f"{name:<18} {peak:.2f} GB")


if __name__ == "__main__":
    main()
