"""The skill library: verbs from `skills/`, applied to the objects and places in a scene."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, field_validator, model_validator

from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.planning.names import ANY_CASE, Name
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.text import article
from saycan_planner.worlds.kitchen.conditions import CONDITIONS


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
    NOT_FOUND = 12
    TARGET_MOVED = 13
    OUT_OF_REACH = 14
    DOES_NOT_FIT = 15
    DRAWER_SHUT = 16
    NO_EFFECT = 17  # the motion ended, and the scene is not as it should be

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class SkillResult:
    failure: Failure = Failure.NONE
    message: str = ""

    @property
    def succeeded(self) -> bool:
        return self.failure is Failure.NONE

    @property
    def cause(self) -> str:
        return self.message or self.failure.words


Argument = Literal["object", "place", "drawer", "user", "none"]
Effect = Literal[
    "at_object", "at_place", "object_held", "object_placed", "drawer_open", "drawer_shut", "none"
]
VERB_NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")  # it is part of ROS names


class Verb(FileModel):
    """The contents of `skills/<verb>/skill.yaml`."""

    format: int = Field(ge=1, le=1)
    wording: str  # `{name}` is the argument, `{a}` its indefinite article
    argument: Annotated[Argument, ANY_CASE]
    requires: tuple[Name, ...] = ()
    effect: Annotated[Effect, ANY_CASE] = "none"
    deadline: PositiveFloat = 60.0  # seconds on the steady clock, at real-time speed

    @field_validator("requires")
    @classmethod
    def _known_conditions(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in CONDITIONS:
                raise ValueError(f"unknown condition {name!r}; choose from {', '.join(CONDITIONS)}")
        return names

    @model_validator(mode="after")
    def _wording_tells_its_skills_apart(self) -> "Verb":
        if self.argument not in ("user", "none") and "{name}" not in self.wording:
            raise ValueError(f"wording: it needs {{name}}, where the {self.argument}'s name goes")
        if not (self.wording.strip() and self.wording.isprintable()):
            raise ValueError("wording: it must be one line of text")
        return self

    def arguments(self, scene: Scene) -> list[str]:
        return {
            "object": list(dict.fromkeys(item.name for item in scene.objects)),
            "place": [place.name for place in scene.places],
            "drawer": [place.name for place in scene.places if place.is_drawer],
            "user": [place.name for place in scene.places if place.name == USER],
            "none": [""],
        }[self.argument]

    def text(self, name: str) -> str:
        return self.wording.replace("{a}", article(name)).replace("{name}", name)


@dataclass(frozen=True)
class SkillLibrary:
    verbs: Mapping[str, Verb]

    @classmethod
    def load(cls, folders: Mapping[str, Path]) -> "SkillLibrary":
        """From each verb's folder."""
        return cls({name: load_yaml(path / "skill.yaml", Verb) for name, path in folders.items()})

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
