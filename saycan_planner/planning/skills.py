"""The skill library: verbs from `skills/`, applied to the objects and places in a scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveFloat, field_validator

from saycan_planner.planning.conditions import CONDITIONS
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.planning.scene import USER, Scene


@dataclass(frozen=True)
class Skill:
    verb: str
    argument: str  # an object's or a place's name
    text: str  # what the language model scores


DONE = Skill("done", "", "done")
CANNOT = Skill("cannot", "", "cannot")


class Failure(IntEnum):
    """Why a skill failed. The values are the error codes of the ExecuteSkill action."""

    NONE = 0
    UNKNOWN_SKILL = 1
    PRECONDITION = 2
    CANCELLED = 3
    DEADLINE = 4
    UNAVAILABLE = 5  # the body did not answer, or is busy with another skill
    NO_PATH = 6
    BLOCKED = 7
    GRASP_MISSED = 8
    DROPPED = 9
    NO_FREE_SPOT = 10
    NOT_PLACED = 11


@dataclass(frozen=True)
class SkillResult:
    failure: Failure = Failure.NONE
    message: str = ""

    @property
    def succeeded(self) -> bool:
        return self.failure is Failure.NONE


class Verb(FileModel):
    """The contents of `skills/<verb>/skill.yaml`."""

    format: int = Field(ge=1, le=1)
    wording: str  # `{name}` is the argument, `{a}` its indefinite article
    argument: Literal["object", "place", "user"]
    requires: tuple[str, ...]
    effect: Literal["at_object", "at_place", "object_held", "object_placed"]
    deadline: PositiveFloat  # seconds on the steady clock, at real-time speed

    @field_validator("requires")
    @classmethod
    def _known_conditions(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in CONDITIONS:
                raise ValueError(f"unknown condition {name!r}; choose from {', '.join(CONDITIONS)}")
        return names

    def arguments(self, scene: Scene) -> list[str]:
        if self.argument == "object":
            return list(dict.fromkeys(item.name for item in scene.objects))
        return [p.name for p in scene.places if self.argument == "place" or p.name == USER]

    def text(self, name: str) -> str:
        article = "an" if name.lower().startswith(tuple("aeiou")) else "a"
        return self.wording.replace("{a}", article).replace("{name}", name)


@dataclass(frozen=True)
class SkillLibrary:
    verbs: Mapping[str, Verb]

    @classmethod
    def load(cls, folder: Path) -> "SkillLibrary":
        files = sorted(folder.glob("*/skill.yaml"))
        if not files:
            raise InputError(f"{folder}: no <verb>/skill.yaml here")
        return cls({file.parent.name: load_yaml(file, Verb) for file in files})

    def skill(self, verb: str, argument: str) -> Skill:
        return Skill(verb, argument, self.verbs[verb].text(argument))

    def skills(self, scene: Scene) -> list[Skill]:
        """Every verb with every argument, feasible or not. The loop adds DONE and CANNOT."""
        return [
            self.skill(name, argument)
            for name, verb in self.verbs.items()
            for argument in verb.arguments(scene)
        ]

    def unmet(self, skill: Skill, scene: Scene) -> str | None:
        """In words, the first precondition of the skill that does not hold."""
        for name in self.verbs[skill.verb].requires:
            if not CONDITIONS[name].holds(scene, skill.argument):
                return CONDITIONS[name].otherwise.format(skill.argument)
        return None
