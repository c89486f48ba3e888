"""What the reader makes of a request: it restates it, and then says which things match.

A model that must pick from a list favours what comes first, so it is asked about each in turn.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from saycan_planner.agents.few_shot import FewShot
from saycan_planner.agents.grounded.decoding import restate
from saycan_planner.agents.grounded.grounding import ground
from saycan_planner.agents.grounded.prompts import NO, WANTED, YES, entry, question
from saycan_planner.agents.grounded.referents import Match, Referents
from saycan_planner.agents.grounded.replies import reply
from saycan_planner.agents.grounded.restatement import PLAN, parse
from saycan_planner.planning.episode import Step
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.plans import Cause, Intent, Question, RefusalError, Remark, Subgoal
from saycan_planner.planning.protocols import Advisor, Reader, Request, WorldModel
from saycan_planner.planning.skills import Skill


class Reading(NamedTuple):
    restatement: str
    intents: Sequence[Intent] = ()
    subgoals: Sequence[Subgoal] = ()
    refusal: RefusalError | None = None
    reply: str = ""

    def __str__(self) -> str:
        parts = [self.refusal] if self.refusal else self.subgoals
        return (self.restatement + f"{PLAN}{'; '.join(map(str, parts))}." * bool(parts)).strip()


class Interpreter(Protocol):
    """What tells the agent what is wanted."""

    def read(self, request: Request, unsearched: Collection[str], restatement: str = "") -> Reading:
        """Afresh, or by a restatement that it has made already."""

    def prompt(self, request: Request) -> str:
        return ""

    def vet(self, request: Request, plan: str, edit: str, searched: Collection[str]) -> str:
        """An advisor's edit, as it may replace the plan; empty if it may not."""
        return ""

    def rate(self, request: Request, steps: Sequence[Step], skills: Sequence[Skill]) -> list[float]:
        """Each skill's log-probability as the next step."""
        return [0.0] * len(skills)


@dataclass(frozen=True)
class ModelInterpreter(Interpreter):
    world: WorldModel
    reader: Reader
    notes: Sequence[str] = ()
    advisor: Advisor | None = None

    def read(self, request: Request, unsearched: Collection[str], restatement: str = "") -> Reading:
        world, state = self.world, self.world.state(request.scene)
        if not restatement:
            restatement = restate(self.reader, self.prompt(request), state, world.domain)
            if self.advisor:
                restatement = self.advisor.revise(self.reader, request, restatement)
        intents, match = parse(restatement, state, world.domain), self._match(request, restatement)
        try:
            subgoals = ground(intents, state, world, match, unsearched)
            if kept := world.objection(self.reader, request.instruction, intents, request.scene):
                raise RefusalError(kept, Cause.NO_HOME)
            asked = [one for one in intents if isinstance(one, Question | Remark)]
            replies = [reply(one, Referents(state, world.domain, match), world) for one in asked]
        except RefusalError as refusal:
            return Reading(restatement, intents, refusal=refusal)
        return Reading(restatement, intents, subgoals, reply=" ".join(replies))

    def prompt(self, request: Request) -> str:
        return self._briefing(request) + WANTED

    def vet(self, request: Request, plan: str, edit: str, searched: Collection[str]) -> str:
        return self.advisor.vet(self.reader, request, plan, edit, searched) if self.advisor else ""

    def rate(self, request: Request, steps: Sequence[Step], skills: Sequence[Skill]) -> list[float]:
        method = FewShot(self.world, self.notes)
        prompt = method.opening(request.instruction, request.scene).text
        prompt += "".join(method.sequel(steps[: count + 1]).text for count in range(len(steps)))
        return self._score(prompt, [method.continuation(skill) for skill in skills])

    def _briefing(self, request: Request) -> str:
        return self.world.briefing(request.instruction, request.scene, self.notes)

    def _match(self, request: Request, restatement: str) -> Match:
        known: dict[tuple[str, str], float] = {}

        def match(words: str, labels: Sequence[str]) -> list[float]:
            if new := [label for label in labels if (words, label) not in known]:
                answers = [entry(label) + answer for label in new for answer in (YES, NO)]
                scores = self._score(question(self._briefing(request), restatement, words), answers)
                for label, yes, no in zip(new, scores[::2], scores[1::2], strict=True):
                    known[words, label] = yes - no
            return [known[words, label] for label in labels]

        return match

    def _score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        scores = self.reader.score(prompt, continuations)
        if any(map(math.isnan, scores)):
            raise UnavailableError("the language model gave scores that are not numbers")
        return scores
