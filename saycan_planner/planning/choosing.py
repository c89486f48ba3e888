"""A second look at the object that an explanation chose for a need, such as "food: pepsi to user".

A model that must pick from a list favours what comes first, or sees nothing that fits. Asked about
each object in turn, it knows far better. The thresholds were chosen on the `heldout` suite.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from saycan_planner.planning.explanation import NOT_SEEN
from saycan_planner.planning.protocols import Scorer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.text import any_of, as_utterance

_ANSWERS = ("Yes", "yes", "No", "no")
# All in log-odds of yes.
_CHOSEN = 1.0  # the head start of what the reader chose, since it saw where things are
_SECOND = 1.5  # how far behind the best an alternative may be
_FITS = -0.7  # to overrule "I see none" for a need
_IS_THE_SAME = 2.5  # to overrule it for something that the user named
_SHARES_A_WORD = 2.0  # the head start of "water bottle" when that name is "water"
_MOST_RESUMPTIONS = 3


@dataclass(frozen=True)
class Chooser:
    judge: Scorer
    instruction: str
    notes: Sequence[str]
    scene: Scene

    def checked(self, explanation: str, resume: Callable[[str], str]) -> str:
        """`resume` has the reader finish an explanation that begins with the given words."""
        settled = set()
        for _ in range(_MOST_RESUMPTIONS):
            lack = re.fullmatch(rf"(.*; )?([^:;]+): {NOT_SEEN}\.", explanation)
            if not (lack and (name := self._overlooked(lack[2], lack[1] or ""))):
                break
            settled.add(explanation.count("; "))
            explanation = resume(f"{lack[1] or ''}{lack[2]}: {name}")
        if explanation.endswith(f"{NOT_SEEN}."):
            return explanation
        clauses = explanation.removesuffix(".").split("; ")
        for index, clause in enumerate(clauses):
            if index not in settled:
                others = "; ".join(clauses[:index] + clauses[index + 1 :])
                clauses[index] = self._revised(clause, others)
        return "; ".join(clauses) + "."

    def _overlooked(self, wanted: str, others: str) -> str | None:
        odds, is_named = self._odds(wanted, others), wanted in self.instruction.lower()
        if is_named:
            word = re.compile(any_of([wanted]))
            odds = {
                name: one + _SHARES_A_WORD * bool(word.search(name)) for name, one in odds.items()
            }
        best = max(odds, key=odds.__getitem__, default=None)
        return best if best and odds[best] > (_IS_THE_SAME if is_named else _FITS) else None

    def _revised(self, clause: str, others: str) -> str:
        """Only a clause that moves or picks up one object for a need."""
        name = any_of(item.name for item in self.scene.objects)
        place = any_of(one.name for one in self.scene.places)
        match = re.fullmatch(
            rf"([^:]+): (pick up the )?({name}(?: or {name})*)((?: from ({place}))? to ({place}))?",
            clause,
        )
        if match is None:
            return clause
        wanted, verb, chosen, journey, origin, goal = match.groups("")
        odds = self._odds(wanted, others, origin, goal)
        odds = {n: one + _CHOSEN * (n in re.findall(name, chosen)) for n, one in odds.items()}
        ranked = sorted(odds, key=lambda n: -odds[n])[: 1 if verb else 2]
        kept = ranked[:1] + [n for n in ranked[1:] if odds[n] > max(odds[ranked[0]] - _SECOND, 0)]
        return f"{wanted}: {verb}{' or '.join(kept) or chosen}{journey}"

    def _odds(self, wanted: str, others: str, origin: str = "", goal: str = "") -> dict[str, float]:
        """For each object that could serve, and that the other clauses don't use."""
        objects = [item for item in self.scene.objects if self.scene.is_to_be_had(item)]
        taken = re.findall(any_of(item.name for item in objects), others)
        labels = {
            item.name: item.label
            for item in sorted(objects, key=lambda item: item.name)
            if item.name not in taken and item.at != goal and origin in ("", item.at)
        }
        if not labels:
            return {}
        notes = "".join(f"Note: {as_utterance(note)}\n" for note in self.notes)
        prompt = (
            f"A robot must choose one object for a person.\n{notes}"
            f"Person: {as_utterance(self.instruction)}\n"
            f"Would each object be a good choice ({wanted})? Answer yes or no.\n-"
        )
        answers = [f" {label}: {answer}" for label, answer in product(labels.values(), _ANSWERS)]
        scores = np.reshape(self.judge.score(prompt, answers), (-1, 2, 2))
        yes, no = np.logaddexp.reduce(scores, axis=2).T
        return dict(zip(labels, map(float, yes - no), strict=True))
