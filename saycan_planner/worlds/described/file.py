"""A robot's file, checked key by key."""

import keyword
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from saycan_planner.planning.domain import SLOT, Parameter, is_number
from saycan_planner.planning.files import FileModel, Unquoted
from saycan_planner.planning.names import DISTINCT_KEYS, LISTED
from saycan_planner.planning.skills import CANNOT, DONE
from saycan_planner.planning.state import ROBOT, Value

MAX_THINGS, MAX_SKILLS, MAX_ARGUMENTS = 2000, 100, 4
_LONGEST_NAME = 200  # characters


def typed(value: Any) -> Value:
    """As YAML types it, but for dates and times, which stay text."""
    if isinstance(value, list | tuple):
        return tuple(map(typed, value))
    if isinstance(value, dict):
        raise ValueError("a value is text, a number, true, false, null or a list")
    if not isinstance(value, Unquoted):
        return value  # type: ignore[no-any-return]
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
    is_text = tag.rpartition(":")[2] not in ("bool", "int", "float", "null") or ":" in value
    return str(value) if is_text else yaml.safe_load(str(value))


def _line(text: str) -> str:
    if not (text.strip() and text.isprintable() and len(text) <= _LONGEST_NAME):
        raise ValueError(f"it must be one line of up to {_LONGEST_NAME} characters")
    return text.strip()


def _identifier(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name) or name == ROBOT:
        raise ValueError("an argument's name is one word, and not `robot` or one of Python's")
    return name


def _parameter(takes: Any) -> Parameter:
    if isinstance(takes, str):
        return Parameter("", kinds=(str(takes),))
    if isinstance(takes, list) and takes and all(isinstance(one, str) for one in takes):
        return Parameter("", choices={str(one): typed(one) for one in takes})
    if isinstance(takes, dict) and takes.keys() == {"from", "to"}:
        low, high = typed(takes["from"]), typed(takes["to"])
        if not (is_number(low) and is_number(high) and low <= high):
            raise ValueError("`from` and `to` are numbers, the smaller first")
        return Parameter("", span=(low, high))
    raise ValueError("expected a kind, a list of choices, or {from, to}")


_OPTIONAL = BeforeValidator(lambda mapping: {} if mapping is None else mapping)
_Line = Annotated[str, AfterValidator(_line)]
_Properties = Annotated[dict[_Line, Annotated[Any, BeforeValidator(typed)]], _OPTIONAL]
_Things = Annotated[dict[_Line, _Properties], _OPTIONAL, DISTINCT_KEYS]
_Takes = Annotated[Any, BeforeValidator(_parameter)]


class Interface(FileModel):
    name: str
    type: str
    goal: dict[str, Any] | None = None
    request: dict[str, Any] | None = None
    message: dict[str, Any] | None = None


class SkillEntry(FileModel):
    wording: _Line
    arguments: Annotated[dict[Annotated[str, AfterValidator(_identifier)], _Takes], _OPTIONAL] = (
        Field(default={}, max_length=MAX_ARGUMENTS)
    )
    requires: Annotated[tuple[str, ...], LISTED] = ()
    makes: _Properties = Field(default={})
    irreversible: bool = False
    action: Interface | None = None
    service: Interface | None = None
    topic: Interface | None = None

    @model_validator(mode="after")
    def _wording_tells_its_skills_apart(self) -> "SkillEntry":
        slots = SLOT.findall(self.wording)
        if unknown := [slot for slot in slots if slot not in self.arguments]:
            raise ValueError(f"wording: {{{unknown[0]}}} is not among the arguments")
        if missing := [name for name in self.arguments if name not in slots]:
            raise ValueError(f"wording: it needs {{{missing[0]}}}, where that argument goes")
        if self.wording in (DONE.text, CANNOT.text):
            raise ValueError(f"wording: {self.wording!r} is an ending")
        return self


class StateEntries(FileModel):
    """A file's start, or a part of the state as a node publishes it."""

    robot: _Properties = Field(default={})
    things: Annotated[dict[_Line, _Things], _OPTIONAL] = Field(default={})


class RobotFile(StateEntries):
    format: int = Field(ge=1, le=1)
    about: str = Field(default="", max_length=1000)
    skills: Annotated[dict[_Line, SkillEntry], DISTINCT_KEYS] = Field(
        min_length=1, max_length=MAX_SKILLS
    )
