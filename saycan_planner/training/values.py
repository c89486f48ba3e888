"""Training an arm skill's critic with stable-baselines3's TD3, and calibrating it.

SayCan (arXiv 2204.01691) takes its value functions from RL agents that have policies of their
own. Here TD3's actor is the frozen behaviour-cloned policy, so the critic learns the value of
the policy that really acts. With a 0/1 reward and no discount, that is its chance of success.
"""

import shutil
from pathlib import Path

import numpy as np
import torch
import yaml
from stable_baselines3 import TD3
from stable_baselines3.common.logger import Logger
from torch import nn
from torch.nn import functional

from saycan_planner.affordance.critic import (
    ENSEMBLE_SIZE,
    HIDDEN_SIZES,
    Calibration,
    Critic,
    CriticFile,
    log_odds,
    policy_digest,
)
from saycan_planner.control.controllers import critic_folder
from saycan_planner.control.policy import Policy
from saycan_planner.control.weights import save_weights
from saycan_planner.progress import progress
from saycan_planner.training.environment import ArmSkillEnv
from saycan_planner.training.rollouts import Rollouts, collect
from saycan_planner.workers import LOCAL, Workers

_UPDATES_AN_EPISODE = 3
_ROUNDS = 50
_BATCH_SIZE = 256
_LEARNING_RATE = 4e-3
_WEIGHT_DECAYS = (0.05, 0.25)  # sharp limits need little, and clutter, where luck counts, more
_N_STEPS = 40  # long returns carry the sparse reward back to the first step in few updates


class _FrozenActor(nn.Module):
    def __init__(self, policy: Policy) -> None:
        super().__init__()
        self._act = policy.actions  # a method, so that its parameters are not this module's

    @torch.no_grad()
    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        return self._act(observations)


def train_value_function(
    verb: str, root: Path | None, episodes: int, seed: int, workers: Workers = LOCAL
) -> Path:
    folder, policy = critic_folder(verb, root), Policy.load(verb, root)
    digest = policy_digest(verb, root)
    kept_in = folder / "unfinished" / digest
    experience = collect(
        verb, policy, episodes, f"{verb} experience", seed, kept_in, workers=workers
    )
    # Through the camera, so that the probabilities allow for perception's real mistakes.
    held_out = collect(
        verb,
        policy,
        max(1, episodes // 6),
        f"{verb} calibration",
        seed,
        kept_in,
        camera=True,
        workers=workers,
    )
    updates = episodes * _UPDATES_AN_EPISODE
    fits = []
    for weight_decay in _WEIGHT_DECAYS:
        critic = fit_critic(verb, policy, experience, updates, seed, weight_decay)
        values = critic.values(policy, held_out.first_observations)
        calibration = calibrate(values, held_out.successes)
        brier_score = (calibration.probabilities(values) - held_out.successes).square().mean()
        fits.append((float(brier_score), weight_decay, critic, calibration))
    _, weight_decay, critic, calibration = min(fits)
    settings = {
        "seed": seed,
        "episodes": episodes,
        "calibration_episodes": len(held_out.successes),
        "updates": updates,
        "batch_size": _BATCH_SIZE,
        "learning_rate": _LEARNING_RATE,
        "weight_decay": weight_decay,
        "n_steps": _N_STEPS,
    }
    file = CriticFile(format=1, policy_sha256=digest, calibration=calibration, training=settings)
    save_weights(critic, folder / "critic.safetensors")
    (folder / "critic.yaml").write_text(
        yaml.safe_dump(file.model_dump(), sort_keys=False), encoding="utf-8"
    )
    shutil.rmtree(kept_in.parent)
    return folder


def fit_critic(
    verb: str, policy: Policy, experience: Rollouts, updates: int, seed: int, weight_decay: float
) -> Critic:
    torch.set_num_threads(1)  # more would change the order of sums, and so the weights
    environment = ArmSkillEnv(verb, camera=False)
    agent = TD3(
        "MlpPolicy",
        environment,
        learning_rate=lambda remaining: _LEARNING_RATE * remaining,
        buffer_size=len(experience.rewards) + 1,
        gamma=1.0,
        n_steps=_N_STEPS,
        policy_delay=20,  # with a frozen actor, this only paces the target network
        tau=0.5,
        target_policy_noise=0.0,
        policy_kwargs={
            "net_arch": {"pi": [], "qf": HIDDEN_SIZES},
            "activation_fn": nn.SiLU,
            "n_critics": ENSEMBLE_SIZE,
            "optimizer_class": torch.optim.AdamW,
            "optimizer_kwargs": {"weight_decay": weight_decay},
        },
        seed=seed,
        device="cpu",
    )
    agent.set_logger(Logger(folder=None, output_formats=[]))
    for actor in (agent.actor, agent.actor_target):
        actor.mu = nn.Sequential(_FrozenActor(policy))
    _fill_replay_buffer(agent, experience)
    for round_ in progress(range(_ROUNDS), _ROUNDS, "fitting the critic"):
        agent._update_current_progress_remaining(round_, _ROUNDS)
        agent.train(max(1, updates // _ROUNDS), _BATCH_SIZE)
    environment.close()
    critic = Critic()
    critic.load_state_dict(nn.ModuleList(agent.critic.q_networks).state_dict())
    return critic


def _fill_replay_buffer(agent: TD3, experience: Rollouts) -> None:
    assert agent.replay_buffer is not None
    following = experience.observations.roll(-1, dims=0)  # wrong only at an end, where it is unused
    columns = (
        experience.observations,
        following,
        experience.actions,
        experience.rewards,
        experience.ends,
    )
    for observation, after, action, reward, ended in zip(
        *(np.asarray(c) for c in columns), strict=True
    ):
        agent.replay_buffer.add(observation, after, action, reward, ended, [{}])


def calibrate(values: torch.Tensor, successes: torch.Tensor) -> Calibration:
    """Logistic regression, with a slight pull toward no change in case all episodes end alike."""
    unchanged = torch.tensor([1.0, 0.0])
    line = unchanged.clone().requires_grad_()
    optimiser = torch.optim.Adam([line], lr=0.02)
    for _ in range(1000):
        logits = line[0] * log_odds(values) + line[1]
        loss = functional.binary_cross_entropy_with_logits(logits, successes, reduction="sum")
        optimiser.zero_grad()
        torch.autograd.backward(loss + (line - unchanged).square().sum())
        optimiser.step()
    slope, intercept = (round(number, 4) for number in line.tolist())
    return Calibration(slope=slope, intercept=intercept)
