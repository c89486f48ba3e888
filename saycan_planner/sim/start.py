"""How a kitchen starts, as kitchen files and suite cases both write it."""

from saycan_planner.planning.files import FileModel
from saycan_planner.planning.scene import GRIPPER


class RobotStart(FileModel):
    at: str
    holding: str | None = None


class Start(FileModel):
    robot: RobotStart
    objects: dict[str, tuple[str, ...]]  # place → names; a name may repeat

    def instances(self) -> list[tuple[str, str, str]]:
        """Each object's id, name and whereabouts."""
        located = [(name, place) for place, names in self.objects.items() for name in names]
        if self.robot.holding is not None:
            located.append((self.robot.holding, GRIPPER))
        return [(f"{name}#{index}", name, at) for index, (name, at) in enumerate(located)]
