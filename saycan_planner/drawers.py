"""The shape of a drawer, which the simulator builds and the robot has on its map.

A drawer slides out of the top of a chest. Its Place's block covers the chest, the drawer's travel
and its handle, so the base keeps clear of it whether it is open or not. Lengths here are in that
block's frame, with x toward the robot.
"""

import math
from dataclasses import dataclass, replace

from saycan_planner.planning.scene import Place, Scene, SceneObject, Vector

TRAVEL = 0.36
HANDLE_LENGTH, HANDLE_WIDTH, HANDLE_HEIGHT = 0.1, 0.024, 0.05
APRON = TRAVEL + HANDLE_LENGTH  # what the block adds in front of the chest
BOARD = 0.02
TOP_BOARD = 0.03
HEADROOM = 0.2  # inside
SIDE_HEIGHT = 0.11
SIDE_INSET = 0.04  # from the chest's outside to the drawer's inside
ROW_BEHIND_PANEL = 0.2  # where the hand has most room, between the panel and the chest


@dataclass(frozen=True)
class Drawer:
    place: Place

    @property
    def chest_front(self) -> float:
        return self.place.block.size[0] / 2 - APRON

    @property
    def panel_front(self) -> float:
        return self.chest_front + self.place.opening * TRAVEL

    @property
    def lip(self) -> float:
        """The height under which everything in the drawer must pass."""
        return self.place.block.size[2] - TOP_BOARD

    @property
    def floor(self) -> float:
        return self.lip - HEADROOM

    @property
    def half_width(self) -> float:
        return self.place.block.size[1] / 2 - SIDE_INSET

    @property
    def handle(self) -> Vector:
        """Where the fingers take it."""
        return self.panel_front + HANDLE_LENGTH - 0.025, 0.0, self.lip - 0.06


def floor_of(place: Place) -> float:
    """The height of what objects rest on, or of a bin's rim."""
    return Drawer(place).floor if place.is_drawer else place.block.size[2]


def slid(scene: Scene, drawer: Place, opening: float) -> Scene:
    """The scene with the drawer so far open, and its contents carried along."""
    way, yaw = (opening - drawer.opening) * TRAVEL, drawer.block.pose.yaw

    def carried(item: SceneObject) -> SceneObject:
        x, y, z = item.position
        return replace(item, position=(x + way * math.cos(yaw), y + way * math.sin(yaw), z))

    objects = tuple(carried(item) if item.at == drawer.name else item for item in scene.objects)
    return replace(scene, objects=objects).with_opening(drawer.name, opening)
