"""Tuning the reviser, which applies experience to a plan, on generated houses."""

from functools import partial
from pathlib import Path

from saycan_planner.curriculum.revisions import revisions
from saycan_planner.language.tuning.reviser import save_reviser
from saycan_planner.language.tuning.tuned_planner import Recipe
from saycan_planner.resources import installed_skills


def train_reviser(recipe: Recipe, folder: Path) -> None:
    save_reviser(recipe, partial(revisions, installed_skills().taught(), recipe.seed), folder)
