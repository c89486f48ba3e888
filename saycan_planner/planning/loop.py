"""The SayCan loop (Ahn et al., arXiv 2204.01691): run the best of say + can until "done" wins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from saycan_planner.planning.deliberation import Deliberation
from saycan_planner.planning.episode import (
    Decision,
    Ended,
    Episode,
    Observation,
    Outcome,
    Step,
    check_instruction,
    describe,
)
from saycan_planner.planning.errors import InputError, OutageError, UnavailableError
from saycan_planner.planning.protocols import (
    Advisor,
    Affordances,
    Method,
    PromptUpdate,
    Robot,
    Scorer,
    WorldModel,
)
from saycan_planner.planning.ranking import SkillRanker
from saycan_planner.planning.skills import CANNOT, DONE, Failure, Skill, SkillResult

MAX_STEPS = 25  # for each part of a plan
RECOVERY_STEPS, MAX_RECOVERIES = 4, 15  # each failure allows some more steps
MAX_ATTEMPTS = 5  # failures of one verb that have not been made good

Ending = tuple[Ended, str]


@dataclass(frozen=True)
class Planner:
    library: WorldModel
    scorer: Scorer | None  # None for a method that gives routes
    affordances: Affordances | None  # None leaves the choice to the language score alone
    robot: Robot
    method: Method
    max_steps: int = MAX_STEPS
    advisor: Advisor | None = None

    def run(
        self,
        episode: Episode,
        on_decision: Callable[[Decision], None] = lambda _: None,
        on_step: Callable[[Step], None] = lambda _: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> Outcome:
        """Follow one instruction. Bad input and lost parts are outcomes; only an outage raises."""
        try:
            check_instruction(episode.instruction)
        except InputError as error:
            return Outcome(episode.id, episode.instruction, (), Ended.REJECTED, str(error))
        steps: list[Step] = []
        try:
            ending = self._follow(episode, steps, on_decision, on_step, cancelled)
        except OutageError:
            raise
        except (InputError, UnavailableError) as error:
            ending = Ended.FAILED, str(error)
        texts = tuple(step.skill.text for step in steps)
        return Outcome(episode.id, episode.instruction, texts, *ending)

    def _follow(
        self,
        episode: Episode,
        steps: list[Step],
        on_decision: Callable[[Decision], None],
        on_step: Callable[[Step], None],
        cancelled: Callable[[], bool],
    ) -> Ending:
        ranker = SkillRanker(self.library, self.scorer, self.affordances, self.method)
        deliberation = Deliberation(episode, ranker, self.advisor)
        while not cancelled():
            scene = self.robot.scene()
            decision = deliberation.decide(steps, scene)
            choice = decision.choice
            on_decision(decision)
            if cancelled():
                break
            if choice in (DONE, CANNOT):
                return _chosen_ending(
                    choice, self.library.open_failures(steps), deliberation.update
                )
            recoveries = min(MAX_RECOVERIES, sum(not step.result.succeeded for step in steps))
            if len(steps) - deliberation.part_began >= self.max_steps + RECOVERY_STEPS * recoveries:
                return Ended.STEP_LIMIT, f"not finished after {len(steps)} steps"
            result = self.robot.execute(choice, cancelled)
            # It ran, even if the scene is lost next.
            steps.append(Step(choice, result, scene, decision.thought))
            if result.failure is Failure.UNAVAILABLE:
                on_step(steps[-1])
                return Ended.FAILED, describe(steps[-1])
            steps[-1] = self._checked(replace(steps[-1], scene=self.robot.scene()), scene)
            on_step(steps[-1])
            if result.failure is Failure.CANCELLED:
                break
            failures = self.library.open_failures(steps)
            if sum(step.skill.verb == choice.verb for step in failures) >= MAX_ATTEMPTS:
                return Ended.FAILED, f"{describe(steps[-1])} ({MAX_ATTEMPTS} attempts)"
        return Ended.CANCELLED, "the instruction was cancelled"

    def _checked(self, step: Step, before: Observation) -> Step:
        """A skill's word that it succeeded does not outweigh the robot's own state."""
        old, new = self.library.state(before), self.library.state(step.scene)
        actions = [one for one in self.library.actions(step.skill, old) if one.is_possible(old)]
        shortfalls = [action.shortfall(old, new) for action in actions]
        if step.result.succeeded and shortfalls and all(shortfalls):
            message = f"it reported success, but {shortfalls[0]}"
            return replace(step, result=SkillResult(Failure.NO_EFFECT, message))
        return step


def _chosen_ending(choice: Skill, failures: Sequence[Step], update: PromptUpdate) -> Ending:
    """An open failure, or the method's own refusal, outranks an unchecked word that all is done."""
    if failures and not (choice == DONE and update.is_checked):
        return Ended.FAILED, "; ".join({step.skill: describe(step) for step in failures}.values())
    if choice == CANNOT or update.refusal:
        reason = update.refusal or "no skill that is possible here helps with the instruction"
        return Ended.CANNOT, reason
    return Ended.ANSWERED if update.reply and not update.parts_done else Ended.DONE, update.reply
