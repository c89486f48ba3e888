"""An arm skill as a Gymnasium environment, with a reward of 1 for success and 0 otherwise."""

from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box

from saycan_planner.body import Command
from saycan_planner.control.arm_skill import ArmSkill
from saycan_planner.control.attempt import ACTION_SIZE, OBSERVATION_SIZE, Attempt, Floats
from saycan_planner.control.controllers import arm_skills
from saycan_planner.control.motion import SkillError
from saycan_planner.embodiment import READY_HAND, held_by
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Scene
from saycan_planner.sim.body import SimulatedBody
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.training.judging import succeeded
from saycan_planner.training.noise import as_seen
from saycan_planner.training.objects import random_catalogue
from saycan_planner.training.scenes import Situation, random_situation

_SETTLING_STEPS = 3
_MOST_REFUSALS = 1000


class ArmSkillEnv(gymnasium.Env[Floats, Floats]):
    """Running out of time is a failure, not a truncation: the observation includes the time.

    With `camera`, the goal comes from perception; without, from the truth with errors like its.
    `objects_seed` decides the kinds of object, and `reset`'s seed the scene.
    """

    def __init__(
        self, verb: str, hard: bool = False, camera: bool = True, objects_seed: int = 0
    ) -> None:
        self.observation_space = Box(-10, 10, (OBSERVATION_SIZE,))
        self.action_space = Box(-1, 1, (ACTION_SIZE,))
        self.skill: ArmSkill = arm_skills()[verb]
        self._verb, self._hard, self._camera = verb, hard, camera
        self._kinds = random_catalogue(np.random.default_rng(objects_seed))
        self._kitchen = Kitchen(self._situation().spec, visible=camera)
        self._body = SimulatedBody(self._kitchen)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MOST_REFUSALS):
            situation = self._situation()
            try:
                self._begin(situation)
            except SkillError:  # the skill would refuse this scene without moving
                continue
            return self.attempt.observation(), {}
        raise InputError(f"{self._verb} refuses every {self.skill.practice} scene")

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        self.attempt.advance(self._kitchen.step(self.attempt.command(np.asarray(action))))
        reward = 0.0
        if self.attempt.is_over:
            for _ in range(_SETTLING_STEPS):
                self._kitchen.step(Command(hand=(0, 0, 0.2, 0), grip=self.attempt.robot.gripping))
            after = self._kitchen.truth()
            reward = float(succeeded(self.skill, self._argument, self._before, after))
        return self.attempt.observation(), reward, self.attempt.is_over, False, {}

    def close(self) -> None:
        self._kitchen.close()

    def _situation(self) -> Situation:
        return random_situation(self.skill.practice, self.np_random, self._kinds, self._hard)

    def _begin(self, situation: Situation) -> None:
        self._kitchen.spec, truth, self._argument = situation
        goal = self.skill.goal(as_seen(truth, self.np_random), self._argument)
        if self._camera:
            self._body.restore(truth, seed=int(self.np_random.integers(2**31)))
            goal = self.skill.goal(self._body.look(), self._argument)
            self._kitchen.robot.place(_ready(truth).robot)
            self._kitchen.rearrange(_ready(truth))
        else:
            self._kitchen.restore(_ready(truth))
        self._before = self._kitchen.truth()
        self.attempt = Attempt(goal, self.skill.closes, self._before.robot)


def _ready(scene: Scene) -> Scene:
    """The scene after the planned swing from the stowed pose."""
    robot = replace(scene.robot, hand=READY_HAND, hand_yaw=0.0)
    if held := scene.held:
        scene = scene.with_object(held_by(robot, held, robot.hand[2] - held.position[2]))
    return replace(scene, robot=robot)
