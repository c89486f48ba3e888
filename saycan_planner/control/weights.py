"""Networks on disk: safetensors files that carry a format version."""

from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from saycan_planner.planning.errors import InputError

FORMAT = "1"


def save_weights(network: torch.nn.Module, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")  # so that an interruption leaves the old file whole
    partial.write_bytes(save(network.state_dict(), metadata={"format": FORMAT}))
    partial.replace(path)


def load_weights(network: torch.nn.Module, path: Path) -> None:
    try:
        with safe_open(path, "pt") as file:
            if (found := (file.metadata() or {}).get("format")) != FORMAT:
                raise InputError(f"{path}: weights in format {found}; this release reads {FORMAT}")
            network.load_state_dict({key: file.get_tensor(key) for key in file.keys()})  # noqa: SIM118
    except (OSError, SafetensorError, RuntimeError) as error:
        raise InputError(f"{path}: can't load these weights: {error}") from error
    network.eval()
