"""Steps the physics kitchen, and lets a skill's mishap happen at the moment when it hurts."""

import math

from saycan_planner.body import Command
from saycan_planner.drawers import Drawer, floor_of, slid
from saycan_planner.geometry import half_height
from saycan_planner.planning.scene import RobotState, Scene
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.placements import free_slots, set_at
from saycan_planner.sim.sabotage import Mishap, Saboteur, displaced

_SLIP_HEIGHTS = (0.02, 0.06)  # metres between the load and the surface under it
_SLIP_STEPS = 6
_CLEAR_OF_THE_DRAWER = 0.15


class Disturber:
    def __init__(self, kitchen: Kitchen, probability: float, seed: int) -> None:
        self._kitchen, self._saboteur = kitchen, Saboteur(probability, seed)
        self._effect, self._has_gripped, self._slipping = "none", False, 0
        self._mishap: Mishap | None = None

    def begin(self, effect: str, argument: str) -> None:
        self._effect, self._has_gripped, self._slipping = effect, False, 0
        self._mishap = self._saboteur.draw(effect, argument, self._kitchen.truth())

    def step(self, command: Command) -> RobotState:
        self._has_gripped |= command.grip
        if self._mishap and self._is_due(self._mishap, command, truth := self._kitchen.truth()):
            self._strike(self._mishap, truth)
            self._mishap = None
        fingers_give, self._slipping = self._slipping > 0, self._slipping - 1
        return self._kitchen.step(command, fingers_give)

    def _is_due(self, mishap: Mishap, command: Command, truth: Scene) -> bool:
        held, here = truth.held, truth.here
        if mishap.kind == "slip":
            if held is None or here is None or command.hand[2] == 0:
                return False
            low, high = _SLIP_HEIGHTS
            return low < held.position[2] - half_height(held) - floor_of(here) < high
        if self._effect in ("drawer_open", "drawer_shut"):  # once the robot has done its part
            is_clear = here and truth.robot.hand[2] > here.block.size[2] + _CLEAR_OF_THE_DRAWER
            return bool(self._has_gripped and not command.grip and is_clear)
        # An arm skill has taken its last look when the hand sets off.
        return any(command.base if self._effect.startswith("at_") else command.hand)

    def _strike(self, mishap: Mishap, truth: Scene) -> None:
        if mishap.kind == "slip":
            self._slipping = _SLIP_STEPS
        elif mishap.kind == "move":
            self._move(mishap, truth)
        elif drawer := truth.place(mishap.target):
            inside = [item for item in truth.objects if item.at == drawer.name]
            if all(o.position[2] + half_height(o) < Drawer(drawer).lip for o in inside):
                self._kitchen.rearrange(slid(truth, drawer, mishap.opening))

    def _move(self, mishap: Mishap, truth: Scene) -> None:
        item, place, random = (
            truth.item(mishap.target),
            truth.place(mishap.to),
            self._saboteur.random,
        )
        assert item
        assert place
        if slots := free_slots(place, (other for other in truth.objects if other.at == place.name)):
            moved = set_at(
                item, place, slots[random.integers(len(slots))], random.uniform(0, math.tau)
            )
            self._kitchen.rearrange(truth.with_object(displaced(moved)))
