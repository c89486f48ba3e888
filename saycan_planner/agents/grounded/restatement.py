"""The plain English in which the reader restates a request, and the intents that it means.

    bring 2 sodas (from where apple is); if door (with open = true): set belt to 60 percent.

It says what the user wants, and leaves which things those are to `grounding`. A model learns that
from far fewer examples than it needs to look things up in the state.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from saycan_planner.planning.domain import SLOT, Domain
from saycan_planner.planning.plans import (
    ALL,
    ANOTHER,
    HIGHEST,
    LOWEST,
    WHICH,
    Apply,
    Carry,
    Conditional,
    Decline,
    Filter,
    Intent,
    Question,
    Referent,
    Remark,
)
from saycan_planner.planning.state import State
from saycan_planner.planning.text import any_of, spoken

USER = "user"  # where "bring" takes a thing
WHERE = "where {} is"  # a place, by what is there
NUMBER = r"-?\d+(?:\.\d+)?"
PLAN = " Plan: "  # in an explanation, between the restatement and its subgoals
UNABLE, _UNCLEAR = "no skill for ", "unclear"
_REMARKS = ("remark", "preference")
_QUESTION = re.compile(r"question (?:(where|count|which|state): (.+)|(history|failure|skills))")
_CONDITION = re.compile(r"(?:if (no )?(.+?)|else): (.+)")
_ASIDE = re.compile(r" \((from|not|with|near) ((?:[^()]|\([^()]*\))+)\)")
_FILTER = re.compile(rf"(.+?) (?:(=|!=|<=|>=|<|>) (.+)|({LOWEST}|{HIGHEST}))")


def sentence(intents: Sequence[Intent], domain: Domain) -> str:
    pairs = pairwise([None, *intents])
    return "; ".join(_clause(one, before, domain) for before, one in pairs if one) + "."


def parse(text: str, state: State, domain: Domain) -> list[Intent]:
    """A clause that is no skill is declined, so that it never passes for a job done."""
    names, intents = {spoken(thing.name) for thing in state.things.values()}, list[Intent]()
    for clause in clauses(text):
        intents.append(
            _conditional(clause, intents, names, domain) or _intent(clause, names, domain)
        )
    return intents


def restatement_in(explanation: str) -> str:
    """Of a recorded decision, which holds it only as text."""
    return explanation.partition(PLAN)[0]


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in text.removesuffix(".").split("; ")]


def split_condition(clause: str) -> tuple[str, str]:
    """Any "if …: " or "else: ", and the rest."""
    match = _CONDITION.fullmatch(clause)
    return (clause[: match.start(3)], match[3]) if match else ("", clause)


def bare(words: str) -> str:
    return re.sub(r"^(an?|the|some|any|my) ", "", words)


def find_name(words: str, names: Iterable[str]) -> str | None:
    spellings = (words.casefold(), bare(words.casefold()))
    folded = {spoken(name).casefold(): name for name in names}
    return next((folded[one] for one in spellings if one in folded), None)


def referent(text: str, names: Collection[str] = ()) -> Referent:
    if find_name(text, names):  # "7 up" is one drink
        return Referent(text)
    asides, words, amount = _ASIDE.findall(text), _ASIDE.sub("", text), ""
    counted = re.fullmatch(rf"({ALL}|{ANOTHER}|{WHICH}|[1-9]\d{{0,5}}) (.+)", words)
    if counted and not find_name(words, names):
        amount, words = counted.groups()

    def all_of(key: str) -> Iterator[str]:
        return (value for one, value in asides if one == key)

    filters = tuple(map(_filter, all_of("with")))
    if max(len(list(all_of(key))) for key in ("from", "near")) > 1:
        return Referent(text)  # for the reader to match as it stands, so that none is dropped
    origin, near = next(all_of("from"), ""), next(all_of("near"), "")
    return Referent(words, amount, origin, tuple(all_of("not")), filters, near)


def _filter(text: str) -> Filter:
    """One that can't be read names no property, and so is refused."""
    if match := _FILTER.fullmatch(text):
        return Filter(match[1], match[2] or match[4], match[3] or "")
    name, _, value = text.partition(" ")  # as the prompt lists a property
    return Filter(name, "=" * bool(value), value)


