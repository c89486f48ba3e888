"""The instructions that are owed an outcome, in order, journalled at every change."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from saycan_planner.planning.episode import Episode, check_instruction
from saycan_planner.planning.errors import InputError

MAX_QUEUE_LENGTH = 100  # with the one that is running


@dataclass
class Entry:
    episode: Episode
    started: float | None = None  # on the robot's clock; None while it waits
    steps: list[str] = field(default_factory=list)
    cancelled: bool = False


class EpisodeQueue:
    """An entry stays until it is answered. Hold `lock` to make several calls as one."""

    def __init__(self, entries: list[Entry], journal: Callable[[list[Entry]], None]) -> None:
        self.lock = threading.Condition()
        self._entries = entries
        self._journal = journal

    def entries(self) -> list[Entry]:
        with self.lock:
            return list(self._entries)

    def find(self, episode_id: str) -> Entry | None:
        return next((entry for entry in self.entries() if entry.episode.id == episode_id), None)

    def add(self, episode: Episode) -> None:
        check_instruction(episode.instruction)
        with self.lock:
            if len(self._entries) >= MAX_QUEUE_LENGTH:
                raise InputError(f"the queue is full: the limit is {MAX_QUEUE_LENGTH} instructions")
            self._entries.append(Entry(episode))
            self._journal(self._entries)
            self.lock.notify()

    def start_next(self, now: Callable[[], float], timeout: float) -> Entry | None:
        with self.lock:
            if not self.lock.wait_for(lambda: self._entries, timeout):
                return None
            self._entries[0].started = now()
            self._journal(self._entries)
            return self._entries[0]

    def note_step(self, entry: Entry, text: str) -> None:
        with self.lock:
            entry.steps.append(text)
            self._journal(self._entries)

    def remove(self, entry: Entry) -> None:
        with self.lock:
            self._entries.remove(entry)
            self._journal(self._entries)
