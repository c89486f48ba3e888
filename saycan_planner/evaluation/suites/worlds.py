"""What a suite runs in, and the symbolic kitchen as such a world."""

from typing import Protocol

from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.planning.protocols import Affordances, Robot
from saycan_planner.planning.scene import Scene
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.spec import KitchenSpec
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen
from saycan_planner.worlds.kitchen.library import SkillLibrary


class World(Protocol):
    affordances: Affordances

    def reset(self, start: Start, seed: int) -> Robot: ...

    def truth(self) -> Scene: ...

    def close(self) -> None: ...


class SymbolicWorld:
    def __init__(self, library: SkillLibrary, spec: KitchenSpec, disturb: float = 0.0) -> None:
        self.affordances: Affordances = PreconditionAffordances(library)
        self._library, self._places, self._disturb = library, spec.scene_places(), disturb
        self._also_called = {name: kind.also_called for name, kind in spec.objects.items()}
        self.reset(spec.start, seed=0)

    def reset(self, start: Start, seed: int) -> Robot:
        saboteur = Saboteur(self._disturb, seed)
        self._kitchen = SymbolicKitchen(
            self._library, self._places, start, saboteur, self._also_called
        )
        return self._kitchen

    def truth(self) -> Scene:
        return self._kitchen.truth

    def close(self) -> None:
        """It holds nothing to release."""
