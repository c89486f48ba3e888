"""Learning in weights: the reviser is tuned further on the plans that succeeded here.

With imagined requests this is Simulated Trial and Error's second use of them. Without, it is the
plain fine-tuning that the other methods are measured against.
"""

import hashlib
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from saycan_planner.curriculum.revisions import revisions
from saycan_planner.experience import ste
from saycan_planner.experience.mind import Gym, Mind
from saycan_planner.experience.records import Entry
from saycan_planner.experience.verdicts import best, by_request
from saycan_planner.language.engine import Engine
from saycan_planner.language.reviser import recipe_of, save_reviser, shipped_reviser
from saycan_planner.planning.briefing import taught
from saycan_planner.planning.protocols import Lesson
from saycan_planner.planning.revision import SAME, revision_prompt
from saycan_planner.planning.scene import Scene

UPDATES, _LESSONS, _LEARNING_RATE = 60, 8, 5e-4
_REHEARSAL = 6  # one update in so many is on generated houses, so that it still follows notes
TUNED_LAST = "tuned last"
_NOTE = "The reviser is tuned on what succeeded here."  # which it reads, in tuning and after


@dataclass(frozen=True)
class FineTuning:
    name: str  # of the method, and of its folder in the store
    imagines: bool

    def learn(self, mind: Mind, writer: Engine, gym: Gym, seed: int) -> None:
        if mind.store.text(self.name, self.name) == "":
            print(f"{self.name} is skipped, since you deleted its entry", file=sys.stderr)
            return
        if self.imagines:
            ste.explore(mind, writer, gym, seed)
        lessons, store = self._lessons(mind, gym.scene(gym.tasks[0])), mind.store
        version = hashlib.sha256(ascii((lessons, seed)).encode()).hexdigest()
        if store.result(f"{self.name} tuned on") == version:
            return
        if not lessons:
            for entry in store.entries(self.name):
                store.retract(entry.id)
            return
        if store.result(f"{self.name} begun on") != version:
            shutil.rmtree(store.folder / self.name / "unfinished", ignore_errors=True)
            store.finish(f"{self.name} begun on", version)

        def batch(index: int) -> Sequence[Lesson]:
            if index % _REHEARSAL == _REHEARSAL - 1:
                return revisions(taught(mind.library), seed + 1, index)
            return Random(f"{seed} {index}").sample(lessons, min(_LESSONS, len(lessons)))

        changes = {"updates": UPDATES, "learning_rate": _LEARNING_RATE, "seed": seed}
        recipe = recipe_of(shipped_reviser()).model_copy(update=changes)
        save_reviser(recipe, batch, store.folder / self.name, start=shipped_reviser())
        store.note(self.name, self.name, _NOTE, TUNED_LAST, result=self.name)
        store.finish(f"{self.name} tuned on", version)

    def recall(self, mind: Mind, instruction: str, scene: Scene) -> list[Entry]:
        return mind.store.entries(self.name)

    def _lessons(self, mind: Mind, scene: Scene) -> list[Lesson]:
        """From the first plan that was tried for a request to the right one."""
        trials, lessons = mind.store.trials(), []
        for some in by_request(
            t for t in trials if self.imagines or t.source != "imagined"
        ).values():
            if right := best(some):
                draft, plan = some[0].plan, right.plan
                prompt = revision_prompt(scene.places, [_NOTE], right.instruction, draft, ())
                lessons.append(Lesson(prompt, {f" {SAME if plan == draft else plan}\n": 1.0}))
        return lessons
