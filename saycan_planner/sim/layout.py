"""Turning a start, which only names things, into a scene with a pose for everything."""

import math

import numpy as np

from saycan_planner.embodiment import (
    MAX_FINGER_GAP,
    STOWED_HAND,
    STOWED_YAW,
    grasp_height,
    stance,
)
from saycan_planner.geometry import to_world, upright
from saycan_planner.planning.scene import GRIPPER, RobotState, Scene, SceneObject
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.furniture import BIN_FLOOR
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Start

_JITTER = 0.015
_BIN_SQUEEZE = 0.7  # draws the grid in from a bin's walls


def lay_out(spec: KitchenSpec, start: Start, seed: int) -> Scene:
    spec.check_start(start)
    random = np.random.default_rng(seed)
    base = stance(spec.places[start.robot.at].block)
    robot = RobotState(start.robot.at, base, STOWED_HAND, STOWED_YAW, MAX_FINGER_GAP)
    free_slots = {place: list(random.permutation(spec.slots(place))) for place in start.objects}
    objects = []
    for identity, name, at in start.instances():
        kind = spec.objects[name]
        if at == GRIPPER:
            robot, item = in_hand(robot, identity, name, kind)
        else:
            piece = spec.places[at]
            slot = free_slots[at].pop() + random.uniform(-_JITTER, _JITTER, 2)
            is_bin = piece.kind == "bin"
            x, y = to_world(piece.block.pose, slot * (_BIN_SQUEEZE if is_bin else 1)).tolist()
            z = (BIN_FLOOR if is_bin else piece.size[2]) + kind.size[2] / 2
            yaw = random.uniform(-math.pi, math.pi)
            item = SceneObject(
                identity, name, at, (x, y, z), upright(yaw), kind.size, kind.is_round
            )
        objects.append(item)
    return Scene(spec.scene_places(), tuple(objects), robot, spec.scene_obstacles())


def in_hand(
    robot: RobotState, identity: str, name: str, kind: ObjectKind
) -> tuple[RobotState, SceneObject]:
    """The robot with its fingers closed on a new object, and that object."""
    size = kind.size
    x, y = to_world(robot.base, robot.hand).tolist()
    z = robot.hand[2] - grasp_height(size[2] / 2, -size[2] / 2)
    yaw = robot.base.yaw + robot.hand_yaw + (math.pi / 2 if size[1] > size[0] else 0)
    gap = min(size[:2])
    holding = RobotState(robot.at, robot.base, robot.hand, robot.hand_yaw, gap, gripping=True)
    return holding, SceneObject(
        identity, name, GRIPPER, (x, y, z), upright(yaw), size, kind.is_round
    )
