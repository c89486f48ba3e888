"""How far a drawer is open, from where its front panel is."""

import numpy as np

from saycan_planner.drawers import APRON, BOARD, TRAVEL, Drawer
from saycan_planner.embodiment import hand_in_world
from saycan_planner.geometry import distance_to, to_local
from saycan_planner.perception.frame import Frame
from saycan_planner.planning.scene import Place, Scene

_STRIP = 0.02  # metres
_BESIDE_THE_HANDLE, _BESIDE_THE_HAND = 0.03, 0.13
_FEWEST_POINTS = 12  # in a strip


def measure_opening(frame: Frame, place: Place, known: Scene) -> float | None:
    """None if the panel is hidden. Strips across it vote, since the arm may hide some."""
    drawer, heights = Drawer(place), frame.points[..., 2]
    points = frame.points[(heights > drawer.floor - 0.03) & (heights < drawer.lip - 0.015)]
    x, y = to_local(place.block.pose, points).T
    is_panel = (x > drawer.chest_front - BOARD) & (x < drawer.chest_front + APRON - BOARD)
    is_panel &= (np.abs(y) > _BESIDE_THE_HANDLE) & (np.abs(y) < drawer.half_width)
    points, x, y = points[is_panel], x[is_panel], y[is_panel]
    is_clear = (
        np.linalg.norm(points[:, :2] - hand_in_world(frame.robot)[:2], axis=-1) > _BESIDE_THE_HAND
    )
    for block in known.obstacles:
        is_clear &= distance_to(block, points) > 0.01
    x, strips = x[is_clear], np.floor(y[is_clear] / _STRIP)
    fronts = []
    for strip in np.unique(strips):
        ahead = np.sort(x[strips == strip])
        if len(ahead) >= _FEWEST_POINTS:
            fronts.append(np.median(ahead[ahead > ahead[-3] - 0.01]))
    if not fronts:
        return None
    return float(np.clip((np.quantile(fronts, 0.7) - drawer.chest_front) / TRAVEL, 0, 1))
