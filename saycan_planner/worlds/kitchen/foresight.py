"""The scene in which a later step will run, so that its value function can rate it now."""

from dataclasses import replace

from saycan_planner.embodiment import stance
from saycan_planner.planning.domain import Action
from saycan_planner.planning.scene import GRIPPER, Scene
from saycan_planner.worlds.kitchen.state import MARK
from saycan_planner.worlds.kitchen.verbs import Verb

UNSEEN = 0.8  # the chance that an object can be worked on, before it has been seen


def foresee(scene: Scene, verb: Verb, action: Action) -> Scene | float:
    """Only work on an object where it lies can be foreseen, since only that pose is known."""
    if "object_here" not in verb.requires or not action.values:
        return 1.0
    item = scene.item(str(action.values[0]).removeprefix(MARK))
    if item and item.at == GRIPPER:
        return 1.0
    place = scene.place(item.at) if item else None
    if not (item and place) or item.is_unseen or (place.is_drawer and not place.is_open):
        return UNSEEN
    base = scene.robot.base if place == scene.here else stance(place.block)
    robot = replace(scene.robot, at=place.name, base=base)
    return replace(scene, robot=robot, objects=tuple(o for o in scene.objects if o.at != GRIPPER))
