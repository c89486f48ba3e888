"""A tuned planner's folder: `planner.yaml`, and an adapter each in `scorer/` and `reader/`."""

import os
from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt

from saycan_planner.language import DEFAULT_MODEL
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.resources import data_root

MANIFEST = "planner.yaml"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
ADAPTER_FILES = ("adapter_config.json", ADAPTER_WEIGHTS)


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
    return data_root() / "planner" if model == DEFAULT_MODEL else Path(model).expanduser()


def find_planner(model: str) -> TunedPlanner | None:
    """None if the model is a plain one."""
    manifest = planner_folder(model) / MANIFEST
    is_tuned = model == DEFAULT_MODEL or (model.strip() and os.path.isfile(manifest))  # noqa: PTH113
    return load_yaml(manifest, TunedPlanner) if is_tuned else None
