"""What `saycan up` and the launch file share: the list of nodes, their settings, when to give up.

`ros2 launch` imports this with ROS's own Python, so it may need only what ROS has.
"""

import os
import socket
import tempfile
import time
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import yaml

from saycan_planner.nodes.launching.arguments import Arguments, discovery_environment, domain_id
from saycan_planner.nodes.launching.claims import claim
from saycan_planner.planning.errors import InputError, UnavailableError

_SIMULATED_ROBOT = ("kitchen", "perception", "affordance_server", "skill_server")
# Each is a script in executables/, with its module under `nodes`. The slowest to load comes first.
EXECUTABLES = {
    "scorer": "planner.scorer",
    **{name: f"robot.{name}" for name in _SIMULATED_ROBOT},
    "simulator": "robot.simulator",
    "planner": "planner.node",
    "inbox": "planner.inbox",
    "recorder": "recording.recorder",
    "console": "recording.console",
}

# Lines on a node's standard output.
READY = "saycan ready"
CANNOT_START = "saycan can't start: "

LAUNCHER_VARIABLE = "SAYCAN_LAUNCHER_PID"  # a node stops when this process is no longer its parent
RESTART_DELAY = 1.0
MAX_DEATHS_A_MINUTE = 5


def executables(arguments: Arguments) -> list[str]:
    return [
        name
        for name in EXECUTABLES
        if (arguments.bag or name != "recorder") and (arguments.console or name != "console")
        if arguments.simulate or name != "simulator"
        if arguments.is_simulated or name not in _SIMULATED_ROBOT
        if arguments.scorer != ("external" if name == "scorer" else "alone")
    ]


class Stack:
    """One run of the stack. It holds the ROS domain, and the state that outlives a node."""

    def __init__(self, arguments: Arguments) -> None:
        arguments.check_machine()
        self._claims = claim_domain(arguments.scorer)
        self._folder = tempfile.TemporaryDirectory(prefix="saycan-", ignore_cleanup_errors=True)
        self._deaths: dict[str, list[float]] = defaultdict(list)
        self._causes: dict[str, str] = {}
        self.is_ready = False
        self.executables = executables(arguments)
        self.environment = discovery_environment(arguments.discovery) | {
            LAUNCHER_VARIABLE: str(os.getpid())
        }
        self.parameter_file = Path(self._folder.name, "parameters.yaml")
        audience = ",".join(name for name in self.executables if name in ("recorder", "console"))
        shared = {"state": self._folder.name, "audience": audience}
        _write_parameters(self.parameter_file, asdict(arguments) | shared)

    def heard(self, executable: str, output: str) -> None:
        for line in output.splitlines():
            self.is_ready |= line.startswith(READY)
            if line.startswith(CANNOT_START):
                self._causes[executable] = line.removeprefix(CANNOT_START)

    def died(self, executable: str, status: int) -> None:
        """Raise if the stack should stop. Otherwise the launcher starts the node again."""
        if executable in self._causes:
            raise InputError(self._causes[executable])
        if not self.is_ready:
            raise UnavailableError(f"the {executable} exited with status {status} while starting")
        now = time.monotonic()
        deaths = [*(then for then in self._deaths[executable] if now - then < 60), now]
        self._deaths[executable] = deaths
        if len(deaths) >= MAX_DEATHS_A_MINUTE:
            raise UnavailableError(f"the {executable} died {len(deaths)} times in a minute")

    def close(self) -> None:
        self._folder.cleanup()
        for held in self._claims:
            held.close()


def claim_domain(scorer: str = "local") -> list[socket.socket]:
    """Two stacks in one domain would answer each other's calls, whichever users started them."""
    parts = {"local": ("robot", "scorer"), "external": ("robot",), "alone": ("scorer",)}[scorer]
    claims = [held for part in parts if (held := claim(part))]
    if len(claims) < len(parts):
        for held in claims:
            held.close()
        raise InputError(
            f"a stack is already running in ROS domain {domain_id()}: "
            "use `saycan ask`, or set ROS_DOMAIN_ID to start another"
        )
    return claims


class _QuotingDumper(yaml.SafeDumper):
    """ROS guesses the type of bare text, and would read a bag called `1e3` as a number."""


_QuotingDumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, '"')
)


def _write_parameters(path: Path, values: dict[str, object]) -> None:
    path.write_text(yaml.dump({"/**": {"ros__parameters": values}}, Dumper=_QuotingDumper))
