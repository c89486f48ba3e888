"""Runs skills on a body. This is the planning loop's Robot, and what the skill server wraps."""

import math
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from saycan_planner.body import Body
from saycan_planner.control.arm_skill import ArmSkill
from saycan_planner.control.controllers import controllers
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.policy import Policy
from saycan_planner.control.postures import let_go
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Failure, Skill, SkillResult
from saycan_planner.worlds.kitchen.library import SkillLibrary


class SkillExecutor:
    def __init__(self, library: SkillLibrary, body: Body, weights: Path | None = None) -> None:
        self._library, self._body = library, body
        self._controllers = controllers()
        self._policy = cache(partial(Policy.load, root=weights))

    def load_policies(self) -> None:
        """Now, and not at each one's first use, so that missing weights are reported at once."""
        for verb, controller in self._controllers.items():
            if isinstance(controller, ArmSkill):
                self._policy(verb)

    def scene(self) -> Scene:
        return self._body.look()

    def execute(
        self,
        skill: Skill,
        cancelled: Callable[[], bool] = lambda: False,
        on_progress: Callable[[float], None] = lambda _: None,
        deadline: float = math.inf,
    ) -> SkillResult:
        """Progress runs from 0 to 1. With no deadline, only simulated time bounds the skill."""
        if skill.verb not in self._library.verbs:
            return SkillResult(Failure.UNKNOWN_SKILL, f"there is no skill called {skill.verb}")
        try:
            scene = self._body.look()
            if unmet := self._library.unmet(skill, scene):
                return SkillResult(Failure.PRECONDITION, unmet)
            self._body.begin(self._library.verbs[skill.verb].effect, skill.argument)
            motion = Motion(self._body, scene.robot, deadline, cancelled, on_progress)
            try:
                self._run(skill, motion, scene)
            except SkillError as error:
                motion.halt(is_urgent=error.failure is Failure.CANCELLED)
                self._body.look()
                return SkillResult(error.failure, str(error))
            self._body.look()  # the planner waits for a scene that shows what the skill did
        except UnavailableError as error:
            return SkillResult(Failure.UNAVAILABLE, str(error))
        on_progress(1.0)
        return SkillResult()

    def _run(self, skill: Skill, motion: Motion, scene: Scene) -> None:
        if scene.robot.gripping and scene.held is None:  # on nothing, or on a drawer's handle
            let_go(motion)
        controller = self._controllers[skill.verb]
        if isinstance(controller, ArmSkill):
            controller.run(self._policy(skill.verb).act, motion, scene, skill.argument)
        else:
            controller.run(motion, scene, skill.argument)
