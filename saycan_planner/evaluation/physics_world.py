"""The PyBullet kitchen as a World, with the learned skills and value functions."""

from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import SkillLibrary
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Start


class PhysicsWorld:
    def __init__(self, library: SkillLibrary, spec: KitchenSpec) -> None:
        self.affordances: Affordances = LearnedAffordances(library)
        self._kitchen = Kitchen(spec, visible=False)
        self._robot = SkillExecutor(library, self._kitchen)

    def reset(self, start: Start, seed: int) -> Robot:
        self._kitchen.reset(start, seed)
        return self._robot

    def truth(self) -> Scene:
        return self._kitchen.truth()

    def close(self) -> None:
        self._kitchen.close()
