"""A tuned planner's folder: `planner.yaml`, and an adapter each in `scorer/` and `reader/`."""

import hashlib
import os
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.language.backends.address import find_served
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.resources import data_root

MANIFEST = "planner.yaml"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
ADAPTER_FILES = ("adapter_config.json", ADAPTER_WEIGHTS)
PEFT_PREFIX = "base_model.model."  # of each name in those weights
Part = Literal["scorer", "reader"]


class Recipe(FileModel):
    model: str  # the base
    updates: PositiveInt
    rank: PositiveInt
    learning_rate: PositiveFloat
    depth: float = Field(gt=0, le=1)  # the share of layers adapted, from the top
    seed: int = 0


class TunedPlanner(FileModel):
    format: int = Field(ge=1, le=1)  # it covers the prompt's wording too
    scorer: Recipe
    reader: Recipe | None = None


def planner_folder(model: str) -> Path:
    name = _name(model)
    return data_root() / "planner" if name == DEFAULT_MODEL else Path(name).expanduser()


def find_planner(model: str) -> TunedPlanner | None:
    """None if the model is a plain one."""
    name, manifest = _name(model), planner_folder(model) / MANIFEST
    is_tuned = name == DEFAULT_MODEL or (name.strip() and os.path.isfile(manifest))  # noqa: PTH113
    return load_yaml(manifest, TunedPlanner) if is_tuned else None


def from_anywhere(model: str) -> str:
    """The same, with any folder's whole path."""
    name = _name(model)
    is_folder = find_planner(model) if find_served(model) else name and os.path.isdir(name)  # noqa: PTH112
    if name == DEFAULT_MODEL or not is_folder:
        return model
    return model.replace(name, str(planner_folder(model).absolute()), 1)


def _name(model: str) -> str:
    served = find_served(model)
    return served.name if served else model


def reader_identity(model: str) -> str:
    """Its base and its weights, wherever they run. Empty if the model has no reader."""
    planner = find_planner(model)
    if planner is None or planner.reader is None:
        return ""
    weights = planner_folder(model) / "reader" / ADAPTER_WEIGHTS
    return f"{planner.reader.model} with the adapter {digest(weights)}"


def digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
