"""Which things some words refer to. Whatever takes knowledge is asked of a `Match`."""

import math
import operator
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from saycan_planner.agents.grounded.restatement import WHERE, find_name, referent
from saycan_planner.planning.domain import is_number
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
    def __init__(self, state: State, match: Match) -> None:
        self.state, self._match, self._table = state, match, state.properties()
        self._things = [thing for thing in state.things.values() if not thing.is_gone]

    def pool(self, kinds: Collection[str] | None = None) -> list[Thing]:
        """Of these kinds, or else all but the robot."""
        return [t for t in self._things if (t.id != ROBOT if kinds is None else t.kind in kinds)]

    def name(self, words: str) -> str | None:
        """If the words are a thing's own name."""
        return find_name(words, (thing.name for thing in self.state.things.values()))

    def holders(self, identity: str) -> list[str]:
        """The things that its properties name, such as where it is."""
        values = self._table[identity].values()
        return [one for one in values if isinstance(one, str) and one in self.state.things]

    def find(self, wanted: Referent, pool: Sequence[Thing], least: float) -> Odds:
        """All that fit, whatever the amount."""
        if wanted.origin:
            origins = {*self.origins(wanted.origin, pool), wanted.origin}
            pool = [one for one in pool if not origins.isdisjoint(self._table[one.id].values())]
        extremes = [one for one in wanted.filters if one.operator in (LOWEST, HIGHEST)]
        for test in (one for one in wanted.filters if one not in extremes):
            pool = self._filtered(test, pool)
        for words in wanted.spared:
            spared = self.find(referent(words), pool, WILL_DO)
            pool = [one for one in pool if one.id not in spared]
        odds = self.described(wanted.words, pool, least)
        pool = [self.state.things[identity] for identity in odds]
        for test in extremes:
            pool = self._filtered(test, pool)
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
        if kind := find_name(words.removesuffix("s"), self._kinds()) or find_name(
            words, self._kinds()
        ):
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

    def _kinds(self) -> set[str]:
        return {thing.kind for thing in self._things}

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

    def _filtered(self, test: Filter, pool: Sequence[Thing]) -> list[Thing]:
        known = {_plain(name): name for row in self._table.values() for name in row}
        if not (test.operator and (name := known.get(_plain(test.property)))):
            raise RefusalError(test.property, Cause.UNKNOWN)
        kinds = {self.state.things[one].kind for one, row in self._table.items() if name in row}
        values = {one: self.state[one.id, name] for one in pool if one.kind in kinds}
        if test.operator in ("=", "!="):
            equal = self._equal(test.value, values)
            return [one for one in values if (one in equal) == (test.operator == "=")]
        numbers = {one: value for one, value in values.items() if is_number(value)}
        if test.operator in _ORDERINGS:
            with suppress(ValueError):
                bound, holds = float(test.value), _ORDERINGS[test.operator]
                return [one for one, value in numbers.items() if holds(value, bound)]
            raise RefusalError(" ".join(test), Cause.UNKNOWN)
        best = (min if test.operator == LOWEST else max)(numbers.values(), default=0)
        return [one for one, value in numbers.items() if value == best]

    def _equal(self, text: str, values: dict[Thing, Value]) -> set[Thing]:
        """Exactly if any is so, and else by whole words: "peas" for "frozen peas"."""
        if (text := _plain(text)) in ("true", "false"):
            return {one for one, value in values.items() if bool(value) == (text == "true")}
        spelt = {one: _plain(self.state.spell(value)) for one, value in values.items()}
        is_exact = any(
            _plain(self.state.spell(v)) == text for r in self._table.values() for v in r.values()
        )
        pattern = rf"(?:^| and ){re.escape(text)}(?:$| and )" if is_exact else any_of([text])
        return {one for one, value in spelt.items() if re.search(pattern, value)}


def _plain(text: str) -> str:
    return spoken(text).casefold().replace("_", " ")
