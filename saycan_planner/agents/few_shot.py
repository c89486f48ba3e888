"""The paper's method: a dialogue of worked examples, continued one numbered step at a time.

After Ahn et al. (arXiv 2204.01691), with these departures:
- the examples are this project's own;
- the prompt names the kitchen's objects and what the robot holds, since a small model otherwise
  spends its probability on names that no skill has;
- "cannot" is scored beside "done";
- a step is followed by the cause of its failure, or by what it showed in a drawer.
"""

from collections.abc import Iterable, Sequence

from saycan_planner.agents.examples import EXAMPLE_KITCHENS, Example
from saycan_planner.planning.episode import Observation, Step
from saycan_planner.planning.protocols import Method, PromptUpdate, WorldModel
from saycan_planner.planning.skills import CANNOT, DONE, Skill
from saycan_planner.planning.state import ROBOT
from saycan_planner.planning.text import as_utterance

_ROLE = "A kitchen robot does what a human asks, one step at a time, and does nothing more.\n"
_LONGEST_CAUSE = 200  # characters; an outside server may send any text


class FewShot(Method):
    def __init__(self, world: WorldModel, notes: Sequence[str] = (), feedback: bool = True) -> None:
        self._world, self._feedback = world, feedback
        self._preamble = _ROLE + "".join(
            _inventory(kitchen.objects) + "".join(map(_worked, kitchen.examples))
            for kitchen in EXAMPLE_KITCHENS
        )
        self._preamble += "".join(f"Note: {as_utterance(note)}\n" for note in notes)

    def opening(self, instruction: str, scene: Observation) -> PromptUpdate:
        state = self._world.state(scene)
        things = state.of_kinds(self._world.object_kinds)
        inventory, table = _inventory(thing.label for thing in things), state.properties()
        holding = next((one.name for one in things if ROBOT in table[one.id].values()), None)
        return PromptUpdate(f"{self._preamble}{inventory}{_request(instruction, holding)} 1.")

    def continuation(self, skill: Skill) -> str:
        return f" {skill.text}." if skill in (DONE, CANNOT) else f" {skill.text},"

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        step, note = steps[-1], ""
        in_view = [one.id for one in self._world.hiding_places(step.scene) if one.is_in_view]
        if not step.result.succeeded:
            note = f" [failed: {as_utterance(step.result.cause)[:_LONGEST_CAUSE]}]"
        elif step.skill.argument in in_view:
            state = self._world.state(step.scene)
            rows = state.properties().items()
            inside = [
                one for one, row in rows if step.skill.argument in row.values() and one != ROBOT
            ]
            labels = sorted(state.things[one].label for one in inside)
            note = f" [inside: {', '.join(labels) or 'nothing'}]"
        note = note if self._feedback else ""
        return PromptUpdate(f"{self.continuation(step.skill)}{note} {len(steps) + 1}.")


def _inventory(names: Iterable[str]) -> str:
    return f"Objects: {', '.join(sorted(set(names)))}.\n"


def _request(instruction: str, holding: str | None) -> str:
    hand = f" I am holding the {holding}." if holding else ""
    return f"Human: {as_utterance(instruction)}\nRobot:{hand}"


def _worked(example: Example) -> str:
    plan, number = "", 1
    for step in example.steps:
        plan += f"{step} " if step.startswith("[") else f"{number}. {step}, "
        number += not step.startswith("[")
    plan += f"{number}. {(DONE if example.steps else CANNOT).text}"
    return f"{_request(example.instruction, example.holding)} {plan}.\n"
