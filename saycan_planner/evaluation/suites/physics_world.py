"""The PyBullet kitchen as a World, with the camera and the learned skills."""

from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.sim.body import SimulatedBody
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Start
from saycan_planner.worlds.kitchen.library import SkillLibrary


class PhysicsWorld:
    def __init__(
        self, library: SkillLibrary, spec: KitchenSpec, disturb: float = 0.0, learned: bool = True
    ) -> None:
        self.affordances: Affordances = (
            LearnedAffordances(library) if learned else PreconditionAffordances(library)
        )
        self._kitchen = Kitchen(spec)
        self._body = SimulatedBody(self._kitchen, disturb)
        self._robot = SkillExecutor(library, self._body)
        self._robot.load_policies()

    def reset(self, start: Start, seed: int) -> Robot:
        self._body.reset(start, seed)
        return self._robot

    def truth(self) -> Scene:
        return self._kitchen.truth()

    def close(self) -> None:
        self._kitchen.close()
