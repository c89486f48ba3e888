"""The planning methods, by the name that `--method` takes."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from saycan_planner.agents.few_shot import FewShot
from saycan_planner.agents.grounded.agent import Grounded
from saycan_planner.agents.grounded.reading import ModelInterpreter
from saycan_planner.agents.one_skill import OneSkill
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.loop import Planner
from saycan_planner.planning.protocols import (
    Advisor,
    Affordances,
    Method,
    Reader,
    Robot,
    Scorer,
    WorldModel,
)

Scoring = Literal["likelihood", "generation", "embedding"]


class Design(NamedTuple):
    scoring: Scoring = "likelihood"
    uses_affordances: bool = True
    feedback: bool = True


class LanguageModels(NamedTuple):
    """The language models that a method speaks through."""

    scorer: Scorer
    reader: Reader | None = None  # a tuned planner's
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
    library: WorldModel,
    models: LanguageModels,
    affordances: Affordances,
    robot: Robot,
    method: str = DEFAULT_METHOD,
    notes: Sequence[str] = (),
    advisor: Advisor | None = None,
) -> Planner:
    design = find_design(method)
    prompter: Method
    if design.scoring == "embedding":
        prompter = OneSkill()
    elif models.reader and design.scoring == "likelihood":
        prompter = Grounded(
            library, ModelInterpreter(library, models.reader, notes, advisor), design.feedback
        )
    else:
        prompter = FewShot(library, notes, design.feedback)
    grounding = affordances if design.uses_affordances else None
    return Planner(library, models.scorer, grounding, robot, prompter, advisor=advisor)
