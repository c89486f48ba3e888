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
_LAG = 10**9  # nanoseconds by which the inbox may hear an instruction after the planner


@dataclass
class Entry:
    episode: Episode
    heard: int = field(default_factory=time.time_ns)  # on this machine's wall clock
    is_late: bool = False  # the planner missed it, and has it from the inbox
    started: float | None = None  # on the robot's clock; None while it waits
    steps: list[str] = field(default_factory=list)
    cancelled: bool = False


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    answered: dict[str, int] = field(default_factory=dict)  # when each id was heard
    forgotten_until: int = 0  # the latest hearing of those that no longer fit there
    stopped_at: int = 0


class EpisodeQueue:
    """An entry stays until it is answered. Hold `lock` to make several calls as one."""

    def __init__(self, journal: Journal, save: Callable[[Journal], None]) -> None:
        self.lock = threading.Condition()
        self._journal, self._entries = journal, journal.entries
        self._save = partial(save, journal)
        self._concluded: set[str] = set()  # their outcomes are about to be announced

    def entries(self) -> list[Entry]:
        """Those whose outcomes are still open."""
        with self.lock:
            return [entry for entry in self._entries if entry.episode.id not in self._concluded]

    def find(self, episode_id: str) -> Entry | None:
        return next((entry for entry in self.entries() if entry.episode.id == episode_id), None)

    def is_pending(self, episode_id: str) -> bool:
        with self.lock:
            return episode_id in self._concluded or self.find(episode_id) is not None

    def is_answered(self, episode_id: str) -> bool:
        return episode_id in self._journal.answered

    def may_have_forgotten(self, heard: int) -> bool:
        return heard <= self._journal.forgotten_until + _LAG

    def precedes_a_stop(self, entry: Entry) -> bool:
        """Unless the clock has been set back since that stop."""
        return entry.heard < self._journal.stopped_at <= time.time_ns()

    def add(self, entry: Entry) -> None:
        """One that is late goes before those that were heard after it and still wait."""
        check_instruction(entry.episode.instruction)
        with self.lock:
            if len(self.entries()) >= MAX_QUEUE_LENGTH:
                raise InputError(f"the queue is full: the limit is {MAX_QUEUE_LENGTH} instructions")
            place = len(self._entries)
            while entry.is_late and place and _may_pass(entry, self._entries[place - 1]):
                place -= 1
            self._entries.insert(place, entry)
            self._save()
            self.lock.notify()

    def start_next(self, now: Callable[[], float], timeout: float) -> Entry | None:
        with self.lock:
            if not (waiting := self.lock.wait_for(self.entries, timeout)):
                return None
            waiting[0].started = now()
            self._save()
            return waiting[0]

    def note_step(self, entry: Entry, text: str) -> None:
        with self.lock:
            entry.steps.append(text)
            self._save()

    def cancel(self, entry: Entry) -> None:
        with self.lock:
            entry.cancelled = True
            self._save()

    def stop(self, now: int) -> list[Entry]:
        """Cancel them all."""
        with self.lock:
            entries, self._journal.stopped_at = self.entries(), now
            for entry in entries:
                entry.cancelled = True
            self._save()
            return entries

    def conclude(self, entry: Entry) -> bool:
        """False if its outcome was settled already."""
        with self.lock:
            is_open = entry.episode.id not in self._concluded
            self._concluded.add(entry.episode.id)
            return is_open

    def note_answered(self, entry: Entry) -> None:
        """Whether or not it was ever added."""
        with self.lock:
            if entry in self._entries:
                self._entries.remove(entry)
            self._concluded.discard(entry.episode.id)
            journal, answered = self._journal, self._journal.answered
            answered[entry.episode.id] = 0 if entry.is_late else entry.heard  # no copy is due
            if len(answered) > REMEMBERED:
                oldest = answered.pop(next(iter(answered)))
                journal.forgotten_until = max(journal.forgotten_until, oldest)
            self._save()


def _may_pass(entry: Entry, ahead: Entry) -> bool:
    return ahead.started is None and ahead.heard > entry.heard
