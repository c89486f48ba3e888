"""The skills that only drive: go to, bring and find."""

import math

from saycan_planner.control.driving import drive
from saycan_planner.control.motion import Motion, SkillError
from saycan_planner.control.postures import stow
from saycan_planner.control.stances import stance_for, viewpoints
from saycan_planner.embodiment import stance
from saycan_planner.planning.scene import UNKNOWN, Place, Pose2D, Scene
from saycan_planner.planning.skills import Failure

_HOPELESS_DISTANCE = 100.0  # metres; a drive's affordance falls linearly to 0 there


class GoTo:
    def run(self, motion: Motion, scene: Scene, name: str) -> None:
        place = _place(scene, name)
        drive(motion, scene, stance(place.block), name)
        motion.body.look()

    def chance(self, scene: Scene, name: str) -> float:
        return _chance(scene, _place(scene, name))


class Find:
    """Goes where the object is thought to be. For a lost one, it searches every surface."""

    def run(self, motion: Motion, scene: Scene, name: str) -> None:
        item, places = scene.sought(name), _where_to_look(scene, name)
        if item is None:
            raise SkillError(Failure.PRECONDITION, f"there is no {name} to find")
        stow(motion)
        while places:
            place = min(places, key=lambda place: _distance(scene, place))
            places.remove(place)
            poses: list[Pose2D] = viewpoints(scene, place)
            if not item.is_unseen:
                poses.insert(0, stance_for(scene, place, item.position))
            for pose in poses:
                drive(motion, scene, pose, place.name)
                scene = motion.body.look()
                found = scene.item(item.id)
                if found and found.at == place.name and not found.is_unseen:
                    return
        if item.at == UNKNOWN:
            raise SkillError(Failure.NOT_FOUND, f"the {name} is on none of the surfaces")
        if not scene.pickable_here(name):
            raise SkillError(Failure.NOT_FOUND, f"the {name} is no longer at the {item.at}")

    def chance(self, scene: Scene, name: str) -> float:
        return min((_chance(scene, place) for place in _where_to_look(scene, name)), default=0.0)


def _where_to_look(scene: Scene, name: str) -> list[Place]:
    item = scene.sought(name)
    if item is None:
        return []
    if item.at == UNKNOWN:
        return [place for place in scene.places if place.is_surface]
    return [_place(scene, item.at)]


def _place(scene: Scene, name: str) -> Place:
    place = scene.place(name)
    if place is None:
        raise SkillError(Failure.PRECONDITION, f"there is no place called {name}")
    return place


def _distance(scene: Scene, place: Place) -> float:
    goal, base = stance(place.block), scene.robot.base
    return 0.0 if place == scene.here else math.dist((goal.x, goal.y), (base.x, base.y))


def _chance(scene: Scene, place: Place) -> float:
    return max(0.0, 1 - _distance(scene, place) / _HOPELESS_DISTANCE)
