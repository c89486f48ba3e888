"""Where another language model would have chosen otherwise, given a bag's prompts and cans."""

import re
from collections.abc import Iterator, Sequence

from saycan_planner.agents.few_shot import FewShot
from saycan_planner.agents.grounded.prompts import LONGEST, WANTED
from saycan_planner.agents.grounded.restatement import restatement_in
from saycan_planner.evaluation.reports.report import Difference
from saycan_planner.planning.episode import Decision, feasible
from saycan_planner.planning.protocols import Reader
from saycan_planner.planning.ranking import wordings
from saycan_planner.worlds.kitchen.library import SkillLibrary

_BRIEFING = re.compile(r".*?\nUser: [^\n]*\n", re.DOTALL)


def differences(decisions: Sequence[Decision], model: Reader) -> Iterator[Difference]:
    """A reader's one choice is its restatement. A few-shot model chooses every step."""
    for decision in decisions:
        if not (briefing := _BRIEFING.match(decision.prompt)):
            yield from _other_step(decision, model)
        elif decision.step == 0:
            yield from _other_restatement(decision, briefing[0] + WANTED, model)


def _other_restatement(decision: Decision, prompt: str, model: Reader) -> Iterator[Difference]:
    recorded = restatement_in(decision.explanation)
    if (other := model.write(prompt, "\n", LONGEST).strip()) != recorded:
        own, theirs = model.score(prompt, [f" {other}\n", f" {recorded}\n"])
        yield Difference(step=0, recorded=recorded, other=other, margin=own - theirs)


def _other_step(decision: Decision, model: Reader) -> Iterator[Difference]:
    """From what the recorded model chose by say and can, before any vote."""
    rated = feasible(decision.candidates)
    texts = wordings(FewShot(SkillLibrary({})), [one.skill for one in decision.candidates])
    says = model.score(decision.prompt, [texts[one.skill] for one in rated]) if rated else []
    totals = {one.skill: say + one.can for one, say in zip(rated, says, strict=True)}
    recorded = decision.unaided
    if (other := max(totals, key=totals.__getitem__, default=recorded)) != recorded:
        margin = totals[other] - totals[recorded]
        yield Difference(
            step=decision.step, recorded=recorded.text, other=other.text, margin=margin
        )
