import json
from collections import Counter

import pytest

from saycan_planner.evaluation.reports import paper
from saycan_planner.evaluation.suites.suite import find_suite, load_suite
from saycan_planner.planning.errors import InputError
from saycan_planner.sim.spec import load_kitchen

SPEC = load_kitchen()
CASE = {
    "id": "1",
    "instruction": "?",
    "robot": {"at": "user", "holding": "tea"},
    "objects": {"far counter": ["coke"]},
    "goal": [{"any_of": ["coke"], "at": "gripper", "from": "far counter"}, {"robot_at": "table"}],
    "ends": ["done"],
}
LINE = json.dumps(CASE)


def line(**changes):
    return json.dumps(CASE | {"id": "2"} | changes)


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, encoding="utf-8"):
        (tmp_path / "mine.jsonl").write_bytes(text.encode(encoding))
        return load_suite(tmp_path / "mine.jsonl", SPEC, SPEC.check_start)

    return write_and_load


def test_the_shipped_suites_fit_the_default_kitchen():
    cases = load_suite(find_suite("saycan101"), SPEC, SPEC.check_start)
    assert Counter(case.family for case in cases) == {
        name: row.cases for name, row in paper.FAMILIES.items()
    }
    assert load_suite(find_suite("dev"), SPEC, SPEC.check_start)


def test_how_a_file_was_saved_or_typed_makes_no_difference(load):
    shouted = LINE
    for name in ("user", "tea", "far counter", "coke", "gripper", "table", "done"):
        shouted = shouted.replace(f'"{name}"', f'" {name.upper()} "')
    for variant in (f"\ufeff{LINE}", f"\r\n{LINE}\r\n \r\n", shouted, line(id=1, ends="done")):
        assert load(variant) == load(LINE)


def test_the_order_of_keys_makes_no_difference(load):
    places = [("table", ["coke"]), ("far counter", ["coke"])]
    [one], [other] = (load(line(objects=dict(order))) for order in (places, places[::-1]))
    assert one.start.instances() == other.start.instances()


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (LINE[:-5], "not valid JSON"),
        ("[1]", "expected keys and values"),
        ("[" * 100_000, "nested too deeply"),
        (LINE, "an earlier case has the id '1'"),
        ('{"id": 2, "id": 3}', "'id' is repeated"),
        ('{"id": 2}', "instruction: Field required"),
        (line(gaol=[]), "gaol: unknown key"),
        (line(**{"\x1b[2J": 1}), r"\\x1b"),
        (line(instruction="\ud800"), "instruction"),
        (line(robot={"at": "moon"}), "robot.at: unknown place 'moon'"),
        (line(objects={"table": ["anvil", "coke"]}), "unknown object 'anvil'"),
        (line(objects={"table": ["tea"], "Table": ["coke"]}), "listed twice"),
        (line(goal=[{"any_of": ["cokr"], "at": "user"}]), "none of the objects"),
        (line(goal=[{"shut": "table"}]), "no drawer called 'table'"),
        (line(ends=[]), "ends"),
        (line(goal=[{"near": "user"}]), "goal.0: a condition needs"),
        (line(goal=[{"any_of": ["tea"], "at": "moon"}]), "unknown place 'moon'"),
        (line(goal=[{"any_of": ["tea"], "at": "user", "count": 0}]), "count"),
        (line(ends=["over"]), "ends.0"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_broken_line_is_named_with_its_file_and_cause(load, broken, cause):
    with pytest.raises(InputError, match=rf"mine\.jsonl, line 3: .*{cause}"):
        load(f"{LINE}\n\n{broken}\n")


def test_a_file_that_is_no_suite_is_named(load):
    with pytest.raises(InputError, match="no cases"):
        load("\n")
    with pytest.raises(InputError, match="line 1: not UTF-8"):
        load(LINE, "utf-16")
    with pytest.raises(InputError, match=r"'saycan102'.*saycan101"):
        find_suite("saycan102")


def test_a_bag_may_have_a_shipped_suites_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dev").mkdir()
    assert find_suite("dev").suffix == ".jsonl"
    (tmp_path / "dev" / "metadata.yaml").touch()
    assert find_suite("dev").suffix == ".jsonl"
    assert find_suite("dev", may_be_bag=True).samefile(tmp_path / "dev")
