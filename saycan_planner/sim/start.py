"""How a kitchen starts, as kitchen files and suite cases both write it."""

from typing import Annotated

from pydantic import BeforeValidator

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.names import DISTINCT_KEYS, Name
from saycan_planner.planning.scene import GRIPPER

# A name may repeat, and a place with nothing after its colon is empty.
Contents = Annotated[tuple[Name, ...], BeforeValidator(lambda names: names or ())]


class RobotStart(FileModel):
    at: Name
    holding: Name | None = None


class Start(FileModel):
    robot: RobotStart
    objects: Annotated[dict[Name, Contents], DISTINCT_KEYS]  # by place

    def instances(self) -> list[tuple[str, str, str]]:
        """Each object's id, name and whereabouts."""
        located = [(name, place) for place, names in self.objects.items() for name in names]
        if self.robot.holding is not None:
            located.append((self.robot.holding, GRIPPER))
        return [(f"{name}#{index}", name, at) for index, (name, at) in enumerate(located)]
