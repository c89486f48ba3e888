"""The hard preconditions that a skill's file may list under `requires`."""

from collections.abc import Callable
from typing import NamedTuple

from saycan_planner.planning.scene import Place, Scene


class Condition(NamedTuple):
    holds: Callable[[Scene, str], bool]  # of the scene and the skill's argument
    otherwise: str


def _of_place(test: Callable[[Place], bool]) -> Callable[[Scene, str], bool]:
    return lambda scene, _: scene.here is not None and test(scene.here)


CONDITIONS = {
    "hand_empty": Condition(lambda scene, _: scene.held is None, "the hand is full"),
    "holding_something": Condition(lambda scene, _: scene.held is not None, "the hand is empty"),
    "holding_object": Condition(
        lambda scene, name: scene.held is not None and scene.held.name == name,
        "the robot is not holding the {}",
    ),
    "object_here": Condition(
        lambda scene, name: bool(scene.pickable_here(name)), "there is no {} here"
    ),
    "object_elsewhere": Condition(
        lambda scene, name: scene.sought(name) is not None, "there is no {} at another place"
    ),
    "at_a_place": Condition(
        lambda scene, _: scene.robot.at is not None, "the robot is not at any place"
    ),
    "place_known": Condition(
        lambda scene, name: scene.place(name) is not None, "there is no place called {}"
    ),
    "place_elsewhere": Condition(
        lambda scene, name: scene.robot.at != name, "the robot is already at the {}"
    ),
    "at_this_place": Condition(
        lambda scene, name: scene.robot.at == name, "the robot is not at the {}"
    ),
    "at_a_drawer": Condition(_of_place(lambda p: p.is_drawer), "the robot is not at a drawer"),
    "not_at_a_drawer": Condition(_of_place(lambda p: not p.is_drawer), "the robot is at a drawer"),
    "drawer_open": Condition(_of_place(lambda p: p.is_open), "the drawer is not open"),
    "drawer_not_open": Condition(_of_place(lambda p: not p.is_open), "the drawer is already open"),
    "drawer_not_shut": Condition(_of_place(lambda p: not p.is_shut), "the drawer is already shut"),
}
