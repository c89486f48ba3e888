"""The kinds of object that a physics kitchen can hold."""

import math
from collections.abc import Container, Mapping
from typing import Annotated, Literal

from PIL import ImageColor
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import ANY_CASE, DISTINCT_KEYS, LISTED, Name
from saycan_planner.planning.scene import SceneObject
from saycan_planner.sim.mesh_file import MeshData, read_mesh

Shape = Literal["can", "bottle", "ball", "box", "bag", "pad", "mesh"]


def _known_colour(colour: str) -> str:
    ImageColor.getrgb(colour)
    return colour


Colour = Annotated[str, AfterValidator(_known_colour)]
_Side = Annotated[float, Field(ge=0.015, le=0.3)]  # the camera loses thinner things in its noise


class ObjectKind(FileModel):
    shape: Annotated[Shape, ANY_CASE] = "mesh"
    mesh: Annotated[MeshData | None, BeforeValidator(read_mesh)] = None
    size: tuple[_Side, _Side, _Side]
    mass: float = Field(default=0.15, gt=0, le=5)
    colour: Colour = "grey"
    accent: Colour = "white"  # of its lettering, cap or stalk
    also_called: Annotated[tuple[Name, ...], LISTED] = Field(default=(), max_length=10)

    @property
    def is_round(self) -> bool:
        return self.shape in ("can", "bottle", "ball")

    @property
    def is_tall(self) -> bool:
        """Whether it can topple."""
        return self.size[2] > max(self.size[:2])

    @model_validator(mode="after")
    def _has_one_shape(self) -> "ObjectKind":
        if (self.shape == "mesh") != (self.mesh is not None):
            raise ValueError("give either a shape, such as can or box, or a mesh file")
        sides = self.size if self.shape == "ball" else self.size[:2]
        if self.is_round and len(set(sides)) > 1:
            raise ValueError(f"size: a {self.shape}'s first {len(sides)} sides must be equal")
        return self

    def looks_like(self, other: "ObjectKind") -> bool:
        """Whether the head camera, which can't read labels, would confuse the two."""
        colours = (ImageColor.getrgb(kind.colour)[:3] for kind in (self, other))
        return (
            (self.shape, self.mesh) == (other.shape, other.mesh)
            and math.dist(self.size, other.size) < 0.008
            and math.dist(*colours) < 45
        )

    def instance(self, identity: str, name: str, at: str) -> SceneObject:
        """One of this kind, still without a pose."""
        return SceneObject(
            identity, name, at, size=self.size, is_round=self.is_round, also_called=self.also_called
        )


ObjectKinds = Annotated[dict[Name, ObjectKind], DISTINCT_KEYS]


class Catalogue(FileModel):
    """The contents of sim_worlds/objects.yaml."""

    format: int = Field(ge=1, le=1)
    objects: ObjectKinds


def recognisable(kinds: Mapping[str, ObjectKind], present: Container[str]) -> dict[str, ObjectKind]:
    """The kinds for perception to know: all but the absent doubles of those that are present."""
    here = [kind for name, kind in kinds.items() if name in present]
    return {
        name: kind
        for name, kind in kinds.items()
        if name in present or not any(map(kind.looks_like, here))
    }
