"""An arm skill as a Gymnasium environment, with a reward of 1 for success and 0 otherwise."""

import math
from dataclasses import replace
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box

from saycan_planner.body import Command
from saycan_planner.control.arm_skills import ArmSkill
from saycan_planner.control.attempt import ACTION_SIZE, OBSERVATION_SIZE, Attempt, Floats
from saycan_planner.control.goals import Goal
from saycan_planner.control.motion import SkillError
from saycan_planner.geometry import rotation, vector
from saycan_planner.planning.scene import Scene, SceneObject
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.training.scenes import TARGET, random_scene

_SHOVED = 0.03  # metres
_TIPPED = math.radians(30)
_SETTLING_STEPS = 3


def succeeded(skill: ArmSkill, goal: Goal, before: Scene, after: Scene) -> bool:
    """Judged on the truth: the skill did its job, and nothing was shoved or knocked over."""
    if not skill.is_achieved(goal, after):
        return False
    if goal.place.is_bin:
        return True
    return not any(
        _tipped(old, new)
        or (new.id != goal.item.id and math.dist(old.position, new.position) > _SHOVED)
        for old, new in zip(before.objects, after.objects, strict=True)
    )


def _tipped(old: SceneObject, new: SceneObject) -> bool:
    return bool(rotation(old.orientation)[2] @ rotation(new.orientation)[2] < math.cos(_TIPPED))


class ArmSkillEnv(gymnasium.Env[Floats, Floats]):
    """Running out of time is a failure, not a truncation: the observation includes the time."""

    def __init__(self, skill: ArmSkill, hard: bool) -> None:
        self.observation_space = Box(-10, 10, (OBSERVATION_SIZE,))
        self.action_space = Box(-1, 1, (ACTION_SIZE,))
        self._skill, self._hard = skill, hard
        self._kitchen = Kitchen(load_kitchen(), visible=False)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        while True:
            self._kitchen.spec, scene = random_scene(
                self.np_random, not self._skill.closes, self._hard
            )
            self._kitchen.restore(scene, seed=int(self.np_random.integers(2**31)))
            try:
                goal = self._skill.goal(self._kitchen.look(), TARGET)
            except SkillError:  # the skill would refuse this scene without moving
                continue
            break
        if goal.stance != self._kitchen.truth().robot.base:
            self._kitchen.restore(_standing_at(scene, goal), seed=0)
        self._before = self._kitchen.truth()
        self.attempt = Attempt(goal, self._skill.closes, self._before.robot)
        return self.attempt.observation(), {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        self.attempt.advance(self._kitchen.step(self.attempt.command(np.asarray(action))))
        reward = 0.0
        if self.attempt.is_over:
            for _ in range(_SETTLING_STEPS):
                self._kitchen.step(Command(hand=(0, 0, 0.2, 0), grip=self.attempt.robot.gripping))
            reward = float(
                succeeded(self._skill, self.attempt.goal, self._before, self._kitchen.truth())
            )
        return self.attempt.observation(), reward, self.attempt.is_over, False, {}

    def close(self) -> None:
        self._kitchen.close()


def _standing_at(scene: Scene, goal: Goal) -> Scene:
    """The scene as it would be after the base's sidestep."""
    shift = (goal.stance.x - scene.robot.base.x, goal.stance.y - scene.robot.base.y, 0)
    objects = tuple(
        replace(item, position=vector(np.add(item.position, shift))) if item is scene.held else item
        for item in scene.objects
    )
    return replace(scene, objects=objects, robot=replace(scene.robot, base=goal.stance))
