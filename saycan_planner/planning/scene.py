"""What the robot knows of the kitchen. Metres and radians, in the world's frame unless noted."""

from dataclasses import dataclass

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]  # x, y, z, w

# Where an object can be, besides at a place.
GRIPPER = "gripper"
FLOOR = "floor"

USER = "user"  # the place at which things are handed to the person


@dataclass(frozen=True)
class Pose2D:
    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0


@dataclass(frozen=True)
class Block:
    """A box that stands on the floor. Its front, where the robot works, faces along its yaw."""

    pose: Pose2D = Pose2D()
    size: Vector = (0.0, 0.0, 0.0)  # depth, width, height


@dataclass(frozen=True)
class Place:
    name: str
    is_bin: bool = False  # what goes into a bin can't be picked up again
    block: Block = Block()


@dataclass(frozen=True)
class SceneObject:
    id: str  # unique, where names may repeat
    name: str
    at: str  # a place's name, GRIPPER or FLOOR
    position: Vector = (0.0, 0.0, 0.0)  # of its centre
    orientation: Quaternion = (0.0, 0.0, 0.0, 1.0)
    size: Vector = (0.0, 0.0, 0.0)  # along its own axes
    is_round: bool = False  # about its own z axis, like a can or a ball


@dataclass(frozen=True)
class RobotState:
    at: str | None = None  # the place at which it stands; None on the way
    base: Pose2D = Pose2D()
    hand: Vector = (0.0, 0.0, 0.0)  # between the fingertips, in the base's frame
    hand_yaw: float = 0.0  # in the base's frame
    finger_gap: float = 0.0
    gripping: bool = False  # the fingers are told to close
    joints: tuple[float, ...] = ()  # the arm's seven, then the two fingers


@dataclass(frozen=True)
class Scene:
    """The symbolic kitchen fills only names and `at`; geometry stays at its defaults."""

    places: tuple[Place, ...]
    objects: tuple[SceneObject, ...]
    robot: RobotState
    obstacles: tuple[Block, ...] = ()  # what to drive round, besides the places
    time: float = 0.0  # simulated seconds

    @property
    def held(self) -> SceneObject | None:
        return next((item for item in self.objects if item.at == GRIPPER), None)

    def place(self, name: str | None) -> Place | None:
        return next((place for place in self.places if place.name == name), None)

    def pickable(self, name: str) -> list[SceneObject]:
        """The objects of this name that lie on a surface: not held, binned or on the floor."""
        surfaces = {place.name for place in self.places if not place.is_bin}
        return [item for item in self.objects if item.name == name and item.at in surfaces]

    def pickable_here(self, name: str) -> list[SceneObject]:
        return [item for item in self.pickable(name) if item.at == self.robot.at]

    def sought(self, name: str) -> SceneObject | None:
        """The object that "find" heads for: one at another place, and a delivered one last."""
        passed_over = {self.robot.at, USER} if self.pickable_here(name) else set()
        elsewhere = [item for item in self.pickable(name) if item.at not in passed_over]
        return min(elsewhere, key=lambda item: item.at == USER, default=None)
