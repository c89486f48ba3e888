"""Random scenes to train on: one piece of furniture, with the robot lined up before it.

An ordinary scene is one that the skill should manage. A hard one is as likely to defeat it, with
no precondition to say so: the target is hemmed in or far off, or a drawer is low or obstructed.
"""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from saycan_planner.control.arm_skill import Practice
from saycan_planner.drawers import BOARD, HANDLE_LENGTH, ROW_BEHIND_PANEL, TRAVEL, Drawer
from saycan_planner.embodiment import (
    CLOSEST_STANDOFF,
    HIGHEST_PLACE,
    MAX_FINGER_GAP,
    STANDOFF,
    STOWED_HAND,
    STOWED_YAW,
    fits_the_hand,
    stance,
)
from saycan_planner.geometry import Array, gap_between, half_extent, lying, to_world
from saycan_planner.planning.scene import GRIPPER, RobotState, Scene, SceneObject
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.layout import in_hand
from saycan_planner.sim.placements import set_at
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import RobotStart, Start
from saycan_planner.training.objects import OVERSIZED

_PLACE = "place"
_TOPPLED = 0.2  # the share of objects that lie on their side
_ROOMY = 0.08  # between objects in an ordinary scene


class Situation(NamedTuple):
    spec: KitchenSpec
    truth: Scene
    argument: str


def random_situation(
    practice: Practice, random: np.random.Generator, kinds: Mapping[str, ObjectKind], hard: bool
) -> Situation:
    make = {
        "on_surface": _on_surface,
        "above_surface": _above_surface,
        "in_drawer": _in_drawer,
        "above_drawer": _above_drawer,
        "shut_drawer": _shut_drawer,
        "open_drawer": _open_drawer,
    }[practice]
    stage = _Stage(random, kinds)
    argument = make(stage, hard and random.random() < _TROUBLE[practice])
    return stage.situation(argument)


# The share of hard scenes that have trouble in them, set so that about half of all fail.
_TROUBLE: dict[Practice, float] = {
    "on_surface": 0.88,
    "above_surface": 0.9,
    "in_drawer": 0.9,
    "above_drawer": 0.9,
    "shut_drawer": 0.9,
    "open_drawer": 0.72,
}


