"""The generator's words, read from `data/`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

from saycan_planner.worlds.kitchen.verbs import Argument, Verb

# Classes in which one name may fairly stand for another, so that neither is absent beside it.
_INTERCHANGEABLE = (
    *("cola", "energy_drink", "coffee", "tea", "herbal", "water", "sparkling_water", "milk"),
    *("chips", "bar", "chocolate", "bread", "wipe", "drinkware"),
)


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Kind(_Entry):
    name: str
    category: str
    is_countable: bool
    other_names: tuple[str, ...]

    def could_pass_for(self, other: "Kind") -> bool:
        is_alike = self.category == other.category and self.category in _INTERCHANGEABLE
        return is_alike or not set(self.name.split()).isdisjoint(other.name.split())


class Group(_Entry):
    """The kinds that meet a need or share a property."""

    gist: str
    fits: tuple[str, ...]
    borderline: tuple[str, ...] = ()  # neither a right answer nor a wrong one
    one: tuple[str, ...]
    many: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()


class Frame(_Entry):
    """Sentences with slots, and the plan that they all mean."""

    family: str = ""
    plan: str
    say: tuple[str, ...]
    notes: tuple[str, ...] = ()
    hidden: bool = False  # {a} starts in a drawer


class InventedSkill(Frame):
    wording: str
    argument: Argument
    requires: tuple[str, ...]
    gist: str

    @property
    def verb(self) -> Verb:
        return Verb(format=1, wording=self.wording, argument=self.argument, requires=self.requires)


class Language(_Entry):
    names: dict[str, str]
    places: dict[str, str]
    frames: tuple[Frame, ...]
    hints: dict[str, tuple[str, ...]]  # by a group's gist


@dataclass(frozen=True)
class Lexicon:
    kinds: dict[str, Kind]
    food_groups: list[Group]
    household_groups: list[Group]
    frames: list[Frame]
    skills: list[InventedSkill]
    languages: list[Language]
    places: dict[str, dict[str, list[str]]]  # surfaces, bins and drawers, with their other names
    refusals: dict[str, Any]
    glue: dict[str, Any]

    @property
    def groups(self) -> list[Group]:
        return self.food_groups + self.household_groups


@cache
def lexicon() -> Lexicon:
    other_names = read_words("other_names")
    kinds = [
        Kind(
            name=entry.rstrip("~"),
            category=category,
            is_countable=not entry.endswith("~"),
            other_names=other_names.get(entry.rstrip("~"), ()),
        )
        for category, entries in read_words("kinds").items()
        for entry in entries
    ]
    food, household = (
        [
            Group(**one | {key: _expand(one.get(key, ()), kinds) for key in ("fits", "borderline")})
            for one in read_words(name)
        ]
        for name in ("food_groups", "household_groups")
    )
    return Lexicon(
        kinds={kind.name: kind for kind in kinds},
        food_groups=food,
        household_groups=household,
        frames=[Frame(**one) for one in read_words("requests")]
        + [Frame(family="note", **one) for one in read_words("notes")],
        skills=[InventedSkill(**one) for one in read_words("skills")],
        languages=[Language(**one) for one in read_words("languages").values()],
        places=read_words("places"),
        refusals=read_words("refusals"),
        glue=read_words("glue"),
    )


def read_words(name: str) -> Any:
    return yaml.safe_load((files(__package__) / "data" / f"{name}.yaml").read_bytes())


def read_folder(name: str, part: str) -> list[Any]:
    found = sorted(
        (files(__package__) / "data" / name / part).iterdir(), key=lambda file: file.name
    )
    return [yaml.safe_load(file.read_bytes()) for file in found]


def _expand(entries: Iterable[str], kinds: list[Kind]) -> list[str]:
    """`@class` stands for its kinds, and a leading `-` takes away."""
    names: list[str] = []
    for entry in entries:
        bare = entry.removeprefix("-")
        meant = [kind.name for kind in kinds if bare in (kind.name, f"@{kind.category}")]
        if not meant:
            raise ValueError(f"no kind or class is called {bare!r}")
        names = [name for name in names if name not in meant] + (meant if bare == entry else [])
    return names
