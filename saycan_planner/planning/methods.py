"""The planning methods, by the name that `--method` takes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.explanation import amend, explain
from saycan_planner.planning.few_shot import FewShot
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.one_skill import OneSkill
from saycan_planner.planning.protocols import Adviser, Affordances, Method, Reader, Robot, Scorer
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.planning.tuned import Tuned

Scoring = Literal["likelihood", "generation", "embedding"]


class Design(NamedTuple):
    scoring: Scoring = "likelihood"
    uses_affordances: bool = True
    feedback: bool = True


class Voice(NamedTuple):
    """The language models that a method speaks through."""

    scorer: Scorer
    is_tuned: bool = False  # by `saycan train planner`
    reader: Reader | None = None
    forget: Callable[[], None] = lambda: None  # empties their caches


DEFAULT_METHOD = "saycan"
ORACLE = "oracle"  # not among the methods, since it needs a case's goal
METHODS = {
    "saycan": Design(),
    "no_feedback": Design(feedback=False),
    "language_only": Design(uses_affordances=False),
    "generative": Design("generation", uses_affordances=False),
    "no_language_model": Design("embedding", uses_affordances=False),
}


def find_design(name: str) -> Design:
    if name == ORACLE:
        raise InputError("the oracle plans from a suite's goals, so only `saycan eval` can use it")
    if name not in METHODS:
        raise InputError(f"unknown method {name!r}; choose from {', '.join([*METHODS, ORACLE])}")
    return METHODS[name]


def make_planner(
    library: SkillLibrary,
    voice: Voice,
    affordances: Affordances,
    robot: Robot,
    method: str = DEFAULT_METHOD,
    notes: Sequence[str] = (),
    adviser: Adviser | None = None,
) -> Planner:
    design = find_design(method)
    prompter: Method
    if design.scoring == "embedding":
        prompter = OneSkill()
    elif voice.is_tuned:
        reviser = adviser.reviser if adviser else None
        explainer = partial(explain, voice.reader, reviser, library) if voice.reader else None
        amender = partial(amend, voice.reader, library) if voice.reader else None
        prompter = Tuned(library, explainer, notes, design.feedback, amender)
    else:
        prompter = FewShot(notes, design.feedback)
    grounding = affordances if design.uses_affordances else None
    return Planner(library, voice.scorer, grounding, robot, prompter, adviser=adviser)
