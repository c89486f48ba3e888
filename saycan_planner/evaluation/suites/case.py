"""One line of a suite: an instruction, a start and a goal."""

import zlib
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
    model_validator,
)

from saycan_planner.agents.notes import check_notes
from saycan_planner.planning.episode import Ended
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import ANY_CASE, DISTINCT_KEYS, LISTED, Name, fold
from saycan_planner.planning.scene import FLOOR, GRIPPER
from saycan_planner.sim.rules import Rules
from saycan_planner.sim.start import Contents, Placement, RobotStart, Start


def _place(name: str, info: ValidationInfo) -> str:
    if info.context and fold(name) not in info.context["places"]:
        places = ", ".join(info.context["places"])
        raise ValueError(f"unknown place {name!r}; the kitchen has {places}")
    return fold(name)


def _drawer(name: str, info: ValidationInfo) -> str:
    if info.context and fold(name) not in info.context["drawers"]:
        raise ValueError(f"the kitchen has no drawer called {name!r}")
    return fold(name)


def _whereabouts(name: str, info: ValidationInfo) -> str:
    return fold(name) if fold(name) in (GRIPPER, FLOOR) else _place(name, info)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _in_kitchen_order(objects: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """So that the order of a JSON object's keys does not change a run."""
    places = (info.context or {"places": objects})["places"]
    return {place: objects[place] for place in places if place in objects}


PlaceName = Annotated[str, AfterValidator(_place)]
DrawerName = Annotated[str, AfterValidator(_drawer)]
Whereabouts = Annotated[
    tuple[Annotated[str, AfterValidator(_whereabouts)], ...],
    Field(min_length=1),
    BeforeValidator(_listed),
]


class ObjectsAt(FileModel):
    any_of: tuple[Name, ...]
    at: Whereabouts
    count: int = Field(default=1, ge=1)
    different: bool = False
    origin: Whereabouts | None = Field(default=None, alias="from")
    state: Name | Literal[""] = Field(default="", alias="is")


class RobotAt(FileModel):
    robot_at: PlaceName


class Visited(FileModel):
    visited: tuple[PlaceName, ...]


class Open(FileModel):
    open: DrawerName


class Shut(FileModel):
    shut: DrawerName


def _kind(condition: Any) -> str | None:
    keys = condition if isinstance(condition, dict) else getattr(condition, "__dict__", ())
    return next(
        (key for key in ("any_of", "robot_at", "visited", "open", "shut") if key in keys), None
    )


Condition = Annotated[
    Annotated[ObjectsAt, Tag("any_of")]
    | Annotated[RobotAt, Tag("robot_at")]
    | Annotated[Visited, Tag("visited")]
    | Annotated[Open, Tag("open")]
    | Annotated[Shut, Tag("shut")],
    Discriminator(
        _kind,
        custom_error_type="condition",
        custom_error_message="a condition needs one of any_of, robot_at, visited, open and shut",
    ),
]
_Ending = Annotated[Ended, ANY_CASE]


class _Robot(FileModel):
    at: PlaceName
    holding: Name | None = None


class Utterance(FileModel):
    """What a case has in any world."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str = Field(min_length=1)
    split: Annotated[Literal["practice", "test", ""], ANY_CASE] = ""
    family: str = ""
    instruction: str
    notes: Annotated[tuple[str, ...], LISTED, AfterValidator(check_notes)] = ()  # for the planner
    ends: Annotated[tuple[_Ending, ...], Field(min_length=1), BeforeValidator(_listed)] = (
        Ended.DONE,
    )
    note: str = ""


class Case(Utterance):
    """Validate it with the kitchen's `places` and `drawers` as the context, to check its names."""

    kitchen: str = ""
    robot: _Robot
    objects: Annotated[dict[PlaceName, Contents], DISTINCT_KEYS, AfterValidator(_in_kitchen_order)]
    stored: Annotated[tuple[Name, ...], LISTED] = ()  # each in the drawer that the rules give it
    open: Annotated[tuple[DrawerName, ...], LISTED] = ()
    goal: tuple[Condition, ...]

    @model_validator(mode="after")
    def _goal_is_about_its_objects(self) -> "Case":
        """A misspelt goal would otherwise count against the planner."""
        present = {name for _, name, _ in self.start.instances()} | set(self.stored)
        for condition in self.goal:
            if isinstance(condition, ObjectsAt) and present.isdisjoint(condition.any_of):
                raise ValueError(f"goal: the case has none of the objects {list(condition.any_of)}")
        return self

    def under(self, rules: Rules | None) -> "Case":
        """With what is stored put in its drawers."""
        objects = dict(self.objects)
        for name in self.stored:
            if not (drawer := rules and rules.drawers.get(rules.kind(name))):
                raise InputError(f"stored: no rule of the kitchen gives the {name} a drawer")
            objects[drawer] = (*objects.get(drawer, ()), Placement(name=name))
        for state in (one.state for one in self.goal if isinstance(one, ObjectsAt)):
            if state and not (rules and rules.maker(state)):
                raise InputError(f"goal: no skill of the kitchen makes things {state}")
        return self.model_copy(update={"objects": objects, "stored": ()})

    @property
    def start(self) -> Start:
        robot = RobotStart(at=self.robot.at, holding=self.robot.holding)
        return Start(robot=robot, objects=self.objects, open=self.open)


def case_seed(case: Utterance, seed: int) -> int:
    """By its id, so that a case starts the same whichever others run with it."""
    return zlib.crc32(f"{seed} {case.id}".encode())
