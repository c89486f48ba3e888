"""The paper's method: a dialogue of worked examples, continued one numbered step at a time."""

from collections.abc import Sequence

from saycan_planner.planning.episode import Step
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill
from saycan_planner.planning.text import as_utterance

PREAMBLE = """Human: I'd like a banana.
Robot:
1. find a banana
2. pick up the banana
3. bring it to you
4. done

"""


class FewShot:
    def opening(self, instruction: str, scene: Scene) -> str:
        return f"{PREAMBLE}Human: {as_utterance(instruction)}\nRobot:\n1."

    def continuation(self, skill: Skill) -> str:
        return f" {skill.text}\n"

    def sequel(self, steps: Sequence[Step]) -> str:
        if not steps[-1].result.succeeded:
            return ""
        number = sum(step.result.succeeded for step in steps) + 1
        return f"{self.continuation(steps[-1].skill)}{number}."
