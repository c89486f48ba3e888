"""A described robot whose skills do just what its file says."""

from collections.abc import Callable
from random import Random

from saycan_planner.planning.skills import Failure, Skill, SkillResult
from saycan_planner.planning.state import State
from saycan_planner.worlds.described.world import DescribedWorld, relabelled


class SimulatedRobot:
    """A Robot. Each skill fails, and changes nothing, with the chance `disturb`."""

    def __init__(self, world: DescribedWorld, disturb: float = 0.0, seed: int = 0) -> None:
        self._world, self._disturb, self._random = world, disturb, Random(seed)
        self.state = world.start

    def scene(self) -> State:
        return self.state

    def execute(self, skill: Skill, cancelled: Callable[[], bool] = lambda: False) -> SkillResult:
        if cancelled():
            return SkillResult(Failure.CANCELLED, "cancelled")
        if unmet := self._world.unmet(skill, self.state):
            return SkillResult(Failure.PRECONDITION, unmet)
        if self._random.random() < self._disturb:
            return SkillResult(Failure.NO_EFFECT, "it went wrong")
        (action,) = self._world.actions(skill, self.state)
        self.state = relabelled(self.state.after(action.changes(self.state)))
        return SkillResult()
