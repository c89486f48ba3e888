"""The contract between a skill's controller and the machine that it drives."""

from dataclasses import dataclass
from typing import Protocol

from saycan_planner.planning.scene import RobotState, Scene

CONTROL_PERIOD = 0.1  # seconds that one command lasts


@dataclass(frozen=True)
class Command:
    """Velocities in the base's frame (x forward, y left, z up), in m/s and rad/s."""

    base: tuple[float, float, float] = (0.0, 0.0, 0.0)  # x, y, yaw
    hand: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)  # x, y, z, yaw
    grip: bool = False
    brake: bool = False  # the base may use more force than in driving, to stop for a cancel


class Body(Protocol):
    def begin(self, effect: str, argument: str) -> None:
        """Hear what the next skill is for. Only a simulation that disturbs the robot cares."""

    def look(self) -> Scene:
        """Observe the kitchen. Costly, so a skill looks before and after it moves."""

    def step(self, command: Command) -> RobotState:
        """Follow the command for one control period and read the robot's own sensors."""
