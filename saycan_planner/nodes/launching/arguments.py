"""The stack's `name:=value` arguments, which are also its nodes' parameters.

`ros2 launch` imports this with ROS's own Python, so it may need only the standard library.
"""

import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.backends.address import find_served
from saycan_planner.planning.errors import InputError

MIN_SPEED = 0.01
MAX_SEED = 2**63 - 1  # of a ROS integer parameter
FIRST_PORT = 8700
DISCOVERY_RANGES = ("localhost", "subnet")


def _argument(default: Any, description: str) -> Any:
    return field(default=default, metadata={"description": description})


@dataclass(frozen=True)
class Arguments:
    model: str = _argument(DEFAULT_MODEL, "A tuned planner, a Hugging Face model or a vLLM address")
    method: str = _argument("saycan", "The planning method")
    notes: str = _argument("", "A text file of standing notes for the planner, one a line")
    kitchen: str = _argument("kitchen", "A shipped kitchen's name, or a YAML file")
    rules: str = _argument("", "House rules in place of the kitchen's: a name or a YAML file")
    experience: str = _argument("", "A folder that `saycan practice` made, to use and add to")
    use: str = _argument("", "Only these of the experience's methods, with commas")
    bag: str = _argument("", "A new folder to record a rosbag2 into; empty for none")
    seed: int = _argument(0, "Decides where objects lie, the camera's noise and the mishaps")
    disturb: float = _argument(0.0, "The chance that a skill is sabotaged")
    robot: str = _argument(
        "simulated", "A robot's file; simulated; or external: a kitchen of your nodes"
    )
    simulate: bool = _argument(False, "Simulate the robot's file, in place of your own nodes")
    scorer: str = _argument("local", "local; external: on another host; alone: start nothing else")
    gui: bool = _argument(False, "Show PyBullet's window")
    speed: float = _argument(1.0, "Times real time; 0 is unthrottled")
    console: bool = _argument(True, "Serve the web console, on loopback")
    console_port: int = _argument(0, f"Its port; 0 is {FIRST_PORT} plus the ROS domain id")
    discovery: str = _argument("localhost", "Who can reach the nodes: localhost or subnet")

    def __post_init__(self) -> None:
        self._check_numbers()
        self._check_choices()

    def _check_numbers(self) -> None:
        if not 0 <= self.seed <= MAX_SEED:
            raise InputError(f"seed must be from 0 to {MAX_SEED}, not {self.seed}")
        if not (self.speed == 0 or MIN_SPEED <= self.speed < math.inf):
            raise InputError(f"speed must be 0 or at least {MIN_SPEED}, not {self.speed:g}")
        if not 0 <= self.disturb <= 1:
            raise InputError(f"disturb is a probability, from 0 to 1, not {self.disturb:g}")
        if not 0 <= self.console_port < 2**16:
            raise InputError(f"console_port must be from 0 to 65535, not {self.console_port}")

    def _check_choices(self) -> None:
        if self.is_described and (self.experience or self.rules or self.gui):
            raise InputError("experience, rules and gui are for the kitchen, not a robot's file")
        if self.simulate and not self.is_described:
            raise InputError("simulate:=true goes with robot:=FILE")
        if self.scorer not in ("local", "external", "alone"):
            raise InputError(f"scorer must be local, external or alone, not {self.scorer!r}")
        if self.scorer == "external" and self.model != DEFAULT_MODEL:
            raise InputError("with scorer:=external, give model:= on the scorer's host")
        if self.scorer == "alone" and (self.bag or self.notes or self.experience):
            raise InputError("with scorer:=alone, bag, notes and experience go on the other host")
        if self.use and not self.experience:
            raise InputError("use:= chooses among the methods of an experience:=")
        find_served(self.model)  # an address with a key in it must not become a parameter
        if self.discovery not in DISCOVERY_RANGES:
            raise InputError(f"discovery must be localhost or subnet, not {self.discovery!r}")

    @classmethod
    def from_texts(cls, texts: Mapping[str, str]) -> "Arguments":
        if unknown := [name for name in texts if name not in DESCRIPTIONS]:
            raise InputError(
                f"unknown argument {unknown[0]!r}; choose from {', '.join(DESCRIPTIONS)}"
            )
        return cls(**{name: _convert(name, text) for name, text in texts.items()})

    @property
    def is_simulated(self) -> bool:
        return self.robot == "simulated"

    @property
    def is_described(self) -> bool:
        return self.robot not in ("simulated", "external")

    @property
    def port(self) -> int:
        return self.console_port or FIRST_PORT + domain_id()

    def check_machine(self) -> None:
        if self.bag:
            check_new_bag(self.bag)
        if self.gui and not os.environ.get("DISPLAY"):
            raise InputError("gui:=true needs a screen, and DISPLAY is not set")


DESCRIPTIONS: dict[str, str] = {f.name: f.metadata["description"] for f in fields(Arguments)}


def split_assignments(words: Iterable[str]) -> dict[str, str]:
    texts = {}
    for word in words:
        name, separator, value = word.partition(":=")
        if not separator:
            raise InputError(f"expected name:=value, not {word!r}")
        texts[name] = value
    return texts


def domain_id() -> int:
    domain = os.environ.get("ROS_DOMAIN_ID") or "0"
    if not domain.isdecimal() or int(domain) > 232:
        raise InputError(f"ROS_DOMAIN_ID must be from 0 to 232, not {domain!r}")
    return int(domain)


def check_new_bag(bag: str) -> None:
    if os.path.lexists(Path(bag).expanduser()):
        raise InputError(f"{bag} already exists, and a bag is never overwritten")


def discovery_environment(discovery: str) -> dict[str, str]:
    """Set whatever the shell says, since sourcing ROS itself sets SUBNET."""
    return {"ROS_AUTOMATIC_DISCOVERY_RANGE": discovery.upper()}


def _convert(name: str, text: str) -> Any:
    kind = type(getattr(Arguments, name))
    try:
        if kind is bool:
            return {"true": True, "1": True, "false": False, "0": False}[text.lower()]
        return kind(text.encode().decode())
    except (KeyError, ValueError):
        expected = {bool: "true or false", int: "a whole number", float: "a number", str: "UTF-8"}
        raise InputError(f"{name} must be {expected[kind]}, not {text!r}") from None
