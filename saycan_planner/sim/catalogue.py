"""The kinds of object that a physics kitchen can hold."""

from typing import Annotated, Literal

from PIL import ImageColor
from pydantic import AfterValidator, Field, model_validator

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import ANY_CASE, DISTINCT_KEYS, Name

Shape = Literal["can", "bottle", "ball", "box", "bag", "pad"]


def _known_colour(colour: str) -> str:
    ImageColor.getrgb(colour)
    return colour


Colour = Annotated[str, AfterValidator(_known_colour)]
_Side = Annotated[float, Field(ge=0.005, le=0.3)]


class ObjectKind(FileModel):
    shape: Annotated[Shape, ANY_CASE]
    size: tuple[_Side, _Side, _Side]
    mass: float = Field(gt=0, le=5)
    colour: Colour = "grey"
    accent: Colour = "white"  # of its lettering, cap or stalk

    @property
    def is_round(self) -> bool:
        return self.shape in ("can", "bottle", "ball")

    @model_validator(mode="after")
    def _round_shapes_are_round(self) -> "ObjectKind":
        sides = self.size if self.shape == "ball" else self.size[:2]
        if self.is_round and len(set(sides)) > 1:
            raise ValueError(f"size: a {self.shape}'s first {len(sides)} sides must be equal")
        return self


ObjectKinds = Annotated[dict[Name, ObjectKind], DISTINCT_KEYS]


class Catalogue(FileModel):
    """The contents of sim_worlds/objects.yaml."""

    format: int = Field(ge=1, le=1)
    objects: ObjectKinds
