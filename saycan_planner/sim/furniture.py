"""A kitchen's furniture: how its file describes a piece, and the solids that make it up."""

import math
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from saycan_planner.drawers import (
    APRON,
    BOARD,
    HANDLE_HEIGHT,
    HANDLE_LENGTH,
    HANDLE_WIDTH,
    SIDE_HEIGHT,
    Drawer,
)
from saycan_planner.geometry import to_world, vector
from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import ANY_CASE
from saycan_planner.planning.scene import Block, Place, Pose2D, Vector
from saycan_planner.sim.catalogue import Colour

BIN_FLOOR = 0.06  # thick enough that a dropped can doesn't tunnel through
_BOARD = 0.03
_WORKTOP, _METAL, _SKIN, _TROUSERS = "#ebe8e1", "#464b50", "#e1b496", "#37465f"
_PLYWOOD = "#dcc9a5"
_PLAY = 0.005  # between a drawer and its chest

_Span = tuple[float, float]
_Side = Annotated[float, Field(ge=0.1, le=20)]


class Furniture(FileModel):
    kind: Annotated[Literal["table", "counter", "bin", "drawer", "cabinet", "person"], ANY_CASE]
    at: tuple[float, float]
    facing: float = 0.0  # degrees from the x axis
    size: tuple[_Side, _Side, _Side]  # depth, width, height
    colour: Colour = "tan"

    @property
    def block(self) -> Block:
        pose, (depth, width, height) = Pose2D(*self.at, math.radians(self.facing)), self.size
        apron = APRON if self.kind == "drawer" else 0.0
        x, y = to_world(pose, (apron / 2, 0)).tolist()
        return Block(Pose2D(x, y, pose.yaw), (depth + apron, width, height))

    def place(self, name: str = "", opening: float = 0.0) -> Place:
        return Place(name, self.kind == "bin", self.block, self.kind == "drawer", opening)


class Part(NamedTuple):
    """A box, or a ball of diameter size[0], in the frame of the furniture's block."""

    centre: Vector
    size: Vector
    colour: str
    is_ball: bool = False


def parts(piece: Furniture) -> list[Part]:
    """The ones that never move."""
    if piece.kind == "drawer":
        return _chest(piece)
    build = {
        "table": _table,
        "counter": _counter,
        "bin": _bin,
        "cabinet": _cabinet,
        "person": _person,
    }
    return build[piece.kind](*piece.size, piece.colour)


def sliding_parts(piece: Furniture) -> list[Part]:
    """A shut drawer: its floor and walls, its front panel and its handle."""
    drawer = Drawer(piece.place())
    front, floor, half = drawer.chest_front, drawer.floor, drawer.half_width
    back, rim, outer = front - piece.size[0] + 0.03, floor + SIDE_HEIGHT, half + 0.01
    grip, tip = drawer.handle[2], front + HANDLE_LENGTH
    return [
        _box((back, front - BOARD), (-half, half), (floor - 0.04, floor), _PLYWOOD),
        _box((back, back + 0.01), (-half, half), (floor, rim), _PLYWOOD),
        _box((back, front - BOARD), (half, outer), (floor - 0.04, rim), _PLYWOOD),
        _box((back, front - BOARD), (-outer, -half), (floor - 0.04, rim), _PLYWOOD),
        _box(
            (front - BOARD, front),
            (-outer - 0.005, outer + 0.005),
            (floor - 0.04, drawer.lip - _PLAY),
            piece.colour,
        ),
        _box((front, tip - 0.05), (-0.008, 0.008), (grip - 0.02, grip), _METAL),
        _box(
            (tip - 0.05, tip),
            (-HANDLE_WIDTH / 2, HANDLE_WIDTH / 2),
            (grip + 0.02 - HANDLE_HEIGHT, grip + 0.02),
            _METAL,
        ),
    ]


def _chest(piece: Furniture) -> list[Part]:
    drawer, (depth, width, height) = Drawer(piece.place()), piece.size
    front, half, shelf = drawer.chest_front, width / 2, drawer.floor - 0.04 - _PLAY
    along, across, level = (front - depth, front), (-half, half), (shelf, drawer.lip)
    return [
        _box(along, across, (drawer.lip, height), _WORKTOP),
        _box(along, across, (0, shelf), piece.colour),
        _box(along, (-half, BOARD - half), level, piece.colour),
        _box(along, (half - BOARD, half), level, piece.colour),
        _box((along[0], along[0] + BOARD), across, level, piece.colour),
    ]


def _box(x: _Span, y: _Span, z: _Span, colour: str) -> Part:
    spans = np.array([x, y, z])
    return Part(vector(spans.mean(axis=1)), vector(np.ptp(spans, axis=1)), colour)


def _table(depth: float, width: float, height: float, colour: str) -> list[Part]:
    top = Part((0, 0, height - 0.02), (depth, width, 0.04), colour)
    leg = (0.05, 0.05, height - 0.04)
    return [top] + [
        Part((x * (depth / 2 - 0.04), y * (width / 2 - 0.04), leg[2] / 2), leg, _METAL)
        for x in (-1, 1)
        for y in (-1, 1)
    ]


def _counter(depth: float, width: float, height: float, colour: str) -> list[Part]:
    doors = max(1, round(width / 0.5))
    handles = [
        Part(
            (depth / 2 - 0.02, ((door + 0.5) / doors - 0.5) * width, height * 0.85),
            (0.02, 0.2, 0.02),
            _WORKTOP,
        )
        for door in range(doors)
    ]
    return [
        Part((0, 0, height - 0.02), (depth, width, 0.04), _WORKTOP),
        Part((-0.015, 0, height / 2 - 0.02), (depth - 0.03, width - 0.02, height - 0.04), colour),
        *handles,
    ]


def _bin(depth: float, width: float, height: float, colour: str) -> list[Part]:
    walls = [Part((0, 0, BIN_FLOOR / 2), (depth - _BOARD, width - _BOARD, BIN_FLOOR), _METAL)]
    for side in (-0.5, 0.5):
        walls.append(
            Part((side * (depth - _BOARD), 0, height / 2), (_BOARD, width, height), colour)
        )
        walls.append(
            Part((0, side * (width - _BOARD), height / 2), (depth, _BOARD, height), colour)
        )
    return walls


def _cabinet(depth: float, width: float, height: float, colour: str) -> list[Part]:
    return [
        Part((-0.01, 0, height / 2), (depth - 0.02, width, height), colour),
        Part((depth / 2 - 0.015, 0, height * 0.68), (0.02, width * 0.99, 0.01), _METAL),
        Part((depth / 2 - 0.01, -width * 0.4, height * 0.52), (0.02, 0.025, height * 0.2), _METAL),
    ]


def _person(depth: float, width: float, height: float, colour: str) -> list[Part]:
    head = height * 0.14
    body = [
        Part((0, 0, height - head / 2), (head, head, head), _SKIN, is_ball=True),
        Part((0, 0, height * 0.67), (depth * 0.7, width * 0.68, height * 0.36), colour),
    ]
    for side in (-1, 1):
        leg = (depth * 0.55, width * 0.29, height * 0.5)
        arm = (depth * 0.35, width * 0.14, height * 0.35)
        body.append(Part((0, side * width * 0.18, height * 0.25), leg, _TROUSERS))
        body.append(Part((0, side * width * 0.43, height * 0.66), arm, colour))
    return body
