"""Turning a start, which mostly only names things, into a scene with a pose for everything."""

import math
from dataclasses import replace

import numpy as np

from saycan_planner.embodiment import (
    MAX_FINGER_GAP,
    STOWED_HAND,
    STOWED_YAW,
    grasp_height,
    held_by,
    stance,
)
from saycan_planner.geometry import half_extent, half_height, upright
from saycan_planner.planning.scene import RobotState, Scene, SceneObject
from saycan_planner.sim.placements import arrange, check_start
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Start


def lay_out(spec: KitchenSpec, start: Start, seed: int) -> Scene:
    places = spec.scene_places(start.open)
    check_start(start, places, spec.objects)
    random = np.random.default_rng(seed)
    base = stance(spec.places[start.robot.at].block)
    robot = RobotState(start.robot.at, base, STOWED_HAND, STOWED_YAW, MAX_FINGER_GAP)
    items = [spec.objects[one.name].instance(*one) for one in start.instances()]
    objects = []
    for name, placements in start.objects.items():
        place = next(place for place in places if place.name == name)
        objects += arrange(place, [item for item in items if item.at == name], placements, random)
    if start.robot.holding:
        robot, held = in_hand(robot, items[-1])
        objects.append(held)
    return Scene(places, tuple(objects), robot, spec.scene_obstacles())


def as_told(truth: Scene) -> Scene:
    """What the robot is told at the start: the map, and which place each object is on.

    It is told no pose but which way up its load is, and nothing of what the drawers hold.
    """
    drawers = {place.name for place in truth.places if place.is_drawer}
    objects = tuple(
        replace(
            item,
            position=(0.0, 0.0, 0.0),
            orientation=item.orientation if item is truth.held else upright(0),
            is_unseen=True,
            displacements=(),
        )
        for item in truth.objects
        if item.at not in drawers
    )
    return replace(truth, objects=objects)


def in_hand(robot: RobotState, item: SceneObject) -> tuple[RobotState, SceneObject]:
    """The robot with its fingers closed on the object, and the object there."""
    item = held_by(robot, item, grasp_height(half_height(item), -half_height(item)))
    yaw = robot.base.yaw + robot.hand_yaw
    gap = 2 * float(half_extent(item, (-math.sin(yaw), math.cos(yaw), 0)))
    return replace(robot, finger_gap=gap, gripping=True), item
