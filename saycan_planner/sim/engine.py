"""One PyBullet physics client."""

import contextlib
import ctypes
import os
from collections.abc import Iterator
from functools import partial
from typing import Any

from saycan_planner.planning.errors import InputError


@contextlib.contextmanager
def _silenced(descriptor: int) -> Iterator[None]:
    """PyBullet's C code prints a banner that Python's own redirection can't catch."""
    original = os.dup(descriptor)
    with open(os.devnull, "w") as sink:  # noqa: PTH123
        os.dup2(sink.fileno(), descriptor)
    try:
        yield
    finally:
        ctypes.CDLL(None).fflush(None)
        os.dup2(original, descriptor)
        os.close(original)


with _silenced(2):
    import pybullet

PHYSICS_PERIOD = 1 / 120


class Engine:
    """The pybullet module's functions and constants, bound to a client of its own."""

    def __init__(self, gui: bool = False) -> None:
        if gui and not os.environ.get("DISPLAY"):  # PyBullet would exit the process
            raise InputError("gui needs a screen, and DISPLAY is not set")
        self._client = pybullet.connect(pybullet.GUI if gui else pybullet.DIRECT)

    def __getattr__(self, name: str) -> Any:
        member = getattr(pybullet, name)
        if callable(member):
            member = partial(member, physicsClientId=self._client)
        setattr(self, name, member)
        return member

    def clear(self) -> None:
        """Start afresh. Moving bodies back would keep the solver's memory; runs would differ."""
        self.resetSimulation()
        self.setGravity(0, 0, -9.81)
        self.setPhysicsEngineParameter(
            fixedTimeStep=PHYSICS_PERIOD,
            deterministicOverlappingPairs=1,
            solverResidualThreshold=1e-6,
        )
