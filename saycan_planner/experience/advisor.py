"""A store as the planner's advisor."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from saycan_planner.experience.adapters import TUNED_LAST
from saycan_planner.experience.context import LearningContext, job_of
from saycan_planner.experience.fit import words_for
from saycan_planner.experience.methods import LEARNERS, USES, method_of
from saycan_planner.experience.revision import Revising
from saycan_planner.experience.store import Store
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import load_reviser, shipped_reviser
from saycan_planner.planning.protocols import Hint, Reader, StepAdvisor, Writer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.text import any_of
from saycan_planner.worlds.kitchen.library import SkillLibrary


def open_context(
    store: Store,
    library: SkillLibrary,
    reader: Reader,
    load_adapter: Callable[[Path], Engine] = load_reviser,
) -> LearningContext:
    from saycan_planner.language.scoring.nearest import load_embedder  # it brings torch with it

    return LearningContext(store, library, reader, load_embedder(), load_adapter)


def preload() -> None:
    """So that the first request does not wait for the models."""
    from saycan_planner.language.scoring.nearest import load_embedder

    load_embedder()
    load_reviser(shipped_reviser())


class Experience(Revising):
    """It reads the store afresh for each request."""

    def __init__(self, context: LearningContext, methods: Sequence[str] = tuple(LEARNERS)) -> None:
        super().__init__(context.library)
        self.context, self.methods = context, methods

    @property
    def reviser(self) -> Writer:
        tuning = self._tuning()
        return self.context.adapter(USES[tuning].reviser) if tuning else self.context.reviser

    def advise(self, instruction: str, scene: Scene) -> list[Hint]:
        """Nothing on a place or a skill that is not here, or on a job that the user corrected."""
        tuning, absent = self._tuning(), any_of(self._absent(scene))
        entries = [
            entry
            for name in self.methods
            if name == tuning or not USES[name].reviser
            for entry in USES[name].recall(self.context, instruction, scene)
            if not re.search(absent, entry.text, re.IGNORECASE)
        ]
        corrected = {job_of(entry) for entry in entries if entry.is_users}
        return [
            Hint(f"{entry.method} {entry.id}", entry.text)
            for entry in entries
            if entry.is_users or job_of(entry) not in corrected
        ]

    def step_advisors(self, instruction: str, scene: Scene) -> list[StepAdvisor]:
        """None in a kitchen that lacks something, or against the user's word on this job."""
        context = self.context
        makers = [
            coach
            for name in self.methods
            if (coach := USES[name].coach) and context.practised(method_of(name), instruction)
        ]
        if not makers or self._absent(scene) or context.is_corrected(instruction):
            return []
        return [make(context, instruction, scene) for make in makers]

    def _absent(self, scene: Scene) -> list[str]:
        return words_for(self.context.store.made_for(), self.context.library, scene.places)

    def _tuning(self) -> str:
        """Only one reviser can be used, and the latest has seen the most."""
        store = self.context.store
        tuned = [n for n in self.methods if USES[n].reviser and store.entries(method_of(n))]
        return max(tuned, key=lambda n: method_of(n) == store.result(TUNED_LAST), default="")
