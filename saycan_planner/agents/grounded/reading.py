"""What the reader makes of a request: it restates it, and then says which objects match.

A model that must pick from a list favours what comes first, so it is asked about each in turn.
"""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from saycan_planner.agents.grounded.grounding import ground
from saycan_planner.agents.grounded.restatement import parse
from saycan_planner.experience.revision import LONGEST, as_seen, may_edit, revise
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.plans import NO_HOME, Move, Part, Refusal, Use
from saycan_planner.planning.protocols import Reader, Writer
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.worlds.kitchen.briefing import TAUGHT_VERBS, Request
from saycan_planner.worlds.kitchen.discarding import unasked

WANTED = "Wanted:"
YES, NO = " yes", " no"


class Explanation(NamedTuple):
    restatement: str
    parts: Sequence[Part]

    def __str__(self) -> str:
        return f"{self.restatement} Plan: {'; '.join(map(str, self.parts))}."


def restatement_in(explanation: str) -> str:
    return explanation.partition(" Plan: ")[0]


def explain(
    reader: Reader, reviser: Writer | None, library: SkillLibrary, request: Request
) -> Explanation:
    restatement = reader.write(request.briefing + WANTED, "\n", LONGEST).strip()
    if not restatement.endswith("."):  # the start of a plan would pass for all of it
        raise UnavailableError("the reader did not finish its plan: ask for less at a time")
    if reviser and request.advice:
        restatement = revise(reviser, reader, library, request, restatement)
    return _grounded(reader, library, request, restatement)


def amend(
    reader: Reader,
    library: SkillLibrary,
    request: Request,
    plan: str,
    edit: str,
    searched: Collection[str],
) -> Explanation | None:
    """In mid-episode. None if the edit is refused."""
    edit = as_seen(edit, request.scene, library)
    if not may_edit(reader, library, request, plan, edit, searched):
        return None
    return _grounded(reader, library, request, edit)


def _grounded(
    reader: Reader, library: SkillLibrary, request: Request, restatement: str
) -> Explanation:
    instruction, scene, briefing, *_ = request

    def match(words: str, labels: Sequence[str]) -> list[float]:
        answers = [entry(label) + answer for label in labels for answer in (YES, NO)]
        scores = reader.score(question(briefing, restatement, words), answers)
        return [yes - no for yes, no in zip(scores[::2], scores[1::2], strict=True)]

    intents = parse(restatement, scene, library)
    parts = ground(intents, scene, library, match)
    is_refused = any(isinstance(part, Refusal) for part in parts)
    if not is_refused and (kept := unasked(reader, instruction, intents, scene)):
        parts = [Refusal(kept, NO_HOME)]
    return Explanation(restatement, _opening_first(parts, scene, library))


def _opening_first(parts: Sequence[Part], scene: Scene, library: SkillLibrary) -> list[Part]:
    """A drawer is opened before a new skill takes up what goes in it, since that needs the hand."""
    ordered: list[Part] = []
    for part, following in zip_longest(parts, parts[1:]):
        is_new = isinstance(part, Use) and part.skill.verb not in TAUGHT_VERBS
        goal = scene.place(following.to) if isinstance(following, Move) else None
        if is_new and goal and goal.is_drawer and not goal.is_open:
            ordered.append(Use(library.skill("open", goal.name)))
        ordered.append(part)
    return ordered


def question(briefing: str, restatement: str, words: str) -> str:
    """It follows the restatement, so that all before it is in the reader's cache."""
    return f'{briefing}{WANTED} {restatement}\nGood match for "{words}"?\n-'


def entry(label: str) -> str:
    return f" {label}:"
