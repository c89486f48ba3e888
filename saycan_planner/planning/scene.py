"""What the robot knows of the kitchen. Metres and radians, in the world's frame unless noted."""

from dataclasses import dataclass, replace
from typing import Literal

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]  # x, y, z, w

# Where an object can be, besides at a place.
GRIPPER = "gripper"
FLOOR = "floor"
UNKNOWN = "unknown"  # it was not where the robot expected it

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
    block: Block = Block()  # a drawer's includes the room that it needs to slide out
    is_drawer: bool = False
    opening: float = 0.0  # of a drawer, from 0 to 1

    @property
    def is_surface(self) -> bool:
        return not (self.is_bin or self.is_drawer)

    @property
    def sort(self) -> str:
        return "a bin" if self.is_bin else "a drawer" if self.is_drawer else "a surface"

    @property
    def is_open(self) -> bool:
        """Whether it is a drawer that is far enough out to reach into."""
        return self.is_drawer and self.opening >= 0.9

    @property
    def is_shut(self) -> bool:
        return self.is_drawer and self.opening <= 0.05

    @property
    def state(self) -> Literal["open", "ajar", "shut"]:
        """Of a drawer."""
        return "open" if self.is_open else "shut" if self.is_shut else "ajar"


@dataclass(frozen=True)
class SceneObject:
    id: str  # unique, where names may repeat
    name: str
    at: str  # a place's name, GRIPPER, FLOOR or UNKNOWN
    position: Vector = (0.0, 0.0, 0.0)  # of its centre
    orientation: Quaternion = (0.0, 0.0, 0.0, 1.0)
    size: Vector = (0.0, 0.0, 0.0)  # along its own axes
    is_round: bool = False  # about its own z axis, like a can or a ball
    is_unseen: bool = False  # the robot was told of it, or has lost it, so its pose means nothing
    also_called: tuple[str, ...] = ()
    displacements: tuple[str, ...] = ()  # in the truth alone: where disturbances moved it to
    state: str = ""  # in the truth alone: what a house's own skill last made it, such as "warm"

    @property
    def label(self) -> str:
        """Its name with its other names, as a prompt gives it."""
        return f"{self.name} ({' or '.join(self.also_called)})" if self.also_called else self.name


@dataclass(frozen=True)
class RobotState:
    at: str | None = None  # the place at which it stands; None on the way
    base: Pose2D = Pose2D()
    hand: Vector = (0.0, 0.0, 0.0)  # between the fingertips, in the base's frame
    hand_yaw: float = 0.0  # in the base's frame
    finger_gap: float = 0.0
    gripping: bool = False  # the fingers are told to close
    joints: tuple[float, ...] = ()  # the arm's seven, then the two fingers
    worked_at: Vector = (0.0, 0.0, 0.0)  # where the hand was when the fingers last opened or closed


@dataclass(frozen=True)
class Scene:
    """The symbolic kitchen fills only names, `at` and `opening`; geometry stays at its defaults."""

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

    @property
    def here(self) -> Place | None:
        return self.place(self.robot.at)

    def item(self, identity: str) -> SceneObject | None:
        return next((item for item in self.objects if item.id == identity), None)

    def pickable(self, name: str) -> list[SceneObject]:
        """The objects of this name that lie on a surface or in a drawer."""
        places = {place.name for place in self.places if not place.is_bin}
        return [item for item in self.objects if item.name == name and item.at in places]

    def is_to_be_had(self, item: SceneObject) -> bool:
        """It is not in a bin or on the floor. One that is lost may yet be found."""
        place = self.place(item.at)
        return item.at != FLOOR and not (place and place.is_bin)

    def pickable_here(self, name: str) -> list[SceneObject]:
        """Not one that the robot was only told of: it must find that first."""
        return [o for o in self.pickable(name) if o.at == self.robot.at and not o.is_unseen]

    def sought(self, name: str) -> SceneObject | None:
        """The object that "find" heads for: one at another place, then a lost or delivered one."""
        passed_over = {self.robot.at, USER} if self.pickable_here(name) else set()
        elsewhere = [item for item in self.pickable(name) if item.at not in passed_over]
        lost = [item for item in self.objects if item.name == name and item.at == UNKNOWN]
        drawers = {place.name for place in self.places if place.is_drawer}
        return min(
            elsewhere + lost,
            key=lambda item: (item.at == USER, item.at == UNKNOWN, item.at in drawers),
            default=None,
        )

    def with_object(self, item: SceneObject) -> "Scene":
        """The scene with this in place of the object that has its id."""
        objects = tuple(item if other.id == item.id else other for other in self.objects)
        return replace(self, objects=objects)

    def with_released(self, item: SceneObject) -> "Scene":
        """Likewise, but last, so that a pick prefers a twin to what was just put down."""
        return replace(self, objects=(*(o for o in self.objects if o.id != item.id), item))

    def with_opening(self, drawer: str, opening: float) -> "Scene":
        places = tuple(replace(p, opening=opening) if p.name == drawer else p for p in self.places)
        return replace(self, places=places)

    def with_base(self, base: Pose2D) -> "Scene":
        return replace(self, robot=replace(self.robot, base=base))
