"""Pick and put down: a learned policy between two planned moves through free space."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from saycan_planner.body import Command
from saycan_planner.control.attempt import MAX_STEPS, Attempt
from saycan_planner.control.goals import Goal, grasp_goal, release_goal
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.navigation import drive
from saycan_planner.control.policy import Policy
from saycan_planner.control.postures import make_ready, stow
from saycan_planner.embodiment import MAX_FINGER_GAP, READY_HAND
from saycan_planner.planning.scene import GRIPPER, Scene
from saycan_planner.planning.skills import Failure, SkillLibrary


@dataclass(frozen=True)
class ArmSkill:
    goal: Callable[[Scene, str], Goal]
    closes: bool  # whether the gripper closes at the goal, or opens
    failure: Failure
    complaint: str

    def first_attempt(self, scene: Scene, name: str) -> Attempt:
        """The attempt as it will stand when the policy takes over."""
        gap = MAX_FINGER_GAP if self.closes else scene.robot.finger_gap
        robot = replace(scene.robot, hand=READY_HAND, hand_yaw=0.0, finger_gap=gap)
        return Attempt(self.goal(scene, name), self.closes, robot)

    def is_achieved(self, goal: Goal, scene: Scene) -> bool:
        wanted = GRIPPER if self.closes else goal.place.name
        return any(item.id == goal.item.id and item.at == wanted for item in scene.objects)

    def run(self, policy: Policy, motion: Motion, scene: Scene, name: str) -> None:
        goal = self.goal(scene, name)
        if goal.stance != scene.robot.base:
            stow(motion)
            drive(motion, scene, goal.stance, goal.place.name, progress_share=0.2)
        motion.step(Command(grip=not self.closes))
        make_ready(motion)
        attempt = Attempt(goal, self.closes, motion.robot)
        while not attempt.is_over:
            attempt.advance(motion.step(attempt.command(policy.act(attempt.observation()))))
            motion.on_progress(0.3 + 0.6 * attempt.steps / MAX_STEPS)
        stow(motion)
        if not self.is_achieved(goal, motion.body.look()):
            raise SkillError(self.failure, self.complaint.format(name=name, place=goal.place.name))


# By the effect that a verb's file names.
ARM_SKILLS = {
    "object_held": ArmSkill(
        grasp_goal, True, Failure.GRASP_MISSED, "the {name} is not in the hand"
    ),
    "object_placed": ArmSkill(
        release_goal, False, Failure.NOT_PLACED, "the {name} did not end up at the {place}"
    ),
}


def arm_verbs(library: SkillLibrary) -> dict[str, ArmSkill]:
    return {
        name: ARM_SKILLS[verb.effect]
        for name, verb in library.verbs.items()
        if verb.effect in ARM_SKILLS
    }
