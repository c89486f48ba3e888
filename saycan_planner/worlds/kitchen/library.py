"""The kitchen as the planner knows it: verbs from `skills/`, applied to what is in a scene."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from saycan_planner.planning.domain import Action, Domain, Parameter
from saycan_planner.planning.episode import Step
from saycan_planner.planning.expressions import Expression
from saycan_planner.planning.files import load_yaml
from saycan_planner.planning.plans import Intent
from saycan_planner.planning.protocols import HidingPlace, Scorer, WorldModel
from saycan_planner.planning.scene import UNKNOWN, Scene
from saycan_planner.planning.skills import Skill
from saycan_planner.planning.state import ROBOT, State
from saycan_planner.worlds.kitchen import discarding, failures, foresight
from saycan_planner.worlds.kitchen.briefing import TAUGHT_VERBS, briefing
from saycan_planner.worlds.kitchen.conditions import CONDITIONS
from saycan_planner.worlds.kitchen.state import OBJECT, PLACES, state_of
from saycan_planner.worlds.kitchen.verbs import Verb

_CONDITIONS = {name: Expression(one.expression) for name, one in CONDITIONS.items()}


@dataclass(frozen=True)
class SkillLibrary(WorldModel):
    verbs: Mapping[str, Verb]

    @classmethod
    def load(cls, folders: Mapping[str, Path]) -> "SkillLibrary":
        """From each verb's folder."""
        return cls({name: load_yaml(path / "skill.yaml", Verb) for name, path in folders.items()})

    def taught(self) -> "SkillLibrary":
        return SkillLibrary({name: self.verbs[name] for name in TAUGHT_VERBS})

    @cached_property
    def domain(self) -> Domain:
        names = sorted(self.verbs, key=lambda name: name not in TAUGHT_VERBS)
        schemas = [schema for name in names for schema in self.verbs[name].schemas(name)]
        ends = Parameter("it", (OBJECT,)), Parameter("to", PLACES)
        carriers = [
            schema.carrying(*ends, schema.makes[0])
            for schema in schemas
            if self.verbs[schema.verb].effect == "object_placed"
            if self.verbs[schema.verb].argument in ("object", "none")
        ]
        return Domain(schemas, carriers)

    @property
    def object_kinds(self) -> tuple[str]:
        return (OBJECT,)

    def state(self, scene: Scene) -> State:
        return state_of(scene)

    def skill(self, verb: str, argument: str) -> Skill:
        return Skill(verb, argument, self.verbs[verb].text(argument))

    def skill_for(self, action: Action, state: State) -> Skill:
        verb = action.schema.verb
        takes_none = self.verbs[verb].argument == "none"
        return self.skill(verb, "" if takes_none else state.spell(action.values[0]))

    def skills(self, scene: Scene) -> list[Skill]:
        """Every verb with every argument, feasible or not. The loop adds DONE and CANNOT."""
        return [
            self.skill(name, argument)
            for name, verb in self.verbs.items()
            for argument in verb.arguments(scene)
        ]

    def actions(self, skill: Skill, state: State) -> list[Action]:
        """One for each twin."""
        return [
            Action(schema, (identity,) * len(schema.parameters))
            for schema in self.domain.named(skill.verb)
            for identity in self._meant(skill, state)
        ]

    def unmet(self, skill: Skill, scene: Scene) -> str | None:
        state = state_of(scene)
        meant = self._meant(skill, state)
        for name in self.verbs[skill.verb].requires:
            meant = [one for one in meant if _CONDITIONS[name].value(state, {"it": one})]
            if not meant:
                return CONDITIONS[name].otherwise.format(skill.argument)
        return None

    def briefing(self, instruction: str, scene: Scene, notes: Sequence[str]) -> str:
        others = [verb.phrase("X") for name, verb in self.verbs.items() if name not in TAUGHT_VERBS]
        return briefing(instruction, scene, others, notes)

    def describe(self, identity: str, state: State) -> str:
        name, at = state.spell(identity), state[identity, "at"]
        if identity == ROBOT:
            held = state[ROBOT, "holding"]
            where = f"at the {at}" if at else "between places"
            load = f"the {state.spell(held)}" if held else "nothing"
            return f"I am {where}, with {load} in my hand."
        if state[identity, "drawer"]:
            is_open, is_shut = state[identity, "open"], state[identity, "shut"]
            return f"The {name} is {'open' if is_open else 'shut' if is_shut else 'ajar'}."
        words = {ROBOT: "in my hand", UNKNOWN: "not where I last saw it", None: "one of my places"}
        return f"The {name} is {words.get(at, f'at the {at}')}."  # type: ignore[arg-type]

    def open_failures(self, steps: Sequence[Step]) -> list[Step]:
        return failures.open_failures(steps, self.verbs)

    def foresee(self, scene: Scene, action: Action) -> Scene | float:
        return foresight.foresee(scene, self.verbs[action.schema.verb], action)

    def having(self, effect: str, identity: str) -> tuple[Action, ...]:
        """Each way to have this effect on a thing, whatever the verbs are called."""
        schemas = (one for one in self.domain.schemas if self.verbs[one.verb].effect == effect)
        return tuple(Action(schema, (identity,)) for schema in schemas if schema.parameters)

    def hiding_places(self, scene: Scene) -> list[HidingPlace]:
        return [
            HidingPlace(
                place.name,
                place == scene.here and place.is_open,
                self.having("at_place" if place.is_open else "drawer_open", place.name),
                () if place.is_open else self.having("drawer_shut", place.name),
            )
            for place in scene.places
            if place.is_drawer
        ]

    def with_found(self, start: Scene, now: Scene) -> Scene:
        found = [item for item in now.objects if not start.item(item.id)]
        return replace(start, objects=(*start.objects, *found))

    def objection(
        self, reader: Scorer, instruction: str, intents: Sequence[Intent], scene: Scene
    ) -> str:
        return discarding.unasked(reader, instruction, intents, scene)

    def _meant(self, skill: Skill, state: State) -> list[str]:
        """The ids of the things that its argument names, or else the argument itself."""
        is_object = self.verbs[skill.verb].argument == "object"
        named = [
            one.id for one in state.of_kinds([OBJECT] * is_object) if one.name == skill.argument
        ]
        return named or [skill.argument]
