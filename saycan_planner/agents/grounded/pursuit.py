"""Working through subgoals: which are met, by the robot's state, and the ways to meet the next."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from saycan_planner.planning.domain import Action, broken, is_number
from saycan_planner.planning.episode import Observation
from saycan_planner.planning.plans import Cause, Option, RefusalError, Subgoal
from saycan_planner.planning.protocols import Route, WorldModel
from saycan_planner.planning.search import search
from saycan_planner.planning.skills import Skill
from saycan_planner.planning.state import ROBOT, Fact, State, Value

DISCOUNT = 0.98  # for each later step, so that the shorter of two ways wins
# A step's chance counts as this many tries that went as it said. Each failure is one more try.
_CONFIDENCE = 2
_MOST_REPAIRS = 3  # of effects that were undone

_Key = tuple[str, tuple[Value, ...]]


@dataclass
class _Met:
    subgoal: Subgoal
    action: Action
    promises: dict[Fact, Value]  # its effects, which must still hold at the end

    @property
    def is_bodily(self) -> bool:
        """Whether it only put the robot somewhere, or something in its hand."""
        return all(ROBOT in (fact[0], value) for fact, value in self.promises.items())


class Pursuit:
    def __init__(self, world: WorldModel, subgoals: Sequence[Subgoal]) -> None:
        self._world, self.pending = world, list(subgoals)
        self._met: list[_Met] = []
        self._failures = Counter[_Key]()
        self._offered: list[tuple[Skill, Option, list[Action]]] = []  # at the last decision
        self._repairs = 0

    @property
    def finished(self) -> list[Subgoal]:
        return [one.subgoal for one in self._met]

    @property
    def has_failed(self) -> bool:
        """At the very skill that the present subgoal names."""
        return any(self._failures[_key(one)] for one in self.pending[0].options[0].actions)

    def routes(self, scene: Observation, state: State, avoided: Collection[Skill]) -> list[Route]:
        """One for each option of the present subgoal that some steps would meet."""
        world = self._world

        def penalty(action: Action) -> float:
            is_avoided = avoided and world.skill_for(action, state) in avoided
            return (
                math.inf
                if is_avoided and action.is_possible(state)
                else self._failures[_key(action)]
            )

        self._offered = []
        for is_thorough in (False, True):
            for option in self.pending[0].options:
                if plan := search(world.domain, state, option.actions, penalty, is_thorough):
                    self._offered.append((world.skill_for(plan[0], state), option, plan))
                if is_thorough and plan:
                    break
            if self._offered:
                break
        return [self._route(scene, state, *one) for one in self._offered]

    def observe(self, skill: Skill, succeeded: bool, before: State, after: State) -> None:
        """The step that was just taken."""
        taken = [(option, plan) for offer, option, plan in self._offered if offer == skill]
        if not succeeded:
            self._failures.update({_key(plan[0]) for _, plan in taken})
        job = next(((option, plan[0]) for option, plan in taken if len(plan) == 1), None)
        named = {value for option, _ in taken for value in option.actions[0].values}
        for action in self._world.actions(skill, before):
            self._release(
                action.changes(before) if action.is_possible(before) else {}, named, bool(job)
            )
        if job and succeeded:
            self._finish(*(self._needless(after) or job), before, after)

    def advance(self, state: State) -> None:
        """Past each subgoal whose effect holds, and back to one whose effect has been undone."""
        while True:
            self._reopen(state, is_at_the_end=not self.pending)
            if not (self.pending and (met := self._needless(state))):
                return
            self._finish(*met, state, state)
            self._offered = []

    def _needless(self, state: State) -> tuple[Option, Action] | None:
        pairs = ((option, one) for option in self.pending[0].options for one in option.actions)
        return next((pair for pair in pairs if pair[1].is_needless(state)), None)

    def _finish(self, option: Option, action: Action, before: State, after: State) -> None:
        subgoal = self.pending.pop(0)
        planned, used = subgoal.choice(subgoal.options[0]), subgoal.choice(option)
        self.pending = [_after_using(one, planned, used) for one in self.pending]
        # Doing it again must be harmless. A battery's charge is not meant to last.
        is_lasting = action.is_needless(after) and not action.schema.is_irreversible
        promises = {
            fact: value
            for fact, value in (action.purpose(before) if is_lasting else {}).items()
            if after[fact] == value and not (fact[0] == ROBOT and is_number(value))
        }
        self._met.append(_Met(replace(subgoal, options=(option,)), action, promises))

    def _release(self, changes: Collection[Fact], named: Collection[Value], is_job: bool) -> None:
        """The user's later clauses may undo the earlier: "put it in the oven, then ice it"."""
        for met in self._met:
            is_free = is_job or met.is_bodily
            if any(fact in changes and (is_free or fact[0] in named) for fact in met.promises):
                met.promises = {}

    def _reopen(self, state: State, is_at_the_end: bool) -> None:
        for index, met in enumerate(self._met):
            is_due = is_at_the_end or met.is_bodily
            if not (is_due and broken(met.promises, state)) or met.action.is_needless(state):
                continue
            self._repairs += not met.is_bodily
            if self._repairs > _MOST_REPAIRS:
                raise RefusalError(f"keeping {met.subgoal}", Cause.NO_WAY)
            again = [
                met,
                *(one for one in self._met[index + 1 :] if one.promises and one.is_bodily),
            ]
            self._met = [one for one in self._met if all(one is not other for other in again)]
            self.pending[:0] = [one.subgoal for one in again]
            return

    def _route(
        self, scene: Observation, state: State, skill: Skill, option: Option, plan: Sequence[Action]
    ) -> Route:
        # A failure counts against its thing, even if this route would come at it another way.
        thing, steps, ahead = self.pending[0].choice(option), set(map(_key, plan)), []
        failures = sum(n for key, n in self._failures.items() if key in steps or thing in key[1])
        prior = DISCOUNT ** (len(plan) - 1) * _CONFIDENCE / (_CONFIDENCE + failures)
        for action in plan[1:]:
            if isinstance(foreseen := self._world.foresee(scene, action), float):
                prior *= foreseen
            else:
                ahead.append((foreseen, self._world.skill_for(action, state)))
        return Route(skill, option.probability, prior, tuple(ahead))


def _key(action: Action) -> _Key:
    return action.schema.verb, action.values


def _after_using(subgoal: Subgoal, planned: Value, used: Value) -> Subgoal:
    """A later subgoal, once an earlier one has used a thing. If not the planned one, they swap."""
    first, *others = subgoal.options
    if planned != used:
        swap = {planned: used, used: planned}
        values = tuple(swap.get(value, value) for value in first.actions[0].values)
        first = first._replace(actions=tuple(Action(one.schema, values) for one in first.actions))
    taken = (used, subgoal.choice(first))
    return replace(subgoal, options=(first, *(o for o in others if subgoal.choice(o) not in taken)))
