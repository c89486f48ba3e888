"""The shipped reader: its recorded answers on whole suites, and itself on a few cases."""

import json
import re
from functools import cache

import pytest

import saycan_planner.language
from recorded_reader import ANSWERS, SUITES, RecordedReader, experiment_for
from saycan_planner.language.tuning.tuned_planner import reader_identity
from saycan_planner.planning.methods import LanguageModels
from saycan_planner.resources import data_root

RECORD = json.loads(ANSWERS.read_text())
LEAST = {"saycan101": 94, "heldout": 196, "compound": 38, "paraphrase": 34, "robots": 51}
LEAST["warehouse"] = 4
load_once = cache(saycan_planner.language.load_voice)


def test_the_answers_are_the_shipped_adapters():
    assert RECORD["reader"] == reader_identity("shipped")


@pytest.mark.parametrize("suite", SUITES)
def test_a_suite_is_planned_as_well_as_when_the_answers_were_recorded(suite):
    reader = RecordedReader(RECORD["answers"])
    report = experiment_for(suite).run(lambda *_: LanguageModels(reader, reader))
    passed = sum(case.success for case in report.cases)
    assert passed >= RECORD["passed"][suite] >= LEAST[suite]


def test_the_real_reader_follows_the_example_in_the_docs(monkeypatch, capsys):
    monkeypatch.setattr(saycan_planner.language, "load_voice", load_once)
    example = re.search(
        "```python\n(.*?)```", (data_root() / "docs/planner.md").read_text(), re.DOTALL
    )
    exec(example[1], {})
    steps = ("find a tea", "pick up the tea", "bring it to you", "put down the tea")
    assert capsys.readouterr().out == f"{steps}\n"


def test_the_real_reader_gives_the_warehouse_robot_its_orders():
    report = experiment_for("warehouse").run(lambda *_: load_once())
    load_once.cache_clear()
    passed = {case.id for case in report.cases if case.success}
    assert passed >= {"warehouse-01", "warehouse-05", "warehouse-06"}
