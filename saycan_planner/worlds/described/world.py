"""A described robot as the planner knows it. Its scenes are states."""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from saycan_planner.planning.domain import SLOT, Action, Domain, Schema
from saycan_planner.planning.expressions import Binding
from saycan_planner.planning.protocols import WorldModel
from saycan_planner.planning.skills import Skill
from saycan_planner.planning.state import ROBOT, State, Value
from saycan_planner.worlds.described.briefing import briefing, label

_MOST_LISTED = 200  # of one verb's skills, in a decision


def relabelled(state: State) -> State:
    """With each thing's properties in its label, so that "the empty ones" can be matched."""
    table = state.properties()
    things = {i: t._replace(label=label(t.name, table[i], state)) for i, t in state.things.items()}
    return replace(state, things=things)


@dataclass(frozen=True)
class DescribedWorld(WorldModel):
    about: str
    start: State
    rules: Domain

    @property
    def domain(self) -> Domain:
        return self.rules

    def with_verbs(self, verbs: Collection[str]) -> "DescribedWorld":
        parts = (self.domain.schemas, self.domain.carriers)
        return replace(
            self, rules=Domain(*([s for s in part if s.verb in verbs] for part in parts))
        )

    @property
    def object_kinds(self) -> set[str]:
        return {thing.kind for thing in self.start.things.values() if thing.id != ROBOT}

    def state(self, scene: State) -> State:
        return scene

    def skills(self, scene: State) -> list[Skill]:
        """Those that are possible now, but for any that takes a number."""
        return [
            self.skill_for(action, scene)
            for schema in self.domain.schemas
            for action in islice(_possible(schema, {}, scene), _MOST_LISTED)
        ]

    def skill_for(self, action: Action, state: State) -> Skill:
        told = {p.name: p for p in action.schema.parameters if not p.is_implied}
        values = {name: value for name, value in action.binding.items() if name in told}

        def spell(name: str) -> str:
            choices = (text for text, value in told[name].choices.items() if value == values[name])
            return next(choices, state.spell(values[name]))

        text = SLOT.sub(lambda slot: spell(slot[1]), action.schema.wording)
        several = json.dumps(values, ensure_ascii=False) if len(values) > 1 else ""
        return Skill(action.schema.verb, several or "".join(map(spell, values)), text)

    def actions(self, skill: Skill, state: State) -> list[Action]:
        try:
            return [
                self._action(schema, skill.argument, state)
                for schema in self.domain.named(skill.verb)
            ]
        except (ValueError, KeyError, TypeError):
            return []

    def unmet(self, skill: Skill, scene: State) -> str | None:
        for action in self.actions(skill, scene):
            return next((f"it requires {one}" for one in action.unmet(scene)), None)
        return f"there is no skill {skill.verb} for {skill.argument!r}"

    def briefing(self, instruction: str, scene: State, notes: Sequence[str]) -> str:
        return briefing(self.about, self.domain, scene, instruction, notes)

    def describe(self, identity: str, state: State) -> str:
        return f"{state.things[identity].label}."

    def _action(self, schema: Schema, argument: str, state: State) -> Action:
        parameters, values = schema.parameters, list[Value]()
        if len(parameters) > 1:
            values = [json.loads(argument)[one.name] for one in parameters]
        elif parameters and parameters[0].span:
            values = [json.loads(argument)]
        elif parameters:
            values = [parameters[0].choices[argument] if parameters[0].choices else argument]
        action = Action(schema, tuple(values))
        if not action.fits(state):
            raise ValueError(argument)
        return action


def _possible(schema: Schema, binding: Binding, state: State) -> Iterator[Action]:
    """Each requirement is tested as soon as its arguments are bound, which prunes the rest."""
    latest = set(list(binding)[-1:])
    due = [r for r in schema.requires if r.names <= binding.keys() and latest <= r.names]
    if not all(requirement.value(state, binding) for requirement in due):
        return
    if len(binding) == len(schema.parameters):
        yield Action(schema, tuple(binding.values()))
        return
    parameter = schema.parameters[len(binding)]
    for value in (
        *(one.id for one in state.of_kinds(parameter.kinds)),
        *parameter.choices.values(),
    ):
        yield from _possible(schema, {**binding, parameter.name: value}, state)
