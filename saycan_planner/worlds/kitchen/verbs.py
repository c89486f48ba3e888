"""A kitchen skill's file, and the schemas that it stands for."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, field_validator, model_validator

from saycan_planner.planning.domain import Effect as Assignment
from saycan_planner.planning.domain import Parameter, Schema
from saycan_planner.planning.expressions import Expression
from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import ANY_CASE, Name
from saycan_planner.planning.scene import USER, Scene
from saycan_planner.planning.text import article
from saycan_planner.worlds.kitchen.conditions import CONDITIONS, EFFECTS, FOUND
from saycan_planner.worlds.kitchen.state import DRAWER, OBJECT, PLACES

_KINDS = {"object": (OBJECT,), "place": PLACES, "drawer": (DRAWER,), "user": PLACES}

Argument = Literal["object", "place", "drawer", "user", "none"]
Effect = Literal[
    "at_object", "at_place", "object_held", "object_placed", "drawer_open", "drawer_shut", "none"
]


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

    def phrase(self, argument: str) -> str:
        """With no article, so that a description fits as well as a name."""
        return re.sub(r"(the |\{a\} )?\{name\}", lambda _: argument, self.wording)

    def schemas(self, name: str) -> list[Schema]:
        """Letting go over a bin can't be undone, so that is a schema of its own."""
        texts = [CONDITIONS[one].expression for one in self.requires]
        texts += [f"it == {USER!r}"] * (self.argument == "user")
        kinds = _KINDS.get(self.argument)
        schema = Schema(
            name,
            self.phrase("{it}"),
            (Parameter("it", kinds),) if kinds else (),
            tuple(part for text in texts for part in Expression(text).conjuncts()),
            tuple(Assignment.of(*one) for one in EFFECTS[self.effect].items()),
            # Nothing is hidden in a drawer just to free the hand.
            is_a_means=not (self.effect == "object_placed" and "at_a_drawer" in self.requires),
            achieved=Expression(FOUND) if self.effect == "at_object" else None,
        )
        if self.effect != "object_placed":
            return [schema]
        if self.argument == "object":
            schema = replace(schema, makes=(Assignment.of("it.at", "robot.at"), schema.makes[1]))
        kept, binned = ((*schema.requires, Expression(f"{n}robot.at.bin")) for n in ("not ", ""))
        return [
            replace(schema, requires=kept),
            replace(schema, requires=binned, is_irreversible=True),
        ]
