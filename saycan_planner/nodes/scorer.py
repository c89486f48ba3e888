"""Serves the language models' scores and explanations."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from saycan_interfaces.srv import Score, Write
from saycan_planner.language import load_voice
from saycan_planner.nodes import encoding, topics
from saycan_planner.nodes.base import StackNode


class ScorerNode(StackNode):
    def __init__(self) -> None:
        super().__init__("scorer")
        settings = self.settings("model", "method")
        self.get_logger().info(f"loading {settings.model!r}")
        voice = load_voice(settings.model, settings.method)
        # A caller repeats a slow request. Its copies cost nothing, and get the very same answer.
        if voice.reader:
            self._write = lru_cache(maxsize=1)(voice.reader.write)
            self.create_service(Write, topics.WRITE, self._on_write)
        for name, scorer in ((topics.JUDGE, voice.reader), (topics.SCORE, voice.scorer)):
            if scorer:
                score = lru_cache(maxsize=1)(scorer.score)
                self.create_service(Score, name, partial(self._on_score, score))

    def _on_write(self, request: Any, response: Any) -> Any:
        try:
            response.text = encoding.text(self._write(request.prompt, request.stops, request.limit))
        except Exception as error:
            response.error = encoding.text(f"the reader failed: {error}")
        return response

    def _on_score(self, score: Callable[..., list[float]], request: Any, response: Any) -> Any:
        try:
            if request.continuations:
                scores = score(request.prompt, tuple(request.continuations))
                response.log_probabilities = encoding.floats(scores)
        except Exception as error:  # dying would only bring the same request again
            response.error = encoding.text(f"the scorer failed: {error}")
        return response


def create_nodes() -> list[StackNode]:
    return [ScorerNode()]
