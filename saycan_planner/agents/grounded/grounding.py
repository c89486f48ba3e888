"""From what the user wants to subgoals. In doubt, nothing irreversible is done.

The whole plan is first tried on the state, so that half a job is never begun.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import product

from saycan_planner.agents.grounded.arguments import Arguments, Pool
from saycan_planner.agents.grounded.clause import Clause, Outlook, Values
from saycan_planner.agents.grounded.referents import FITS, Match, Referents
from saycan_planner.planning.domain import Action, broken
from saycan_planner.planning.plans import (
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
    return f'the condition "if {"" if intent.expected else "no "}{intent.test}"'


class _Grounder:
    def __init__(
        self, state: State, world: WorldModel, match: Match, unsearched: Collection[str]
    ) -> None:
        self._world, self._match, self._unsearched = world, match, unsearched
        # Words mean what they did at the start, or a swap would be undone.
        self._referents = Referents(state, world.domain, match)
        self._state = state  # as it will be once the subgoals so far are met
        self._promised: dict[Fact, Value] = {}
        self._handled: set[Value] = set()
        self.verdicts: dict[Referent, bool] = {}
        self._subgoals: list[Subgoal] = []
        self._clauses: list[Clause] = []  # each subgoal's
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
        clause = Clause(schemas, pools, self._referents, is_carry, is_prelude, arguments.destroys)
        rounds = max((pool.wanted.count for pool in pools), default=1)
        slots = [self._each(p, clause.destroys) if p.wanted.is_all else [p.chances] for p in pools]
        for chances in product(*slots):
            clause.counted.clear()
            for _ in range(rounds):
                if len(self._subgoals) >= MAX_SUBGOALS:
                    raise RefusalError(f"more than {MAX_SUBGOALS} jobs", Cause.NO_WAY)
                self._add_one(clause, chances)
        if any(self._state[fact] != ROBOT for fact in clause.loads):
            raise RefusalError(f"holding {wanted[0]} at once", Cause.NO_WAY)

    def plan(self) -> list[Subgoal]:
        kept = _without_rivals(self._subgoals, self._clauses, self._referents)
        pairs = zip(kept, self._clauses, strict=True)
        return [replace(one, text=self._text(clause, one.options)) for one, clause in pairs]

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

    def _add_one(self, clause: Clause, chances: Sequence[dict[Value, float]]) -> None:
        outlook = Outlook(self._state, self._promised, self._handled)
        weighed = sorted(
            clause.options(chances, outlook), key=lambda one: (one[0], -one[1].probability)
        )
        options = {option.actions[0].values: option for _, option in weighed}
        tiers, ranked = {option.actions[0].values: tier for tier, option in weighed}, list(options)
        if not ranked:
            short = next((p for p in clause.pools if p.wanted.amount), clause.pools[0])
            raise RefusalError(f"more {short.wanted.words}", Cause.NOT_SEEN)
        for rank, best in enumerate(ranked[:_MOST_OPTIONS]):
            if (plan := self._plan(options[best], is_thorough=rank == 0)) is not None:
                break
        else:
            refusal = RefusalError(self._text(clause, [options[ranked[0]]]), Cause.NO_WAY)
            if not clause.may_leave_out(options[ranked[0]], self._state):
                raise refusal
            self.excuse = refusal
            return
        peers = [one for one in ranked if tiers[one] == tiers[best] and one != best]
        subject = next((i for i in range(len(best)) if any(o[i] != best[i] for o in peers)), 0)
        peers = [one for one in peers if _without(one, subject) == _without(best, subject)]
        if clause.destroys or not plan:
            spell = self._state.spell
            peers = [one for one in peers if plan and spell(one[subject]) == spell(best[subject])]
        kept = tuple(options[one] for one in (best, *peers)[:_MOST_OPTIONS])
        self._subgoals.append(Subgoal("", kept, subject))
        self._clauses.append(clause)
        self._foresee(clause, options[best], plan)

    def _plan(self, option: Option, is_thorough: bool) -> list[Action] | None:
        if any(action.is_needless(self._state) for action in option.actions):
            return []
        return search(self._world.domain, self._state, option.actions, is_thorough=is_thorough)

    def _foresee(self, clause: Clause, option: Option, plan: Sequence[Action]) -> None:
        for action in plan[:-1]:
            self._state = self._state.after(action.changes(self._state))
        last = plan[-1] if plan else option.actions[0]
        lasting = {f: v for f, v in last.purpose(self._state).items() if ROBOT not in (f[0], v)}
        if plan:
            self._state = self._state.after(last.changes(self._state))
        self._promised |= lasting
        clause.loads += [
            fact for fact, value in last.changes(self._state).items() if value == ROBOT
        ]
        for fact in broken(self._promised, self._state):
            del self._promised[fact]
        if not clause.is_carry:
            self._handled.update(last.values[:1])
        clause.counted.append(last.values)
        clause.chosen.append(last.values)

    def _text(self, clause: Clause, options: Sequence[Option]) -> str:
        state, action = self._state, options[0].actions[0]
        if not clause.is_carry:
            skills = (self._world.skill_for(one.actions[0], state).text for one in options)
            return " or ".join(dict.fromkeys(skills))
        names, places = (
            " or ".join(dict.fromkeys(state.spell(one.actions[0].values[index]) for one in options))
            for index in (0, 1)
        )
        origins = (
            self._referents.holders(str(action.values[0])) if clause.pools[0].wanted.origin else []
        )
        return f"{names}{''.join(f' from {state.spell(one)}' for one in origins[:1])} to {places}"


def _without(values: Values, index: int) -> Values:
    return values[:index] + values[index + 1 :]


def _without_rivals(
    subgoals: Sequence[Subgoal], clauses: Sequence[Clause], referents: Referents
) -> list[Subgoal]:
    """An alternative is dropped if another clause needs it, or needs what it would stand in for.

    A twin that lies beside the planned thing stays, since the robot can't tell them apart.
    """
    state, kept = referents.state, []
    users: dict[Value, set[Clause]] = {}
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
