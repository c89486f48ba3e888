"""Where the base stands to work at a place, or to look it over."""

import math
from collections.abc import Iterator

import numpy as np

from saycan_planner.control.paths import plan_path, spare_room
from saycan_planner.embodiment import (
    CLOSEST_STANDOFF,
    EASY_REACH,
    STANDOFF,
    VIEW_DEPTH,
    stance,
    view_width,
    working_faces,
)
from saycan_planner.geometry import to_local
from saycan_planner.planning.scene import Block, Place, Pose2D, Scene

SIDESTEP_BEYOND = 0.2  # the base lines up with a goal that is farther to the side than this
_WORTH_A_MOVE = 0.02  # of reach


def blocks(scene: Scene) -> list[Block]:
    return [*(place.block for place in scene.places), *scene.obstacles]


def stance_for(scene: Scene, place: Place, point: tuple[float, ...]) -> Pose2D:
    """The free pose from which the hand best reaches the point, from any side of the place."""
    base = scene.robot.base

    def stretch(pose: Pose2D) -> float:
        return max(0.0, math.dist((pose.x, pose.y), point[:2]) - EASY_REACH)

    def effort(pose: Pose2D) -> float:
        return stretch(pose) + 0.002 * math.dist((pose.x, pose.y), (base.x, base.y))

    is_in_line = scene.robot.at == place.name and abs(to_local(base, point)[1]) <= SIDESTEP_BEYOND
    if is_in_line and not stretch(base):
        return base
    for pose in sorted(_poses_before(scene, place, point), key=effort):
        if is_in_line and stretch(base) - stretch(pose) < _WORTH_A_MOVE:
            return base
        if _has_a_way(scene, pose):
            return pose
    return stance(place.block)


def viewpoints(scene: Scene, place: Place) -> list[Pose2D]:
    """Poses from which the camera sees all of the place: along its front, or round a deep one."""
    base, poses = scene.robot.base, []
    for face in working_faces(place)[: 4 if place.block.size[0] > VIEW_DEPTH else 1]:
        _, width, height = face.size
        count = math.ceil(width / view_width(height))
        offsets = (np.arange(count) + 0.5) * width / count - width / 2
        if to_local(face.pose, (base.x, base.y))[1] > 0:  # the nearest end first
            offsets = offsets[::-1]
        poses += [_free_pose(scene, face, float(offset), STANDOFF) for offset in offsets]
    return [pose for pose in poses if pose and _has_a_way(scene, pose)] or [stance(place.block)]


def _has_a_way(scene: Scene, pose: Pose2D) -> bool:
    base = scene.robot.base
    return plan_path(blocks(scene), (base.x, base.y), (pose.x, pose.y)) is not None


def _poses_before(scene: Scene, place: Place, point: tuple[float, ...]) -> Iterator[Pose2D]:
    for face in working_faces(place):
        ahead, sideways = to_local(face.pose, point).tolist()
        is_far = face.size[0] / 2 - ahead + STANDOFF > EASY_REACH
        if pose := _free_pose(scene, face, sideways, CLOSEST_STANDOFF if is_far else STANDOFF):
            yield pose


def _free_pose(scene: Scene, face: Block, sideways: float, standoff: float) -> Pose2D | None:
    """As far along the face toward `sideways` as there is room."""
    farthest = face.size[1] / 2 - 0.05
    offsets = np.linspace(np.clip(sideways, -farthest, farthest), 0, 9)
    poses = [stance(face, float(offset), standoff) for offset in offsets]
    is_free = spare_room(blocks(scene), [(pose.x, pose.y) for pose in poses]) >= 0
    return poses[int(is_free.argmax())] if is_free.any() else None
