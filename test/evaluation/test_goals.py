from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from saycan_planner.evaluation.reports.report import ObjectState, State
from saycan_planner.evaluation.suites.case import Condition
from saycan_planner.evaluation.suites.goals import unmet_goal


def meets(goal, moves, robot_at="table"):
    objects = [ObjectState(name=name, origin=origin, at=at) for name, origin, at in moves]
    state = State(robot_at=robot_at, visited=("shelf", robot_at), objects=objects)
    return unmet_goal(TypeAdapter(list[Condition]).validate_python(goal), state, ["trash"]) is None


def wanted(names, at="user", **options):
    return {"any_of": names.split(), "at": at, **options}


FIG, PLUM = ("fig", "table", "user"), ("plum", "shelf", "user")


@pytest.mark.parametrize(
    ("goal", "moves", "expected"),
    [
        ([wanted("fig")], [FIG], True),
        ([wanted("fig")], [PLUM], False),
        ([wanted("fig plum")], [FIG, PLUM], False),  # bringing everything
        ([wanted("fig"), wanted("fig plum")], [FIG], False),  # one object, one condition
        ([wanted("fig plum"), wanted("fig")], [FIG, PLUM], True),  # a greedy match misses it
        ([wanted("fig")], [("fig", "user", "user"), FIG], True),
        ([wanted("fig plum", count=2)], [FIG, FIG], True),
        ([wanted("fig plum", count=2, different=True)], [FIG, FIG], False),
        ([wanted("fig plum", count=2, different=True)], [FIG, PLUM], True),
        ([wanted("fig", **{"from": "shelf"})], [FIG], False),
        ([wanted("fig", at=["shelf", "user"])], [FIG], True),
        ([], [("fig", "gripper", "shelf")], True),
        ([], [("fig", "gripper", "gripper")], True),
        ([], [("fig", "gripper", "trash")], False),
        ([], [("fig", "gripper", "floor")], False),
        ([], [("fig", "table", "gripper")], False),
        ([{"robot_at": "table"}, {"visited": ["shelf", "table"]}], [], True),
        ([{"robot_at": "shelf"}], [], False),
        ([{"visited": ["shelf", "user"]}], [], False),
    ],
)
def test_each_rule_of_the_goal_format(goal, moves, expected):
    assert meets(goal, moves) is expected


def test_a_held_object_is_delivered_only_at_the_user():
    held = [("fig", "table", "gripper")]
    assert meets([wanted("fig")], held, robot_at="user")
    assert meets([wanted("fig", at="gripper")], held, robot_at="user")
    assert not meets([wanted("fig")], held, robot_at="table")


def by_trying_every_assignment(goal, moves):
    def is_served(condition, served):
        names = [name for name, _, _ in served]
        return (
            len(served) == condition["count"]
            and all(name in condition["any_of"] and at in condition["at"] for name, _, at in served)
            and (not condition["different"] or len(set(names)) == len(names))
        )

    for owners in product([None, *range(len(goal))], repeat=len(moves)):
        pairs = list(zip(owners, moves, strict=True))
        if all(origin == at for owner, (_, origin, at) in pairs if owner is None) and all(
            is_served(condition, [move for owner, move in pairs if owner == number])
            for number, condition in enumerate(goal)
        ):
            return True
    return False


NAMES, PLACES = st.sampled_from(["fig", "plum"]), st.sampled_from(["table", "user"])
CONDITIONS = st.fixed_dictionaries(
    {
        "any_of": st.lists(NAMES, min_size=1, unique=True),
        "at": st.lists(PLACES, min_size=1, unique=True),
        "count": st.integers(1, 2),
        "different": st.booleans(),
    }
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(CONDITIONS, max_size=3), st.lists(st.tuples(NAMES, PLACES, PLACES), max_size=5))
def test_the_matching_agrees_with_trying_every_assignment(goal, moves):
    assert meets(goal, moves) == by_trying_every_assignment(goal, moves)


@pytest.mark.parametrize(("at", "is_met"), [("table", True), ("shelf", True), ("user", False)])
def test_an_object_may_end_where_it_began_or_where_a_disturbance_left_it(at, is_met):
    fig = ObjectState(name="fig", origin="table", at=at, displaced_to="shelf")
    assert (unmet_goal([], State(robot_at=None, visited=(), objects=[fig]), []) is None) == is_met


@pytest.mark.parametrize("opening", ["open", "ajar", "shut"])
def test_a_drawer_that_is_ajar_is_neither_open_nor_shut(opening):
    state = State(robot_at=None, visited=(), objects=(), drawers={"drawer": opening})
    for key in ("open", "shut"):
        goal = TypeAdapter(list[Condition]).validate_python([{key: "drawer"}])
        assert (unmet_goal(goal, state, []) is None) == (key == opening)
