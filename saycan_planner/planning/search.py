"""The steps that a job needs: a uniform-cost search over requirements and effects.

It first tries only actions that serve a requirement which is false, so its cost hardly grows with
the number of things. That misses a step which nothing calls for until it is too late, such as
charging before a long drive, so it then tries more actions, blindly.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import count, islice

from saycan_planner.planning.domain import Action, Domain, Effect, Parameter, Schema
from saycan_planner.planning.expressions import Binding, Expression
from saycan_planner.planning.state import ROBOT, Fact, State, Value

_SIDE_EFFECT = 2.0  # steps that a change to another thing is worth avoiding
_MOST_STATES = 3000
_MOST_TRIES = 150_000  # of an action in a state, in a blind search
_MOST_ACHIEVERS = 6  # of one schema, among things that the job does not touch

Penalty = Callable[[Action], float]  # on top of a step's own cost; infinity rules it out


def search(
    domain: Domain,
    state: State,
    goals: Sequence[Action],
    penalty: Penalty = lambda _: 0.0,
    is_thorough: bool = True,
) -> list[Action] | None:
    """The cheapest steps that end in one of the goals, if any are found."""
    goals = [goal for goal in goals if domain.allows(goal.schema, goal.binding, state)]
    if not goals:
        return None
    relevance = _Relevance(domain, state, goals)
    plan = _cheapest(state, goals, relevance.helpful, penalty, _MOST_STATES)
    for actions in (relevance.seen, relevance.every) if is_thorough else ():
        if plan is None and (pool := list(islice(actions(), _MOST_TRIES))):
            plan = _cheapest(state, goals, _blind(pool), penalty, _MOST_TRIES // len(pool))
    return plan


def _blind(pool: Sequence[Action]) -> Callable[[State], Iterable[Action]]:
    return lambda state: (action for action in pool if action.is_possible(state))


def _cheapest(
    start: State,
    goals: Sequence[Action],
    successors: Callable[[State], Iterable[Action]],
    penalty: Penalty,
    limit: int,
) -> list[Action] | None:
    order, closed = count(), set[frozenset[tuple[Fact, Value]]]()
    frontier = [(0.0, next(order), start, list[Action]())]
    goals = [goal for goal in goals if penalty(goal) < float("inf")]
    while goals and frontier and len(closed) <= limit:
        cost, _, state, plan = heapq.heappop(frontier)
        if (key := frozenset(state.changes.items())) in closed:
            continue
        closed.add(key)
        if goal := next((goal for goal in goals if goal.is_possible(state)), None):
            return [*plan, goal]
        for action in successors(state):
            changes = action.changes(state)
            touched = {fact[0] for fact, value in changes.items() if state[fact] != value}
            others = touched.difference([ROBOT], *(goal.values for goal in goals))
            step = 1 + _SIDE_EFFECT * len(others) + penalty(action)
            if touched and step < float("inf"):
                entry = cost + step, next(order), state.after(changes), [*plan, action]
                heapq.heappush(frontier, entry)
    return None


class _Relevance:
    """Which actions may bring the goals nearer."""

    def __init__(self, domain: Domain, state: State, goals: Sequence[Action]) -> None:
        self._domain, self._start, self._goals = domain, state, goals
        self._means = [s for s in domain.schemas if _is_a_means(s)]
        self._rank = {schema: rank for rank, schema in enumerate(domain.schemas)}
        self._writers = _by_property(self._means)
        self._carriers = _by_property(filter(_is_a_means, domain.carriers))
        self._near = self._neighbourhood(value for goal in goals for value in goal.values)
        self._seen: dict[Action, None] = {}
        self._found: dict[object, list[tuple[list[tuple[Fact, Value]], list[list[Action]]]]] = {}
        self._groundings: dict[object, list[Action]] = {}

    def helpful(self, state: State) -> list[Action]:
        """Those possible now that serve a false requirement of a goal, or of such an action."""
        agenda, known, possible = list(self._goals), set(self._goals), []
        for action in agenda:
            unmet = list(action.unmet(state))
            if not unmet:
                possible.append(action)
            for requirement in unmet:
                for achiever in self._achievers(requirement, action.binding, state):
                    if achiever not in known:
                        known.add(achiever)
                        agenda.append(achiever)
        self._seen |= dict.fromkeys(agenda[len(self._goals) :])
        steps = (action for action in possible if action not in self._goals)
        return sorted(steps, key=lambda action: self._rank.get(action.schema, len(self._rank)))

    def seen(self) -> Iterable[Action]:
        return self._seen

    def every(self) -> Iterator[Action]:
        """Of each schema that changes what a goal depends on, however indirectly."""
        schemas = [goal.schema for goal in self._goals]
        for schema in schemas:
            read = {name for one in schema.requires for name in one.properties}
            read |= {name for one in schema.makes for name in one.value.properties}
            for name in sorted(read):
                schemas += [one for one, _ in self._writers[name] if one not in schemas]
        for schema in self._means:
            if schema in schemas:
                yield from self._ground(schema, {}, [one.name for one in schema.parameters])

    def _achievers(self, requirement: Expression, binding: Binding, state: State) -> list[Action]:
        """Of one schema's that have the same result, only those that lack the least."""
        reads: set[Fact] = set()
        requirement.value(state, binding, reads)
        values = frozenset((fact, state[fact]) for fact in reads)
        known = self._found.setdefault((requirement, *binding.values(), values), [])
        groups = next((g for seen, g in known if all(state[f] == v for f, v in seen)), None)
        if groups is None:
            groups = self._serving(requirement, binding, state, reads)
            known.append(([(fact, state[fact]) for fact in reads], groups))
        achievers = []
        for group in groups:
            lacks = [sum(1 for _ in one.unmet(state)) for one in group] if len(group) > 1 else [0]
            easiest = [one for one, lack in zip(group, lacks, strict=True) if lack == min(lacks)]
            achievers += easiest[:_MOST_ACHIEVERS]
        return achievers

    def _serving(
        self, requirement: Expression, binding: Binding, state: State, reads: set[Fact]
    ) -> list[list[Action]]:
        """Actions that change what it reads, by their result. `reads` gains what they read."""
        facts, nearly = sorted(reads), list[list[Action]]()
        stages = (self._writers, False), (self._writers, True), (self._carriers, False)
        for writers, is_wide in stages:
            direct, partial = (defaultdict[object, list[Action]](list) for _ in range(2))
            for action in self._writing(writers, facts, is_wide):
                after = state.after(action.changes(state, reads))
                if (result := [after[fact] for fact in facts]) != [state[fact] for fact in facts]:
                    is_direct = requirement.value(after, binding, reads)
                    (direct if is_direct else partial)[action.schema, *result].append(action)
            if direct:
                return _spread(direct.values()) if is_wide else list(direct.values())
            nearly = nearly or _spread(partial.values())
        return nearly  # it takes several steps, as a tank may take several fillings

    def _writing(
        self, writers: dict[str, list[tuple[Schema, Effect]]], facts: Iterable[Fact], is_wide: bool
    ) -> Iterator[Action]:
        for owner, name in facts:
            for schema, effect in writers[name]:
                if effect.owner.text == ROBOT and owner != ROBOT:
                    continue
                fixed = (
                    {effect.owner.text: owner} if effect.owner.text in effect.owner.names else {}
                )
                if (key := (schema, effect, *fixed.values(), is_wide)) not in self._groundings:
                    free = effect.value.names | effect.owner.names if is_wide else None
                    self._groundings[key] = list(
                        islice(self._ground(schema, fixed, free), _MOST_TRIES)
                    )
                yield from self._groundings[key]

    def _ground(
        self, schema: Schema, fixed: Binding, free: Collection[str] | None
    ) -> Iterator[Action]:
        """On near things. Or `free` arguments on any, and the rest on any if no near one fits."""

        def extend(binding: Binding, rest: Sequence[Parameter]) -> Iterator[Action]:
            if not rest:
                yield Action(schema, tuple(binding.values()))
                return
            name = rest[0].name
            is_open = name in fixed or name in (free or ())
            for is_far in (True,) if is_open else (False,) if free is None else (False, True):
                values = self._values(rest[0], is_far)
                tried = ({**binding, name: v} for v in values if fixed.get(name, v) == v)
                if fit := [b for b in tried if self._domain.allows(schema, b, self._start)]:
                    for one in fit:
                        yield from extend(one, rest[1:])
                    return

        return extend({}, schema.parameters)

    def _values(self, parameter: Parameter, is_far: bool) -> list[Value]:
        things = self._start.things
        among = things.values() if is_far else (things[identity] for identity in self._near)
        ids = [thing.id for thing in among if thing.kind in parameter.kinds]
        return [*ids, *parameter.choices.values()]

    def _neighbourhood(self, values: Iterable[Value]) -> list[str]:
        """The robot, the job's things, those that the rules name, and all that these refer to."""
        state, near = self._start, list[str]()
        names = sorted({n for s in self._domain.schemas for e in s.requires for n in e.properties})
        agenda: list[Value] = [ROBOT, *values, *self._domain.literals]
        for value in agenda:
            if isinstance(value, str) and value in state.things and value not in near:
                near.append(value)
                agenda += [state[value, name] for name in names]
        return near


def _spread(groups: Iterable[list[Action]]) -> list[list[Action]]:
    """A few of each schema's, since one far thing is much like another."""
    kept = defaultdict(list)
    for group in groups:
        kept[group[0].schema].append(group)
    return [group for some in kept.values() for group in some[:_MOST_ACHIEVERS]]


def _is_a_means(schema: Schema) -> bool:
    """A number is the user's to give."""
    has_number = any(parameter.span for parameter in schema.parameters)
    return schema.is_a_means and not (schema.is_irreversible or has_number)


def _by_property(schemas: Iterable[Schema]) -> dict[str, list[tuple[Schema, Effect]]]:
    writers = defaultdict(list)
    for schema in schemas:
        for effect in schema.makes:
            writers[effect.property].append((schema, effect))
    return writers
