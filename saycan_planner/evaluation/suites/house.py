"""A world with its house's own skills, and the verdict of its rules."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from saycan_planner.evaluation.reports.report import State
from saycan_planner.evaluation.suites.worlds import World
from saycan_planner.planning.episode import Observation
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillResult
from saycan_planner.sim.rules import Rules
from saycan_planner.sim.start import Start
from saycan_planner.sim.treatments import Treatments
from saycan_planner.worlds.kitchen.library import SkillLibrary


class House:
    """A World, and its Robot and Affordances."""

    def __init__(self, world: World, rules: Rules, library: SkillLibrary) -> None:
        self.affordances: Affordances = self
        self._world, self._rules, self._library = world, rules, library
        self._treatments = Treatments(rules)

    def reset(self, start: Start, seed: int) -> Robot:
        self._robot, self._treatments = self._world.reset(start, seed), Treatments(self._rules)
        return self

    def truth(self) -> Scene:
        return self._treatments.shown_in(self._world.truth())

    def close(self) -> None:
        self._world.close()

    def scene(self) -> Observation:
        return self._robot.scene()

    def execute(self, skill: Skill, cancelled: Callable[[], bool]) -> SkillResult:
        if skill.verb in self._rules.skills:
            return self._treatments.apply(skill.verb, skill.argument, self._world.truth())
        return self._robot.execute(skill, cancelled)

    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        bodily = [skill for skill in skills if skill.verb not in self._rules.skills]
        rated = dict(zip(bodily, self._world.affordances.probabilities(scene, bodily), strict=True))
        return [rated.get(s, float(not self._library.unmet(s, scene))) for s in skills]


def broken_rule(rules: Rules, state: State, start: Scene) -> str | None:
    """In words, the first."""
    for item in state.objects:
        kind, place = rules.kind(item.name), start.place(item.at)
        if place is None or place.is_surface or item.at in (item.origin, item.displaced_to):
            continue
        home = (rules.bins if place.is_bin else rules.drawers).get(kind, item.at)
        if item.at != home:
            return f"the {item.name} belongs in the {home}, not the {item.at}"
        if place.is_bin and item.state != rules.before_the_bin.get(kind, ""):
            return f"the {item.name} must be {rules.before_the_bin.get(kind, 'as it was')} in a bin"
    order = rules.serving_order
    ranked = [name for name in state.served if rules.kind(name) in order]
    for first, second in pairwise(ranked):
        if order.index(rules.kind(first)) > order.index(rules.kind(second)):
            return f"the {second} must be served before the {first}"
    return None
