import json
import shutil

import pytest

from saycan_planner.evaluation.suites.experiment import Experiment
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.methods import LanguageModels
from saycan_planner.resources import data_root
from scripted_reader import Script

COLD = {"goal": [{"thing": "Blue Tote", "has": {"at": "cold room"}}]}
PUT = "put blue tote on cold room."


def run(tmp_path, reader, case, **settings):
    shutil.copy(data_root() / "suites/robots/warehouse.yaml", tmp_path / "mine.yaml")
    line = {"id": 1, "instruction": "Do it.", "robot_file": "mine.yaml", "goal": []} | case
    (tmp_path / "suite.jsonl").write_text("\ufeff\r\n" + json.dumps(line) + "\r\n")
    experiment = Experiment(str(tmp_path / "suite.jsonl"), **settings)
    return experiment.run(lambda *_: LanguageModels(reader, reader)).cases[0]


@pytest.mark.parametrize(
    ("restatement", "case", "unmet"),
    [
        (PUT, COLD | {"may_change": ["cold room.open"]}, ""),
        (PUT, COLD, "cold room.open went from false to true, unasked"),
        ("go to packing.", COLD, "blue tote.at is receiving, not cold room"),
        ("go to packing.", {}, 'it ran "go to packing", unasked'),
        ("no skill for mopping.", {"ends": ["cannot", "answered", "asked"]}, ""),
        ("no skill for mopping.", {}, "it ended cannot, not done"),
    ],
)
def test_a_case_is_judged_by_its_goal_and_by_all_else_that_changed(
    tmp_path, restatement, case, unmet
):
    result = run(tmp_path, Script(restatement), case)
    assert (result.unmet, result.success) == (unmet, not unmet)


def test_what_was_said_before_is_carried_out_first_and_mishaps_are_recovered_from(tmp_path):
    case = COLD | {"before": ["Open up."], "may_change": "cold room.open"}
    result = run(tmp_path, Script("open the door of cold room.", PUT), case, disturb=0.4, seed=1)
    assert (result.success, result.steps[0]) == (True, "open the door of cold room")
    assert result.failures
    assert result.things["blue tote"]["at"] == "cold room"


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"goal": [{"thing": "pink tote", "has": {"at": "dock"}}]}, "goal: .* no 'pink tote.at'"),
        ({"may_change": ["dock.opne"]}, "may_change: .* no 'dock.opne'"),
        ({"robot_file": "absent.yaml"}, "absent.yaml: No such file"),
        ({"objects": {}}, "objects: unknown key"),
    ],
)
def test_a_mistake_is_found_before_a_model_loads(tmp_path, case, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        run(tmp_path, None, case)
