"""The kitchen's rules: what the names under a skill file's `requires` and `effect` stand for.

`it` is the skill's argument. The properties are those of `state.py`.
"""

from typing import NamedTuple


class Condition(NamedTuple):
    expression: str
    otherwise: str


CONDITIONS = {
    "hand_empty": Condition("robot.holding == None", "the hand is full"),
    "holding_something": Condition("robot.holding != None", "the hand is empty"),
    "holding_object": Condition("robot.holding == it", "the robot is not holding the {}"),
    "object_here": Condition(
        "it.at == robot.at and not it.at.bin and not it.overlooked", "there is no {} here"
    ),
    "object_elsewhere": Condition("it.sought", "there is no {} at another place"),
    "at_a_place": Condition("robot.at != None", "the robot is not at any place"),
    "place_known": Condition("it.place", "there is no place called {}"),
    "place_elsewhere": Condition("robot.at != it", "the robot is already at the {}"),
    "at_this_place": Condition("robot.at == it", "the robot is not at the {}"),
    "at_a_drawer": Condition("robot.at.drawer", "the robot is not at a drawer"),
    "not_at_a_drawer": Condition("robot.at.drawer == False", "the robot is at a drawer"),
    "drawer_open": Condition("robot.at.open", "the drawer is not open"),
    "drawer_not_open": Condition("robot.at.open == False", "the drawer is already open"),
    "drawer_not_shut": Condition("robot.at.shut == False", "the drawer is already shut"),
}

EFFECTS: dict[str, dict[str, str]] = {
    "at_object": {"robot.at": "it.at", "it.overlooked": "False"},
    "at_place": {"robot.at": "it"},
    "object_held": {"robot.holding": "it", "it.at": "robot"},
    "object_placed": {"robot.holding.at": "robot.at", "robot.holding": "None"},
    "drawer_open": {"it.open": "True", "it.shut": "False"},
    "drawer_shut": {"it.open": "False", "it.shut": "True"},
    "none": {},
}
# A lost object is found wherever it turns up, so no one place tells that a search has worked.
FOUND = "it.at == robot.at and not it.overlooked or robot.holding == it"
