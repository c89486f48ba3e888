import pytest

from saycan_planner.planning.choosing import Chooser
from saycan_planner.planning.scene import Place, RobotState, Scene, SceneObject

STOCK = {"cola": "table", "fig": "table", "plum": "shelf", "water bottle": "shelf", "pear": "user"}
SCENE = Scene(
    tuple(map(Place, ("table", "shelf", "user"))),
    tuple(SceneObject(name, name, at) for name, at in STOCK.items()),
    RobotState(at="user"),
)


class Judge:
    def __init__(self, odds):
        self._odds = odds

    def score(self, prompt, continuations):
        pairs = (text.strip().lower().split(": ") for text in continuations)
        return [self._odds.get(name, -5) if answer == "yes" else 0 for name, answer in pairs]


@pytest.mark.parametrize(
    ("written", "odds", "checked"),
    [
        ("food: cola to user.", {"fig": 2, "plum": 1, "pear": 9}, "food: fig or plum to user."),
        ("food: plum or cola to user.", {"fig": -1, "plum": -1.5}, "food: plum to user."),
        ("food: cola from table to user.", {"fig": 0, "plum": 9}, "food: fig from table to user."),
        ("food: pick up the cola.", {"fig": 2, "plum": 2}, "food: pick up the fig."),
        (
            "fig to shelf; food: cola to user.",
            {"fig": 9, "plum": 1},
            "fig to shelf; food: plum to user.",
        ),
        ("cola to user.", {"fig": 9}, None),
        ("food: fig, plum to user.", {"cola": 9}, None),
        ("food: I see none.", {"fig": 0}, "food: fig to user."),
        ("food: I see none.", {"fig": -2}, None),
        ("water: I see none.", {"cola": 2}, None),
        ("water: I see none.", {"cola": 2, "water bottle": 1.5}, "water: water bottle to user."),
    ],
)
def test_the_judge_revises_only_the_choice_of_one_object_for_a_need(written, odds, checked):
    chooser = Chooser(Judge(odds), "Water, or a bite.", (), SCENE)
    assert chooser.checked(written, lambda begun: f"{begun} to user.") == (checked or written)
