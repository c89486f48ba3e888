"""The robot's dimensions and postures. They match sim_worlds/robot/base.urdf and the Panda."""

import math
from dataclasses import replace

from saycan_planner.geometry import half_extent, rotation, to_world, turned, vector, wrap
from saycan_planner.planning.scene import (
    GRIPPER,
    Block,
    Place,
    Pose2D,
    RobotState,
    SceneObject,
    Vector,
)

BASE_RADIUS = 0.28
ARM_MOUNT = (0.08, 0.0, 0.78)
MAX_FINGER_GAP = 0.08

HIGHEST_PLACE, TALLEST_OBJECT = 0.95, 0.19
TRAVEL_HEIGHT = 1.33  # the tallest object, held, passes over its twin on the highest place

# The hand always points down. At yaw 0 its fingers close along the base's y axis.
READY_HAND: Vector = (0.46, 0.0, TRAVEL_HEIGHT)
STOWED_HAND: Vector = (0.08, -0.34, TRAVEL_HEIGHT)  # out of the head camera's view
STOWED_YAW = -math.pi / 2

STANDOFF = 0.36  # from the base's centre to the front edge of the place at which it works
CLOSEST_STANDOFF = 0.325
EASY_REACH = 0.8  # of the hand from the base's centre, at any height at which it works
VIEW_DEPTH = 0.9  # of a surface that the head camera sees from one stance
REACHABLE_DEPTH = 0.36  # how far behind that edge the hand works with ease
GRASP_DEPTH = 0.028  # below an object's top; any deeper and the palm touches it

_THINNEST_GRIP = 0.003
_SAFETY_MARGIN = 0.04
_STOWED_ARM_RADIUS = 0.42
_STOWED_ARM_UNDERSIDE = 1.1


def clearance(block: Block) -> float:
    """How far from the block the base's centre stays. The stowed arm passes over low ones."""
    is_tall = block.size[2] > _STOWED_ARM_UNDERSIDE
    return (_STOWED_ARM_RADIUS if is_tall else BASE_RADIUS) + _SAFETY_MARGIN


def stance(block: Block, sideways: float = 0.0, standoff: float = STANDOFF) -> Pose2D:
    """Where the base stands to work at the block, `sideways` from the middle of its front."""
    x, y = to_world(block.pose, (block.size[0] / 2 + standoff, sideways)).tolist()
    return Pose2D(x, y, wrap(block.pose.yaw + math.pi))


def view_width(height: float) -> float:
    """How much of the front edge of a surface so high the head camera sees, objects and all."""
    return 1.62 + 1.76 * (0.85 - height)


def working_faces(place: Place) -> list[Block]:
    """The place's block turned so that each side that the robot may work from is its front."""
    pose, (depth, width, height) = place.block.pose, place.block.size
    return [
        Block(
            Pose2D(pose.x, pose.y, wrap(pose.yaw + quarter * math.pi / 2)),
            (width, depth, height) if quarter % 2 else (depth, width, height),
        )
        for quarter in range(4 if place.is_surface else 1)
    ]


def is_stowed(robot: RobotState) -> bool:
    return math.dist(robot.hand, STOWED_HAND) < 0.05


def has_a_grip(robot: RobotState) -> bool:
    """Whether something keeps the fingers from closing."""
    return robot.gripping and robot.finger_gap > _THINNEST_GRIP


def hand_in_world(robot: RobotState) -> Vector:
    return vector((*to_world(robot.base, robot.hand), robot.hand[2]))


def grasp_height(top: float, bottom: float) -> float:
    return max(top - GRASP_DEPTH, (top + bottom) / 2 + 0.002)


def grasp_yaw(item: SceneObject) -> float | None:
    """The hand's yaw in the world that closes on the narrow side; None if any yaw will do."""
    axes = rotation(item.orientation)
    vertical = int(abs(axes[2]).argmax())
    if vertical == 2 and item.is_round:
        return None
    longest = max({0, 1, 2} - {vertical}, key=lambda axis: item.size[axis])
    return math.atan2(axes[1, longest], axes[0, longest])


def fits_the_hand(item: SceneObject) -> bool:
    """Whether the fingers open round its narrow side, as it lies."""
    yaw = grasp_yaw(item) or 0.0
    return bool(2 * half_extent(item, (-math.sin(yaw), math.cos(yaw), 0)) <= MAX_FINGER_GAP)


def held_by(robot: RobotState, item: SceneObject, grip_above_centre: float) -> SceneObject:
    """The object in the hand, the same way up, with the fingers across its narrow side."""
    x, y, z = hand_in_world(robot)
    turn = robot.base.yaw + robot.hand_yaw - (grasp_yaw(item) or 0.0)
    position = x, y, z - grip_above_centre
    return replace(item, at=GRIPPER, position=position, orientation=turned(item.orientation, turn))
