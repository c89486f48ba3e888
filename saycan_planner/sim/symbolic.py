"""A kitchen of names alone, in which every feasible skill succeeds. It measures planning."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from saycan_planner.planning.scene import GRIPPER, Place, RobotState, Scene, SceneObject
from saycan_planner.planning.skills import Failure, Skill, SkillLibrary, SkillResult
from saycan_planner.sim.start import Start


class SymbolicKitchen:
    """A Robot whose scene is the truth. Objects may have any name."""

    def __init__(self, library: SkillLibrary, places: Iterable[Place], start: Start) -> None:
        self._library = library
        objects = tuple(SceneObject(*instance) for instance in start.instances())
        self._scene = Scene(tuple(places), objects, RobotState(at=start.robot.at))

    def scene(self) -> Scene:
        return self._scene

    def execute(self, skill: Skill, cancelled: Callable[[], bool] = lambda: False) -> SkillResult:
        if skill.verb not in self._library.verbs:
            return SkillResult(Failure.UNKNOWN_SKILL, f"there is no skill called {skill.verb}")
        if cancelled():
            return SkillResult(Failure.CANCELLED, "cancelled")
        if unmet := self._library.unmet(skill, self._scene):
            return SkillResult(Failure.PRECONDITION, unmet)
        effect = self._library.verbs[skill.verb].effect
        after = _apply(effect, skill.argument, self._scene)
        if after is None:  # the verb's file requires less than its effect needs
            return SkillResult(Failure.PRECONDITION, f"{effect} can't be reached from here")
        self._scene = after
        return SkillResult()


def _apply(effect: str, argument: str, scene: Scene) -> Scene | None:
    if effect == "at_place" and scene.place(argument):
        return replace(scene, robot=RobotState(at=argument))
    if effect == "at_object" and (sought := scene.sought(argument)):
        return replace(scene, robot=RobotState(at=sought.at))
    if effect == "object_held" and not scene.held and (here := scene.pickable_here(argument)):
        return _moved(scene, here[0], GRIPPER)
    if effect == "object_placed" and scene.held and scene.robot.at:
        return _moved(scene, scene.held, scene.robot.at)
    return None


def _moved(scene: Scene, moved: SceneObject, to: str) -> Scene:
    objects = tuple(replace(item, at=to) if item is moved else item for item in scene.objects)
    return replace(scene, objects=objects)
