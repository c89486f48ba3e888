"""Tuning a planner's scorer and reader on the generated curriculum."""

import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

import yaml

from saycan_planner.curriculum.decisions import decisions
from saycan_planner.curriculum.readings import readings
from saycan_planner.language.backends.model import load_model
from saycan_planner.language.tuning.lora import tune, updates_done
from saycan_planner.language.tuning.tuned_planner import ADAPTER_FILES, MANIFEST, TunedPlanner
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import installed_skills
from saycan_planner.worlds.kitchen.briefing import taught


def train_planner(planner: TunedPlanner, folder: Path) -> None:
    """A planner that is already in the folder stays whole until both adapters are made."""
    library, scorer, reader = taught(installed_skills()), planner.scorer, planner.reader
    parts = {"scorer": (scorer, partial(decisions, library, bool(reader), scorer.seed))}
    if reader:
        parts["reader"] = (reader, partial(readings, library, reader.seed))
    for recipe, _ in parts.values():  # now, and not after hours of training the other
        load_model(recipe.model, "bfloat16", "cpu")
    # A scorer that follows a reader has other examples than one that does not.
    workshop = folder / "unfinished" / ("explained" if planner.reader else "unexplained")
    try:
        for name, (recipe, _) in parts.items():
            updates_done(recipe, workshop / name)  # likewise, in case its settings differ
        for name, (recipe, batch) in parts.items():
            tune(recipe, batch, workshop / name)
        for name in parts:
            (folder / name).mkdir(exist_ok=True)
            for file in ADAPTER_FILES:
                (workshop / name / file).replace(folder / name / file)
        (folder / MANIFEST).write_text(yaml.safe_dump(planner.model_dump(), sort_keys=False))
        shutil.rmtree(workshop)
    except OSError as error:
        raise InputError(f"can't write {error.filename or folder}: {error.strerror}") from error
    with suppress(OSError):  # another run's checkpoint may be in it
        workshop.parent.rmdir()
