"""What a house's own skills have done to its objects. They move nothing, so need no physics."""

from dataclasses import dataclass, field, replace

from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Failure, SkillResult
from saycan_planner.sim.rules import Rules


@dataclass(frozen=True)
class Treatments:
    rules: Rules
    states: dict[str, str] = field(default_factory=dict)  # by id

    def apply(self, verb: str, name: str, truth: Scene) -> SkillResult:
        if truth.held is None or truth.held.name != name:
            return SkillResult(Failure.PRECONDITION, f"the robot is not holding the {name}")
        self.states[truth.held.id] = self.rules.skills[verb].makes
        return SkillResult(message=f"the {name} is now {self.states[truth.held.id]}")

    def shown_in(self, truth: Scene) -> Scene:
        objects = (replace(item, state=self.states.get(item.id, "")) for item in truth.objects)
        return replace(truth, objects=tuple(objects))
