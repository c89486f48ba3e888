"""Lets experiments share a model's answers, which take most of their time."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from saycan_planner.language.engine import Engine, Style


class Clock:
    """Counts a remembered answer at what it first took, and leaves out a model's loading."""

    def __init__(self) -> None:
        self.owed = 0.0

    def __call__(self) -> float:
        return time.monotonic() + self.owed


class Remembering(Engine):
    """It loads the model only when it lacks an answer."""

    def __init__(
        self, folder: Path, identity: str, load: Callable[[], Engine], clock: Clock
    ) -> None:
        self._folder, self._identity, self._load, self._clock = folder, identity, load, clock

    def write(self, prompt: str, stops: str, limit: int) -> str:
        return str(self._recall("write", prompt, stops, limit))

    def write_all(self, prompts: Sequence[str], style: Style) -> list[str]:
        return self._engine.write_all(prompts, style) if prompts else []

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        return list(self._recall("score", prompt, continuations))

    def _recall(self, method: str, *question: object) -> Any:
        key = hashlib.sha256(ascii((self._identity, *question)).encode())
        path = self._folder / key.hexdigest()[:32]
        if path.exists():
            answer, seconds = json.loads(path.read_bytes())
            self._clock.owed += seconds
            return answer
        ask = getattr(self._engine, method)
        began = time.monotonic()
        answer = ask(*question)
        keep(path, json.dumps([answer, time.monotonic() - began]))
        return answer

    @cached_property
    def _engine(self) -> Engine:
        began = time.monotonic()
        engine = self._load()
        self._clock.owed -= time.monotonic() - began
        return engine


def keep(path: Path, text: str) -> None:
    """At a stroke, even if another process writes the same."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
