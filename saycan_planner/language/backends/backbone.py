"""Several LoRA adapters on one loaded model. Each keeps a cache of its own."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import torch
from peft import LoraConfig
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from saycan_planner.language.backends.model import load_model
from saycan_planner.language.engine import Engine, Style
from saycan_planner.language.loading import engine
from saycan_planner.language.tuning.tuned_planner import (
    ADAPTER_FILES,
    ADAPTER_WEIGHTS,
    PEFT_PREFIX,
    digest,
)
from saycan_planner.planning.errors import InputError

Answer = TypeVar("Answer")
Factors = tuple[torch.Tensor, torch.Tensor]  # of what an adapter adds to a layer's weight
_DOWN, _UP = ".lora_A.weight", ".lora_B.weight"


class Backbone:
    """peft can switch adapters too, but not around the packed layers that make a CPU fast."""

    def __init__(self, name: str) -> None:
        self._model = load_model(name)
        modules = self._model.network.named_modules()
        self._shapes = {n: one.weight.shape for n, one in modules if type(one) is nn.Linear}
        self._engine = engine(self._model)
        self._lock, self._worn = threading.Lock(), dict[str, Factors]()
        self._adapted: dict[Path, tuple[str, Engine]] = {}
        for layer in self._shapes:
            self._model.network.get_submodule(layer).register_forward_hook(self._hook(layer))

    def adapted(self, folder: Path) -> Engine:
        """The same one again, until its weights change."""
        version = digest(folder / ADAPTER_WEIGHTS)
        if folder not in self._adapted or self._adapted[folder][0] != version:
            own = type(self._engine)(self._model)  # type: ignore[call-arg]
            self._adapted[folder] = version, _Adapted(self, self._factors(folder), own)
        return self._adapted[folder][1]

    def wearing(self, factors: dict[str, Factors], ask: Callable[[], Answer]) -> Answer:
        with self._lock:
            self._worn = factors
            return ask()

    def _hook(self, layer: str) -> Callable[..., torch.Tensor]:
        def add(_: nn.Module, inputs: tuple[torch.Tensor], outputs: torch.Tensor) -> torch.Tensor:
            if layer not in self._worn:
                return outputs
            down, up = self._worn[layer]
            return outputs.add_(inputs[0] @ down @ up)

        return add

    def _factors(self, folder: Path) -> dict[str, Factors]:
        network, factors = self._model.network, {}
        try:
            config = LoraConfig.from_json_file(str(folder / ADAPTER_FILES[0]))
            weights, scale = load_file(folder / ADAPTER_WEIGHTS), config["lora_alpha"] / config["r"]
            for name in {key.removesuffix(_DOWN).removesuffix(_UP) for key in weights}:
                down, up = (
                    weights[name + end].T.to(network.device, network.dtype, copy=True)
                    for end in (_DOWN, _UP)
                )
                layer = name.removeprefix(PEFT_PREFIX)
                if self._shapes.get(layer) != (up.shape[1], down.shape[0]):
                    raise ValueError(f"{layer} does not fit the model")
                factors[layer] = down, up * scale
        except (OSError, ValueError, KeyError, SafetensorError) as error:
            raise InputError(f"can't load the adapter {folder}: {error}") from error
        return factors


class _Adapted(Engine):
    def __init__(self, backbone: Backbone, factors: dict[str, Factors], own: Engine) -> None:
        self._backbone, self._factors, self._own = backbone, factors, own

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return self._backbone.wearing(self._factors, lambda: self._own.score(prompt, continuations))

    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        return self._backbone.wearing(self._factors, lambda: self._own.write_all(prompts, style))

    def forget(self) -> None:
        self._own.forget()


@lru_cache(1)
def load_backbone(name: str) -> Backbone:
    return Backbone(name)
