"""An arm skill's value function, and the calibration that makes its value a probability."""

import hashlib
from pathlib import Path

import torch
from pydantic import Field
from torch import nn

from saycan_planner.control.attempt import ACTION_SIZE, OBSERVATION_SIZE
from saycan_planner.control.controllers import critic_folder, policy_path
from saycan_planner.control.policy import Policy
from saycan_planner.control.weights import load_weights
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml

HIDDEN_SIZES = [96, 96]
ENSEMBLE_SIZE = 2
_SURE = 0.02  # values this near to 0 or 1 are all alike


def policy_digest(verb: str, root: Path | None) -> str:
    return hashlib.sha256(policy_path(verb, root).read_bytes()).hexdigest()


class Calibration(FileModel):
    """Platt scaling: a straight line between the value's log-odds and those of success."""

    slope: float = 1.0
    intercept: float = 0.0

    def probabilities(self, values: torch.Tensor) -> torch.Tensor:
        return torch.sigmoid(self.slope * log_odds(values) + self.intercept)


def log_odds(values: torch.Tensor) -> torch.Tensor:
    return torch.logit(values, eps=_SURE)


class CriticFile(FileModel):
    """The contents of value_functions/<verb>/critic.yaml."""

    format: int = Field(ge=1, le=1)
    policy_sha256: str
    calibration: Calibration
    training: dict[str, int | float]


class Critic(nn.ModuleList):
    """Q networks, laid out as stable-baselines3 builds them, so that its weights fit."""

    def __init__(self) -> None:
        first, second = HIDDEN_SIZES
        super().__init__(
            nn.Sequential(
                nn.Linear(OBSERVATION_SIZE + ACTION_SIZE, first),
                nn.SiLU(),
                nn.Linear(first, second),
                nn.SiLU(),
                nn.Linear(second, 1),
            )
            for _ in range(ENSEMBLE_SIZE)
        )

    @torch.no_grad()
    def values(self, policy: Policy, observations: torch.Tensor) -> torch.Tensor:
        """V(s) = Q(s, π(s))."""
        inputs = torch.cat([observations, policy.actions(observations)], dim=-1)
        return torch.cat([network(inputs) for network in self], dim=-1).mean(dim=-1)


class ValueFunction:
    def __init__(self, verb: str, root: Path | None = None) -> None:
        folder, remedy = critic_folder(verb, root), f"run `saycan train values {verb}`"
        self._policy, self._critic = Policy.load(verb, root), Critic()
        if not (folder / "critic.yaml").exists():
            raise InputError(f"there is no critic in {folder}: {remedy}")
        load_weights(self._critic, folder / "critic.safetensors")
        file = load_yaml(folder / "critic.yaml", CriticFile)
        if file.policy_sha256 != policy_digest(verb, root):
            raise InputError(f"the critic in {folder} was trained for another policy: {remedy}")
        self._calibration = file.calibration

    def probabilities(self, observations: torch.Tensor) -> torch.Tensor:
        return self._calibration.probabilities(self._critic.values(self._policy, observations))
