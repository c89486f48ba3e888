"""Noting an episode down as it happens, for the store."""

from dataclasses import dataclass, field, replace

from saycan_planner.agents.grounded.restatement import restatement_in
from saycan_planner.experience.records import Act, Proposal, Source, Trial
from saycan_planner.planning.episode import Decision, Episode, Step
from saycan_planner.planning.plans import Cause
from saycan_planner.planning.scene import Scene


@dataclass
class TrajectoryRecorder:
    episode: Episode
    scene: Scene  # the latest
    acts: list[Act] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)

    def on_decision(self, decision: Decision) -> None:
        self.decisions.append(decision)

    def on_step(self, step: Step) -> None:
        made = (one.thought for one in self.decisions if one.step == len(self.acts))
        thought = next(made, "")  # which a bag's step lacks
        self.acts.append(Act.of(self.scene, replace(step, thought=thought)))
        self.scene = step.scene

    def trial(self, source: Source) -> Trial:
        """It has no verdict until the user gives one."""
        return Trial(
            source=source,
            task=self.episode.id,
            instruction=self.episode.instruction,
            plan=self._plan(),
            acts=tuple(self.acts),
            success=None,
            ending=Proposal.ending(self.decisions[-1]) if self.decisions else None,
        )

    def _plan(self) -> str:
        """A verdict on a plan that the planner did not follow is none on that plan."""
        explanation = self.decisions[-1].explanation if self.decisions else ""
        is_strayed = any(
            d.is_unplanned and d.original_thought in ("", d.thought) for d in self.decisions
        )
        return "" if Cause.NO_HOME in explanation or is_strayed else restatement_in(explanation)
