"""Episodes as the page shows them. Their messages may come in any order, or not at all."""

import math
import threading
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from saycan_planner.planning.episode import (
    MAX_INSTRUCTION_LENGTH,
    Decision,
    Episode,
    Outcome,
    contenders,
    feasible,
)
from saycan_planner.planning.skills import SkillResult

Verdict = Literal["good", "bad"]
_BARS = 6  # of a decision's candidates


class Bar(BaseModel):
    """Probabilities. `say` and `combined` are shares among the skills that were scored."""

    text: str
    say: float
    can: float
    combined: float
    vote: float | None


class ShownStep(BaseModel):
    time: float = 0.0  # simulated, of the decision
    choice: str = ""
    bars: list[Bar] = []
    explanation: str = ""
    experience: tuple[str, ...] = ()
    summary: str = ""
    thought: str = ""
    label: str = ""
    original_thought: str = ""
    original_choice: str = ""
    succeeded: bool | None = None
    result: str = ""


class ShownEpisode(BaseModel):
    id: str
    instruction: str = ""
    steps: dict[int, ShownStep] = {}
    ended: str = ""
    reason: str = ""
    verdict: Verdict | None = None
    revision: int = 0  # so that the page asks again only when there is news


def bars(decision: Decision) -> list[Bar]:
    """The best by their sum, and whatever the language model alone liked best."""
    rated = feasible(decision.candidates)
    says, totals = _shares([c.say for c in rated]), _shares([c.total for c in rated])
    shares = {one.skill: pair for one, *pair in zip(rated, says, totals, strict=True)}
    return [
        Bar(
            text=one.skill.text,
            say=shares[one.skill][0],
            can=math.exp(one.can),
            combined=shares[one.skill][1],
            vote=None if math.isnan(one.vote) else one.vote,
        )
        for one in contenders(decision, _BARS)
    ]


def shown_step(decision: Decision, time: float) -> ShownStep:
    copied = ShownStep.model_fields.keys() & vars(decision).keys() - {"choice"}
    texts = {name: getattr(decision, name) for name in copied}
    return ShownStep(time=time, choice=decision.choice.text, bars=bars(decision), **texts)


def _shares(scores: list[float]) -> list[float]:
    peak = max(scores, default=0.0)
    odds = [math.exp(score - peak) for score in scores]
    whole = sum(odds)
    return [one / whole for one in odds]


class History:
    """Any thread may use it. Past `capacity`, the oldest episodes are forgotten."""

    def __init__(self, capacity: int | None = None, earlier: Iterable[ShownEpisode] = ()) -> None:
        self._episodes = {episode.id: episode for episode in earlier}
        self._capacity, self._lock = capacity, threading.Lock()

    def episodes(self) -> list[ShownEpisode]:
        with self._lock:
            return list(self._episodes.values())

    def find(self, identity: str) -> ShownEpisode | None:
        return self._episodes.get(identity)

    def on_episode(self, episode: Episode) -> None:
        self._change(episode.id, instruction=episode.instruction[:MAX_INSTRUCTION_LENGTH])

    def on_decision(self, decision: Decision, time: float) -> None:
        news = shown_step(decision, time)
        fields = {name: getattr(news, name) for name in news.model_fields_set}
        self._change_step(decision.episode_id, decision.step, fields)

    def on_result(self, identity: str, step: int, choice: str, result: SkillResult) -> None:
        words = result.message if result.succeeded else result.cause
        fields = {"choice": choice, "succeeded": result.succeeded, "result": words}
        self._change_step(identity, step, fields)

    def on_outcome(self, outcome: Outcome) -> None:
        self.on_episode(Episode(outcome.episode_id, outcome.instruction))
        self._change(outcome.episode_id, ended=outcome.ended.value, reason=outcome.reason)

    def on_verdict(self, identity: str, verdict: Verdict) -> None:
        self._change(identity, verdict=verdict)

    def _change_step(self, identity: str, step: int, fields: dict[str, object]) -> None:
        steps = episode.steps if (episode := self.find(identity)) else {}
        changed = steps.get(step, ShownStep()).model_copy(update=fields)
        self._change(identity, steps=steps | {step: changed})

    def _change(self, identity: str, **fields: object) -> None:
        """By a new copy, so that a reader never sees half a change."""
        with self._lock:
            old = self._episodes.get(identity, ShownEpisode(id=identity))
            self._episodes[identity] = old.model_copy(
                update=fields | {"revision": old.revision + 1}
            )
            if self._capacity and len(self._episodes) > self._capacity:
                ended = (one.id for one in self._episodes.values() if one.ended)
                del self._episodes[next(ended, next(iter(self._episodes)))]
