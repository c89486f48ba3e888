"""Behaviour cloning: fitting a policy to the teacher's demonstrations."""

import shutil
from pathlib import Path

import torch
from torch.nn import functional

from saycan_planner.control.controllers import policy_path
from saycan_planner.control.policy import Policy
from saycan_planner.control.weights import save_weights
from saycan_planner.progress import progress
from saycan_planner.training.rollouts import Rollouts, collect
from saycan_planner.workers import LOCAL, Workers

_UPDATES_A_DEMONSTRATION = 15
_BATCH_SIZE = 256
_LEARNING_RATE = 3e-3


def train_policy(
    verb: str, root: Path | None, demonstrations: int, seed: int, workers: Workers = LOCAL
) -> Path:
    path = policy_path(verb, root)
    unfinished = path.parent / "unfinished"
    rollouts = collect(
        verb, None, demonstrations, f"{verb} demonstrations", seed, unfinished, workers=workers
    )
    save_weights(clone(rollouts, demonstrations * _UPDATES_A_DEMONSTRATION, seed), path)
    shutil.rmtree(unfinished)
    return path


def clone(demonstrations: Rollouts, updates: int, seed: int) -> Policy:
    torch.set_num_threads(1)  # more would change the order of sums, and so the weights
    torch.manual_seed(seed)
    policy = Policy()
    optimiser = torch.optim.AdamW(policy.parameters(), _LEARNING_RATE, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=updates)
    for _ in progress(range(updates), updates, "cloning"):
        rows = torch.randint(len(demonstrations.actions), (_BATCH_SIZE,))
        outputs, actions = policy(demonstrations.observations[rows]), demonstrations.actions[rows]
        motion_loss = functional.smooth_l1_loss(outputs[:, :4], actions[:, :4], beta=0.05)
        grip_loss = functional.binary_cross_entropy_with_logits(
            outputs[:, 4], (actions[:, 4] + 1) / 2
        )
        optimiser.zero_grad()
        torch.autograd.backward(motion_loss + 0.2 * grip_loss)
        optimiser.step()
        schedule.step()
    return policy.eval()
