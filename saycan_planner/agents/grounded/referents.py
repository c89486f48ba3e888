"""Which objects and places some words refer to. Whatever takes knowledge is asked of a `Match`."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from saycan_planner.agents.grounded.restatement import EVERYTHING, WHERE, find_name
from saycan_planner.planning.plans import NO_PLACE, NOT_SEEN
from saycan_planner.planning.scene import Scene, SceneObject

# For each label, the log-odds that these words describe it.
Match = Callable[[str, Sequence[str]], Sequence[float]]

FITS = 0.0
WILL_DO = -1.0  # when only the best is wanted, and a mistake can be undone


class UnmetError(Exception):
    """With a refusal's subject and cause."""


@dataclass(frozen=True)
class Referents:
    scene: Scene
    match: Match

    def name(self, words: str) -> str | None:
        """If the words are an object's own name."""
        return find_name(words, (item.name for item in self.scene.objects))

    def objects(self, words: str, among: Sequence[SceneObject], least: float) -> dict[str, float]:
        """The names that the words describe, with their log-odds."""
        labels = {item.name: item.label for item in among}
        if words == EVERYTHING:
            return dict.fromkeys(labels, math.inf)
        if name := self.name(words):
            return {name: math.inf} if name in labels else {}
        return self._matching(words, labels, least)

    def places(self, words: str, among: Sequence[str] | None = None) -> list[str]:
        """Those that the words may mean, the likeliest first."""
        scene = self.scene
        names = [place.name for place in scene.places] if among is None else among
        if name := find_name(words, names):
            return [name]
        if landmark := re.fullmatch(WHERE.format("(.+)"), words):
            # As things stood at the start, or a swap would be undone.
            items = [
                item for item in scene.objects if item.at in names and scene.is_to_be_had(item)
            ]
            if best := next(iter(self.objects(landmark[1], items, WILL_DO)), None):
                return list(dict.fromkeys(item.at for item in items if item.name == best))
            raise UnmetError(landmark[1], NOT_SEEN)
        if places := self._matching(words, {name: name for name in names}, FITS):
            return list(places)
        raise UnmetError(words, NO_PLACE)

    def _matching(self, words: str, labels: dict[str, str], least: float) -> dict[str, float]:
        odds = self.match(words, list(labels.values())) if labels else []
        ranked = sorted(zip(labels, odds, strict=True), key=lambda pair: -pair[1])
        return {name: one for name, one in ranked if one > least}
