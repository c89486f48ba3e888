"""What a robot knows, in any world: things, and the values of their properties."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

ROBOT = "robot"  # the id of the thing that is the robot itself

# Text that is a thing's id stands for that thing.
Value = str | float | bool | None | tuple["Value", ...]
Fact = tuple[str, str]  # a thing's id, and one of its properties
Changes = Mapping[Fact, Value]


class Thing(NamedTuple):
    id: str
    kind: str
    name: str  # twins share one
    label: str  # what a model reads when it judges whether some words describe the thing
    position: tuple[float, float] | None = None
    is_gone: bool = False  # known of, but no longer to be had


@dataclass(frozen=True)
class State:
    things: Mapping[str, Thing]
    base: Changes
    changes: Changes = field(default_factory=dict)  # kept apart, so that a search copies little

    def __getitem__(self, fact: Fact) -> Value:
        """A property that was never set is None."""
        changes = self.changes
        return changes[fact] if fact in changes else self.base.get(fact)

    def after(self, changes: Changes) -> "State":
        base, merged = self.base, {**self.changes, **changes}
        return State(self.things, base, {f: v for f, v in merged.items() if base.get(f) != v})

    def of_kinds(self, kinds: Iterable[str]) -> list[Thing]:
        wanted = set(kinds)
        return [thing for thing in self.things.values() if thing.kind in wanted]

    def properties(self) -> dict[str, dict[str, Value]]:
        """Each thing's, by its id."""
        table: dict[str, dict[str, Value]] = {identity: {} for identity in self.things}
        for (owner, name), value in {**self.base, **self.changes}.items():
            table.setdefault(owner, {})[name] = value
        return table

    def spell(self, value: Value) -> str:
        """As a model or a person reads it."""
        if isinstance(value, tuple):
            return " and ".join(map(self.spell, value)) or "none"
        if isinstance(value, str):
            return self.things[value].name if value in self.things else value
        if value is None or isinstance(value, bool):
            return str(value).lower()
        return f"{value:.12g}"
