"""What the store holds: episodes as the robot saw them, and what was learned from them."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from saycan_planner.planning.episode import Decision, Step
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill
from saycan_planner.worlds.kitchen.library import SkillLibrary

Source = Literal["practice", "probe", "imagined", "daily", "bag"]
# Of a step: it brings the goal nearer, it shows something new, or neither.
Label = Literal["critical", "exploratory", "noisy"]


class Act(BaseModel):
    model_config = ConfigDict(frozen=True)

    verb: str
    argument: str
    text: str
    at: str  # where the robot stood afterwards
    succeeded: bool
    seen: str  # beyond what the skill's file promises
    thought: str = ""  # before it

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
            thought=step.thought,
        )

    @property
    def found(self) -> list[str]:
        _, is_any, names = self.seen.rpartition("found ")
        return names.split(", ") if is_any else []


class Proposal(NamedTuple):
    """A step that has not run."""

    thought: str
    text: str

    @classmethod
    def ending(cls, decision: Decision) -> "Proposal | None":
        is_ending = decision.choice in (DONE, CANNOT)
        return cls(decision.thought, decision.choice.text) if is_ending else None


class Trial(BaseModel):
    """One attempt at a task."""

    model_config = ConfigDict(frozen=True)

    source: Source
    task: str  # shared by attempts at the same request from the same start
    instruction: str
    plan: str  # the restatement that was followed
    acts: tuple[Act, ...]
    success: bool | None  # None where there was no task to succeed in, or the user has not said
    ending: Proposal | None = None  # "done" or "cannot", if the planner chose to stop

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(act.text for act in self.acts)

    @property
    def unearthed(self) -> tuple[str, ...]:
        """What it took from a drawer, and had not known of."""
        found = {name for act in self.acts for name in act.found}
        return tuple(a.argument for a in self.acts if a.verb == "take_out" and a.argument in found)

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


def action(step: Act | Skill, library: SkillLibrary) -> str:
    """One for all objects, but one for each place."""
    if (verb := library.verbs.get(step.verb)) is None:
        return step.text
    return verb.phrase("X" if verb.argument == "object" else step.argument)
