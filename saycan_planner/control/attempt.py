"""One try at an arm skill, as its networks see it: observations in, actions out."""

import math

import numpy as np
from numpy.typing import NDArray

from saycan_planner.body import Command
from saycan_planner.control.goals import NEIGHBOURS, Goal
from saycan_planner.embodiment import ARM_MOUNT, MAX_FINGER_GAP, TRAVEL_HEIGHT
from saycan_planner.geometry import Array
from saycan_planner.planning.scene import RobotState

Floats = NDArray[np.float32]

OBSERVATION_SIZE = 21 + 4 * NEIGHBOURS
ACTION_SIZE = 5  # the hand's x, y, z and yaw velocities, and whether to work the gripper; -1 to 1
HAND_SPEEDS = np.array([0.3, 0.3, 0.3, 1.3])  # at an action of 1
MAX_STEPS = 60
_RETREAT = 0.06  # an attempt is over once the hand has worked the gripper and risen this far
_LONG_AGO = 6  # steps; the fingers have stopped moving by then


class Attempt:
    def __init__(self, goal: Goal, closes: bool, robot: RobotState) -> None:
        self.goal, self.closes, self.robot = goal, closes, robot
        self.steps = 0
        self.steps_worked = 0  # since the gripper was closed on a pick, or opened on a put down

    @property
    def error(self) -> Array:
        """From the hand to its goal: x, y, z and yaw."""
        return np.subtract(
            (*self.goal.hand, self.goal.yaw), (*self.robot.hand, self.robot.hand_yaw)
        )

    @property
    def overhead(self) -> float:
        """How far above its goal the hand clears everything."""
        return min(self.goal.overhead, TRAVEL_HEIGHT) - self.goal.hand[2]

    @property
    def is_over(self) -> bool:
        has_retreated = self.steps_worked >= _LONG_AGO and -self.error[2] > _RETREAT
        return bool(has_retreated or self.steps >= MAX_STEPS)

    def observation(self) -> Floats:
        """Scaled to about ±1. It tells objects apart by size alone, so one network serves all."""
        goal, error = self.goal, self.error
        return np.array(
            [
                *error / (0.2, 0.2, 0.2, 1.0),
                *np.tanh(error / (0.02, 0.02, 0.02, 0.2)),  # millimetres matter near the goal
                math.tanh(math.hypot(*error[:2]) / 0.03),
                self.overhead / 0.1,
                float(self.steps_worked > 0),
                min(self.steps_worked, _LONG_AGO) / _LONG_AGO,
                self.robot.finger_gap / MAX_FINGER_GAP,
                self.steps / MAX_STEPS,
                (math.dist(goal.hand[:2], ARM_MOUNT[:2]) - 0.6) / 0.15,
                (goal.hand[2] - 0.9) / 0.15,
                float(goal.place.is_bin),
                *(np.array([*sorted(goal.item.size[:2]), goal.item.size[2]]) - 0.06) / 0.05,
                float(abs(goal.yaw)),
                *goal.neighbours.ravel() / 0.06,
            ],
            dtype=np.float32,
        )

    def command(self, action: Floats) -> Command:
        x, y, z, yaw = (action[:4].clip(-1, 1) * HAND_SPEEDS).tolist()
        return Command(hand=(x, y, z, yaw), grip=bool(action[4] > 0) == self.closes)

    def advance(self, robot: RobotState) -> None:
        self.robot = robot
        self.steps += 1
        self.steps_worked = self.steps_worked + 1 if robot.gripping == self.closes else 0
