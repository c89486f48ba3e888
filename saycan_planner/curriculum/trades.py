"""Robots of many trades, varied at random, and what people say to them."""

import re
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from pydantic import BaseModel

from saycan_planner.agents.grounded.restatement import parse, referent, sentence, split_condition
from saycan_planner.curriculum.lexicon import lexicon, read_folder
from saycan_planner.curriculum.pairs import Match, Pair, dealt, examples
from saycan_planner.curriculum.slips import as_typed
from saycan_planner.planning.domain import Domain, Parameter, Schema
from saycan_planner.planning.plans import (
    Apply,
    Carry,
    Conditional,
    Decline,
    Filter,
    Intent,
    Referent,
)
from saycan_planner.planning.protocols import TrainingExample
from saycan_planner.planning.state import ROBOT, State, Thing
from saycan_planner.worlds.described.briefing import briefing, label

_REQUESTS = 16  # in a batch
_CALL = re.compile(r"(\w+)\((.*)\)")
# The shares of robots that lack a skill, and of orders that are added to.
_LACKING, _DELAYED, _GUARDED = 0.3, 0.03, 0.04


class _Skill(BaseModel):
    wordings: list[str]
    arguments: dict[str, str | list[str] | dict[str, float]] = {}
    gist: str


class Trade(BaseModel):
    about: str
    robot: dict[str, Any]
    things: dict[str, dict[str, dict[str, Any]]]
    skills: dict[str, _Skill]
    moves: dict[str, str] = {}  # the kinds in "move X to Y", if no skill takes both
    matches: dict[str, Match] = {}
    requests: list[Pair]


@cache
def trades(part: str) -> list[Trade]:
    return [Trade(**one) for one in read_folder("trades", part)]


def trade_readings(part: str, seed: int, index: int) -> list[TrainingExample]:
    """One batch. It shares a robot, whose tokens then run once."""
    random, (trade, pairs) = (
        Random(f"trade {seed} {index}"),
        dealt(trades(part), _REQUESTS, seed, index),
    )
    state, domain = random_robot(random, trade)
    table, batch = state.properties(), list[TrainingExample]()
    for said, plan in pairs:
        text, intents = _added_to(random, trade, state, said, plan_of(plan, state, domain, trade))
        prompt = briefing(trade.about, domain, state, as_typed(text, random))
        labels = {
            words: {
                one.id: label(one.name, table[one.id], state) for one in state.of_kinds([m.kind])
            }
            for words, m in trade.matches.items()
        }
        batch += examples(random, prompt, sentence(intents, domain), trade.matches, labels)
    return batch


def random_robot(random: Random, trade: Trade) -> tuple[State, Domain]:
    """With other wordings and another order each time, so that both must be read off the prompt."""
    things = [Thing(ROBOT, ROBOT, ROBOT, ROBOT)]
    rows = {ROBOT: trade.robot}
    for kind, named in random.sample(list(trade.things.items()), len(trade.things)):
        things += [Thing(name, kind, name, name) for name in random.sample(list(named), len(named))]
        rows |= named
    facts = {
        (owner, name): tuple(value) if isinstance(value, list) else value
        for owner, row in rows.items()
        for name, value in row.items()
    }
    kept = len(trade.skills) - (not trade.moves and random.random() < _LACKING)
    schemas = [
        Schema(verb, random.choice(skill.wordings), tuple(_parameters(skill)))
        for verb, skill in random.sample(list(trade.skills.items()), kept)
    ]
    ends = tuple(Parameter(name, (trade.moves[name],)) for name in ("what", "to") if trade.moves)
    domain = Domain(schemas, [Schema("move", "", ends)] if ends else ())
    return State({thing.id: thing for thing in things}, facts), domain


def plan_of(plan: str, state: State, domain: Domain, trade: Trade) -> list[Intent]:
    """A plan's `verb(a | b)` stands for whichever wording the robot has."""
    written = []
    for opening, clause in map(split_condition, plan.split("; ")):
        if call := _CALL.fullmatch(clause):
            arguments = tuple(referent(one, state.things) for one in call[2].split(" | ") if one)
            if call[1] not in trade.skills:
                intent: Intent = Carry(arguments[0], str(arguments[1]))
            elif domain.named(call[1]):
                intent = Apply(call[1], arguments)
            else:
                return [Decline(trade.skills[call[1]].gist)]
            written.append(opening + sentence([intent], domain).removesuffix("."))
        else:
            written.append(clause)
    return parse("; ".join(written) + ".", state, domain)


def _parameters(skill: _Skill) -> Iterator[Parameter]:
    for name, takes in skill.arguments.items():
        if isinstance(takes, dict):
            yield Parameter(name, span=(takes["from"], takes["to"]))
        elif isinstance(takes, list):
            yield Parameter(name, choices={one: one for one in takes})
        else:
            yield Parameter(name, (takes,))


def _added_to(
    random: Random, trade: Trade, state: State, text: str, intents: list[Intent]
) -> tuple[str, list[Intent]]:
    """Now and then with a delay or a condition, which must not be dropped."""
    glue, draw = lexicon().glue, random.random()
    orders = [one for one in intents if isinstance(one, Apply | Carry)]
    if len(orders) < len(intents) or len(orders) > 2:
        return text, intents
    text += "" if text[-1] in ".!?" else "."
    if draw < _DELAYED and not any("wait" in one.gist for one in trade.skills.values()):
        return text + random.choice(glue["delays"]), [Decline("waiting")]
    flags = [(f, v) for f, v in state.base.items() if isinstance(v, bool) and f[0] != ROBOT]
    if draw < _DELAYED + _GUARDED and flags:
        (owner, name), _ = random.choice(flags)
        form, value = random.choice(list(glue["guards"].items()))
        test = Referent(owner, filters=(Filter(name, "=", value),))
        said = form.format(thing=owner, quality=name.replace("_", " ").removeprefix("is "))
        return text + said, [Conditional(test, True, one) for one in orders]
    return text, intents