class _Stage:
    """A scene as it is put together. The furniture stands at the origin and faces along x."""

    def __init__(self, random: np.random.Generator, kinds: Mapping[str, ObjectKind]) -> None:
        self.random, self._kinds = random, kinds
        names: list[str] = random.permutation([k for k in kinds if k != OVERSIZED]).tolist()
        self.target, self._others = names[0], names[1:]
        self.objects: list[SceneObject] = []
        self.obstacles: dict[str, Furniture] = {}
        self.holds = False
        self.sideways, self.standoff = 0.0, STANDOFF

    def furnish(self, kind: str, least: Array, most: Array, opening: float = 0.0) -> None:
        size = self.random.uniform(least, most).tolist()
        self._piece = Furniture.model_validate({"kind": kind, "at": (0, 0), "size": size})
        self.place = self._piece.place(_PLACE, opening)
        half = np.array(self.place.block.size[:2]) / 2
        self.low, self.high = -half, half  # of where objects may be
        if self.place.is_drawer:
            drawer = Drawer(self.place)
            self.low = np.array([drawer.panel_front - TRAVEL + 0.01, -drawer.half_width])
            self.high = np.array([drawer.panel_front - BOARD, drawer.half_width])

    def add(self, name: str, spot: Array, gap: float, may_topple: bool = True) -> bool:
        """Whether it fits there."""
        item = self._kinds[name].instance(f"{name}#{len(self.objects)}", name, _PLACE)
        toppled = may_topple and self._topples(name)
        item = set_at(item, self.place, spot, self.random.uniform(0, math.tau), toppled)
        reach = half_extent(item, np.eye(3)[:2]) + 0.004 if self.place.is_drawer else 0.04
        fits = bool(((self.low + reach < spot) & (spot < self.high - reach)).all()) and all(
            gap_between(item, other) > gap for other in self.objects
        )
        if fits:
            self.objects.append(item)
        return fits

    def add_target(self, least: Array, most: Array) -> Array:
        while not self.add(self.target, spot := self.random.uniform(least, most), 0):
            self.target, self._others = self._others[0], [*self._others[1:], self.target]
        return spot

    def scatter(self, count: int, centre: Array, spread: float, gap: float) -> None:
        for name in self.random.choice(self._others, count).tolist():
            low, high = (
                np.maximum(centre - spread, self.low),
                np.minimum(centre + spread, self.high),
            )
            for _ in range(12):
                if self.add(name, self.random.uniform(low, high), gap):
                    break

    def hem_in(self, count: int, centre: Array) -> None:
        """Stand things as close round a spot as they go."""
        for name in self.tall(count):
            angle, gap = self.random.uniform((0, 0.003), (math.tau, 0.02))
            for distance in np.arange(0.04, 0.14, 0.008):
                spot = centre + distance * _span(math.cos(angle), math.sin(angle))
                if self.add(name, spot, gap, may_topple=False):
                    break

    def crowd(self, count: int) -> None:
        """Fill the whole place."""
        gap = self.random.uniform(0.004, 0.02)
        for name in self.tall(count):
            for _ in range(8):
                if self.add(name, self.random.uniform(self.low, self.high), gap, may_topple=False):
                    break

    def tall(self, count: int) -> list[str]:
        """Kinds at random, the taller the likelier."""
        odds = np.array([self._kinds[name].size[2] for name in self._others]) ** 2
        return list(self.random.choice(self._others, count, p=odds / odds.sum()).tolist())

    def situation(self, argument: str) -> Situation:
        spec = KitchenSpec(
            format=1,
            room=(6, 6),
            places={_PLACE: self._piece},
            obstacles=self.obstacles,
            objects=dict(self._kinds),
            start=Start(robot=RobotStart(at=_PLACE), objects={}),
        )
        base = stance(self.place.block, self.sideways, self.standoff)
        robot = RobotState(_PLACE, base, STOWED_HAND, STOWED_YAW, MAX_FINGER_GAP)
        objects = self.objects
        if self.holds:
            item = self._kinds[self.target].instance("held", self.target, GRIPPER)
            toppled = replace(item, orientation=lying(item.size, 0))
            robot, item = in_hand(
                robot, toppled if self._topples(self.target) and fits_the_hand(toppled) else item
            )
            objects = [*objects, item]
        truth = Scene((self.place,), tuple(objects), robot, spec.scene_obstacles())
        return Situation(spec, truth, argument)

    def _topples(self, name: str) -> bool:
        return self._kinds[name].is_tall and self.random.random() < _TOPPLED


def _span(*values: float) -> Array:
    return np.array(values)


def _on_surface(stage: _Stage, trouble: bool) -> str:
    random = stage.random
    is_far = trouble and random.random() < 0.35
    stage.furnish("counter", _span(0.8 if is_far else 0.45, 0.5, 0.5), _span(1, 1, HIGHEST_PLACE))
    front = stage.high[0]
    nearest, farthest = (0.46, 0.72) if is_far else (0.06, min(0.46, 2 * front - 0.06))
    spot = stage.add_target(_span(front - farthest, -0.2), _span(front - nearest, 0.2))
    if is_far:
        stage.sideways, stage.standoff = spot[1], CLOSEST_STANDOFF
    if trouble and not is_far:
        stage.hem_in(int(random.integers(2, 8)), spot)
    else:
        stage.scatter(int(random.integers(0, 5)), spot, 0.3, _ROOMY)
    return stage.target


