"""What the hand holds, from the gap between its fingers and where they last moved."""

import math
from dataclasses import replace

from saycan_planner.drawers import floor_of
from saycan_planner.embodiment import grasp_height, has_a_grip, held_by
from saycan_planner.geometry import distance_to, half_height
from saycan_planner.planning.scene import FLOOR, UNKNOWN, RobotState, Scene, SceneObject

_WITHIN_THE_FINGERS = 0.06  # metres from the hand to the centre of what it closed on


def feel(belief: Scene, robot: RobotState) -> Scene:
    """The belief, brought up to the robot's present state."""
    held, scene = belief.held, replace(belief, robot=robot)
    if held is None:
        taken = _closed_on(scene) if has_a_grip(robot) else None
        if taken is None:
            return scene
        return scene.with_object(held_by(robot, taken, robot.worked_at[2] - taken.position[2]))
    if has_a_grip(robot):
        half = half_height(held)
        grip = (
            grasp_height(half, -half) if held.is_unseen else belief.robot.hand[2] - held.position[2]
        )
        return scene.with_object(replace(held_by(robot, held, grip), is_unseen=False))
    return scene.with_released(lost(held) if robot.gripping else _let_go(scene, held))


def lost(item: SceneObject) -> SceneObject:
    return replace(item, at=UNKNOWN, is_unseen=True)


def _closed_on(scene: Scene) -> SceneObject | None:
    """None for a drawer's handle."""

    def distance(item: SceneObject) -> float:
        return math.dist(item.position[:2], scene.robot.worked_at[:2])

    near = [o for o in scene.objects if not o.is_unseen and distance(o) < _WITHIN_THE_FINGERS]
    return min(near, key=distance, default=None)


def _let_go(scene: Scene, item: SceneObject) -> SceneObject:
    """It is taken to be under the hand, until the camera says otherwise."""
    x, y, _ = scene.robot.worked_at
    for place in scene.places:
        if not distance_to(place.block, (x, y)):
            return replace(
                item, at=place.name, position=(x, y, floor_of(place) + half_height(item))
            )
    return replace(item, at=FLOOR, is_unseen=True)
