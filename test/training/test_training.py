import sys
import time

import numpy as np
import psutil
import pytest
import torch
from gymnasium.utils.env_checker import check_env
from PIL import Image
from typer.testing import CliRunner

from saycan_planner.affordance.critic import ValueFunction
from saycan_planner.cli.main import app
from saycan_planner.control.arm_skills import ARM_SKILLS
from saycan_planner.control.attempt import OBSERVATION_SIZE
from saycan_planner.control.policy import Policy
from saycan_planner.resources import data_root
from saycan_planner.training.cloning import clone
from saycan_planner.training.environment import ArmSkillEnv
from saycan_planner.training.rollouts import Rollouts, collect
from saycan_planner.training.values import fit_critic

PICK = ARM_SKILLS["object_held"]


def saycan(*arguments):
    result = CliRunner().invoke(app, [str(a) for a in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("skill", ARM_SKILLS.values(), ids=ARM_SKILLS)
def test_an_arm_skill_is_a_gymnasium_environment_in_which_idling_earns_nothing(skill):
    environment = ArmSkillEnv(skill, hard=True)
    check_env(environment, skip_render_check=True)
    environment.reset(seed=0)
    rewards, ended = [], False
    while not ended:
        _, reward, ended, _, _ = environment.step(np.zeros(5, dtype=np.float32))
        rewards.append(reward)
    assert set(rewards) == {0}


def test_demonstrations_succeed_resume_and_clone_the_same_from_a_seed(tmp_path):
    first = collect(PICK, None, 6, "test", 0, tmp_path)
    assert first.successes.tolist() == [1] * 6
    (kept,) = tmp_path.iterdir()
    written = kept.stat().st_mtime_ns
    resumed = collect(PICK, None, 6, "test", 0, tmp_path)
    assert kept.stat().st_mtime_ns == written
    same, again, other = (
        clone(data, 50, seed)[0].weight for data, seed in [(first, 0), (resumed, 0), (first, 1)]
    )
    assert torch.equal(same, again)
    assert not torch.equal(same, other)


def test_the_critic_carries_a_sparse_reward_back_to_the_first_step():
    policy, length = Policy.load(data_root(), "pick"), 30
    lucky = (torch.arange(40) % 2).float()
    observations = torch.zeros(40, length, OBSERVATION_SIZE)
    observations[..., 0], observations[..., 1] = lucky[:, None], torch.linspace(-2, 2, length)
    observations = observations.flatten(0, 1)
    ends = torch.arange(len(observations)) % length == length - 1
    rewards = ends * lucky.repeat_interleave(length)
    with torch.no_grad():
        experience = Rollouts(observations, policy.actions(observations), rewards, ends)
    critic = fit_critic(PICK, policy, experience, updates=600, seed=0)
    assert critic.values(policy, experience.first_observations) == pytest.approx(lucky, abs=0.2)


def test_the_commands_make_weights_that_load(tmp_path):
    saycan("train", "skills", "pick", "--demonstrations", 10, "--weights", tmp_path)
    saycan("train", "values", "pick", "--episodes", 10, "--weights", tmp_path)
    assert 0 < ValueFunction(tmp_path, "pick").probabilities(torch.zeros(OBSERVATION_SIZE)) < 1
    left = {file.name for file in tmp_path.rglob("*") if file.is_file()}
    assert left == {"policy.safetensors", "critic.safetensors", "critic.yaml"}


def test_the_shipped_policies_handle_every_object():
    total = next(
        line for line in saycan("check", "skills", "--scenes", 15).splitlines() if " all " in line
    )
    successes = [int(cell.split("/")[0]) for cell in total.split() if "/" in cell]
    assert len(successes) == len(ARM_SKILLS)
    assert min(successes) >= 14


def test_the_critics_are_reported_with_a_plot(tmp_path):
    output = saycan("check", "values", "pick", "--states", 40, "--plot", tmp_path / "plot.png")
    row = next(line for line in output.splitlines() if "│ pick" in line)
    assert float(row.split("│")[4]) > 0.75
    assert Image.open(tmp_path / "plot.png").size > (300, 300)


def test_workers_do_not_outlive_a_killed_command():
    command = psutil.Popen([sys.executable, "-m", "saycan_planner.cli.main", "check", "skills"])
    while len(workers := command.children()) < 2:
        assert command.poll() is None
        time.sleep(0.1)
    time.sleep(1)
    command.kill()
    command.wait()
    _, alive = psutil.wait_procs(workers, timeout=30)
    assert not [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE]
