"""A kitchen's file: its room, furniture, objects and start, checked as it loads."""

import math
from itertools import combinations
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from saycan_planner.control.paths import plan_path
from saycan_planner.embodiment import (
    HIGHEST_PLACE,
    MAX_FINGER_GAP,
    REACHABLE_DEPTH,
    clearance,
    stance,
)
from saycan_planner.geometry import corners, distance_to, to_local
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.planning.names import DISTINCT_KEYS, Name
from saycan_planner.planning.scene import FLOOR, GRIPPER, Block, Place, Pose2D
from saycan_planner.resources import data_root
from saycan_planner.sim.catalogue import Catalogue, ObjectKind, ObjectKinds
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.start import Start

DEFAULT_KITCHEN = "kitchen"
SLOT_PITCH = 0.2  # between objects at the start: room for the hand beside a tall neighbour
_WALL_THICKNESS, _WALL_HEIGHT = 0.1, 2.2
_TOUCHING = 1e-3

_RoomSide = Annotated[float, Field(ge=1, le=50)]
_Pieces = Annotated[dict[Name, Furniture], DISTINCT_KEYS]


class KitchenSpec(FileModel):
    format: int = Field(ge=1, le=1)
    room: tuple[_RoomSide, _RoomSide]  # x and y, centred on the origin
    places: _Pieces = Field(min_length=1, max_length=30)
    obstacles: _Pieces = Field(default={}, max_length=30)
    objects: ObjectKinds = Field(default={})  # load_kitchen adds the shipped ones
    start: Start

    def scene_places(self) -> tuple[Place, ...]:
        return tuple(Place(name, p.kind == "bin", p.block) for name, p in self.places.items())

    def scene_obstacles(self) -> tuple[Block, ...]:
        return (*(piece.block for piece in self.obstacles.values()), *self.walls())

    def walls(self) -> list[Block]:
        """Each faces into the room."""
        x, y = ((side + _WALL_THICKNESS) / 2 for side in self.room)
        along_y, along_x = ((_WALL_THICKNESS, side, _WALL_HEIGHT) for side in self.room[::-1])
        return [
            Block(Pose2D(-x, 0, 0), along_y),
            Block(Pose2D(x, 0, math.pi), along_y),
            Block(Pose2D(0, -y, math.pi / 2), along_x),
            Block(Pose2D(0, y, -math.pi / 2), along_x),
        ]

    def slots(self, place: str) -> list[tuple[float, float]]:
        """Where objects may start, in the place's own frame: a grid within the robot's reach."""
        depth, width, _ = self.places[place].size
        behind_edge = np.arange(SLOT_PITCH / 2, min(REACHABLE_DEPTH, depth - 0.09), SLOT_PITCH)
        columns = int(width / SLOT_PITCH + 1e-6)
        return [
            (depth / 2 - float(behind), (column - (columns - 1) / 2) * SLOT_PITCH)
            for behind in behind_edge
            for column in range(columns)
        ]

    def check_start(self, start: Start) -> None:
        for place in (start.robot.at, *start.objects):
            if place not in self.places:
                raise InputError(
                    f"unknown place {place!r}; the kitchen has {', '.join(self.places)}"
                )
        for _, name, _ in start.instances():
            if name not in self.objects:
                raise InputError(
                    f"unknown object {name!r}; the kitchen has {', '.join(self.objects)}"
                )
        if (held := start.robot.holding) and min(self.objects[held].size[:2]) > MAX_FINGER_GAP:
            raise InputError(f"the {held} is too wide for the hand")
        for place, names in start.objects.items():
            if len(names) > (room := len(self.slots(place))):
                raise InputError(f"{len(names)} objects on {place!r}, which has room for {room}")


def shipped_objects() -> dict[str, ObjectKind]:
    return load_yaml(data_root() / "sim_worlds" / "objects.yaml", Catalogue).objects


def load_kitchen(name_or_path: str = DEFAULT_KITCHEN) -> KitchenSpec:
    """Load a shipped kitchen by name, or a user's by its path."""
    shipped = {file.stem: file for file in (data_root() / "sim_worlds").glob("*.yaml")}
    del shipped["objects"]
    path = shipped.get(name_or_path, Path(name_or_path).expanduser())
    if not path.is_file():
        raise InputError(
            f"no kitchen {name_or_path!r}: give a YAML file or one of {', '.join(shipped)}"
        )
    spec = load_yaml(path, KitchenSpec)
    spec = spec.model_copy(update={"objects": shipped_objects() | spec.objects})
    try:
        spec.check_start(spec.start)
    except InputError as error:
        raise InputError(f"{path}: start: {error}") from error
    if mistake := _layout_mistake(spec) or _place_mistake(spec):
        raise InputError(f"{path}: {mistake}")
    return spec


def _blocks_by_key(spec: KitchenSpec) -> dict[str, Block]:
    blocks = {f"places.{name}": piece.block for name, piece in spec.places.items()}
    return blocks | {f"obstacles.{name}": piece.block for name, piece in spec.obstacles.items()}


def _layout_mistake(spec: KitchenSpec) -> str | None:
    blocks = _blocks_by_key(spec)
    for key, block in blocks.items():
        if (np.abs(corners(block, -_TOUCHING)) > np.array(spec.room) / 2).any():
            return f"{key}: it sticks out of the room"
    for (key, block), (other_key, other) in combinations(blocks.items(), 2):
        if not (_lies_beside(block, other) or _lies_beside(other, block)):
            return f"{key}: it overlaps {other_key}"
    return None


def _place_mistake(spec: KitchenSpec) -> str | None:
    in_the_way = [*_blocks_by_key(spec).items(), *(("a wall", wall) for wall in spec.walls())]
    for name, piece in spec.places.items():
        if name in (GRIPPER, FLOOR):
            return f"places.{name}: this name is reserved"
        if piece.kind not in ("table", "counter", "bin"):
            return f"places.{name}.kind: a place is a table, a counter or a bin"
        if piece.size[2] > HIGHEST_PLACE:
            return f"places.{name}.size: the arm works no higher than {HIGHEST_PLACE} m"
        pose = stance(piece.block)
        for key, block in in_the_way:
            if distance_to(block, (pose.x, pose.y)) < clearance(block):
                return f"places.{name}: the robot can't stand in front of it, because of {key}"
    home, blocks = stance(spec.places[spec.start.robot.at].block), [b for _, b in in_the_way]
    for name, piece in spec.places.items():
        pose = stance(piece.block)
        if plan_path(blocks, (home.x, home.y), (pose.x, pose.y)) is None:
            return f"places.{name}: the robot has no clear way there from its start"
    return None


def _lies_beside(block: Block, other: Block) -> bool:
    """Whether one of the block's edges separates the two."""
    points = to_local(block.pose, corners(other, -_TOUCHING))
    half = np.array(block.size[:2]) / 2
    return bool(((points.min(axis=0) > half) | (points.max(axis=0) < -half)).any())
