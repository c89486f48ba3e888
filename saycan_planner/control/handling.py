"""The shipped arm skills: taking an object, letting one go, and sliding a drawer."""

import math
from dataclasses import dataclass

from saycan_planner.control.arm_skill import ArmSkill, Practice
from saycan_planner.control.attempt import Attempt
from saycan_planner.control.goals import Goal, grasp_goal, handle_goal, place_here, release_goal
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.stances import stance_for
from saycan_planner.control.surroundings import contents, free_spot
from saycan_planner.embodiment import EASY_REACH, fits_the_hand, has_a_grip, stance
from saycan_planner.planning.scene import Pose2D, Scene, SceneObject
from saycan_planner.planning.skills import Failure

_MOVED = 0.05  # metres; farther than the hand would have nudged it


def choose(scene: Scene, name: str) -> SceneObject:
    """Of the objects here that have this name, the first that is easy to take."""
    place = place_here(scene)
    seen = [item for item in contents(scene, place) if item.name == name]
    if not seen:
        raise SkillError(Failure.NOT_FOUND, f"the {name} is not in sight")

    def ease(item: SceneObject) -> tuple[bool, float]:
        if not fits_the_hand(item):
            return False, 0
        pose = stance_for(scene, place, item.position)
        goal = grasp_goal(scene.with_base(pose), item)
        spare = min(goal.neighbours[0, 0], EASY_REACH + 0.04 - math.hypot(*goal.hand[:2]), 0.02)
        return True, spare

    return max(seen, key=ease) if len(seen) > 1 else seen[0]


@dataclass
class Take(ArmSkill):
    practice: Practice

    def stance(self, scene: Scene, name: str) -> Pose2D:
        return stance_for(scene, place_here(scene), choose(scene, name).position)

    def goal(self, scene: Scene, name: str) -> Goal:
        return grasp_goal(scene, choose(scene, name))

    def is_achieved(self, name: str, before: Scene, after: Scene) -> bool:
        return after.held is not None and after.held.name == name

    def failure(self, attempt: Attempt, name: str, before: Scene, after: Scene) -> SkillError:
        item, place = choose(before, name), place_here(before)
        now = after.item(item.id)
        if after.held:
            return SkillError(Failure.GRASP_MISSED, f"the hand took the {after.held.name} instead")
        if place.is_drawer and not place_here(after).is_open:
            return SkillError(Failure.DRAWER_SHUT, f"the {place.name} was shut")
        if attempt.had_a_grip:
            return SkillError(Failure.DROPPED, f"the {name} slipped from the hand")
        if now is None or now.at != place.name:
            return SkillError(Failure.NOT_FOUND, f"the {name} is no longer there")
        if math.dist(now.position[:2], item.position[:2]) > _MOVED:
            return SkillError(Failure.TARGET_MOVED, f"the {name} has moved")
        if attempt.stage:
            return SkillError(Failure.GRASP_MISSED, f"the hand missed the {name}")
        return super().failure(attempt, name, before, after)


@dataclass
class Release(ArmSkill):
    practice: Practice
    closes = False

    def stance(self, scene: Scene, name: str) -> Pose2D:
        place = place_here(scene)
        return stance_for(scene, place, free_spot(scene, place, _load(scene), from_here=False))

    def goal(self, scene: Scene, name: str) -> Goal:
        item = _load(scene)
        return release_goal(scene, item, free_spot(scene, place_here(scene), item, from_here=True))

    def before_the_grip_changes(self, motion: Motion, name: str) -> None:
        """Letting go over a drawer that has been shut would drop the object on the floor."""
        if not has_a_grip(motion.robot):
            raise SkillError(Failure.DROPPED, f"the {name} is no longer in the hand")
        if self.practice == "above_drawer":
            place = place_here(motion.body.look())
            if place.opening < 0.8:
                raise SkillError(Failure.DRAWER_SHUT, f"the {place.name} was shut")

    def is_achieved(self, name: str, before: Scene, after: Scene) -> bool:
        now = after.item(_load(before).id)
        return now is not None and now.at == before.robot.at

    def failure(self, attempt: Attempt, name: str, before: Scene, after: Scene) -> SkillError:
        where = before.robot.at
        if after.held:
            return SkillError(Failure.BLOCKED, f"the hand found no way down to the {where}")
        return SkillError(Failure.NOT_PLACED, f"the {name} did not end up at the {where}")


@dataclass
class Slide(ArmSkill):
    practice: Practice
    opens: bool

    def stance(self, scene: Scene, name: str) -> Pose2D:
        return stance(place_here(scene).block)

    def goal(self, scene: Scene, name: str) -> Goal:
        return handle_goal(scene, 1.0 if self.opens else -0.012)  # the fingers slide a little

    def is_achieved(self, name: str, before: Scene, after: Scene) -> bool:
        drawer = after.place(name)
        return drawer is not None and (drawer.is_open if self.opens else drawer.is_shut)

    def failure(self, attempt: Attempt, name: str, before: Scene, after: Scene) -> SkillError:
        if attempt.stage == 0:
            return super().failure(attempt, name, before, after)
        if not attempt.had_a_grip:
            return SkillError(Failure.GRASP_MISSED, f"the hand missed the handle of the {name}")
        if attempt.is_dragging:
            return SkillError(Failure.BLOCKED, f"the {name} is stuck")
        if self.opens and place_here(after).is_shut:
            return SkillError(Failure.DRAWER_SHUT, f"the {name} was shut again")
        return SkillError(
            Failure.NO_EFFECT, f"the {name} is not {'open' if self.opens else 'shut'}"
        )


def _load(scene: Scene) -> SceneObject:
    if scene.held is None:
        raise SkillError(Failure.PRECONDITION, "the hand is empty")
    return scene.held
