"""The body as one skill sees it: every step checks for a cancel and for the deadline."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from saycan_planner.body import Body, Command
from saycan_planner.planning.scene import RobotState, Scene
from saycan_planner.planning.skills import Failure


class SkillError(Exception):
    """Ends the skill under way with a typed failure."""

    def __init__(self, failure: Failure, message: str) -> None:
        super().__init__(message)
        self.failure = failure


@dataclass
class Motion:
    body: Body
    robot: RobotState  # as of the last step
    deadline: float  # seconds on the steady clock
    cancelled: Callable[[], bool]
    on_progress: Callable[[float], None]
    _began: float = field(default_factory=time.monotonic)
    _progress: float = 0.0

    def step(self, command: Command) -> RobotState:
        if self.cancelled():
            raise SkillError(Failure.CANCELLED, "cancelled")
        if time.monotonic() - self._began > self.deadline:
            raise SkillError(Failure.DEADLINE, f"not finished within {self.deadline:g} s")
        self.robot = self.body.step(command)
        return self.robot

    def advance_to(self, progress: float) -> None:
        """Report progress, from 0 to 1. It never goes back."""
        self._progress = max(self._progress, progress)
        self.on_progress(self._progress)

    def halt(self, is_urgent: bool) -> None:
        """Come to rest, keeping hold of whatever is held."""
        for _ in range(3):
            self.robot = self.body.step(Command(grip=self.robot.gripping, brake=is_urgent))


@runtime_checkable
class Controller(Protocol):
    """What carries a verb out. Its preconditions hold when either of these is called."""

    def run(self, motion: Motion, scene: Scene, name: str) -> None:
        """Move the body, look, and raise SkillError unless the skill is seen to have worked."""

    def chance(self, scene: Scene, name: str) -> float:
        """The probability that `run` would succeed from this scene."""
