"""One try at an arm skill, as its networks see it: observations in, actions out."""

import math

import numpy as np
from numpy.typing import NDArray

from saycan_planner.body import Command
from saycan_planner.control.goals import Goal
from saycan_planner.control.surroundings import NEIGHBOURS
from saycan_planner.embodiment import ARM_MOUNT, MAX_FINGER_GAP, TRAVEL_HEIGHT, has_a_grip
from saycan_planner.geometry import Array
from saycan_planner.planning.scene import RobotState

Floats = NDArray[np.float32]

OBSERVATION_SIZE = 25 + 4 * NEIGHBOURS
ACTION_SIZE = 5  # the hand's x, y, z and yaw velocities, and whether to work the gripper; -1 to 1
HAND_SPEEDS = np.array([0.3, 0.3, 0.3, 1.3])  # at an action of 1
_MAX_STEPS, _MAX_STEPS_WITH_A_DRAG = 55, 85
_RETREAT = 0.06  # an attempt is over once the hand has worked the gripper and risen this far
_LONG_AGO = 6  # steps; the fingers have stopped moving by then


class Attempt:
    """The hand goes to its goal, works the gripper and rises. With a drag, it lets go first."""

    def __init__(self, goal: Goal, closes: bool, robot: RobotState) -> None:
        self.goal, self.closes, self.robot = goal, closes, robot
        self.max_steps = _MAX_STEPS_WITH_A_DRAG if goal.drag else _MAX_STEPS
        self.steps = 0
        self.stage = 0  # how often the gripper has been worked
        self.steps_in_stage = 0
        self.had_a_grip = False
        self._target = np.array([*goal.hand, goal.yaw])

    @property
    def error(self) -> Array:
        """From the hand to where it should go next: x, y, z and yaw."""
        return np.asarray(self._target - (*self.robot.hand, self.robot.hand_yaw))

    @property
    def overhead(self) -> float:
        """How far above its goal the hand clears everything."""
        return min(self.goal.overhead, TRAVEL_HEIGHT) - self.goal.hand[2]

    @property
    def is_dragging(self) -> bool:
        return self.stage == 1 and self.goal.drag is not None

    @property
    def is_retreating(self) -> bool:
        return self.stage > 0 and not self.is_dragging

    @property
    def is_over(self) -> bool:
        has_risen = self.steps_in_stage >= _LONG_AGO and -self.error[2] > _RETREAT
        return bool((self.is_retreating and has_risen) or self.steps >= self.max_steps)

    def observation(self) -> Floats:
        """Scaled to about ±1. It tells objects apart by size alone, so one network serves all."""
        goal, error = self.goal, self.error
        return np.array(
            [
                *error / (0.2, 0.2, 0.2, 1.0),
                *np.tanh(error / (0.02, 0.02, 0.02, 0.2)),  # millimetres matter near the goal
                math.tanh(math.hypot(*error[:2]) / 0.03),
                self.overhead / 0.1,
                float(self.is_dragging),
                float(self.is_retreating),
                min(self.steps_in_stage, _LONG_AGO) / _LONG_AGO * (self.stage > 0),
                self.robot.finger_gap / MAX_FINGER_GAP,
                self.steps / self.max_steps,
                (math.dist(goal.hand[:2], ARM_MOUNT[:2]) - 0.6) / 0.15,
                (goal.hand[2] - 0.9) / 0.15,
                float(goal.is_bin),
                *np.subtract(goal.size, 0.06) / (0.05, 0.025, 0.05),
                abs(goal.yaw),
                math.hypot(*goal.drag or ()) / 0.2,
                goal.leeway / 0.1,
                math.tanh(goal.leeway / 0.02),
                *goal.neighbours.ravel() / 0.06,
            ],
            dtype=np.float32,
        ).clip(-10, 10)

    def command(self, action: Floats) -> Command:
        x, y, z, yaw = (action[:4].clip(-1, 1) * HAND_SPEEDS).tolist()
        return Command(hand=(x, y, z, yaw), grip=bool(action[4] > 0) == self.closes)

    def advance(self, robot: RobotState) -> None:
        is_worked = robot.gripping == self.closes
        stage = 2 if self.goal.drag and self.stage and not is_worked else int(is_worked)
        if self.goal.drag and (self.stage, stage) == (0, 1):
            # From where it really took hold, which is not quite the goal.
            self._target[:3] = np.add(robot.hand, self.goal.drag)
        self.steps_in_stage = self.steps_in_stage + 1 if stage == self.stage else 1
        self.robot, self.stage = robot, stage
        self.steps += 1
        self.had_a_grip |= stage == 1 and self.steps_in_stage == _LONG_AGO and has_a_grip(robot)
