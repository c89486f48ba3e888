"""Collecting episodes of an arm skill, by its teacher or by its policy."""

import zlib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file, save_file

from saycan_planner.control.policy import Policy
from saycan_planner.progress import progress
from saycan_planner.training.environment import ArmSkillEnv
from saycan_planner.workers import LOCAL, Workers

_EPISODES_A_BATCH = 25  # each batch has its own kinds of object
_JOLT = 0.35  # the strongest noise on a demonstration's motion, as a share of top speed

Arrays = dict[str, np.ndarray]


@dataclass(frozen=True)
class Rollouts:
    """A row for each step, with the episodes end to end."""

    observations: torch.Tensor
    actions: torch.Tensor
    rewards: torch.Tensor
    ends: torch.Tensor  # true at an episode's last step

    @property
    def first_observations(self) -> torch.Tensor:
        return self.observations[self.ends.roll(1)]

    @property
    def successes(self) -> torch.Tensor:
        return self.rewards[self.ends]


@dataclass(frozen=True)
class _Batch:
    verb: str
    policy: Policy | None
    hard: bool
    camera: bool
    seeds: list[int]


def scene_seed(purpose: str, seed: int, episode: int) -> int:
    """Each purpose has scenes of its own, so no test scene was ever trained on."""
    return (seed << 64) | (zlib.crc32(purpose.encode()) << 32) | episode


def collect(
    verb: str,
    policy: Policy | None,
    episodes: int,
    purpose: str,
    seed: int,
    kept_in: Path | None = None,
    camera: bool = False,
    workers: Workers = LOCAL,
) -> Rollouts:
    """The policy's episodes on hard scenes, or with none the teacher's, mostly on ordinary ones.

    Finished batches are `kept_in` a folder, from which an interrupted collection resumes.
    """
    parts: dict[int, Arrays] = {}
    missing: dict[int, tuple[_Batch, Path | None]] = {}
    for number, first in enumerate(range(0, episodes, _EPISODES_A_BATCH)):
        last = min(episodes, first + _EPISODES_A_BATCH)
        file = kept_in / f"{purpose} {seed} {first}-{last}.safetensors" if kept_in else None
        if file and file.exists():
            parts[number] = load_file(file)
        else:
            seeds = [scene_seed(purpose, seed, episode) for episode in range(first, last)]
            hard = policy is not None or number % 4 == 3
            missing[number] = _Batch(verb, policy, hard, camera, seeds), file
    with closing(workers.map(_collect_batch, [batch for batch, _ in missing.values()])) as results:
        for number, arrays in zip(missing, progress(results, len(missing), purpose), strict=True):
            parts[number] = arrays
            if file := missing[number][1]:  # here, since a worker may have another disk
                _keep(file, arrays)
    return Rollouts(
        **{
            key: torch.from_numpy(np.concatenate([parts[n][key] for n in sorted(parts)]))
            for key in parts[0]
        }
    )


def _keep(file: Path, arrays: Arrays) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    save_file(arrays, file.with_suffix(".partial"))
    file.with_suffix(".partial").replace(file)


def _collect_batch(batch: _Batch) -> Arrays:
    environment = ArmSkillEnv(batch.verb, batch.hard, batch.camera, batch.seeds[0])
    steps = []
    for seed in batch.seeds:
        observation, _ = environment.reset(seed=seed)
        random = environment.np_random
        jolt, ended = _JOLT * random.random() ** 2, False
        while not ended:
            if batch.policy:
                action = taken = batch.policy.act(observation)
            else:
                # The teacher's own action is recorded while a noisy one is taken, so that the
                # demonstrations show how to recover (DART, Laskey et al. 2017).
                action = environment.skill.teach(environment.attempt)
                taken = action + np.append(random.normal(0, jolt, 4), 0).astype(np.float32)
            following, reward, ended, _, _ = environment.step(taken)
            steps.append((observation, action, np.float32(reward), ended))
            observation = following
    environment.close()
    columns = map(np.array, zip(*steps, strict=True))
    return dict(zip(("observations", "actions", "rewards", "ends"), columns, strict=True))
