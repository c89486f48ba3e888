"""Writing a restatement that keeps to the robot's own skills.

The reader writes freely for as long as it does. At a clause that is no skill, it is made to choose
among the skills that take the things which that clause names, and giving up. That needs only
scores, so it works on any back end.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from saycan_planner.agents.grounded.prompts import LONGEST
from saycan_planner.agents.grounded.restatement import (
    NUMBER,
    UNABLE,
    clauses,
    find_name,
    parse,
    referent,
    sentence,
    split_condition,
)
from saycan_planner.planning.domain import Domain, Parameter
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.plans import Apply, Carry, Decline, Intent, Referent
from saycan_planner.planning.protocols import Reader
from saycan_planner.planning.state import ROBOT, State
from saycan_planner.planning.text import any_of, spoken

_MOST_ARGUMENTS = 4


def restate(reader: Reader, prompt: str, state: State, domain: Domain) -> str:
    text = reader.write(prompt, "\n", LONGEST).strip()
    if not text.endswith("."):  # the start of a plan would pass for all of it
        raise UnavailableError("the reader did not finish its plan: ask for less at a time")
    written = ""
    for opening, clause in map(split_condition, clauses(text)):
        written += opening
        is_astray = parse(clause, state, domain) == [Decline(clause)]
        options = [
            sentence([one], domain)[:-1] for one in _readings(clause, state, domain) if is_astray
        ]
        if options:
            endings = [f" {written}{one}" for one in (UNABLE.rstrip(), *options)]
            giving_up, *scores = reader.score(prompt, endings)
            clause = options[scores.index(max(scores))] if max(scores) > giving_up else clause  # noqa: PLW2901
        written += f"{clause}; "
    return written.removesuffix("; ") + "."


def _readings(clause: str, state: State, domain: Domain) -> Iterator[Intent]:
    """Each reversible skill whose arguments are just what the clause mentions."""
    things = [thing for thing in state.things.values() if thing.id != ROBOT]
    words = {spoken(one) for thing in things for one in (thing.name, thing.kind)}
    words |= {choice for s in domain.schemas for p in s.parameters for choice in p.choices}
    mention = rf"(?:(?:all|another|which|\d+) )?{any_of(words)}(?: \([^()]*\))*|{NUMBER}"
    mentions = [referent(one, words) for one in re.findall(mention, clause, re.IGNORECASE)]
    for order in permutations(mentions) if len(mentions) <= _MOST_ARGUMENTS else ():
        for schema in domain.schemas:
            if not schema.is_irreversible and _suit(order, schema.parameters, state):
                yield Apply(schema.verb, order)
        for schema in domain.carriers[:1]:
            if not schema.is_irreversible and _suit(order, schema.parameters, state):
                yield Carry(order[0], str(order[1]))


def _suit(mentions: Sequence[Referent], parameters: Sequence[Parameter], state: State) -> bool:
    def suits(mention: Referent, parameter: Parameter) -> bool:
        names = [thing.name for thing in state.of_kinds(parameter.kinds)]
        is_number = bool(parameter.span and re.fullmatch(NUMBER, mention.words))
        return is_number or bool(
            find_name(mention.words, [*names, *parameter.kinds, *parameter.choices])
        )

    return len(mentions) == len(parameters) and all(map(suits, mentions, parameters))
