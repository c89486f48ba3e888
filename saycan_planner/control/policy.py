"""The behaviour-cloned policy of one arm skill."""

from pathlib import Path

import torch
from torch import nn

from saycan_planner.control.attempt import ACTION_SIZE, OBSERVATION_SIZE, Floats
from saycan_planner.control.controllers import policy_path
from saycan_planner.control.weights import load_weights
from saycan_planner.planning.errors import InputError

_WIDTH = 128


class Policy(nn.Sequential):
    def __init__(self) -> None:
        super().__init__(
            nn.Linear(OBSERVATION_SIZE, _WIDTH),
            nn.SiLU(),
            nn.Linear(_WIDTH, _WIDTH),
            nn.SiLU(),
            nn.Linear(_WIDTH, _WIDTH),
            nn.SiLU(),
            nn.Linear(_WIDTH, ACTION_SIZE),
        )

    @classmethod
    def load(cls, verb: str, root: Path | None = None) -> "Policy":
        policy, path = cls(), policy_path(verb, root)
        if not path.exists():
            raise InputError(f"there is no {path}: run `saycan train skills {verb}`")
        load_weights(policy, path)
        return policy

    def actions(self, observations: torch.Tensor) -> torch.Tensor:
        """The last output is the logit of working the gripper; as an action it is 1 or -1."""
        outputs = self(observations)
        return torch.cat([outputs[..., :4].clamp(-1, 1), outputs[..., 4:].sign()], dim=-1)

    @torch.no_grad()
    def act(self, observation: Floats) -> Floats:
        return self.actions(torch.from_numpy(observation)).numpy()
