"""The hard preconditions that a skill's file may list under `requires`."""

from collections.abc import Callable
from typing import NamedTuple

from saycan_planner.planning.scene import Scene


class Condition(NamedTuple):
    holds: Callable[[Scene, str], bool]  # of the scene and the skill's argument
    otherwise: str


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
}
