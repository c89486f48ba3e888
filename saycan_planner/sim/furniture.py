"""A kitchen's furniture: how its file describes a piece, and the solids that make it up."""

import math
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import ANY_CASE
from saycan_planner.planning.scene import Block, Pose2D, Vector
from saycan_planner.sim.catalogue import Colour

BIN_FLOOR = 0.06  # thick enough that a dropped can doesn't tunnel through
_BOARD = 0.03
_WORKTOP, _METAL, _SKIN, _TROUSERS = "#ebe8e1", "#464b50", "#e1b496", "#37465f"

_Side = Annotated[float, Field(ge=0.1, le=20)]


class Furniture(FileModel):
    kind: Annotated[Literal["table", "counter", "bin", "cabinet", "person"], ANY_CASE]
    at: tuple[float, float]
    facing: float = 0.0  # degrees from the x axis
    size: tuple[_Side, _Side, _Side]  # depth, width, height
    colour: Colour = "tan"

    @property
    def block(self) -> Block:
        return Block(Pose2D(*self.at, math.radians(self.facing)), self.size)


class Part(NamedTuple):
    """A box, or a ball of diameter size[0], in the furniture's frame."""

    centre: Vector
    size: Vector
    colour: str
    is_ball: bool = False


def parts(piece: Furniture) -> list[Part]:
    build = {
        "table": _table,
        "counter": _counter,
        "bin": _bin,
        "cabinet": _cabinet,
        "person": _person,
    }
    return build[piece.kind](*piece.size, piece.colour)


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
