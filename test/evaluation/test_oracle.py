import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from physics_harness import LIBRARY, SPEC
from saycan_planner.cli.eval import evaluate
from saycan_planner.evaluation.suites.case import Case
from saycan_planner.evaluation.suites.oracle import Oracle
from saycan_planner.evaluation.suites.runner import Runner
from saycan_planner.evaluation.suites.suite import find_suite, load_suite
from saycan_planner.evaluation.suites.worlds import SymbolicWorld


def run(case, disturb=0.0):
    world = SymbolicWorld(LIBRARY, SPEC, disturb)
    return Runner(lambda _, *body: Oracle(LIBRARY, case.goal).planner(*body), world).run(case)


def case(objects, goal, holding=None, **more):
    robot = {"at": "user", "holding": holding}
    return Case(id="1", instruction="?", robot=robot, objects=objects, goal=goal, **more)


@pytest.mark.parametrize("suite", ["dev", "drawers", "reach"])
def test_it_plans_every_case_and_recovers_from_most_mishaps(suite):
    cases = load_suite(find_suite(suite), SPEC, SPEC.check_start)
    assert [one.id for one in cases if not run(one).success] == []
    disturbed = [run(one, disturb=0.3) for one in cases]
    assert sum(result.success for result in disturbed) >= 0.95 * len(cases)
    assert any(item.displaced_to for result in disturbed for item in result.state.objects)


def test_it_does_not_know_what_a_drawer_holds_and_gives_up_after_looking():
    goal = [{"any_of": ["fig"], "at": "user", "count": 2}]
    result = run(case({"table": ["fig"], "drawer": ["plum"]}, goal))
    assert result.steps == ("go to the drawer", "open the drawer", "close the drawer")
    assert result.ended == "cannot"


PLACES = st.sampled_from(["table", "far counter", "user", "drawer"])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(["fig", "plum", "pear"]), PLACES, PLACES), max_size=3),
    st.sampled_from([None, "nut"]),
    st.sampled_from([[], [{"shut": "drawer"}], [{"open": "drawer"}, {"robot_at": "trash"}]]),
)
def test_it_meets_any_goal_that_some_arrangement_meets(moves, holding, more):
    objects = {}
    for name, origin, _ in moves:
        objects.setdefault(origin, []).append(name)
    goal = [{"any_of": [name], "at": to} for name, _, to in moves]
    result = run(case(objects, goal + more, holding))
    assert result.success, (result.steps, result.unmet)


@pytest.mark.slow
def test_the_critics_take_what_can_be_had_where_preconditions_try_the_rest(tmp_path, capsys):
    lines = find_suite("reach").read_text().splitlines()
    (tmp_path / "some.jsonl").write_text("\n".join(lines[::12]))
    failures = {}
    for affordances in ("learned", "preconditions"):
        report = tmp_path / f"{affordances}.json"
        evaluate(
            str(tmp_path / "some.jsonl"), method="oracle", affordances=affordances, report=report
        )
        cases = json.loads(report.read_text())["cases"]
        failures[affordances] = sum(len(one["failures"]) for one in cases)
    assert failures["learned"] <= 1 < 4 <= failures["preconditions"]
    assert "times real time" in capsys.readouterr().out


def test_it_swaps_two_objects_of_one_name():
    ends = [("table", "far counter"), ("far counter", "table")]
    goal = [{"any_of": ["fig"], "from": origin, "at": to} for origin, to in ends]
    assert run(case({"table": ["fig"], "far counter": ["fig"]}, goal)).success
