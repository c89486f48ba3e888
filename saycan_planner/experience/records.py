"""What the store holds: episodes as the robot saw them, and what was learned from them."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from saycan_planner.planning.episode import Step
from saycan_planner.planning.scene import Scene

Source = Literal["practice", "probe", "imagined", "daily", "bag"]


class Act(BaseModel):
    model_config = ConfigDict(frozen=True)

    verb: str
    argument: str
    text: str
    at: str  # where the robot stood afterwards
    succeeded: bool
    seen: str  # beyond what the skill's file promises

    @classmethod
    def of(cls, before: Scene, step: Step) -> "Act":
        skill, result = step.skill, step.result
        facts = [result.message] if result.message else []
        if found := sorted(item.name for item in step.scene.objects if not before.item(item.id)):
            facts.append(f"found {', '.join(found)}")
        return cls(
            verb=skill.verb,
            argument=skill.argument,
            text=skill.text,
            at=step.scene.robot.at or "",
            succeeded=result.succeeded,
            seen="; ".join(facts),
        )


class Trial(BaseModel):
    """One attempt at a task."""

    model_config = ConfigDict(frozen=True)

    source: Source
    task: str  # shared by attempts at the same request from the same start
    instruction: str
    plan: str  # the restatement that was followed
    acts: tuple[Act, ...]
    success: bool | None  # None where there was no task to succeed in, or the user has not said

    @property
    def is_daily(self) -> bool:
        """Whether its verdict is the user's to give."""
        return self.source in ("daily", "bag")


class Entry(NamedTuple):
    """Something learned."""

    id: int
    method: str
    key: str  # what it is looked up by: an action, a request or a state
    text: str  # what the planner reads
    is_users: bool  # corrected or deleted by the user, so practice leaves it be