def _clause(intent: Intent, before: Intent | None, domain: Domain) -> str:
    match intent:
        case Decline(activity):
            return UNABLE + activity if activity else _UNCLEAR
        case Remark(is_preference):
            return _REMARKS[is_preference]
        case Question(topic, subject):
            return f"question {topic}: {subject}" if subject else f"question {topic}"
        case Conditional(test, expected, then):
            is_else = isinstance(before, Conditional) and before.test == test
            is_else &= isinstance(before, Conditional) and before.expected != expected
            opening = "else" if is_else else f"if {'' if expected else 'no '}{test}"
            return f"{opening}: {_clause(then, None, domain)}"
        case Apply(verb, arguments):
            schema = domain.named(verb)[0]
            values = dict(zip((p.name for p in schema.parameters), arguments, strict=False))
            return SLOT.sub(lambda slot: str(values[slot[1]]), schema.form)
        case Carry(thing):
            return (
                f"bring {thing}"
                if intent.destination == Referent(USER)
                else f"move {thing} to {intent.destination}"
            )


def _conditional(
    clause: str, earlier: Sequence[Intent], names: Collection[str], domain: Domain
) -> Intent | None:
    if not (match := _CONDITION.fullmatch(clause)):
        return None
    then = _intent(match[3], names, domain)
    if not isinstance(then, Carry | Apply):
        return then if isinstance(then, Decline) else Decline(clause)
    if match[2]:
        return Conditional(referent(match[2], names), not match[1], then)
    tests = [one for one in earlier if isinstance(one, Conditional)]
    if not tests:
        return Decline(clause)
    first = next(one for one in tests if one.test == tests[-1].test)  # so "else" may be repeated
    return Conditional(first.test, not first.expected, then)


def _intent(clause: str, names: Collection[str], domain: Domain) -> Intent:
    if clause == _UNCLEAR or clause.startswith(UNABLE):
        return Decline(clause.removeprefix(UNABLE) if clause != _UNCLEAR else "")
    if clause in _REMARKS:
        return Remark(clause == _REMARKS[True])
    if asked := _QUESTION.fullmatch(clause):
        return Question(asked[1] or asked[3], referent(asked[2], names) if asked[2] else None)
    return _applied(clause, names, domain) or _carried(clause, names, domain) or Decline(clause)


def _applied(clause: str, names: Collection[str], domain: Domain) -> Apply | None:
    """Of the wordings that fit, the one that leaves the fewest words unexplained."""
    readings = []
    for schema in domain.schemas:
        pieces = SLOT.split(schema.form)
        spans = {p.name for p in schema.parameters if p.span}
        choices = {one for p in schema.parameters for one in p.choices}
        for texts in _splits(clause, pieces[::2]):
            values = {
                slot: Referent(text) if slot in spans else referent(text, {*names, *choices})
                for slot, text in zip(pieces[1::2], texts, strict=True)
            }
            known = [v for v in values.values() if find_name(v.words, {*names, *choices})]
            known += [values[slot] for slot in spans if re.fullmatch(NUMBER, values[slot].words)]
            loose = sum(len(v.words) for v in values.values() if v not in known)
            arguments = tuple(values[p.name] for p in schema.parameters if p.name in values)
            readings.append((loose, -len("".join(pieces[::2])), Apply(schema.verb, arguments)))
    return min(readings, key=lambda one: one[:2])[2] if readings else None


def _splits(text: str, literals: Sequence[str]) -> Iterator[list[str]]:
    """Each way to read the text as these literals, with something between each two."""
    if not re.match(re.escape(literals[0]), text, re.IGNORECASE):
        return
    rest = text[len(literals[0]) :]
    if len(literals) == 1:
        yield from [[]] * (not rest)
        return
    for found in re.finditer(f"(?={re.escape(literals[1]) or '$'})", rest, re.IGNORECASE):
        value = rest[: found.start()]
        if value and value.count("(") == value.count(")"):
            yield from ([value, *others] for others in _splits(rest[len(value) :], literals[1:]))


def _carried(clause: str, names: Collection[str], domain: Domain) -> Carry | None:
    place = f"{any_of(names)}|{WHERE.format('.+')}"
    patterns = (
        rf"(?:move|bring) (.+?) to ({place})",
        rf"put (.+?) (?:in|on) ({place})",
        rf"bring ({any_of(names)}) to (.+)",
        r"move (.+) to (.+)",
        r"bring (.+)()",
    )
    for pattern in patterns if domain.carriers else ():
        if match := re.fullmatch(pattern, clause):
            to = referent(match[2] or USER, names)
            return Carry(
                referent(match[1], names), to.words, None if to == Referent(to.words) else to
            )
    return None
