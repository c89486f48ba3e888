"""The paper's method: a dialogue of worked examples, continued one numbered step at a time.

After Ahn et al. (arXiv 2204.01691), with these departures:
- the examples are this project's own;
- the prompt names the kitchen's objects and what the robot holds, since a small model otherwise
  spends its probability on names that no skill has;
- "cannot" is scored beside "done";
- a step that failed is not written down, so the model may choose it again.
"""

from collections.abc import Iterable, Sequence

from saycan_planner.planning.episode import Step
from saycan_planner.planning.examples import EXAMPLE_KITCHENS, Example
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill
from saycan_planner.planning.text import as_utterance

_ROLE = "A kitchen robot does what a human asks, one step at a time, and does nothing more.\n"


class FewShot:
    def __init__(self) -> None:
        self._preamble = _ROLE + "".join(
            _inventory(kitchen.objects) + "".join(map(_worked, kitchen.examples))
            for kitchen in EXAMPLE_KITCHENS
        )

    def opening(self, instruction: str, scene: Scene) -> str:
        inventory = _inventory(item.name for item in scene.objects)
        holding = scene.held.name if scene.held else None
        return f"{self._preamble}{inventory}{_request(instruction, holding)} 1."

    def continuation(self, skill: Skill) -> str:
        return f" {skill.text}." if skill in (DONE, CANNOT) else f" {skill.text},"

    def sequel(self, steps: Sequence[Step]) -> str:
        if not steps[-1].result.succeeded:
            return ""
        number = sum(step.result.succeeded for step in steps) + 1
        return f"{self.continuation(steps[-1].skill)} {number}."


def _inventory(names: Iterable[str]) -> str:
    return f"Objects: {', '.join(sorted(set(names)))}.\n"


def _request(instruction: str, holding: str | None) -> str:
    hand = f" I am holding the {holding}." if holding else ""
    return f"Human: {as_utterance(instruction)}\nRobot:{hand}"


def _worked(example: Example) -> str:
    steps = (*example.steps, DONE.text) if example.steps else (CANNOT.text,)
    plan = ", ".join(f"{number}. {step}" for number, step in enumerate(steps, start=1))
    return f"{_request(example.instruction, example.holding)} {plan}.\n"
