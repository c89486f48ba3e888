"""What the world model reads. A change here calls for another store format."""

from collections.abc import Sequence
from typing import get_args

from saycan_planner.experience.records import Act, Label, Proposal
from saycan_planner.experience.revision import revision_prompt
from saycan_planner.planning.scene import Place
from saycan_planner.planning.text import as_utterance

NAME = "editact"
EDITOR, FIRST_STAGE = "editact/editor", "editact/first_stage"  # the adapters' folders
LABELS: tuple[Label, ...] = get_args(Label)


def opening(
    places: Sequence[Place], job: str, instruction: str, draft: str, unseen: Sequence[str]
) -> str:
    """The expected plan follows. It is the reviser's form, so that what that knows carries over."""
    return revision_prompt(places, [f"Job: {job}"], instruction, draft, unseen)


def log(acts: Sequence[Act]) -> str:
    return "".join(_step(acts[:index], act) + _result(act) for index, act in enumerate(acts))


def judge_prompt(preamble: str, acts: Sequence[Act], proposal: Proposal) -> str:
    """`preamble` is the opening and the expected plan."""
    return f"{preamble}\n{log(acts)}{_step(acts, proposal)}?"


def revise_prompt(preamble: str, acts: Sequence[Act], proposal: Proposal) -> str:
    return f"{judge_prompt(preamble, acts, proposal)} noisy\nInstead:"


def _step(before: Sequence[Act], step: Act | Proposal) -> str:
    """A thought is written down when it changes."""
    is_same = before and before[-1].thought == step.thought
    return f"Act: {step.text}" if is_same else f"Think: {step.thought}\nAct: {step.text}"


def _result(act: Act) -> str:
    facts = [*["failed"] * (not act.succeeded), *filter(None, [as_utterance(act.seen)])]
    return f" ({'; '.join(facts)})\n" if facts else "\n"
