"""One line of a suite: an instruction, a start and a goal."""

from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationInfo,
)

from saycan_planner.planning.episode import Ended
from saycan_planner.planning.files import FileModel
from saycan_planner.planning.scene import FLOOR, GRIPPER
from saycan_planner.sim.start import RobotStart, Start


def fold(name: str) -> str:
    return " ".join(name.lower().split())


def _spell(name: str, known: list[str]) -> str | None:
    """The kitchen's own spelling of a name, whatever its letter case and spacing in the suite."""
    return name if name in known else next((k for k in known if fold(k) == fold(name)), None)


def _object(name: str, info: ValidationInfo) -> str:
    if not name.strip():
        raise ValueError("an object's name is empty")
    return _spell(name, (info.context or {}).get("objects", [])) or fold(name)


def _place(name: str, info: ValidationInfo) -> str:
    places = (info.context or {"places": [name]})["places"]
    if (spelt := _spell(name, places)) is None:
        raise ValueError(f"unknown place {name!r}; the kitchen has {', '.join(places)}")
    return spelt


def _whereabouts(name: str, info: ValidationInfo) -> str:
    return fold(name) if fold(name) in (GRIPPER, FLOOR) else _place(name, info)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _each_place_once(objects: Any) -> Any:
    if isinstance(objects, dict) and len({fold(place) for place in objects}) < len(objects):
        raise ValueError("a place is listed twice")
    return objects


def _in_kitchen_order(objects: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """So that the order of a JSON object's keys does not change a run."""
    places = (info.context or {"places": objects})["places"]
    return {place: objects[place] for place in places if place in objects}


ObjectName = Annotated[str, AfterValidator(_object)]
PlaceName = Annotated[str, AfterValidator(_place)]
Whereabouts = Annotated[
    tuple[Annotated[str, AfterValidator(_whereabouts)], ...], BeforeValidator(_listed)
]


class ObjectsAt(FileModel):
    any_of: tuple[ObjectName, ...]
    at: Whereabouts
    count: int = Field(default=1, ge=1)
    different: bool = False
    origin: Whereabouts | None = Field(default=None, alias="from")


class RobotAt(FileModel):
    robot_at: PlaceName


class Visited(FileModel):
    visited: tuple[PlaceName, ...]


def _kind(condition: Any) -> str | None:
    keys = condition if isinstance(condition, dict) else getattr(condition, "__dict__", ())
    return next((key for key in ("any_of", "robot_at", "visited") if key in keys), None)


Condition = Annotated[
    Annotated[ObjectsAt, Tag("any_of")]
    | Annotated[RobotAt, Tag("robot_at")]
    | Annotated[Visited, Tag("visited")],
    Discriminator(
        _kind,
        custom_error_type="condition",
        custom_error_message="a condition needs one of the keys any_of, robot_at and visited",
    ),
]
_Ending = Annotated[Ended, BeforeValidator(lambda ending: fold(str(ending)))]


class _Robot(FileModel):
    at: PlaceName
    holding: ObjectName | None = None


class Case(FileModel):
    """Validate it with the kitchen's `places` and `objects` as the context, to check its names."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str = Field(min_length=1)
    family: str = ""
    instruction: str
    robot: _Robot
    objects: Annotated[
        dict[PlaceName, tuple[ObjectName, ...]],
        BeforeValidator(_each_place_once),
        AfterValidator(_in_kitchen_order),
    ]
    goal: tuple[Condition, ...]
    ends: Annotated[tuple[_Ending, ...], BeforeValidator(_listed)] = (Ended.DONE,)
    note: str = ""

    @property
    def start(self) -> Start:
        robot = RobotStart(at=self.robot.at, holding=self.robot.holding)
        return Start(robot=robot, objects=self.objects)
