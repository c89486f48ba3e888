"""What each argument of a clause may be, with the model's probability."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from saycan_planner.agents.grounded.referents import FITS, WILL_DO, Odds, Referents, as_number
from saycan_planner.agents.grounded.restatement import find_name, referent
from saycan_planner.planning.domain import Domain, Effect, Parameter, Schema
from saycan_planner.planning.plans import EVERYTHING, WHICH, Cause, Referent, RefusalError
from saycan_planner.planning.state import Thing, Value


class Pool(NamedTuple):
    parameter: Parameter
    wanted: Referent
    chances: dict[Value, float]  # none where "all that are so" are none
    moves: Sequence[Effect] = ()  # the clause's effects that put one thing at another

    @property
    def is_plural(self) -> bool:
        return self.wanted.is_all or self.wanted.count > 1


class Arguments:
    """Of one clause, which any of these schemas may carry out."""

    def __init__(
        self,
        referents: Referents,
        domain: Domain,
        schemas: Sequence[Schema],
        unsearched: Collection[str],
    ) -> None:
        self._referents, self._domain, self._schemas = referents, domain, schemas
        self._unsearched = unsearched
        self.destroys = all(schema.is_irreversible for schema in schemas)

    def pools(self, wanted: Sequence[Referent]) -> list[Pool]:
        """The last first, since where a thing goes tells how sure the robot must be of it."""
        state, first, pools = self._referents.state, self._schemas[0], list[Pool]()
        things = {one.name for one in first.parameters if one.kinds}
        moves = [one for one in first.makes if {one.owner.text, one.value.text} <= things]
        for index, parameter in reversed(list(enumerate(first.parameters))):
            said = wanted[index] if index < len(wanted) else Referent(EVERYTHING)
            chances = self._chances(index, said)
            if index >= len(wanted):  # the wording leaves it out, so the requirements decide
                said, name = Referent(""), parameter.name
                chances = {v: 1.0 for v in chances if self._domain.allows(first, {name: v}, state)}
            pools.insert(0, Pool(parameter, said, chances, moves))
            self.destroys |= (
                parameter.is_implied
                and index > 0
                and any(
                    schema.is_irreversible
                    and self._domain.allows(schema, {parameter.name: one}, state)
                    for schema in self._schemas
                    for one in chances
                )
            )
        return pools

    def _chances(self, index: int, wanted: Referent) -> dict[Value, float]:
        parameter = self._schemas[0].parameters[index]
        if parameter.span:
            return {_number(wanted.words, *parameter.span): 1.0}
        if parameter.choices:
            return self._choices(parameter, wanted)
        kinds = {kind for schema in self._schemas for kind in schema.parameters[index].kinds}
        pool = self._referents.pool(kinds)
        odds = self._things(wanted, pool)
        if not odds and not (wanted.is_all and wanted.filters):
            is_place = any(one.position for one in pool)
            raise RefusalError(wanted.words, Cause.NO_PLACE if is_place else Cause.NOT_SEEN)
        return {identity: 1 / (1 + math.exp(-one)) for identity, one in odds.items()}

    def _choices(self, parameter: Parameter, wanted: Referent) -> dict[Value, float]:
        if (choice := find_name(str(wanted), parameter.choices)) is None:
            raise RefusalError(
                f"{wanted} (not {' or '.join(parameter.choices)})", Cause.OUT_OF_RANGE
            )
        return {parameter.choices[choice]: 1.0}

    def _things(self, wanted: Referent, pool: Sequence[Thing]) -> Odds:
        referents = self._referents
        is_strict = wanted.is_all or self.destroys or any(one.position for one in pool)
        odds = referents.find(wanted, pool, FITS if is_strict else WILL_DO)
        if not odds and self._may_be_misplaced(wanted, pool):
            odds = referents.find(replace(wanted, origin=""), pool, WILL_DO)
        names = list(dict.fromkeys(referents.state.things[one].name for one in odds))
        if wanted.amount == WHICH and len(names) > 1:
            raise RefusalError(" or ".join(names), Cause.IN_DOUBT)
        if self.destroys:
            self._check_doubts(wanted, pool, odds)
        return odds

    def _may_be_misplaced(self, wanted: Referent, pool: Sequence[Thing]) -> bool:
        """People misremember where a thing is. But a place that is not searched may hide it."""
        if (
            self.destroys
            or wanted.amount
            or not (wanted.origin and self._referents.name(wanted.words))
        ):
            return False
        return not any(
            one in self._unsearched for one in self._referents.origins(wanted.origin, pool)
        )

    def _check_doubts(self, wanted: Referent, pool: Sequence[Thing], odds: Odds) -> None:
        referents = self._referents
        reach = referents.find(Referent(EVERYTHING, origin=wanted.origin), pool, FITS)
        there = [one for one in pool if one.id in reach]
        for words in wanted.spared:
            if not (referents.name(words) or referents.find(referent(words), there, WILL_DO)):
                raise RefusalError(words, Cause.IN_DOUBT)
        if wanted.is_all and wanted.origin:
            origins = set(referents.origins(wanted.origin, pool))
            if len({at for one in odds for at in referents.holders(one)} & origins) > 1:
                raise RefusalError(wanted.origin, Cause.IN_DOUBT)


def _number(text: str, low: float, high: float) -> float:
    if (number := as_number(text)) is None or not low <= number <= high:
        raise RefusalError(f"{text} (not from {low:g} to {high:g})", Cause.OUT_OF_RANGE)
    return int(number) if number.is_integer() else number
