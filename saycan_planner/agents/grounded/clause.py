"""One clause of a plan, while its subgoals are chosen: the ways to meet it, and their order."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from saycan_planner.agents.grounded.arguments import Pool
from saycan_planner.agents.grounded.referents import Referents
from saycan_planner.agents.grounded.restatement import USER
from saycan_planner.planning.domain import Action, Schema, is_number
from saycan_planner.planning.plans import ANOTHER, Option
from saycan_planner.planning.state import ROBOT, Changes, Fact, State, Value

Values = tuple[Value, ...]
_MOST_WEIGHED = 2000  # combinations of arguments


class Tier(NamedTuple):
    """What outranks the model's probability, the weightiest first. Lower is better."""

    undoes_earlier_work: bool
    strays: bool  # from the one place, say, to which the clause's other things go
    is_met_already: bool
    is_not_at_hand: bool
    is_wrong_twin: bool  # "bin my can" means the user's, and "move a can" another
    namesakes: int  # so that "two sodas" are of two kinds, if they can be


class Outlook(NamedTuple):
    """How things will stand once the subgoals so far are met."""

    state: State
    promised: Changes  # what those will have done to other things than the robot
    handled: Collection[Value]  # and left unmoved, as in "rinse a cup and bring it"


@dataclass(eq=False)
class Clause:
    schemas: Sequence[Schema]
    pools: Sequence[Pool]
    referents: Referents
    is_carry: bool
    is_prelude: bool  # the first of several
    destroys: bool
    counted: list[Values] = field(default_factory=list)  # toward the present count
    chosen: list[Values] = field(default_factory=list)
    loads: list[Fact] = field(default_factory=list)  # that put a thing on the robot

    def options(
        self, chances: Sequence[Mapping[Value, float]], outlook: Outlook
    ) -> Iterator[tuple[Tier, Option]]:
        state = outlook.state
        in_hand = {state[fact] for fact in state.base if fact[0] == ROBOT} | set(outlook.handled)
        names = Counter(state.spell(one[0]) for one in self.chosen if one)
        for values in islice(product(*chances), _MOST_WEIGHED):
            actions = self._actions(values, state) if self._is_new(values, state) else ()
            if not actions or self._is_spent(actions[0], outlook):
                continue
            chance = math.prod(some[one] for some, one in zip(chances, values, strict=True))
            first, changes = next(iter(values), None), actions[0].changes(state)
            last = zip(self.pools, values, self.chosen[-1] if self.chosen else (), strict=False)
            tier = Tier(
                any(outlook.promised.get(fact, new) != new for fact, new in changes.items()),
                any(new != old for pool, new, old in last if not pool.is_plural),
                actions[0].is_needless(state),
                not (first in in_hand and chance > 0.5),
                self._is_wrong_twin(first),
                names[state.spell(first)] if values and not self.pools[0].wanted.is_all else 0,
            )
            yield tier, Option(actions, chance)

    def may_leave_out(self, option: Option, state: State) -> bool:
        """Told to water all the plants, it passes over one that its skill finds wet enough."""
        action = option.actions[0]
        is_level = all(is_number(new) for new in action.purpose(state).values())
        is_all = any(pool.wanted.is_all for pool in self.pools)
        return is_all and is_level and action.is_declined(state)

    def _is_new(self, values: Values, state: State) -> bool:
        things = [one for one in values if one in state.things]
        counts = [index for index, pool in enumerate(self.pools) if pool.wanted.count > 1]
        is_counted = any(values[index] == one[index] for one in self.counted for index in counts)
        return len(set(things)) == len(things) and not (is_counted or values in self.chosen)

    def _actions(self, values: Values, state: State) -> tuple[Action, ...]:
        """A skill that is irreversible only at times is so only if it is asked for there and then.

        Even then, "drop that, and…" asks only for a free hand.
        """
        return tuple(
            action
            for action in (Action(schema, values) for schema in self.schemas)
            if action.fits(state)
            if self.destroys
            or not action.schema.is_irreversible
            or (action.is_possible(state) and not self.is_prelude)
        )

    def _is_spent(self, action: Action, outlook: Outlook) -> bool:
        """A thing that has been brought is not "another", and can't be brought a second time."""
        if any(pool.wanted.amount == ANOTHER for pool in self.pools):
            return action.is_needless(outlook.state)
        is_single = self.is_carry and not self.pools[0].wanted.is_all
        return is_single and action.purpose(outlook.state).items() <= outlook.promised.items()

    def _is_wrong_twin(self, value: Value) -> bool:
        holders, spell = self.referents.holders, self.referents.state.spell
        if USER not in holders(str(value)):
            return self.destroys
        twins = (one for one in self.pools[0].chances if spell(one) == spell(value))
        return not self.destroys and any(USER not in holders(str(one)) for one in twins)
