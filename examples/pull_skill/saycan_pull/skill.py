"""Take hold of an object, slide it toward the edge at which the robot stands, and let go."""

from dataclasses import replace

from saycan_planner.control.arm_skill import ArmSkill
from saycan_planner.control.goals import Goal, grasp_goal, place_here
from saycan_planner.control.handling import choose
from saycan_planner.control.motion import SkillError
from saycan_planner.control.stances import stance_for
from saycan_planner.geometry import to_local
from saycan_planner.planning.scene import Pose2D, Scene
from saycan_planner.planning.skills import Failure

DISTANCE = 0.1  # metres
AT_THE_EDGE = 0.55  # ahead of the base; from any nearer, a pull would take it off the surface


class Pull(ArmSkill):
    practice = "on_surface"

    def stance(self, scene: Scene, name: str) -> Pose2D:
        return stance_for(scene, place_here(scene), choose(scene, name).position)

    def goal(self, scene: Scene, name: str) -> Goal:
        grasp = grasp_goal(scene, choose(scene, name))
        if grasp.hand[0] < AT_THE_EDGE:
            raise SkillError(Failure.PRECONDITION, f"the {name} is already at the edge")
        return replace(grasp, drag=(-DISTANCE, 0.0, 0.005))

    def is_achieved(self, name: str, before: Scene, after: Scene) -> bool:
        was = choose(before, name)
        now = after.item(was.id)
        if now is None or now.at != was.at:
            return False
        (old, _), (new, _) = to_local(before.robot.base, [was.position, now.position])
        return bool(old - new > 0.7 * DISTANCE)
