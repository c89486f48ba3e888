import json

import pytest

from saycan_planner.cli.eval import evaluate
from saycan_planner.planning.errors import InputError

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
ERRAND = {
    "id": "errand",
    "family": "mine",
    "instruction": "Get me the pear.",
    "robot": {"at": "user"},
    "objects": {"table": ["pear"], "far counter": ["fork"]},
    "goal": [{"any_of": ["pear"], "at": "user"}],
}


@pytest.fixture
def suite(tmp_path):
    cases = [
        ERRAND,
        ERRAND | {"id": "other goal", "goal": [{"any_of": ["fork"], "at": "user"}]},
        ERRAND | {"id": "other ending", "ends": ["cannot"]},
        ERRAND | {"id": "silence", "instruction": "", "goal": [], "ends": ["rejected"]},
    ]
    (tmp_path / "mine.jsonl").write_text("\n".join(json.dumps(case) for case in cases))
    return tmp_path / "mine.jsonl"


def test_a_real_model_plans_a_suite_and_the_report_has_the_agreed_form(suite, tmp_path, capsys):
    evaluate(str(suite), world="symbolic", model=SMOL, report=tmp_path / "report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["format"], report["settings"]["model"]) == (1, SMOL)
    assert [case["success"] for case in report["cases"]] == [True, False, False, True]
    errand = report["cases"][0]
    assert (errand["id"], errand["ended"], errand["steps"][0]) == ("errand", "done", "find a pear")
    assert errand["state"] == {
        "robot_at": "user",
        "visited": ["user", "table"],
        "objects": [
            {"name": "pear", "from": "table", "at": "user"},
            {"name": "fork", "from": "far counter", "at": "far counter"},
        ],
        "drawers": {"drawer": "shut"},
    }
    printed = capsys.readouterr()
    assert "2/4" in printed.out
    assert "2/4 FAIL other goal" in printed.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"report": "absent/report.json"}, "can't write the report"),
        ({"report": "."}, "can't write the report"),
        ({"report": "mine.jsonl"}, "would overwrite"),
        ({"method": "guess"}, "unknown method"),
        ({"notes": "absent.txt"}, "absent.txt: No such file"),
        ({"disturb": float("nan")}, "is a probability"),
        ({"kitchen": "galley"}, "galley"),
        ({"world": "physics"}, "line 1: objects.table: unknown object 'pear'"),
    ],
)
def test_bad_input_is_found_before_a_model_loads_and_leaves_no_report(suite, options, cause):
    report = suite.parent / options.get("report", "report.json")
    options = {"world": "symbolic", "model": "/no/model"} | options | {"report": report}
    with pytest.raises(InputError, match=cause):
        evaluate(str(suite), **options)
    assert list(suite.parent.iterdir()) == [suite]


def test_the_generative_baseline_snaps_what_the_model_writes_to_a_skill(suite, tmp_path):
    report = tmp_path / "report.json"
    suite.write_text(json.dumps(ERRAND))
    evaluate(str(suite), world="symbolic", method="generative", model=SMOL, report=report)
    assert json.loads(report.read_text())["cases"][0]["steps"][:2] == [
        *("find a pear", "pick up the pear")
    ]


@pytest.mark.slow
def test_a_suite_run_through_the_stack_gives_the_same_table_from_its_bag(ros):
    def case(name, instruction, at, objects, goal):
        start = {"robot": {"at": at}, "objects": objects}
        return json.dumps({"id": name, "instruction": instruction, "goal": [goal], **start})

    lines = (
        case(
            "a",
            "pick up the tea",
            "table",
            {"table": ["tea"]},
            {"any_of": ["tea"], "at": "gripper"},
        ),
        case("b", "pick up the coke", "user", {"user": ["coke"]}, {"robot_at": "table"}),
    )
    (suite := ros.folder / "mine.jsonl").write_text("\n".join(lines))
    live = ros.saycan(
        "eval", suite, "--live", "bag", "--method", "no_language_model", "--report", "live.json"
    )
    assert live.finish() == 0
    evaluate(str(ros.folder / "bag"), suite=str(suite), report=ros.folder / "again.json")
    first, again = (
        json.loads((ros.folder / f"{n}.json").read_text())["cases"] for n in ("live", "again")
    )
    assert first == again
    assert [(one["id"], one["success"], one.get("cause")) for one in first] == [
        ("a", True, None),
        ("b", False, "language"),
    ]
    assert first[1]["state"]["objects"] == [{"name": "coke", "from": "user", "at": "gripper"}]
