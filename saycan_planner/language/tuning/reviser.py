"""The reviser's folder: `reviser.yaml` and an adapter. One is shipped; a store may hold more."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml
from pydantic import Field

from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.tuned_planner import ADAPTER_FILES, Recipe
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.resources import data_root

_MANIFEST = "reviser.yaml"


class Reviser(FileModel):
    format: int = Field(ge=1, le=1)  # it covers the prompt's wording too
    recipe: Recipe


def shipped_reviser() -> Path:
    return data_root() / "reviser"


def recipe_of(folder: Path) -> Recipe:
    return load_yaml(folder / _MANIFEST, Reviser).recipe


def load_reviser(folder: Path) -> Engine:
    """All that have the same base share one copy of it."""
    from saycan_planner.language.backends.backbone import load_backbone

    return load_backbone(recipe_of(folder).model).adapted(folder)


def save_reviser(
    recipe: Recipe,
    batch: Callable[[int], Sequence[TrainingExample]],
    folder: Path,
    start: Path | None = None,
) -> None:
    """Tune one, from the adapter in `start` if any. The weights are replaced last, at a stroke."""
    from saycan_planner.language.tuning.lora import tune

    workshop, manifest = folder / "unfinished", Reviser(format=1, recipe=recipe).model_dump()
    try:
        tune(recipe, batch, workshop, start)
        (workshop / _MANIFEST).write_text(yaml.safe_dump(manifest, sort_keys=False))
        for name in (_MANIFEST, *ADAPTER_FILES):
            (workshop / name).replace(folder / name)
        shutil.rmtree(workshop)
    except OSError as error:
        raise InputError(f"can't write {error.filename or folder}: {error.strerror}") from error
