"""What happened in each case or recorded episode, as `saycan eval --report` writes it."""

from collections.abc import Sequence
from operator import not_
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from saycan_planner.planning.episode import Ended
from saycan_planner.planning.scene import FLOOR, GRIPPER, USER, Scene, SceneObject

REPORT_FORMAT = 1
Cause = Literal["language", "affordance", "perception", "execution"]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class ObjectState(_Record):
    name: str
    origin: str = Field(validation_alias="from", serialization_alias="from")
    at: str  # like `origin`: a place, `gripper` or `floor`
    displaced_to: str | None = Field(default=None, exclude_if=lambda place: place is None)
    state: str = Field(default="", exclude_if=not_)


class State(_Record):
    robot_at: str | None  # None between places
    visited: tuple[str, ...]
    objects: tuple[ObjectState, ...]
    drawers: dict[str, Literal["open", "ajar", "shut"]] = {}
    served: tuple[str, ...] = Field(default=(), exclude=True)  # to the user, in order

    @classmethod
    def through(cls, truths: Sequence[Scene]) -> "State":
        """From the truth at an episode's start, along the way, and at its end."""
        start, end = truths[0], truths[-1]
        served = {
            item.id: item.name
            for truth in truths[1:]
            for item in truth.objects
            if item.at == USER or (item.at, truth.robot.at) == (GRIPPER, USER)
        }
        had = {item.id for item in start.objects if item.at == USER}
        return cls(
            robot_at=end.robot.at,
            visited=tuple(dict.fromkeys(filter(None, (truth.robot.at for truth in truths)))),
            objects=tuple(_fate(item, end.item(item.id)) for item in start.objects),
            drawers={place.name: place.state for place in end.places if place.is_drawer},
            served=tuple(name for identity, name in served.items() if identity not in had),
        )


def _fate(item: SceneObject, last: SceneObject | None) -> ObjectState:
    moves = last.displacements[len(item.displacements) :] if last else ()
    return ObjectState(
        name=item.name,
        origin=item.at,
        at=last.at if last else FLOOR,
        displaced_to=moves[-1] if moves else None,
        state=last.state if last else "",
    )


class Difference(_Record):
    """A recorded decision that another model would make otherwise."""

    step: int  # from 0
    recorded: str
    other: str
    margin: float  # by which it prefers its own choice, in log-probability


class CaseResult(_Record):
    id: str
    family: str = ""
    instruction: str
    success: bool | None = None  # None where there is no goal, as in a bag
    ended: Ended
    reason: str = ""  # the planner's, for its ending
    unmet: str = ""  # the evaluator's, for a case that did not succeed
    explanation: str = ""  # the planner's last
    experience: tuple[str, ...] = Field(default=(), exclude_if=not_)  # it read
    steps: tuple[str, ...]
    failures: tuple[str, ...] = ()  # each step that failed, with its cause
    simulated_seconds: float = 0.0
    seconds: float = Field(default=0.0, exclude=True)  # not written, so that reports repeat
    state: State | None  # None for a real robot's bag, which has no truth
    things: dict[str, dict[str, Any]] = Field(default={}, exclude_if=not_)  # a described robot's
    # The rest are a bag's alone.
    episode: str = Field(default="", exclude_if=not_)
    cause: Cause | None = Field(default=None, exclude_if=not_)
    evidence: str = Field(default="", exclude_if=not_)
    differences: tuple[Difference, ...] = Field(default=(), exclude_if=not_)


class Report(_Record):
    format: int = REPORT_FORMAT
    source: str  # the suite or the bag
    settings: dict[str, str | int | float] = {}  # of a suite's run: world, method, model, seed…
    cases: tuple[CaseResult, ...]
