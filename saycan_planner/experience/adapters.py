"""Tuning an adapter into a store. Each goes on from the shipped reviser, and shares its base."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from saycan_planner.curriculum.revisions import revisions
from saycan_planner.experience.context import LearningContext
from saycan_planner.experience.revision import SAME
from saycan_planner.experience.store import Store
from saycan_planner.language.tuning.reviser import recipe_of, save_reviser, shipped_reviser
from saycan_planner.planning.protocols import TrainingExample

TUNED_LAST = "tuned last"  # the job whose result is the last method to have tuned a reviser
_REQUESTS = 8  # in a reviser's batch
_REHEARSAL = 6  # one update in so many is on generated houses, so that it still follows notes


class Course(NamedTuple):
    batch: Callable[[int], Sequence[TrainingExample]]
    updates: int
    learning_rate: float = 5e-4


def tune(
    context: LearningContext, name: str, course: Course, seed: int, start: Path | None = None
) -> None:
    """Into the store's folder of this name, unless that was done already. It resumes."""
    store, batches = context.store, [course.batch(index) for index in range(course.updates)]
    version = hashlib.sha256(ascii((batches, seed)).encode()).hexdigest()
    if store.result(f"{name} tuned on") == version and (store.folder / name).is_dir():
        return
    if store.result(f"{name} begun on") != version:
        shutil.rmtree(store.folder / name / "unfinished", ignore_errors=True)
        store.finish(f"{name} begun on", version)
    changes = {"updates": course.updates, "learning_rate": course.learning_rate, "seed": seed}
    recipe = recipe_of(shipped_reviser()).model_copy(update=changes)
    save_reviser(recipe, batches.__getitem__, store.folder / name, start or shipped_reviser())
    store.finish(f"{name} tuned on", version)


def put_first(store: Store, method: str, name: str) -> None:
    """Make its reviser, in the folder of this name, the one in use, if that is newly tuned."""
    if (version := store.result(f"{name} tuned on")) != store.result(f"{name} put first"):
        store.finish(TUNED_LAST, method)
        store.finish(f"{name} put first", version or "")


def revising(
    context: LearningContext, examples: Sequence[TrainingExample], updates: int, seed: int
) -> Course:
    """For an adapter that will take the reviser's place."""

    def batch(index: int) -> Sequence[TrainingExample]:
        if index % _REHEARSAL == _REHEARSAL - 1:
            return revisions(context.library.taught(), seed + 1, index)
        return Random(f"{seed} {index}").sample(examples, min(_REQUESTS, len(examples)))

    return Course(batch, updates)


def amendment(prompt: str, draft: str, plan: str) -> TrainingExample:
    return TrainingExample(prompt, {f" {SAME if plan == draft else plan}\n": 1.0})
