"""Runs skills on a body. This is the planning loop's Robot, and what the skill server wraps."""

import math
from collections.abc import Callable
from pathlib import Path

from saycan_planner.body import Body
from saycan_planner.control.arm_skills import arm_verbs
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.navigation import navigate
from saycan_planner.control.policy import Policy
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Failure, Skill, SkillLibrary, SkillResult
from saycan_planner.resources import data_root


class SkillExecutor:
    def __init__(self, library: SkillLibrary, body: Body, weights: Path | None = None) -> None:
        self._library, self._body = library, body
        self._arm_skills = arm_verbs(library)
        self._policies = {
            verb: Policy.load(weights or data_root(), verb) for verb in self._arm_skills
        }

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
            motion = Motion(self._body, scene.robot, deadline, cancelled, on_progress)
            try:
                self._run(skill, motion, scene)
            except SkillError as error:
                motion.halt()
                self._body.look()
                return SkillResult(error.failure, str(error))
        except UnavailableError as error:
            return SkillResult(Failure.UNAVAILABLE, str(error))
        on_progress(1.0)
        return SkillResult()

    def _run(self, skill: Skill, motion: Motion, scene: Scene) -> None:
        if skill.verb in self._arm_skills:
            self._arm_skills[skill.verb].run(
                self._policies[skill.verb], motion, scene, skill.argument
            )
            return
        navigate(motion, scene, self._library.verbs[skill.verb].effect, skill.argument)
        after = self._body.look()  # even with an empty hand: the planner waits for this scene
        if scene.held is not None and after.held is None:
            raise SkillError(Failure.DROPPED, f"the {scene.held.name} fell on the way")
