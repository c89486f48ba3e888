"""The methods of learning, by the name that `--learn` takes, and their advice to the planner."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from saycan_planner.experience import autoguide, manual, ste
from saycan_planner.experience.fine_tuning import TUNED_LAST, FineTuning
from saycan_planner.experience.fit import words_for
from saycan_planner.experience.mind import Gym, Mind, job_of
from saycan_planner.experience.records import Entry
from saycan_planner.experience.store import Store
from saycan_planner.language.engine import Engine
from saycan_planner.language.reviser import load_reviser, shipped_reviser
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import Hint, Reader, Writer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.text import any_of


class Learner(Protocol):
    """A module will do."""

    def learn(self, mind: Mind, writer: Engine, gym: Gym, seed: int) -> None:
        """From the store's episodes, and any of its own. It skips what is already learned."""

    def recall(self, mind: Mind, instruction: str, scene: Scene) -> list[Entry]:
        """What the reviser should read before this request."""


_TUNINGS = {one.name: one for one in (FineTuning("tuning", False), FineTuning("ste_tuning", True))}
LEARNERS: dict[str, Learner] = {
    manual.NAME: manual,
    ste.NAME: ste,
    autoguide.NAME: autoguide,
    **_TUNINGS,
}
DEFAULT_LEARNERS = (manual.NAME, ste.NAME, autoguide.NAME)


def find_learners(names: str) -> list[str]:
    """From a list with commas."""
    chosen = {name.strip().lower() for name in names.split(",")} - {""}
    if unknown := chosen - LEARNERS.keys():
        raise InputError(f"unknown method {min(unknown)!r}; choose from {', '.join(LEARNERS)}")
    return [name for name in LEARNERS if name in chosen]


@dataclass(frozen=True)
class StoresReviser:
    """The one that the store has tuned, or else the shipped one. It loads when first asked."""

    store: Store
    methods: Sequence[str] = tuple(LEARNERS)

    @property
    def tuning(self) -> str:
        """Only one can be used, and the latest has seen the most."""
        tuned = [name for name in _TUNINGS if name in self.methods and self.store.entries(name)]
        return max(tuned, key=lambda name: name == self.store.result(TUNED_LAST), default="")

    @property
    def folder(self) -> Path:
        return self.store.folder / self.tuning if self.tuning else shipped_reviser()

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return load_reviser(self.folder).write(prompt, stops, limit)


def open_mind(
    store: Store, library: SkillLibrary, reader: Reader, methods: Sequence[str] = ()
) -> Mind:
    from saycan_planner.language.nearest import load_embedder  # it brings torch with it

    return Mind(store, library, reader, load_embedder(), StoresReviser(store, methods))


def preload(store: Store) -> None:
    """So that the first request does not wait for the models."""
    from saycan_planner.language.nearest import load_embedder

    load_embedder()
    load_reviser(StoresReviser(store).folder)


@dataclass(frozen=True)
class Experience:
    """An Adviser. It reads the store afresh for each request."""

    mind: Mind
    methods: Sequence[str] = tuple(LEARNERS)

    @property
    def reviser(self) -> Writer:
        return self.mind.reviser

    def advise(self, instruction: str, scene: Scene) -> list[Hint]:
        """Nothing on a place or a skill that is not here, or on a job that the user corrected."""
        mind, tuning = self.mind, StoresReviser(self.mind.store, self.methods).tuning
        absent = any_of(words_for(mind.store.made_for(), mind.library, scene.places))
        entries = [
            entry
            for name in self.methods
            if name == tuning or name not in _TUNINGS
            for entry in LEARNERS[name].recall(mind, instruction, scene)
            if not re.search(absent, entry.text, re.IGNORECASE)
        ]
        corrected = {job_of(entry) for entry in entries if entry.is_users}
        return [
            Hint(f"{entry.method} {entry.id}", entry.text)
            for entry in entries
            if entry.is_users or job_of(entry) not in corrected
        ]
