"""What happened in each case or recorded episode, as `saycan eval --report` writes it."""

from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, Field

from saycan_planner.planning.episode import Ended
from saycan_planner.planning.scene import FLOOR, Scene

REPORT_FORMAT = 1


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class ObjectState(_Record):
    name: str
    origin: str = Field(validation_alias="from", serialization_alias="from")
    at: str  # like `origin`: a place, `gripper` or `floor`


class State(_Record):
    robot_at: str | None  # None between places
    visited: tuple[str, ...]
    objects: tuple[ObjectState, ...]

    @classmethod
    def between(cls, start: Scene, end: Scene, visited: Iterable[str | None] = ()) -> "State":
        """From the truth at an episode's two ends, and where the robot stood along the way."""
        places = (start.robot.at, *visited, end.robot.at)
        ended_at = {item.id: item.at for item in end.objects}
        return cls(
            robot_at=end.robot.at,
            visited=tuple(dict.fromkeys(place for place in places if place is not None)),
            objects=tuple(
                ObjectState(name=item.name, origin=item.at, at=ended_at.get(item.id, FLOOR))
                for item in start.objects
            ),
        )


class CaseResult(_Record):
    id: str
    family: str = ""
    instruction: str
    success: bool | None = None  # None where there is no goal, as in a bag
    ended: Ended
    reason: str = ""  # the planner's, for its ending
    unmet: str = ""  # the evaluator's, for a case that did not succeed
    steps: tuple[str, ...]
    state: State


class Report(_Record):
    format: int = REPORT_FORMAT
    source: str  # the suite or the bag
    settings: dict[str, str | int] = {}  # of a suite's run: world, method, model, seed…
    cases: tuple[CaseResult, ...]
