"""What a method works with: the store, the models, and a kitchen to try things in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from saycan_planner.experience.records import Act, Entry, Label, Source, Trial
from saycan_planner.experience.revision import job_prompt
from saycan_planner.experience.store import Store
from saycan_planner.language.engine import Engine
from saycan_planner.language.tuning.reviser import shipped_reviser
from saycan_planner.planning.protocols import Reader, StepAdvisor
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill
from saycan_planner.worlds.kitchen.library import SkillLibrary

DISPUTED = "disputed jobs"  # its result lists those in which the user has overruled the oracle
_LONGEST_JOB = 12  # tokens
_RELATED, _SAME = 0.4, 0.99  # cosines between jobs
_WORDING = 0.2  # its weight beside the job


class Likeness(Protocol):
    def cosines(self, text: str, others: Sequence[str]) -> list[float]: ...


@dataclass(frozen=True)
class LearningContext:
    store: Store
    library: SkillLibrary
    reader: Reader
    embedder: Likeness
    load_adapter: Callable[[Path], Engine]
    _jobs: dict[str, str] = field(default_factory=dict)

    @property
    def reviser(self) -> Engine:
        """The shipped one."""
        return self.load_adapter(shipped_reviser())

    def adapter(self, folder: str) -> Engine:
        """One of the store's."""
        return self.load_adapter(self.store.folder / folder)

    def job(self, instruction: str) -> str:
        """Such as "storing cutlery". A request's own embedding tells little but its objects."""
        if instruction not in self._jobs:
            written = self.reviser.write(job_prompt(instruction), "\n", _LONGEST_JOB)
            self._jobs[instruction] = written.strip(" .")
        return self._jobs[instruction]

    def likest(self, instruction: str, entries: Sequence[Entry], count: int) -> list[Entry]:
        """Of entries whose key begins with a job, those for this one. The best is last."""
        if not entries:
            return []
        jobs = self.embedder.cosines(self.job(instruction), [job_of(entry) for entry in entries])
        words = self.embedder.cosines(instruction, [entry.text for entry in entries])
        rated = zip(jobs, words, entries, strict=True)
        ranked = sorted(
            (entry.is_users and job > _SAME, job + word * _WORDING, entry)
            for job, word, entry in rated
            if job > _RELATED
        )
        return [entry for *_, entry in ranked[-count:]]

    def practised(self, method: str, instruction: str) -> Entry | None:
        """Its entry for the likest job, unless none is like or the user deleted that one."""
        entries = self.store.entries(method, deleted=True)
        return next((one for one in self.likest(instruction, entries, 1) if one.text), None)

    def is_corrected(self, instruction: str) -> bool:
        """Whether the user has rewritten an entry about this very job, or disputed it."""
        jobs = [job_of(entry) for entry in self.store.entries() if entry.is_users]
        jobs += (self.store.result(DISPUTED) or "").splitlines()
        return any(one > _SAME for one in self.embedder.cosines(self.job(instruction), jobs))


def job_of(entry: Entry) -> str:
    return entry.key.partition("\n")[0]


@dataclass(frozen=True)
class Task:
    name: str
    instruction: str
    start: int  # which of the gym's
    source: Source = "practice"


class Expert(Protocol):
    """It knows the goal and the rules, and tells only of steps, which are given by their texts."""

    def demonstrate(self, task: Task) -> list[Act]:
        """None, if it can't meet the goal."""

    def options(self, task: Task, before: Sequence[str]) -> list[Skill]:
        """What is possible after these steps."""

    def label(self, task: Task, before: Sequence[str], step: str) -> Label: ...


class Gym(Protocol):
    """All that practice sees of a kitchen: never a goal or a rule, only whether it did well."""

    tasks: Sequence[Task]
    expert: Expert  # for the methods that learn from one

    def scene(self, task: Task) -> Scene:
        """What the robot knows as it starts."""

    def attempt(self, task: Task, plan: str = "", coach: StepAdvisor | None = None) -> Trial:
        """By this restatement, or the reader's. The house alone judges an imagined task."""
