"""The simulated robot as a Body in one process: physics, disturbances, camera and perception."""

from saycan_planner.body import Command
from saycan_planner.perception.perceiver import Perceiver
from saycan_planner.planning.scene import RobotState, Scene
from saycan_planner.sim.camera import capture
from saycan_planner.sim.catalogue import recognisable
from saycan_planner.sim.disturber import Disturber
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.layout import as_told, lay_out
from saycan_planner.sim.start import Start


class SimulatedBody:
    """Call `reset` or `restore` first. `disturb` is the chance that a skill is sabotaged."""

    def __init__(self, kitchen: Kitchen, disturb: float = 0.0) -> None:
        self.kitchen, self._disturb = kitchen, disturb

    def reset(self, start: Start, seed: int) -> None:
        self.restore(lay_out(self.kitchen.spec, start, seed), seed)

    def restore(self, truth: Scene, seed: int) -> None:
        self.kitchen.restore(truth)
        self._seed, self._looked_at = seed, -1
        self._disturber = Disturber(self.kitchen, self._disturb, seed)
        kinds = recognisable(self.kitchen.spec.objects, {item.name for item in truth.objects})
        self._perceiver = Perceiver(kinds, as_told(truth))

    def begin(self, effect: str, argument: str) -> None:
        self._disturber.begin(effect, argument)

    def look(self) -> Scene:
        if self._looked_at != self.kitchen.tick:  # nothing changes between steps
            self._looked_at = self.kitchen.tick
            self._perceiver.observe(capture(self.kitchen, self._seed))
        return self._perceiver.belief

    def step(self, command: Command) -> RobotState:
        return self._disturber.step(command)
