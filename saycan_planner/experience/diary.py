"""Noting an episode down as it happens, for the store."""

from dataclasses import dataclass, field

from saycan_planner.experience.records import Act, Source, Trial
from saycan_planner.planning.episode import Decision, Episode, Step
from saycan_planner.planning.explanation import restatement_in
from saycan_planner.planning.parts import NO_HOME
from saycan_planner.planning.scene import Scene


@dataclass
class Diary:
    episode: Episode
    scene: Scene  # the latest
    plan: str = ""
    acts: list[Act] = field(default_factory=list)

    def on_decision(self, decision: Decision) -> None:
        # A verdict on a plan that the planner itself would not follow is none on that plan.
        self.plan = "" if NO_HOME in decision.explanation else restatement_in(decision.explanation)

    def on_step(self, step: Step) -> None:
        self.acts.append(Act.of(self.scene, step))
        self.scene = step.scene

    def trial(self, source: Source) -> Trial:
        """It has no verdict until the user gives one."""
        return Trial(
            source=source,
            task=self.episode.id,
            instruction=self.episode.instruction,
            plan=self.plan,
            acts=tuple(self.acts),
            success=None,
        )
