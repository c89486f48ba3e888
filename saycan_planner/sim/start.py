"""How a kitchen starts, as kitchen files and suite cases both write it."""

from typing import Annotated, Any, NamedTuple

from pydantic import model_validator

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import DISTINCT_KEYS, LISTED, Name
from saycan_planner.planning.scene import GRIPPER


class Placement(FileModel):
    """An object at a place. A bare name leaves the rest to the seed."""

    name: Name
    at: tuple[float, float] | None = None  # behind the front edge, and left of the middle
    yaw: float | None = None  # degrees from the direction that the place faces
    toppled: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"name": value}


# A name may repeat, and a place with nothing after its colon is empty.
Contents = Annotated[tuple[Placement, ...], LISTED]


class Instance(NamedTuple):
    id: str
    name: str
    at: str


class RobotStart(FileModel):
    at: Name
    holding: Name | None = None


class Start(FileModel):
    robot: RobotStart
    objects: Annotated[dict[Name, Contents], DISTINCT_KEYS]  # by place
    open: Annotated[tuple[Name, ...], LISTED] = ()  # drawers

    def instances(self) -> list[Instance]:
        located = [(one.name, place) for place, ones in self.objects.items() for one in ones]
        if self.robot.holding is not None:
            located.append((self.robot.holding, GRIPPER))
        return [Instance(f"{name}#{index}", name, at) for index, (name, at) in enumerate(located)]
