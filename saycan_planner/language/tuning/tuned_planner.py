"""A tuned planner's folder: `planner.yaml`, and the reader's adapter."""

import hashlib
import os
from pathlib import Path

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
READER = "reader"  # the adapter's folder
FORMAT = 2  # a reader in format 1 knows kitchens alone


class Recipe(FileModel):
    model: str  # the base
    updates: PositiveInt
    rank: PositiveInt
    learning_rate: PositiveFloat
    depth: float = Field(gt=0, le=1)  # the share of layers adapted, from the top
    seed: int = 0


class TunedPlanner(FileModel):
    format: int = Field(ge=1, le=FORMAT)  # it covers the prompt's wording too
    reader: Recipe | None = None
    begun_from: str = ""  # the digest of the adapter that its training went on from
    scorer: Recipe | None = None  # format 1 alone has one, and nothing reads it


def planner_folder(model: str) -> Path:
    name = _name(model)
    return data_root() / "planner" if name == DEFAULT_MODEL else Path(name).expanduser()


def find_planner(model: str) -> TunedPlanner | None:
    """None if the model is a plain one."""
    name, manifest = _name(model), planner_folder(model) / MANIFEST
    is_tuned = name == DEFAULT_MODEL or (name.strip() and os.path.isfile(manifest))  # noqa: PTH113
    return load_yaml(manifest, TunedPlanner) if is_tuned else None


def find_reader(model: str) -> Recipe | None:
    """None if the model is a plain one."""
    planner = find_planner(model)
    if planner and planner.reader is None:
        raise InputError(f"the planner {_name(model)} has no reader: `{_remedy(model)}` trains one")
    return planner.reader if planner else None


def check_knows_robots(model: str) -> None:
    if (planner := find_planner(model)) and planner.format < FORMAT:
        raise InputError(f"the planner {_name(model)} knows kitchens alone: run `{_remedy(model)}`")


def _remedy(model: str) -> str:
    return f"saycan train planner NEW_FOLDER --from {_name(model)}"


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
    if (reader := find_reader(model)) is None:
        return ""
    weights = planner_folder(model) / READER / ADAPTER_WEIGHTS
    return f"{reader.model} with the adapter {digest(weights)}"


def digest(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
