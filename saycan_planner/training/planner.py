"""Tuning a planner's reader on the generated curriculum."""

import shutil
from functools import partial
from pathlib import Path

import yaml

from saycan_planner.curriculum.readings import readings
from saycan_planner.language.tuning.lora import tune
from saycan_planner.language.tuning.tuned_planner import (
    ADAPTER_FILES,
    ADAPTER_WEIGHTS,
    FORMAT,
    MANIFEST,
    READER,
    Recipe,
    TunedPlanner,
    digest,
)
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import installed_skills


def train_planner(recipe: Recipe, folder: Path, start: Path | None = None) -> None:
    """From the adapter in `start`, if any. A planner in the folder stays whole until the end."""
    begun_from = digest(start / ADAPTER_WEIGHTS) if start else ""
    planner = TunedPlanner(format=FORMAT, reader=recipe, begun_from=begun_from)
    workshop = folder / "unfinished"
    try:
        batch = partial(readings, installed_skills().taught(), recipe.seed)
        tune(recipe, batch, workshop / (begun_from or READER), start)
        (folder / READER).mkdir(exist_ok=True)
        for file in ADAPTER_FILES:
            (workshop / (begun_from or READER) / file).replace(folder / READER / file)
        manifest = planner.model_dump(exclude={"scorer"})
        (folder / MANIFEST).write_text(yaml.safe_dump(manifest, sort_keys=False))
        shutil.rmtree(workshop)
    except OSError as error:
        raise InputError(f"can't write {error.filename or folder}: {error.strerror}") from error
