"""The knowledge model's prompts. A change here calls for another store format."""

from collections.abc import Sequence

from saycan_planner.planning.plans import Cause
from saycan_planner.planning.text import as_utterance

NAME = "wkm"
# The adapters' folders. The plain agent is the experienced one, tuned with no knowledge.
KNOWLEDGE, AGENT, PLAIN_AGENT = "wkm/knowledge", "wkm/agent", "wkm/plain_agent"
LONGEST_KNOWLEDGE, LONGEST_SUMMARY = 45, 20  # tokens
START = "nothing"  # the action before the first


def task_prompt(instruction: str, job: str) -> str:
    return f"User: {as_utterance(instruction)}\nJob: {job}\nKnowledge:"


def state_prompt(job: str, first_thought: str, actions: Sequence[str]) -> str:
    sight = "unseen" if Cause.NOT_SEEN in first_thought else "in sight"
    return f"Job: {job}\nX: {sight}\nDid: {'; '.join(actions) or START}\nState:"
