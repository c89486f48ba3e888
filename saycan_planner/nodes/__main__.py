"""`python -m saycan_planner.nodes EXECUTABLE [--ros-args …]`: one process of the stack."""

import os
import signal
import sys


def main() -> None:
    # Before any library starts a thread, so that process.py's watcher alone receives these.
    stop_signals = {signal.SIGINT, signal.SIGTERM}
    signal.pthread_sigmask(signal.SIG_BLOCK, stop_signals)

    from saycan_planner.nodes.launching.stack import EXECUTABLES

    if len(sys.argv) < 2 or sys.argv[1] not in EXECUTABLES:
        sys.exit(f"usage: python -m saycan_planner.nodes {'|'.join(EXECUTABLES)} [--ros-args ...]")
    os.environ.setdefault("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    if sys.argv[1] != "scorer":  # the other networks are tiny, and waiting threads spin
        os.environ["OMP_NUM_THREADS"] = "1"

    from saycan_planner.nodes.launching.process import run

    run(sys.argv[1], stop_signals)


if __name__ == "__main__":
    main()