def _above_surface(stage: _Stage, trouble: bool) -> str:
    random, stage.holds = stage.random, True
    if trouble:
        stage.furnish("counter", _span(0.2, 0.22, 0.5), _span(0.3, 0.4, HIGHEST_PLACE))
        stage.crowd(int(random.integers(9, 18)))
    elif random.random() < 0.25:
        stage.furnish("bin", _span(0.35, 0.35, 0.45), _span(0.6, 0.6, 0.7))
    else:
        stage.furnish("counter", _span(0.3, 0.5, 0.5), _span(1, 1, HIGHEST_PLACE))
        stage.scatter(int(random.integers(0, 6)), _span(stage.high[0] - 0.2, 0), 0.3, _ROOMY)
    return stage.target


def _furnish_drawer(
    stage: _Stage, opening: float, lowest: float = 0.75, widest: float = 0.9
) -> Array:
    """Returns the middle of the row in which things are kept."""
    stage.furnish("drawer", _span(0.45, 0.4, lowest), _span(0.6, widest, HIGHEST_PLACE), opening)
    return _span(Drawer(stage.place).panel_front - ROW_BEHIND_PANEL, 0)


def _in_drawer(stage: _Stage, trouble: bool) -> str:
    random = stage.random
    row = _furnish_drawer(stage, random.uniform(0.95, 1))
    half = _span(0.13, stage.high[1]) if trouble else _span(0.035, stage.high[1] - 0.12)
    spot = stage.add_target(row - half, row + half)
    if abs(spot[1]) > 0.2:
        stage.sideways = spot[1]
    if trouble:
        stage.hem_in(int(random.integers(2, 9)), spot)
    else:
        stage.scatter(int(random.integers(0, 3)), spot, 0.4, _ROOMY)
    return stage.target


def _above_drawer(stage: _Stage, trouble: bool) -> str:
    random, stage.holds = stage.random, True
    row = _furnish_drawer(stage, random.uniform(0.95, 1), widest=0.5 if trouble else 0.9)
    if trouble:
        stage.crowd(int(random.integers(11, 22)))
    else:
        stage.scatter(int(random.integers(0, 3)), row, 0.4, _ROOMY)
    return stage.target


def _shut_drawer(stage: _Stage, trouble: bool) -> str:
    random = stage.random
    is_low = trouble and random.random() < 0.4
    opening = random.uniform(0, 0.85) * (random.random() < 0.25)
    if is_low:
        stage.furnish("drawer", _span(0.45, 0.4, 0.35), _span(0.6, 0.9, 0.65), opening)
    else:
        stage.scatter(int(random.integers(0, 4)), _furnish_drawer(stage, opening), 0.4, 0.03)
    if trouble and not is_low:  # a stool, which may or may not be in the drawer's way
        drawer, side = Drawer(stage.place), 0.14
        ahead = random.uniform(drawer.panel_front + 0.01, drawer.chest_front + TRAVEL + 0.03)
        beside = random.choice((-1, 1)) * random.uniform(0.2, drawer.half_width + side / 2 + 0.04)
        ahead = min(ahead, drawer.chest_front + TRAVEL + HANDLE_LENGTH - side + 0.07)
        x, y = to_world(stage.place.block.pose, (ahead + side / 2, beside)).tolist()
        height = drawer.floor + random.uniform(-0.06, 0.12)
        stage.obstacles["stool"] = Furniture(kind="cabinet", at=(x, y), size=(side, side, height))
    return _PLACE


def _open_drawer(stage: _Stage, trouble: bool) -> str:
    random = stage.random
    is_low = trouble and random.random() < 0.35
    is_ajar = not trouble and random.random() < 0.3
    opening = random.uniform(0.08, 0.9) if is_ajar else random.uniform(0.9, 1)
    if is_low:
        stage.furnish("drawer", _span(0.45, 0.4, 0.35), _span(0.6, 0.9, 0.65), opening)
        return _PLACE
    row = _furnish_drawer(stage, opening)
    if trouble:
        stage.add(OVERSIZED, row + random.uniform(-0.1, 0.1, 2), 0)
    stage.scatter(int(random.integers(0, 4)), row, 0.4, 0.03)
    return _PLACE
