"""A kitchen of names alone, in which every feasible skill succeeds unless it is sabotaged.

It measures planning. As in physics, the robot knows only what it was told and what it has seen.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from saycan_planner.planning.scene import GRIPPER, UNKNOWN, Place, RobotState, Scene, SceneObject
from saycan_planner.planning.skills import Failure, Skill, SkillResult
from saycan_planner.sim.sabotage import Mishap, Saboteur, displaced
from saycan_planner.sim.start import Start
from saycan_planner.worlds.kitchen.library import SkillLibrary


class SymbolicKitchen:
    """A Robot. Objects may have any name; `also_called` gives other names for some."""

    def __init__(
        self,
        library: SkillLibrary,
        places: Iterable[Place],
        start: Start,
        saboteur: Saboteur | None = None,
        also_called: Mapping[str, tuple[str, ...]] | None = None,
        knows_drawers: bool = False,
    ) -> None:
        self._library, self._saboteur = library, saboteur or Saboteur(0, seed=0)
        objects = tuple(
            SceneObject(*one, also_called=(also_called or {}).get(one.name, ()))
            for one in start.instances()
        )
        opened = tuple(replace(place, opening=float(place.name in start.open)) for place in places)
        self.truth = Scene(opened, objects, RobotState(at=start.robot.at))
        drawers = {place.name for place in opened if place.is_drawer and not knows_drawers}
        self._belief = replace(self.truth, objects=tuple(o for o in objects if o.at not in drawers))
        self._look()

    def scene(self) -> Scene:
        return self._belief

    def execute(self, skill: Skill, cancelled: Callable[[], bool] = lambda: False) -> SkillResult:
        if skill.verb not in self._library.verbs:
            return SkillResult(Failure.UNKNOWN_SKILL, f"there is no skill called {skill.verb}")
        if cancelled():
            return SkillResult(Failure.CANCELLED, "cancelled")
        if unmet := self._library.unmet(skill, self._belief):
            return SkillResult(Failure.PRECONDITION, unmet)
        effect = self._library.verbs[skill.verb].effect
        mishap = self._saboteur.draw(effect, skill.argument, self.truth)
        attempts: dict[str, Callable[[str, Mishap | None], SkillResult | None]] = {
            "at_place": self._go_to,
            "at_object": self._find,
            "object_held": self._take,
            "object_placed": self._release,
            "drawer_open": lambda name, mishap: self._slide(name, 1.0, mishap),
            "drawer_shut": lambda name, mishap: self._slide(name, 0.0, mishap),
            "none": lambda *_: SkillResult(),
        }
        result = attempts[effect](skill.argument, mishap)
        self._look()
        # None where the verb's file requires less than its effect needs.
        return result or SkillResult(Failure.PRECONDITION, f"{effect} can't be reached from here")

    def _go_to(self, name: str, mishap: Mishap | None) -> SkillResult | None:
        if self.truth.place(name) is None:
            return None
        held = self.truth.held
        self._suffer(mishap)
        if held and not self.truth.held:
            self._stand_at(None)
            return SkillResult(Failure.DROPPED, f"the {held.name} is no longer in the hand")
        self._stand_at(name)
        return SkillResult()

    def _find(self, name: str, mishap: Mishap | None) -> SkillResult | None:
        sought = self._belief.sought(name)
        if sought is None:
            return None
        self._suffer(mishap)
        surfaces = [place.name for place in self.truth.places if place.is_surface]
        for place in surfaces if sought.at == UNKNOWN else [sought.at]:
            self._stand_at(place)
            if sought.id in {item.id for item in self._belief.pickable_here(name)}:
                return SkillResult()
        if sought.at == UNKNOWN:
            return SkillResult(Failure.NOT_FOUND, f"the {name} is on none of the surfaces")
        if self._belief.pickable_here(name):
            return SkillResult()
        return SkillResult(Failure.NOT_FOUND, f"the {name} is no longer at the {sought.at}")

    def _take(self, name: str, mishap: Mishap | None) -> SkillResult | None:
        here = self._belief.pickable_here(name)
        if self.truth.held or not here:
            return None
        self._suffer(mishap)
        if mishap is None:
            self._put(here[0].id, GRIPPER)
            return SkillResult()
        if mishap.kind == "slip":
            return SkillResult(Failure.DROPPED, f"the {name} slipped from the hand")
        if mishap.kind == "slide":
            return SkillResult(Failure.DRAWER_SHUT, f"the {mishap.target} was shut")
        if mishap.to == here[0].at:
            return SkillResult(Failure.TARGET_MOVED, f"the {name} has moved")
        return SkillResult(Failure.NOT_FOUND, f"the {name} is no longer there")

    def _release(self, name: str, mishap: Mishap | None) -> SkillResult | None:
        held, place = self.truth.held, self.truth.robot.at
        if held is None or place is None:
            return None
        self._suffer(mishap)
        if mishap and mishap.kind == "slide":
            return SkillResult(Failure.DRAWER_SHUT, f"the {mishap.target} was shut")
        if not self.truth.held:
            return SkillResult(Failure.DROPPED, f"the {name} is no longer in the hand")
        # After a slip too, it lies where it was to go.
        self._put(held.id, place)
        self._belief = self._belief.with_released(held)
        return SkillResult()

    def _slide(self, name: str, opening: float, mishap: Mishap | None) -> SkillResult | None:
        if self.truth.robot.at != name:
            return None
        if mishap is None:
            self.truth = self.truth.with_opening(name, opening)
            return SkillResult()
        if opening:
            return SkillResult(Failure.DRAWER_SHUT, f"the {name} was shut again")
        return SkillResult(Failure.NO_EFFECT, f"the {name} is not shut")

    def _suffer(self, mishap: Mishap | None) -> None:
        if mishap and mishap.kind == "slide":
            self.truth = self.truth.with_opening(mishap.target, mishap.opening)
        elif mishap and (item := self.truth.item(mishap.target)):
            self.truth = self.truth.with_object(displaced(replace(item, at=mishap.to)))

    def _put(self, identity: str, at: str) -> None:
        item = self.truth.item(identity)
        assert item
        self.truth = self.truth.with_object(replace(item, at=at))

    def _stand_at(self, place: str | None) -> None:
        self.truth = replace(self.truth, robot=RobotState(at=place))
        self._look()

    def _look(self) -> None:
        here = self.truth.here
        in_sight = {GRIPPER, here.name} if here and not here.is_shut else {GRIPPER}
        known = {
            item.id: replace(item, at=UNKNOWN, is_unseen=True) if item.at in in_sight else item
            for item in self._belief.objects
        }
        known |= {
            o.id: replace(o, displacements=()) for o in self.truth.objects if o.at in in_sight
        }
        self._belief = replace(self._belief, objects=tuple(known.values()), robot=self.truth.robot)
        if here:
            self._belief = self._belief.with_opening(here.name, here.opening)
