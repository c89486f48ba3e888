import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.planning.scene import GRIPPER, Place
from saycan_planner.planning.skills import Failure, Skill
from saycan_planner.resources import installed_skills
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()
PLACES = [Place("user"), Place("table"), Place("shelf"), Place("trash", is_bin=True)]
START = Start(robot={"at": "user"}, objects={"table": ("jalapeño", "no"), "shelf": ("no",)})


def after(*steps):
    kitchen = SymbolicKitchen(LIBRARY, PLACES, START)
    for step in steps:
        assert kitchen.execute(LIBRARY.skill(*step.split())).succeeded
    return kitchen


def test_two_objects_of_one_name_can_both_be_brought():
    fetch = ["find no", "pick no", "bring user", "put_down no"]
    assert [item.at for item in after(*fetch, *fetch).scene().objects] == ["table", "user", "user"]


@pytest.mark.parametrize(
    ("skill", "failure"),
    [
        (LIBRARY.skill("pick", "jalapeño"), Failure.PRECONDITION),
        (Skill("juggle", "no", "juggle the no"), Failure.UNKNOWN_SKILL),
    ],
)
def test_what_is_binned_stays_binned(skill, failure):
    kitchen = after("find jalapeño", "pick jalapeño", "go_to trash", "put_down jalapeño")
    assert kitchen.execute(skill).failure is failure
    assert kitchen.truth.objects[0].at == "trash"


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(0, 14), min_size=20, max_size=60))
def test_a_skill_succeeds_and_changes_the_scene_exactly_when_its_affordance_is_one(choices):
    kitchen = after()
    for choice in choices:
        before = kitchen.scene()
        skill = LIBRARY.skills(before)[choice]
        [chance] = PreconditionAffordances(LIBRARY).probabilities(before, [skill])
        assert kitchen.execute(skill).succeeded == (kitchen.scene() != before) == chance
        assert {item.id for item in kitchen.scene().objects} == {item.id for item in before.objects}
        assert sum(item.at == GRIPPER for item in kitchen.scene().objects) <= 1


def test_a_drawers_contents_are_known_once_it_has_been_opened():
    start = Start(robot={"at": "drawer"}, objects={"drawer": ["fig"]})
    kitchen = SymbolicKitchen(LIBRARY, [Place("drawer", is_drawer=True)], start)
    assert not kitchen.scene().objects
    for verb in ("open", "close"):
        assert kitchen.execute(LIBRARY.skill(verb, "drawer")).succeeded
        assert [(item.name, item.at) for item in kitchen.scene().objects] == [("fig", "drawer")]
    assert kitchen.execute(LIBRARY.skill("take_out", "fig")).message == "the drawer is not open"
