import sys
import time

import gymnasium
import numpy as np
import psutil
import pytest
import torch
from gymnasium.utils.env_checker import check_env
from PIL import Image
from typer.testing import CliRunner

from saycan_planner.affordance.critic import ValueFunction
from saycan_planner.cli.main import app
from saycan_planner.control.attempt import OBSERVATION_SIZE
from saycan_planner.control.controllers import arm_skills
from saycan_planner.control.policy import Policy
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.training.cloning import clone
from saycan_planner.training.rollouts import Rollouts, collect
from saycan_planner.training.trials import Trials
from saycan_planner.training.values import fit_critic


def saycan(*arguments):
    result = CliRunner().invoke(app, [str(a) for a in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("verb", arm_skills())
def test_an_arm_skill_is_a_gymnasium_environment_in_which_idling_earns_nothing(verb):
    environment = gymnasium.make(f"saycan_planner.envs:saycan/{verb}-v0", camera=verb == "pick")
    check_env(environment.unwrapped, skip_render_check=True)
    environment.reset(seed=0)
    rewards, ended = [], False
    while not ended:
        _, reward, ended, _, _ = environment.step(np.zeros(5, dtype=np.float32))
        rewards.append(reward)
    assert set(rewards) == {0}


def test_demonstrations_succeed_resume_and_clone_the_same_from_a_seed(tmp_path):
    first = collect("pick", None, 6, "test", 0, tmp_path)
    assert first.successes.tolist() == [1] * 6
    (kept,) = tmp_path.iterdir()
    written = kept.stat().st_mtime_ns
    resumed = collect("pick", None, 6, "test", 0, tmp_path)
    assert kept.stat().st_mtime_ns == written
    same, again, other = (
        clone(data, 50, seed)[0].weight for data, seed in [(first, 0), (resumed, 0), (first, 1)]
    )
    assert torch.equal(same, again)
    assert not torch.equal(same, other)


def test_the_critic_carries_a_sparse_reward_back_to_the_first_step():
    policy, length = Policy.load("pick"), 30
    lucky = (torch.arange(40) % 2).float()
    observations = torch.zeros(40, length, OBSERVATION_SIZE)
    observations[..., 0], observations[..., 1] = lucky[:, None], torch.linspace(-2, 2, length)
    observations = observations.flatten(0, 1)
    ends = torch.arange(len(observations)) % length == length - 1
    rewards = ends * lucky.repeat_interleave(length)
    with torch.no_grad():
        experience = Rollouts(observations, policy.actions(observations), rewards, ends)
    critic = fit_critic("pick", policy, experience, 600, seed=0, weight_decay=0.05)
    assert critic.values(policy, experience.first_observations) == pytest.approx(lucky, abs=0.2)


def test_the_commands_make_weights_that_load(tmp_path):
    saycan("train", "skills", "pick", "--demonstrations", 10, "--weights", tmp_path)
    saycan("train", "values", "pick", "--episodes", 10, "--weights", tmp_path)
    assert 0 < ValueFunction("pick", tmp_path).probabilities(torch.zeros(OBSERVATION_SIZE)) < 1
    left = {file.name for file in tmp_path.rglob("*") if file.is_file()}
    assert left == {"policy.safetensors", "critic.safetensors", "critic.yaml"}


@pytest.mark.parametrize("verb", arm_skills())
@pytest.mark.slow
def test_a_shipped_policy_handles_every_object(verb):
    assert sum(Trials(load_kitchen(), None, verb, seed=1).run(range(15))) >= 14


def test_the_checks_print_their_tables():
    assert "2/2" in saycan("check", "skills", "open", "--scenes", 2)
    assert "(100.0%)" in saycan("check", "perception", "--scenes", 2)


@pytest.mark.slow
def test_the_critics_are_reported_with_a_plot(tmp_path):
    output = saycan("check", "values", "pick", "--states", 25, "--plot", tmp_path / "plot.png")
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
