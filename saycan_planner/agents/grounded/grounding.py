"""From what the user wants to subgoals. In doubt, nothing irreversible is done.

The whole plan is first tried on the state, so that half a job is never begun.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from saycan_planner.agents.grounded.arguments import Arguments, Pool
from saycan_planner.agents.grounded.referents import FITS, Match, Referents
from saycan_planner.agents.grounded.restatement import USER
from saycan_planner.planning.domain import Action, Schema, broken
from saycan_planner.planning.plans import (
    ANOTHER,
    Apply,
    Carry,
    Cause,
    Conditional,
    Decline,
    Intent,
    Option,
    Referent,
    RefusalError,
    Subgoal,
)
from saycan_planner.planning.protocols import WorldModel
from saycan_planner.planning.search import search
from saycan_planner.planning.state import ROBOT, Fact, State, Value

MAX_SUBGOALS = 300
_MOST_OPTIONS = 12  # that a subgoal keeps
_MOST_WEIGHED = 2000  # combinations of arguments

_Values = tuple[Value, ...]


def ground(
    intents: Sequence[Intent],
    state: State,
    world: WorldModel,
    match: Match,
    unsearched: Collection[str] = (),
) -> list[Subgoal]:
    """Every subgoal in order, or else a RefusalError. Things may hide in `unsearched` places."""
    for intent in intents:
        if isinstance(intent, Decline):
            raise RefusalError(
                intent.activity, Cause.NO_SKILL if intent.activity else Cause.NO_SENSE
            )
    grounder = _Grounder(state, world, match, unsearched)
    for index, intent in enumerate(intents):
        if isinstance(intent, Conditional):
            if grounder.is_true(intent.test) != intent.expected:
                grounder.excuse = RefusalError(_condition(intent), Cause.UNMET)
                continue
            intent = intent.then  # noqa: PLW2901
        else:
            grounder.verdicts.clear()
        if isinstance(intent, Carry | Apply):
            grounder.add(intent, is_prelude=index == 0 and len(intents) > 1)
    if grounder.excuse and not grounder.plan():
        raise grounder.excuse
    return grounder.plan()


def _condition(intent: Conditional) -> str:
    return f"only if there is {'' if intent.expected else 'no '}{intent.test}"


class _Grounder:
    def __init__(
        self, state: State, world: WorldModel, match: Match, unsearched: Collection[str]
    ) -> None:
        self._world, self._match, self._unsearched = world, match, unsearched
        # Words mean what they did at the start, or a swap would be undone.
        self._referents = Referents(state, world.domain, match)
        self._state = state  # as it will be once the subgoals so far are met
        self._promised: dict[Fact, Value] = {}  # what those will have done to other things
        self._handled: set[Value] = set()  # and left unmoved, as in "rinse a cup and bring it"
        self.verdicts: dict[Referent, bool] = {}
        self._subgoals: list[Subgoal] = []
        self._jobs: list[_Job] = []  # each subgoal's
        self.excuse: RefusalError | None = None  # why a clause came to nothing

    def is_true(self, test: Referent) -> bool:
        """A condition is tested once for a run of clauses, when the first of them comes up."""
        if test not in self.verdicts:
            now = self._now()
            pool = [self._state.things[ROBOT]] if now.name(test.words) == ROBOT else now.pool()
            whole = now.find(replace(test, filters=()), pool, FITS) if test.filters else ()
            is_met = len(now.find(test, pool, FITS)) >= max(test.count, len(whole) * test.is_all)
            if not (is_met or test.filters) and self._may_be_hidden(test):
                raise RefusalError(test.words, Cause.NOT_SEEN)
            if not is_met and test.filters and not now.described(test.words, pool, FITS):
                raise RefusalError(test.words, Cause.UNKNOWN)
            self.verdicts[test] = is_met
        return self.verdicts[test]

    def add(self, intent: Carry | Apply, is_prelude: bool) -> None:
        domain, is_carry = self._world.domain, isinstance(intent, Carry)
        if isinstance(intent, Carry):
            schemas, wanted = list(domain.carriers), [intent.thing, intent.destination]
        else:
            schemas, wanted = domain.named(intent.verb), list(intent.arguments)
        arguments = Arguments(self._referents, domain, schemas, self._unsearched)
        pools = arguments.pools(wanted)
        if empty := next((pool for pool in pools if not pool.chances), None):
            self.excuse = RefusalError(str(empty.wanted), Cause.NOT_SEEN)
            return
        job = _Job(schemas, pools, is_carry, is_prelude, arguments.destroys)
        rounds = max((pool.wanted.count for pool in pools), default=1)
        slots = [self._each(p, job.destroys) if p.wanted.is_all else [p.chances] for p in pools]
        for chances in product(*slots):
            job.taken.clear()
            for _ in range(rounds):
                if len(self._subgoals) >= MAX_SUBGOALS:
                    raise RefusalError(f"more than {MAX_SUBGOALS} jobs", Cause.NO_WAY)
                self._add_one(job, chances)
        if any(self._state[fact] != ROBOT for fact in job.loads):
            raise RefusalError(f"holding {wanted[0]} at once", Cause.NO_WAY)

    def plan(self) -> list[Subgoal]:
        kept = _without_rivals(self._subgoals, self._jobs, self._referents)
        pairs = zip(kept, self._jobs, strict=True)
        return [replace(one, text=self._text(job, one.options)) for one, job in pairs]

    def _now(self) -> Referents:
        return Referents(self._state, self._world.domain, self._match)

    def _may_be_hidden(self, test: Referent) -> bool:
        origins = self._referents.origins(test.origin, []) if test.origin else self._unsearched
        return any(origin in self._unsearched for origin in origins)

    def _each(self, pool: Pool, destroys: bool) -> list[dict[Value, float]]:
        """For each thing, it and its twins. "All" spares what an earlier clause has moved."""
        moved = {fact[0] for fact, value in self._promised.items() if value in self._state.things}
        fresh = [one for one in pool.chances if one not in moved]
        is_carried = any(effect.owner.text == pool.parameter.name for effect in pool.moves)
        kept, spell = (fresh if is_carried else []) or list(pool.chances), self._state.spell
        if destroys and self._subgoals:  # nor does it destroy what no longer fits
            things = [self._state.things[str(one)] for one in kept]
            kept = list(self._now().find(pool.wanted, things, FITS)) or kept
        return [{one: 1.0} | {t: 1.0 for t in kept if spell(t) == spell(one)} for one in kept]

    def _add_one(self, job: "_Job", chances: Sequence[dict[Value, float]]) -> None:
        options = dict(self._options(job, chances))
        tiers = {values: self._tier(job, option) for values, option in options.items()}
        ranked = sorted(options, key=lambda one: (tiers[one], -options[one].probability))
        if not ranked:
            short = next((p for p in job.pools if p.wanted.amount), job.pools[0])
            raise RefusalError(f"more {short.wanted.words}", Cause.NOT_SEEN)
        for rank, best in enumerate(ranked[:_MOST_OPTIONS]):
            if (plan := self._plan(options[best], is_thorough=rank == 0)) is not None:
                break
        else:
            raise RefusalError(self._text(job, [options[ranked[0]]]), Cause.NO_WAY)
        peers = [one for one in ranked if tiers[one] == tiers[best] and one != best]
        subject = next((i for i in range(len(best)) if any(o[i] != best[i] for o in peers)), 0)
        peers = [one for one in peers if _without(one, subject) == _without(best, subject)]
        if job.destroys or not plan:
            spell = self._state.spell
            peers = [one for one in peers if plan and spell(one[subject]) == spell(best[subject])]
        kept = tuple(options[one] for one in (best, *peers)[:_MOST_OPTIONS])
        self._subgoals.append(Subgoal("", kept, subject))
        self._jobs.append(job)
        self._foresee(job, options[best], plan)

    def _options(
        self, job: "_Job", chances: Sequence[dict[Value, float]]
    ) -> Iterator[tuple[_Values, Option]]:
        state = self._state
        for values in islice(product(*chances), _MOST_WEIGHED):
            things = [one for one in values if one in state.things]
            if len(set(things)) < len(things) or job.is_repeat(values):
                continue
            actions = job.actions(values, state)
            is_another = any(pool.wanted.amount == ANOTHER for pool in job.pools)
            is_spent = (
                job.is_carry and not job.pools[0].wanted.is_all and self._is_promised(actions)
            )
            if actions and not (is_spent or (is_another and actions[0].is_needless(state))):
                chance = math.prod(some[one] for some, one in zip(chances, values, strict=True))
                yield values, Option(actions, chance)

    def _is_promised(self, actions: Sequence[Action]) -> bool:
        purpose = actions[0].purpose(self._state) if actions else {}
        return bool(purpose) and purpose.items() <= self._promised.items()

    def _tier(self, job: "_Job", option: Option) -> tuple[int, ...]:
        """What outranks the model's probability, the weightiest first. Lower is better."""
        state, action = self._state, option.actions[0]
        values, first = action.values, next(iter(action.values), None)
        changes = action.changes(state)
        in_hand = {state[fact] for fact in state.base if fact[0] == ROBOT} | self._handled
        has_user = {one: USER in self._referents.holders(one) for one in job.twins(first, state)}
        is_users = has_user.get(str(first), False)
        return (
            any(
                fact in self._promised and self._promised[fact] != new
                for fact, new in changes.items()
            ),
            job.strays(values),
            action.is_needless(state),
            not (first in in_hand and option.probability > 0.5),
            not is_users
            if job.destroys
            else is_users and not all(has_user.values()),  # "bin my can"
            job.names[state.spell(first)] * (not job.pools[0].wanted.is_all) if values else 0,
        )

    def _plan(self, option: Option, is_thorough: bool) -> list[Action] | None:
        if any(action.is_needless(self._state) for action in option.actions):
            return []
        return search(self._world.domain, self._state, option.actions, is_thorough=is_thorough)

    def _foresee(self, job: "_Job", option: Option, plan: Sequence[Action]) -> None:
        for action in plan[:-1]:
            self._state = self._state.after(action.changes(self._state))
        last = plan[-1] if plan else option.actions[0]
        lasting = {f: v for f, v in last.purpose(self._state).items() if ROBOT not in (f[0], v)}
        if plan:
            self._state = self._state.after(last.changes(self._state))
        self._promised |= lasting
        job.loads += [fact for fact, value in last.changes(self._state).items() if value == ROBOT]
        for fact in broken(self._promised, self._state):
            del self._promised[fact]
        if not job.is_carry:
            self._handled.update(last.values[:1])
        job.note(last.values, self._state)

    def _text(self, job: "_Job", options: Sequence[Option]) -> str:
        state, action = self._state, options[0].actions[0]
        if not job.is_carry:
            skills = (self._world.skill_for(one.actions[0], state).text for one in options)
            return " or ".join(dict.fromkeys(skills))
        names, places = (
            " or ".join(dict.fromkeys(state.spell(one.actions[0].values[index]) for one in options))
            for index in (0, 1)
        )
        origins = (
            self._referents.holders(str(action.values[0])) if job.pools[0].wanted.origin else []
        )
        return f"{names}{''.join(f' from {state.spell(one)}' for one in origins[:1])} to {places}"


