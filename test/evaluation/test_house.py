"""The `unfamiliar` suite is a fair test, and its rules are judged."""

import re
from dataclasses import replace

import pytest

from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.evaluation.suites.oracle import Oracle
from saycan_planner.evaluation.suites.runner import Runner
from saycan_planner.evaluation.suites.suite import kitchen_of
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root
from saycan_planner.sim.spec import load_kitchen

UNFAMILIAR = Experiment("unfamiliar", method="oracle", kitchen=kitchen_of("unfamiliar"))
GLUE = {"the", "and", "it", "is"}


def test_practice_and_test_share_no_wording_and_some_objects_are_new():
    (setup, test), (_, practice) = (
        replace(UNFAMILIAR, split=split).prepare() for split in ("test", "practice")
    )
    names = set(re.findall(r"\w+", " ".join(setup.spec.objects)))
    words = [
        set(re.findall(r"\w+", " ".join(c.instruction for c in s).lower()))
        for s in (test, practice)
    ]
    assert words[0] & words[1] <= names | GLUE
    seen = {one.name for case in practice for one in case.start.instances()}
    assert len(test) >= 100
    assert sum(case.goal[0].any_of[0] not in seen for case in test) > 25


@pytest.mark.parametrize("rules", ["", "other"])
@pytest.mark.parametrize("split", ["test", "practice"])
def test_every_task_can_be_done_by_one_who_knows_the_rules(rules, split):
    report = replace(UNFAMILIAR, rules=rules, split=split).run()
    assert [case.unmet for case in report.cases if not case.success] == []


def test_one_houses_rules_fail_in_the_other():
    (setup, cases), other = UNFAMILIAR.prepare(), load_kitchen("unfamiliar", "other").rules
    runner = Runner(
        lambda case, *body: Oracle(setup.library, case.goal, other).planner(*body),
        setup.open_world(),
        rules=setup.spec.rules,
    )
    # What is hidden is found in the end, whichever drawer is tried first.
    assert {case.family for case in cases if runner.run(case).success} == {"hidden"}


def test_a_can_must_be_cleaned_first_even_for_the_right_bin():
    setup, cases = UNFAMILIAR.prepare()
    lax = setup.spec.rules.model_copy(update={"before_the_bin": {}})
    case = next(c for c in cases if c.family == "discard" and "can" in c.goal[0].any_of[0])
    runner = Runner(
        lambda case, *body: Oracle(setup.library, case.goal, lax).planner(*body),
        setup.open_world(),
        rules=setup.spec.rules,
    )
    assert runner.run(case).unmet.endswith("must be clean in a bin")


def test_the_house_works_in_physics():
    setup, cases = replace(UNFAMILIAR, world="physics").prepare()
    chosen = [next(c for c in cases if c.family == family) for family in ("treat", "hidden")]
    assert [result.unmet for result in setup.run(None, chosen)] == ["", ""]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fruit: grey bin", "fruit: table", "'table' is not one of the kitchen's bins"),
        ("{cans: clean}", "{cans: dry}", "no skill makes things dry"),
        ("[snacks, cans]", "[snacks, tins]", "'tins' is not among the kinds"),
        ("[apple, ", "[soap, ", "'soap' is listed twice"),
        ("format: 1", "format: 2", "format"),
    ],
)
def test_a_mistake_in_the_rules_is_named(tmp_path, old, new, cause):
    text = (data_root() / "sim_worlds/rules/unfamiliar.yaml").read_text()
    (tmp_path / "rules.yaml").write_text(text.replace(old, new))
    with pytest.raises(InputError, match=rf"rules\.yaml.*{cause}"):
        load_kitchen("unfamiliar", str(tmp_path / "rules.yaml"))
