"""What every back end does: it scores, and it writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.protocols import Reader


@dataclass(frozen=True)
class Style:
    stops: str  # a text ends before the first of these characters
    limit: int  # in tokens
    temperature: float = 0.0  # at 0, the likeliest token each time
    seed: int = 0  # of the first prompt; the next has the next seed

    def __post_init__(self) -> None:
        if not (self.limit >= 0 and self.temperature >= 0):
            raise InputError(f"the limit and the temperature can't be below 0: {self}")

    def cut(self, text: str) -> str:
        return text[: min((text.index(stop) for stop in self.stops if stop in text), default=None)]


class Engine(Reader, Protocol):
    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        """A continuation of each prompt. Together they cost much less than one at a time."""

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return self.write_all([prompt], Style(stops, limit))[0]

    def forget(self) -> None:
        """Drop any cache, so that not even rounding depends on earlier calls."""
        return
