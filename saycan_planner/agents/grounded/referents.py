"""Which things some words refer to. Whatever takes knowledge is asked of a `Match`."""

import math
import operator
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from saycan_planner.agents.grounded.restatement import WHERE, find_name, referent
from saycan_planner.planning.domain import Domain, is_number
from saycan_planner.planning.plans import (
    EVERYTHING,
    HIGHEST,
    LOWEST,
    Cause,
    Filter,
    Referent,
    RefusalError,
)
from saycan_planner.planning.state import ROBOT, State, Thing, Value
from saycan_planner.planning.text import any_of, spoken

# For each label, the log-odds that these words describe it.
Match = Callable[[str, Sequence[str]], Sequence[float]]
Odds = dict[str, float]  # by id, the likeliest first

FITS = 0.0
WILL_DO = -1.0  # when any one is wanted, and a mistake can be undone
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Referents:
    def __init__(self, state: State, domain: Domain, match: Match) -> None:
        self._written = domain.written
        self.state, self._match, self._table = state, match, state.properties()
        self._things = [thing for thing in state.things.values() if not thing.is_gone]

    def pool(self, kinds: Collection[str] | None = None) -> list[Thing]:
        """Of these kinds, or else all but the robot."""
        return [t for t in self._things if (t.id != ROBOT if kinds is None else t.kind in kinds)]

    def name(self, words: str) -> str | None:
        """If the words are a thing's own name."""
        return find_name(words, (thing.name for thing in self.state.things.values()))

    def holders(self, identity: str) -> list[str]:
        """The things at which it is."""
        return [one for one in self._whereabouts(identity) if one in self.state.things]

    def _whereabouts(self, identity: str) -> list[str]:
        """No property has a built-in meaning, so this is the one that behaves most like a place.

        That is one which the robot has too, or else one that skills change: not a parcel's `for`.
        """
        row, things = self._table.get(identity, {}), self.state.things
        own = [name for name, value in self._table[ROBOT].items() if value in things]
        linked = [name for name, value in row.items() if value in things]
        shared = [name for name in row if name in own]
        names = shared or [name for name in linked if name in self._written] or linked or row
        return [value for name in names if isinstance(value := row[name], str)]

    def find(self, wanted: Referent, pool: Sequence[Thing], least: float) -> Odds:
        """All that fit, whatever the amount. The model is asked last, about as few as can be."""
        if self.name(wanted.words) or self._kind(wanted.words):
            pool = [self.state.things[one] for one in self.described(wanted.words, pool, least)]
        extremes = [one for one in wanted.filters if one.operator in (LOWEST, HIGHEST)]
        for test in (one for one in wanted.filters if one not in extremes):
            pool = self._filtered(test, pool)
        if wanted.origin and pool:
            origins = {*self.origins(wanted.origin, pool), wanted.origin}
            pool = [one for one in pool if not origins.isdisjoint(self._whereabouts(one.id))]
        for words in wanted.spared:
            spared = self.find(referent(words), pool, WILL_DO)
            pool = [one for one in pool if one.id not in spared]
        odds = self.described(wanted.words, pool, least)
        pool = [self.state.things[identity] for identity in odds]
        for test in extremes:
            pool = self._filtered(test, pool, wanted.count)
        if wanted.near and len(pool) > 1:
            pool = self._nearest(wanted, pool)
        return {one.id: odds[one.id] for one in pool}

    def described(self, words: str, pool: Sequence[Thing], least: float) -> Odds:
        if words == EVERYTHING:
            return {one.id: math.inf for one in pool}
        if name := self.name(words):
            named = [one.id for one in self._things if one.name == name]
            ids = {one.id for one in pool}
            # "Go to the conveyor" means to where it is.
            is_other_kind = {self.state.things[one].kind for one in named}.isdisjoint(
                one.kind for one in pool
            )
            meant = [at for one in named for at in self.holders(one)] if is_other_kind else named
            return {one: math.inf for one in meant if one in ids}
        if landmark := re.fullmatch(WHERE.format("(.+)"), words):
            return self._holding(landmark[1], pool)
        if kind := self._kind(words):
            return {one.id: math.inf for one in pool if one.kind == kind}
        labels = list(dict.fromkeys(one.label for one in pool))
        rated = dict(zip(labels, self._match(words, labels) if labels else [], strict=True))
        ranked = sorted(pool, key=lambda one: -rated[one.label])
        return {one.id: rated[one.label] for one in ranked if rated[one.label] > least}

    def origins(self, words: str, pool: Sequence[Thing]) -> list[str]:
        """What these words name as where some of the pool may be."""
        if name := self.name(words):
            named = [one for one in self._things if one.name == name]
            is_peer = {one.kind for one in named} <= {one.kind for one in pool}
            return [at for one in named for at in (one.id, *self.holders(one.id) * is_peer)]
        if any(words in row.values() for row in self._table.values()):
            return []  # plain text, which is no thing
        kinds = {one.kind for one in pool}
        others = [one for one in self.pool() if one.kind not in kinds]
        wanted = referent(words)
        if found := self.find(Referent(wanted.words, near=wanted.near), others, FITS):
            return list(found)
        raise RefusalError(words, Cause.NO_PLACE)

    def _kind(self, words: str) -> str | None:
        kinds = {thing.kind for thing in self._things}
        return find_name(words, kinds) or find_name(words.removesuffix("s"), kinds)

    def _holding(self, words: str, pool: Sequence[Thing]) -> Odds:
        ids = {one.id for one in pool}
        if (name := self.name(words)) in ids:
            return {name: math.inf}
        inside = [one for one in self.pool() if not ids.isdisjoint(self.holders(one.id))]
        if not (found := self.find(referent(words), inside, WILL_DO)):
            raise RefusalError(words, Cause.NOT_SEEN)
        best = self.state.things[next(iter(found))].name
        twins = (one for one in found if self.state.things[one].name == best)
        return {at: math.inf for one in twins for at in self.holders(one) if at in ids}

    def _nearest(self, wanted: Referent, pool: Sequence[Thing]) -> list[Thing]:
        marks = list(self.described(wanted.near, self.pool(), FITS))
        if marks and not self.name(wanted.near):
            marks = marks[:1]

        def distance(thing: Thing) -> float:
            pairs = [
                (a, b) for mark in marks for a in self._sites(mark) for b in self._sites(thing.id)
            ]
            if any(a is b for a, b in pairs):
                return 0.0
            spans = (
                math.dist(a.position, b.position) for a, b in pairs if a.position and b.position
            )
            return min(filter(None, spans), default=math.inf)

        distances = {one: distance(one) for one in pool if one.id not in marks}
        if (least := min(distances.values(), default=math.inf)) == math.inf:
            raise RefusalError(f"{wanted.words} near {wanted.near}", Cause.IN_DOUBT)
        return [one for one, far in distances.items() if far == least]

    def _sites(self, identity: str) -> list[Thing]:
        return [self.state.things[one] for one in (identity, *self.holders(identity))]

    def _filtered(self, test: Filter, pool: Sequence[Thing], count: int = 1) -> list[Thing]:
        kinds = {one.kind for one in pool}
        rows = {one: self._table[one.id] for one in self._things if one.kind in kinds}
        known = {
            _plain(name): name for name in (*self._written, *(n for r in rows.values() for n in r))
        }
        name = known.get(_plain(test.property), "")
        having = {one.kind for one, row in rows.items() if name in row}
        is_elsewhere = not having and any(name in row for row in self._table.values())
        if pool and (is_elsewhere or not (name and test.operator)):
            raise RefusalError(test.property, Cause.UNKNOWN)
        values = {one: self.state[one.id, name] for one in pool if one.kind in (having or kinds)}
        if test.operator in ("=", "!="):
            equal = self._equal(test, values)
            return [one for one in values if (one in equal) == (test.operator == "=")]
        numbers = {one: value for one, value in values.items() if is_number(value)}
        if test.operator in _ORDERINGS:
            if (bound := as_number(test.value)) is None:
                raise RefusalError(" ".join(test), Cause.UNKNOWN)
            return [
                one for one, value in numbers.items() if _ORDERINGS[test.operator](value, bound)
            ]
        best = sorted(numbers.values(), reverse=test.operator == HIGHEST)[:count]
        return [one for one, value in numbers.items() if value in best]

    def _equal(self, test: Filter, values: dict[Thing, Value]) -> set[Thing]:
        """The model judges a part: "peas" is "frozen peas", but "paid" is not "not paid"."""
        if (text := _plain(test.value)) in ("true", "false"):
            return {one for one, value in values.items() if bool(value) == (text == "true")}
        number, equal, partly = as_number(text), set(), []
        for thing, value in values.items():
            items = [value, *value] if isinstance(value, tuple) else [value]
            spelt = [_plain(self.state.spell(one)) for one in items]
            if text in spelt or (number is not None and number in items):
                equal.add(thing)
            elif isinstance(value, str | tuple) and re.search(any_of([text]), spelt[0]):
                partly.append(thing)
        odds = (
            self._match(test.value, [one.label for one in partly]) if partly and not equal else []
        )
        return equal | {one for one, rated in zip(partly, odds, strict=False) if rated > FITS}


def as_number(text: str) -> float | None:
    with suppress(ValueError):
        return float(text)
    return None


def _plain(text: str) -> str:
    return spoken(text).casefold().replace("_", " ")
