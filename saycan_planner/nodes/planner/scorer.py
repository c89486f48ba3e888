"""Serves the language models' scores and explanations."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from saycan_interfaces.srv import DescribeScorer, Score, Write
from saycan_planner.language import load_voice
from saycan_planner.language.tuning.tuned_planner import check_knows_robots, reader_identity
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import StackNode
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.launching.stack import READY
from saycan_planner.planning.protocols import Scorer, Writer

_COPIES_ARRIVE = 1.0  # seconds after the answer, at the latest


class ScorerNode(StackNode):
    def __init__(self) -> None:
        super().__init__("scorer")
        self._settings = self.settings("model", "method", "scorer", "robot")
        if self._settings.is_described:
            check_knows_robots(self._settings.model)
        self.get_logger().info(f"loading {self._settings.model!r}")
        models = load_voice(self._settings.model, self._settings.method)
        if models.reader:
            self.create_service(Write, topics.WRITE, _once(partial(_write, models.reader)))
            self.create_service(Score, topics.JUDGE, _once(partial(_score, models.reader)))
        self.create_service(Score, topics.SCORE, _once(partial(_score, models.scorer)))
        description = DescribeScorer.Response(
            method=self._settings.method,
            reader=reader_identity(self._settings.model) if models.reader else "",
        )
        self.create_service(DescribeScorer, topics.DESCRIBE_SCORER, lambda _, __: description)

    def start(self) -> None:
        if self._settings.scorer == "alone":
            print(f"{READY} to score on {self.resolve_service_name(topics.SCORE)}", flush=True)


def _once(answer: Callable[[Any], Any]) -> Callable[[Any, Any], Any]:
    """A caller repeats a slow request. Its copies cost nothing, and get the very same answer."""
    asked, answered, expiry = None, None, math.inf

    def callback(request: Any, _: Any) -> Any:
        nonlocal asked, answered, expiry
        if request != asked or time.monotonic() > expiry:
            asked, answered = request, answer(request)
            expiry = time.monotonic() + _COPIES_ARRIVE if answered.error else math.inf
        return answered

    return callback


def _write(writer: Writer, request: Any) -> Any:
    try:
        text = writer.write(request.prompt, request.stops, request.limit)
    except Exception as error:  # dying would only bring the same request again
        return Write.Response(error=encoding.text(f"the reader failed: {error}"))
    return Write.Response(text=encoding.text(text))


def _score(scorer: Scorer, request: Any) -> Any:
    try:
        texts = tuple(request.continuations)
        scores = scorer.score(request.prompt, texts) if texts else []
    except Exception as error:
        return Score.Response(error=encoding.text(f"the scorer failed: {error}"))
    return Score.Response(log_probabilities=encoding.floats(scores))


def create_nodes() -> list[StackNode]:
    return [ScorerNode()]
