"""Whether an arm skill really worked, by the simulator's truth."""

import math

import numpy as np

from saycan_planner.control.arm_skill import ArmSkill
from saycan_planner.drawers import TRAVEL
from saycan_planner.geometry import rotation, to_local
from saycan_planner.planning.scene import Scene, SceneObject

_SHOVED = 0.03  # metres
_TIPPED = math.radians(30)


def succeeded(skill: ArmSkill, name: str, before: Scene, after: Scene) -> bool:
    """The skill did its job, nothing was knocked over, and nothing else was shoved."""
    if not skill.is_achieved(name, before, after):
        return False
    if before.here and before.here.is_bin:
        return True
    return not any(
        _tipped(old, new) or (old.name != name and _shift(old, before, new, after) > _SHOVED)
        for old, new in zip(before.objects, after.objects, strict=True)
    )


def _tipped(old: SceneObject, new: SceneObject) -> bool:
    """A can that rolls on its side has not tipped any further."""
    was, now = rotation(old.orientation)[2], rotation(new.orientation)[2]
    if old.is_round:
        return bool(
            abs(math.asin(np.clip(was[2], -1, 1)) - math.asin(np.clip(now[2], -1, 1))) > _TIPPED
        )
    return bool(was @ now < math.cos(_TIPPED))


def _shift(old: SceneObject, before: Scene, new: SceneObject, after: Scene) -> float:
    """How far it moved, other than by riding in its drawer."""
    was, now = before.place(old.at), after.place(old.at)
    if was is None or now is None:
        return math.dist(old.position, new.position)
    x, y = to_local(now.block.pose, new.position) - to_local(was.block.pose, old.position)
    ride = (now.opening - was.opening) * TRAVEL
    return math.hypot(x - ride, y, new.position[2] - old.position[2])
