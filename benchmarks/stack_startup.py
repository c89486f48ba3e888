"""How soon the stack is ready, how soon it decides, and its peak memory after some instructions.

Takes the `name:=value` arguments of `saycan up`.
"""

import re
import sys
import time
from pathlib import Path
from statistics import median

import psutil

from saycan_planner.nodes.client import follow
from saycan_planner.nodes.launching.arguments import Arguments, split_assignments
from saycan_planner.nodes.launching.supervisor import Supervisor, node_processes
from saycan_planner.planning.episode import Decision, Outcome

INSTRUCTIONS = (
    "I spilled my coke, can you help?",
    "I could do with a drink, but nothing fizzy.",
    "Bin the rice chips and put the apple on the table.",
)


def waits(instruction: str, discovery: str) -> list[float]:
    """The seconds before each decision: since the instruction, or since the last skill's end."""
    seconds, since = [], time.monotonic()
    for event in follow(instruction, discovery, lambda: False):
        if isinstance(event, Decision):
            seconds.append(time.monotonic() - since)
        elif isinstance(event, Outcome):
            print(f"{instruction} {event.ended}: {', '.join(event.steps)}")
        since = time.monotonic()
    return seconds


def peak_gigabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024 / 1e9


def main() -> None:
    arguments = Arguments.from_texts(split_assignments(sys.argv[1:]))
    launcher = psutil.Process()
    began = time.monotonic()
    with Supervisor(arguments, log_level="warn") as supervisor:
        supervisor.wait_until_ready(lambda: False)
        print(f"ready after {time.monotonic() - began:.1f} s with {arguments.model}")
        episodes = [waits(instruction, arguments.discovery) for instruction in INSTRUCTIONS]
        print("first steps:", ", ".join(f"{seconds[0]:.1f} s" for seconds in episodes))
        print(f"median later step: {median(one for all_ in episodes for one in all_[1:]):.2f} s")
        peaks = {"launcher": peak_gigabytes(launcher)}
        peaks |= {name: peak_gigabytes(one) for name, one in node_processes(launcher.pid).items()}
    # An upper bound: the peaks need not coincide, and shared libraries count once a process.
    for name, peak in (peaks | {"sum of peaks": sum(peaks.values())}).items():
        print(f"{name:<18} {peak:.2f} GB")


if __name__ == "__main__":
    main()
