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
from saycan_planner.planning.episode import Step
from saycan_planner.planning.protocols import Method, PromptUpdate
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import CANNOT, DONE, Skill
from saycan_planner.planning.text import as_utterance

_ROLE = "A kitchen robot does what a human asks, one step at a time, and does nothing more.\n"
_LONGEST_CAUSE = 200  # characters; an outside server may send any text


class FewShot(Method):
    def __init__(self, notes: Sequence[str] = (), feedback: bool = True) -> None:
        self._feedback = feedback
        self._preamble = _ROLE + "".join(
            _inventory(kitchen.objects) + "".join(map(_worked, kitchen.examples))
            for kitchen in EXAMPLE_KITCHENS
        )
        self._preamble += "".join(f"Note: {as_utterance(note)}\n" for note in notes)

    def opening(self, instruction: str, scene: Scene) -> PromptUpdate:
        inventory = _inventory(item.label for item in scene.objects)
        holding = scene.held.name if scene.held else None
        return PromptUpdate(f"{self._preamble}{inventory}{_request(instruction, holding)} 1.")

    def continuation(self, skill: Skill) -> str:
        return f" {skill.text}." if skill in (DONE, CANNOT) else f" {skill.text},"

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        step, here, note = steps[-1], steps[-1].scene.here, ""
        if not step.result.succeeded:
            note = f" [failed: {as_utterance(step.result.cause)[:_LONGEST_CAUSE]}]"
        elif here and here.is_open and step.skill.argument == here.name:
            inside = [o.label for o in step.scene.objects if o.at == here.name]
            note = f" [inside: {', '.join(sorted(inside)) or 'nothing'}]"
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
