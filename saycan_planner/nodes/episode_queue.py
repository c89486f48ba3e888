"""The instructions that are owed an outcome, in order, journalled at every change."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from saycan_planner.planning.episode import Episode, check_instruction
from saycan_planner.planning.errors import InputError

MAX_QUEUE_LENGTH = 100  # with the one that is running
REMEMBERED = 500  # answered instructions, by which their copies are known


@dataclass
class Entry:
    episode: Episode
    sent: int = field(default_factory=time.time_ns)  # on its sender's wall clock
    started: float | None = None  # on the robot's clock; None while it waits
    steps: list[str] = field(default_factory=list)
    cancelled: bool = False


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    answered: dict[str, int] = field(default_factory=dict)  # when each id was sent
    forgotten_until: int = 0  # the latest sending of those that no longer fit there


class EpisodeQueue:
    """An entry stays until it is answered. Hold `lock` to make several calls as one."""

    def __init__(self, journal: Journal, save: Callable[[Journal], None]) -> None:
        self.lock = threading.Condition()
        self._journal, self._entries = journal, journal.entries
        self._save = partial(save, journal)

    def entries(self) -> list[Entry]:
        with self.lock:
            return list(self._entries)

    def find(self, episode_id: str) -> Entry | None:
        return next((entry for entry in self.entries() if entry.episode.id == episode_id), None)

    def is_answered(self, episode_id: str) -> bool:
        return episode_id in self._journal.answered

    def may_have_forgotten(self, sent: int) -> bool:
        return sent <= self._journal.forgotten_until

    def add(self, entry: Entry, is_late: bool = False) -> None:
        """One that is late goes before those that were sent after it and still wait."""
        check_instruction(entry.episode.instruction)
        with self.lock:
            if (place := len(self._entries)) >= MAX_QUEUE_LENGTH:
                raise InputError(f"the queue is full: the limit is {MAX_QUEUE_LENGTH} instructions")
            while is_late and place and _may_pass(entry, self._entries[place - 1]):
                place -= 1
            self._entries.insert(place, entry)
            self._save()
            self.lock.notify()

    def start_next(self, now: Callable[[], float], timeout: float) -> Entry | None:
        with self.lock:
            if not self.lock.wait_for(lambda: self._entries, timeout):
                return None
            self._entries[0].started = now()
            self._save()
            return self._entries[0]

    def note_step(self, entry: Entry, text: str) -> None:
        with self.lock:
            entry.steps.append(text)
            self._save()

    def note_answered(self, entry: Entry) -> None:
        """Whether or not it was ever added."""
        with self.lock:
            if entry in self._entries:
                self._entries.remove(entry)
            journal, answered = self._journal, self._journal.answered
            answered[entry.episode.id] = entry.sent
            if len(answered) > REMEMBERED:
                oldest = answered.pop(next(iter(answered)))
                journal.forgotten_until = max(journal.forgotten_until, oldest)
            self._save()


def _may_pass(entry: Entry, ahead: Entry) -> bool:
    return ahead.started is None and ahead.sent > entry.sent