class _Job:
    """One clause, while its subgoals are chosen."""

    def __init__(
        self,
        schemas: Sequence[Schema],
        pools: Sequence[Pool],
        is_carry: bool,
        is_prelude: bool,
        destroys: bool,
    ) -> None:
        self._schemas, self._is_prelude = schemas, is_prelude
        self.pools, self.is_carry, self.destroys = pools, is_carry, destroys
        self.taken: list[_Values] = []  # toward a count
        self.loads: list[Fact] = []  # that put a thing on the robot
        self.names = Counter[str]()  # so that "two sodas" are of two kinds, if they can be
        self._done: set[_Values] = set()
        self._last: _Values = ()

    def actions(self, values: _Values, state: State) -> tuple[Action, ...]:
        """A skill that is irreversible only at times is so only if it is asked for there and then.

        Even then, "drop that, and…" asks only for a free hand.
        """
        actions = (Action(schema, values) for schema in self._schemas)
        return tuple(
            action
            for action in actions
            if action.fits(state)
            if self.destroys
            or not action.schema.is_irreversible
            or (action.is_possible(state) and not self._is_prelude)
        )

    def is_repeat(self, values: _Values) -> bool:
        counted = [i for i, pool in enumerate(self.pools) if pool.wanted.count > 1]
        is_taken = any(values[i] == one[i] for one in self.taken for i in counted)
        return is_taken or values in self._done

    def strays(self, values: _Values) -> bool:
        """Whether it leaves the one place, say, to which the clause's other things go."""
        pairs = zip(self.pools, values, self._last, strict=False)
        return any(new != old for pool, new, old in pairs if not pool.is_plural)

    def twins(self, value: Value, state: State) -> list[str]:
        peers = self.pools[0].chances if value in state.things else ()
        return [str(one) for one in peers if state.spell(one) == state.spell(value)]

    def note(self, values: _Values, state: State) -> None:
        self.taken.append(values)
        self._done.add(values)
        self._last = values
        self.names.update(map(state.spell, values[:1]))


def _without(values: _Values, index: int) -> _Values:
    return values[:index] + values[index + 1 :]


def _without_rivals(
    subgoals: Sequence[Subgoal], clauses: Sequence[object], referents: Referents
) -> list[Subgoal]:
    """An alternative is dropped if another clause needs it, or needs what it would stand in for.

    A twin that lies beside the planned thing stays, since the robot can't tell them apart.
    """
    state, kept = referents.state, []
    users: dict[Value, set[object]] = {}
    for subgoal, clause in zip(subgoals, clauses, strict=True):
        for value in subgoal.options[0].actions[0].values:
            users.setdefault(value, set()).add(clause)
    for subgoal, clause in zip(subgoals, clauses, strict=True):
        first, *others = subgoal.options
        planned = subgoal.choice(first)
        for option in list(others):
            pair = planned, subgoal.choice(option)
            looks = {(state.spell(one), *referents.holders(str(one))) for one in pair}
            if len(looks) > 1 and any(users.get(one, set()) - {clause} for one in pair):
                others.remove(option)
        kept.append(replace(subgoal, options=(first, *others)))
    return kept
