"""A kitchen's house rules. The simulator and the evaluator read them, and no planner does."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel, load_yaml
from saycan_planner.planning.names import DISTINCT_KEYS, LISTED, Name
from saycan_planner.planning.scene import Place
from saycan_planner.planning.skills import CANNOT, DONE, VERB_NAME
from saycan_planner.worlds.kitchen.library import SkillLibrary
from saycan_planner.worlds.kitchen.verbs import Verb

_ByKind = Annotated[dict[Name, Name], DISTINCT_KEYS]
_Names = Annotated[tuple[Name, ...], LISTED]


class Treatment(FileModel):
    """A skill that changes the state of what the robot holds."""

    wording: Annotated[str, AfterValidator(str.strip)]
    makes: Name

    @property
    def verb(self) -> Verb:
        return Verb(format=1, wording=self.wording, argument="object", requires=("holding_object",))


class Rules(FileModel):
    format: int = Field(ge=1, le=1)
    kinds: Annotated[dict[Name, _Names], DISTINCT_KEYS] = Field(default={})
    drawers: _ByKind = Field(default={})
    bins: _ByKind = Field(default={})
    skills: Annotated[dict[Name, Treatment], DISTINCT_KEYS] = Field(default={})
    before_the_bin: _ByKind = Field(default={})  # the state that it must be in
    serving_order: _Names = ()

    @model_validator(mode="after")
    def _is_consistent(self) -> "Rules":
        for name, count in Counter(n for names in self.kinds.values() for n in names).items():
            if count > 1:
                raise ValueError(f"kinds: {name!r} is listed twice")
        for key in ("drawers", "bins", "before_the_bin", "serving_order"):
            if unknown := [kind for kind in getattr(self, key) if kind not in self.kinds]:
                raise ValueError(f"{key}: {unknown[0]!r} is not among the kinds")
        for name, treatment in self.skills.items():
            if not VERB_NAME.fullmatch(name) or not _is_wording(treatment.wording):
                raise ValueError(
                    f"skills.{name}: it needs a lower_case name, and one line with {{name}}"
                )
        if unmade := [state for state in self.before_the_bin.values() if not self.maker(state)]:
            raise ValueError(f"before_the_bin: no skill makes things {unmade[0]}")
        return self

    def kind(self, name: str) -> str:
        return next((kind for kind, names in self.kinds.items() if name in names), "")

    def maker(self, state: str) -> str | None:
        return next((verb for verb, one in self.skills.items() if one.makes == state), None)

    def extend(self, library: SkillLibrary) -> SkillLibrary:
        if taken := self.skills.keys() & {*library.verbs, DONE.verb, CANNOT.verb}:
            raise InputError(f"the rules' skill {min(taken)!r} has another skill's name")
        return SkillLibrary({**library.verbs, **{n: one.verb for n, one in self.skills.items()}})

    def mistake(self, places: Iterable[Place]) -> str | None:
        kinds = {p.name: "bins" if p.is_bin else "drawers" if p.is_drawer else "" for p in places}
        for key in ("drawers", "bins"):
            for kind, place in getattr(self, key).items():
                if kinds.get(place) != key:
                    return f"rules.{key}.{kind}: {place!r} is not one of the kitchen's {key}"
        return None


def _is_wording(text: str) -> bool:
    return "{name}" in text and text.isprintable()


def _from_file(value: Any, info: ValidationInfo) -> Any:
    if not isinstance(value, str):
        return value
    return load_yaml((info.context or {"folder": Path()})["folder"] / value, Rules)


RulesOrFile = Annotated[Rules, BeforeValidator(_from_file)]
