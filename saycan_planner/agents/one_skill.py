"""The paper's baseline with no language model: the one skill nearest to the instruction."""

from collections.abc import Sequence

from saycan_planner.planning.episode import Observation, Step
from saycan_planner.planning.protocols import Method, PromptUpdate
from saycan_planner.planning.skills import DONE, Skill
from saycan_planner.planning.text import as_utterance


class OneSkill(Method):
    """For a scorer that compares each skill with the prompt's last line."""

    def opening(self, instruction: str, scene: Observation) -> PromptUpdate:
        return PromptUpdate(as_utterance(instruction))

    def continuation(self, skill: Skill) -> str:
        return skill.text

    def sequel(self, steps: Sequence[Step]) -> PromptUpdate:
        return PromptUpdate(f"\n{DONE.text}")
