"""The example package, installed and trained as its guide says."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from saycan_planner.resources import data_root

PLAN_WITH_IT = """
import gymnasium
from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.control.executor import SkillExecutor
from physics_harness import LIBRARY, Robot, placed

robot = Robot()
robot.start("table", {"table": [placed("coke", 0.3, 0), placed("tea", 0.08, 0.3)]})
skills = [skill for skill in LIBRARY.skills(robot.look()) if skill.verb == "pull"]
far, near = LearnedAffordances(LIBRARY).probabilities(robot.look(), skills)
assert (skills[0].text, far > 0, near) == ("pull the coke closer", True, 0)
before = robot.kitchen.truth().objects[0].position
robot.succeed("pull coke")
assert robot.kitchen.truth().objects[0].position[1] - before[1] > 0.07
gymnasium.make("saycan_planner.envs:saycan/pull-v0").reset(seed=0)
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python with the example installed, out of the way of the other tests."""
    shutil.copytree(data_root() / "examples" / "pull_skill", tmp_path / "source")
    paths = [tmp_path / "site", data_root() / "test" / "support"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths)), "COLUMNS": "200"}

    def run(*words, status=0):
        command = [sys.executable, *map(str, words)]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    run("-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", tmp_path / "source")
    return run


@pytest.mark.slow
def test_a_users_skill_is_found_trained_rated_and_run(python, tmp_path):
    saycan = "-m", "saycan_planner.cli.main"
    case = {"id": 1, "instruction": "?", "robot": {"at": "user"}, "objects": {}, "goal": []}
    (tmp_path / "one.jsonl").write_text(json.dumps(case))
    untrained = python(*saycan, "eval", tmp_path / "one.jsonl", "--method", "oracle", status=2)
    assert "run `saycan train skills pull`" in untrained

    python(*saycan, "train", "skills", "pull", "--demonstrations", 200)
    python(*saycan, "train", "values", "pull", "--episodes", 25)

    written = {file.name for file in (tmp_path / "site" / "saycan_pull").iterdir()}
    assert {"policy.safetensors", "critic.safetensors", "critic.yaml"} <= written
    python("-c", PLAN_WITH_IT)
