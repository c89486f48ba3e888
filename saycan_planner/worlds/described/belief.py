"""A live robot's state: what its nodes publish, or else what its skills' effects imply."""

from typing import NamedTuple

from saycan_planner.planning.domain import Action, broken
from saycan_planner.planning.names import fold
from saycan_planner.planning.state import ROBOT, Changes, Fact, State
from saycan_planner.worlds.described.file import StateEntries
from saycan_planner.worlds.described.loading import updated
from saycan_planner.worlds.described.world import relabelled


class Snapshot(NamedTuple):
    entries: StateEntries
    measured: list[Fact]


class Belief:
    def __init__(self, start: State, saved: Snapshot | None = None) -> None:
        self.state = updated(start, saved.entries) if saved else start
        self._measured = set(saved.measured if saved else ())  # no effect overrules these

    def hear(self, news: StateEntries) -> None:
        self.state = updated(self.state, news)
        ids = {fold(identity): identity for identity in self.state.things}
        rows = [
            (ROBOT, news.robot),
            *(row for named in news.things.values() for row in named.items()),
        ]
        self._measured |= {(ids[fold(owner)], name) for owner, row in rows for name in row}

    def imply(self, changes: Changes) -> None:
        implied = {fact: value for fact, value in changes.items() if fact not in self._measured}
        self.state = relabelled(self.state.after(implied))

    def lags(self, action: Action, before: State) -> bool:
        """Whether something that the action changes has yet to be published."""
        changes = action.changes(before)
        return any(self.state[f] == before[f] for f in broken(changes, self.state, before))

    def snapshot(self) -> Snapshot:
        return Snapshot(entries_of(self.state), sorted(self._measured))


def entries_of(state: State) -> StateEntries:
    table, things = state.properties(), dict[str, dict[str, object]]()
    for thing in state.things.values():
        if thing.id != ROBOT:
            things.setdefault(thing.kind, {})[thing.id] = table[thing.id]
    return StateEntries.model_validate({"robot": table[ROBOT], "things": things})
