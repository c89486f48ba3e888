"""An arm skill: a learned policy between two planned moves through free space."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from saycan_planner.control.attempt import Attempt, Floats
from saycan_planner.control.driving import drive
from saycan_planner.control.expert import expert_action
from saycan_planner.control.goals import Goal, place_here
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.postures import let_go, make_ready, stow
from saycan_planner.embodiment import MAX_FINGER_GAP, READY_HAND
from saycan_planner.planning.scene import Pose2D, Scene
from saycan_planner.planning.skills import Failure

# The kinds of random scene in training/scenes.py.
Practice = Literal[
    "on_surface", "above_surface", "in_drawer", "above_drawer", "shut_drawer", "open_drawer"
]


class ArmSkill(ABC):
    """Subclass this to add a skill that `saycan train` can learn. `name` is its argument."""

    practice: Practice
    closes = True  # whether the gripper closes at the goal, or opens

    @abstractmethod
    def goal(self, scene: Scene, name: str) -> Goal:
        """Where the hand should go from where the base stands. May refuse with a SkillError."""

    @abstractmethod
    def is_achieved(self, name: str, before: Scene, after: Scene) -> bool:
        """The robot judges this on what it sees, and training on the simulator's truth."""

    def stance(self, scene: Scene, name: str) -> Pose2D:
        """Where the base should stand."""
        return scene.robot.base

    def teach(self, attempt: Attempt) -> Floats:
        """The action to demonstrate. The robot never calls this."""
        return expert_action(attempt)

    def failure(self, attempt: Attempt, name: str, before: Scene, after: Scene) -> SkillError:
        """Why an attempt did not work."""
        if attempt.stage:
            return SkillError(Failure.NO_EFFECT, f"the {name} did not end up as it should")
        if math.hypot(*attempt.error[:2]) > 0.007 and math.hypot(*attempt.goal.hand[:2]) > 0.75:
            return SkillError(Failure.OUT_OF_REACH, f"the {name} is out of reach")
        return SkillError(Failure.BLOCKED, f"something is in the way of the {name}")

    def before_the_grip_changes(self, motion: Motion, name: str) -> None:
        """A last chance to look, and to raise a SkillError."""
        return

    def first_attempt(self, scene: Scene, name: str) -> Attempt:
        """The attempt as it will stand when the policy takes over."""
        scene = scene.with_base(self.stance(scene, name))
        gap = MAX_FINGER_GAP if self.closes else scene.robot.finger_gap
        robot = replace(scene.robot, hand=READY_HAND, hand_yaw=0.0, finger_gap=gap)
        return Attempt(self.goal(scene, name), self.closes, robot)

    def run(self, act: Callable[[Floats], Floats], motion: Motion, scene: Scene, name: str) -> None:
        stow(motion)  # the arm may hide things, if the last skill was cut short
        scene = motion.body.look()
        stance = self.stance(scene, name)
        self.goal(scene.with_base(stance), name)  # so that a refusal comes before any driving
        drive(motion, scene, stance, place_here(scene).name, progress_share=0.2)
        before = motion.body.look()
        goal = self.goal(before, name)
        make_ready(motion)
        attempt = Attempt(goal, self.closes, motion.robot)
        stopped = None
        try:
            self._follow(act, motion, attempt, name)
        except SkillError as error:
            if error.failure in (Failure.CANCELLED, Failure.DEADLINE):
                raise
            stopped = error
        if attempt.is_dragging:
            let_go(motion)
        stow(motion)
        after = motion.body.look()
        if not self.is_achieved(name, before, after):
            raise stopped or self.failure(attempt, name, before, after)

    def _follow(
        self, act: Callable[[Floats], Floats], motion: Motion, attempt: Attempt, name: str
    ) -> None:
        while not attempt.is_over:
            command = attempt.command(act(attempt.observation()))
            if command.grip != motion.robot.gripping:
                self.before_the_grip_changes(motion, name)
            attempt.advance(motion.step(command))
            motion.advance_to(0.3 + 0.6 * attempt.steps / attempt.max_steps)
