"""Serves the language model's scores."""

from functools import lru_cache
from typing import Any

from saycan_interfaces.srv import Score
from saycan_planner.language import load_scorer
from saycan_planner.nodes import encoding, topics
from saycan_planner.nodes.base import StackNode


class ScorerNode(StackNode):
    def __init__(self) -> None:
        super().__init__("scorer")
        model = self.settings("model").model
        self.get_logger().info(f"loading {model!r}")
        # A caller repeats a slow request. Its copies cost nothing, and get the very same numbers.
        self._score = lru_cache(maxsize=1)(load_scorer(model).score)
        self.create_service(Score, topics.SCORE, self._on_request)

    def _on_request(self, request: Any, response: Any) -> Any:
        try:
            if request.continuations:
                scores = self._score(request.prompt, tuple(request.continuations))
                response.log_probabilities = encoding.floats(scores)
        except Exception as error:  # dying would only bring the same request again
            response.error = encoding.text(f"the scorer failed: {error}")
        return response


def create_nodes() -> list[StackNode]:
    return [ScorerNode()]
