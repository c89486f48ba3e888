"""What the console shows, and what its buttons do."""

from typing import Protocol

from saycan_planner.console.health import Health
from saycan_planner.console.history import History
from saycan_planner.experience.store import Store
from saycan_planner.planning.scene import Scene


class Source(Protocol):
    """A `time` is simulated, and means nothing to a running stack."""

    history: History
    store: Store | None = None
    span: tuple[float, float] | None = None  # of a recording

    def scene(self, time: float) -> Scene | None: ...

    def picture(self, time: float) -> bytes:
        """A JPEG, or nothing."""

    def health(self) -> list[Health]:
        return []


class Controls(Protocol):
    """Each may raise UnavailableError."""

    def instruct(self, instruction: str) -> str:
        """The new episode's id."""

    def stop(self) -> None: ...

    def remember(self) -> None:
        """The history has changed."""
