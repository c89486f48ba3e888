"""A kitchen's file: its room, furniture, objects and start, checked as it loads."""

import math
from collections.abc import Container
from itertools import combinations
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import Field

from saycan_planner.control.paths import plan_path
from saycan_planner.embodiment import HIGHEST_PLACE, clearance, stance
from saycan_planner.geometry import corners, distance_to, to_local
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.planning.names import DISTINCT_KEYS, Name
from saycan_planner.planning.scene import FLOOR, GRIPPER, UNKNOWN, Block, Place, Pose2D
from saycan_planner.resources import data_root
from saycan_planner.sim.catalogue import Catalogue, ObjectKind, ObjectKinds
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.placements import check_start
from saycan_planner.sim.rules import Rules, RulesOrFile
from saycan_planner.sim.start import Start

DEFAULT_KITCHEN = "kitchen"
_SMALLEST_PLACE, _SMALLEST_CHEST = (0.2, 0.2, 0.45), (0.45, 0.4, 0.75)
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
    rules: RulesOrFile | None = None

    def scene_places(self, open_drawers: Container[str] = ()) -> tuple[Place, ...]:
        return tuple(p.place(name, float(name in open_drawers)) for name, p in self.places.items())

    def scene_obstacles(self) -> tuple[Block, ...]:
        return (*(piece.block for piece in self.obstacles.values()), *self.walls())

    def check_start(self, start: Start) -> None:
        check_start(start, self.scene_places(), self.objects)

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


def shipped_objects() -> dict[str, ObjectKind]:
    return load_yaml(data_root() / "sim_worlds" / "objects.yaml", Catalogue).objects


def load_kitchen(name_or_path: str = DEFAULT_KITCHEN, rules: str = "") -> KitchenSpec:
    """Load a shipped kitchen by name, or a user's by its path; likewise, other rules for it."""
    shipped = {file.stem: file for file in (data_root() / "sim_worlds").glob("*.yaml")}
    del shipped["objects"]
    path = shipped.get(name_or_path, Path(name_or_path).expanduser())
    if not path.is_file():
        raise InputError(
            f"no kitchen {name_or_path!r}: give a YAML file or one of {', '.join(shipped)}"
        )
    spec = load_yaml(path, KitchenSpec)
    spec = spec.model_copy(update={"objects": shipped_objects() | spec.objects})
    if rules:
        file = data_root() / "sim_worlds" / "rules" / f"{rules}.yaml"
        file = file if file.is_file() else Path(rules).expanduser()
        spec = spec.model_copy(update={"rules": load_yaml(file, Rules)})
    if spec.rules and (mistake := spec.rules.mistake(spec.scene_places())):
        raise InputError(f"{rules or path}: {mistake}")
    if mistake := _layout_mistake(spec) or _place_mistake(spec) or _access_mistake(spec):
        raise InputError(f"{path}: {mistake}")
    try:
        spec.check_start(spec.start)
    except InputError as error:
        raise InputError(f"{path}: start.{error}") from error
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
    for name, piece in spec.obstacles.items():
        if piece.kind == "drawer":
            return f"obstacles.{name}.kind: a drawer belongs under places"
    for name, piece in spec.places.items():
        if name in (GRIPPER, FLOOR, UNKNOWN):
            return f"places.{name}: this name is reserved"
        if piece.kind not in ("table", "counter", "bin", "drawer"):
            return f"places.{name}.kind: a place is a table, a counter, a bin or a drawer"
        least = _SMALLEST_CHEST if piece.kind == "drawer" else _SMALLEST_PLACE
        if np.less(piece.size, least).any():
            return f"places.{name}.size: the arm needs a {piece.kind} of at least {list(least)}"
        if piece.size[2] > HIGHEST_PLACE:
            return f"places.{name}.size: the arm works no higher than {HIGHEST_PLACE} m"
    return None


def _access_mistake(spec: KitchenSpec) -> str | None:
    in_the_way = [*_blocks_by_key(spec).items(), *(("a wall", wall) for wall in spec.walls())]
    for name, piece in spec.places.items():
        pose = stance(piece.block)
        for key, block in in_the_way:
            if distance_to(block, (pose.x, pose.y)) < clearance(block):
                return f"places.{name}: the robot can't stand in front of it, because of {key}"
    if (first := spec.places.get(spec.start.robot.at)) is None:
        return None  # the start's own check reports it
    home, blocks = stance(first.block), [block for _, block in in_the_way]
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
