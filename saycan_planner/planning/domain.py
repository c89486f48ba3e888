"""A world's rules: what each skill requires and what it makes true."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeGuard

from saycan_planner.planning.expressions import Binding, Expression
from saycan_planner.planning.state import ROBOT, Changes, Fact, State, Value
from saycan_planner.planning.text import any_of, spoken

SLOT = re.compile(r"\{(\w+)\}")  # an argument in a wording
_TOLERANCE = 0.02  # of a measured number


@dataclass(frozen=True)
class Parameter:
    """It takes a thing of one of its `kinds`, one of its `choices`, or a number in its `span`."""

    name: str
    kinds: tuple[str, ...] = ()
    choices: Mapping[str, Value] = field(default_factory=dict)  # by their spelling
    span: tuple[float, float] | None = None
    is_implied: bool = False  # the search reasons about it, and the robot is not told it


class Effect(NamedTuple):
    owner: Expression
    property: str
    value: Expression

    @classmethod
    def of(cls, target: str, value: str) -> "Effect":
        owner, _, name = target.rpartition(".")
        return cls(Expression(owner), name.strip(), Expression(value))


@dataclass(frozen=True, eq=False)
class Schema:
    """A verb, before it is given its arguments."""

    verb: str
    wording: str
    parameters: tuple[Parameter, ...] = ()
    requires: tuple[Expression, ...] = ()
    makes: tuple[Effect, ...] = ()
    is_irreversible: bool = False
    is_a_means: bool = True  # whether a search may use it on the way to something else
    achieved: Expression | None = None  # where its effects alone don't tell that it has worked

    @cached_property
    def form(self) -> str:
        """Its wording with no articles, so that a description fits as well as a name."""
        return spoken(re.sub(r"\b(?:the|an?) (?=\{)", "", self.wording)).removesuffix(".")

    def carrying(self, what: Parameter, to: Parameter, effect: Effect) -> "Schema":
        """It, as a way to move a thing to a place. Its `effect` leaves one where the robot is."""
        is_named = any(one.name == effect.owner.text for one in self.parameters)
        what = replace(what, name=effect.owner.text) if is_named else replace(what, is_implied=True)
        pins = {effect.value.text: to.name} | ({} if is_named else {effect.owner.text: what.name})

        def pinned(expression: Expression) -> Expression:
            return Expression(re.sub(any_of(pins), lambda found: pins[found[0]], expression.text))

        equalities = (Expression(f"{text} == {name}") for text, name in pins.items())
        return replace(
            self,
            parameters=(what, replace(to, is_implied=True)),
            requires=(*map(pinned, self.requires), *equalities),
            makes=tuple(Effect(pinned(e.owner), e.property, pinned(e.value)) for e in self.makes),
        )


class Action(NamedTuple):
    """A schema with a value for each parameter."""

    schema: Schema
    values: tuple[Value, ...] = ()

    @property
    def binding(self) -> Binding:
        return {p.name: v for p, v in zip(self.schema.parameters, self.values, strict=True)}

    def unmet(self, state: State) -> Iterator[Expression]:
        binding = self.binding
        return (one for one in self.schema.requires if not one.value(state, binding))

    def fits(self, state: State) -> bool:
        """Whether each thing among its values is of a kind that its parameter takes."""
        pairs = zip(self.schema.parameters, self.values, strict=True)
        return all(state.things[str(value)].kind in p.kinds for p, value in pairs if p.kinds)

    def is_possible(self, state: State) -> bool:
        return next(self.unmet(state), None) is None

    def changes(self, state: State, reads: set[Fact] | None = None) -> dict[Fact, Value]:
        """Every value is worked out before any is set."""
        binding = self.binding
        return {
            (owner, effect.property): effect.value.value(state, binding, reads)
            for effect in self.schema.makes
            if isinstance(owner := effect.owner.value(state, binding, reads), str)
        }

    def purpose(self, state: State) -> dict[Fact, Value]:
        """Its changes, less what it costs the robot: an emptied hand, or a drained battery."""

        changes, binding, kept = self.changes(state), self.binding, {}
        for effect in self.schema.makes:
            fact = str(effect.owner.value(state, binding)), effect.property
            old, new = state[fact], changes.get(fact)
            is_relative = (ROBOT, effect.property) in effect.value.accesses()
            is_drained = is_relative and is_number(new) and is_number(old) and new < old
            if fact in changes and not (fact[0] == ROBOT and (new is None or is_drained)):
                kept[fact] = new
        # With no argument and no other thing in it, nothing tells its cost from its point.
        return kept if kept and (binding or any(one != ROBOT for one, _ in kept)) else changes

    def is_needless(self, state: State) -> bool:
        """Whether its effect already holds.

        An effect that leaves out an argument can't tell: that the robot has a photo does not say
        of what. But a requirement may forbid the repeat, as `not door.open` does.
        """
        schema, binding = self.schema, self.binding
        if schema.achieved:
            return bool(schema.achieved.value(state, binding))
        purpose = self.purpose(state)
        held = {fact for fact, value in purpose.items() if state[fact] == value}
        told = {name for one in schema.makes for name in one.owner.names | one.value.names}
        if purpose and len(held) == len(purpose) and told >= binding.keys():
            return True
        outer = {fact for fact in purpose if fact[0] != ROBOT}
        return bool(outer) and outer <= held and self.is_declined(state)

    def is_declined(self, state: State) -> bool:
        """Whether a requirement fails on the very property that it would change on a thing."""
        reads: set[Fact] = set()
        for requirement in self.unmet(state):
            requirement.value(state, self.binding, reads)
        return any(fact[0] != ROBOT and fact in reads for fact in self.changes(state))

    def shortfall(self, before: State, after: State) -> str:
        """In words, an effect that does not hold although the action ran."""
        if self.schema.achieved:
            return "" if self.is_needless(after) else "the robot's state does not show its effect"
        for fact, value in broken(self.purpose(before), after, before).items():
            name, spell = before.spell(fact[0]), after.spell
            return f"{name}'s {fact[1]} is {spell(after[fact])}, not {spell(value)}"
        return ""


def broken(expected: Changes, state: State, before: State | None = None) -> dict[Fact, Value]:
    """Those that don't hold. A thing that has left the state, as into a bin, has no say."""

    def holds(fact: Fact, value: Value) -> bool:
        seen = state[fact]
        if is_number(seen) and is_number(value) and not (before and before[fact] == seen):
            return math.isclose(seen, value, rel_tol=_TOLERANCE)
        return seen == value or fact[0] not in state.things

    return {fact: value for fact, value in expected.items() if not holds(fact, value)}


def is_number(value: Value) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


@dataclass(frozen=True, eq=False)
class Domain:
    """Of two schemas that would do equally well, a search takes the earlier."""

    schemas: Sequence[Schema]
    carriers: Sequence[Schema] = ()  # what "move X to Y" may end in

    def named(self, verb: str) -> list[Schema]:
        return [schema for schema in self.schemas if schema.verb == verb]

    def allows(self, schema: Schema, binding: Binding, state: State) -> bool:
        """False if, on these of its arguments, a requirement fails that no skill can change."""
        return all(
            one.value(state, binding)
            for one in schema.requires
            if one.properties.isdisjoint(self.written) and one.names <= binding.keys()
        )

    @cached_property
    def written(self) -> set[str]:
        """The properties that some skill changes."""
        return {effect.property for schema in self.schemas for effect in schema.makes}

    @cached_property
    def literals(self) -> list[str]:
        return list(
            dict.fromkeys(text for one in _expressions(self.schemas) for text in one.literals)
        )


def _expressions(schemas: Iterable[Schema]) -> Iterator[Expression]:
    for schema in schemas:
        yield from schema.requires
        yield from (effect.value for effect in schema.makes)
