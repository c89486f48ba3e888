"""Where another language model would have chosen otherwise, given a bag's prompts and cans."""

from collections.abc import Iterator, Sequence

from saycan_planner.agents.few_shot import FewShot
from saycan_planner.agents.grounded.agent import Grounded
from saycan_planner.evaluation.reports.report import Difference
from saycan_planner.evaluation.suites.oracle import Oracle
from saycan_planner.planning.episode import Decision, feasible
from saycan_planner.planning.protocols import Method, Scorer
from saycan_planner.planning.ranking import wordings
from saycan_planner.worlds.kitchen.library import SkillLibrary


def differences(decisions: Sequence[Decision], scorer: Scorer) -> Iterator[Difference]:
    """From what the recorded model chose by say and can, before any vote."""
    for decision in decisions:
        rated = feasible(decision.candidates)
        texts = wordings(_method(decision), [one.skill for one in decision.candidates])
        says = scorer.score(decision.prompt, [texts[one.skill] for one in rated]) if rated else []
        totals = {one.skill: say + one.can for one, say in zip(rated, says, strict=True)}
        recorded = decision.unaided
        if (other := max(totals, key=totals.__getitem__, default=recorded)) != recorded:
            margin = totals[other] - totals[recorded]
            yield Difference(
                step=decision.step, recorded=recorded.text, other=other.text, margin=margin
            )


def _method(decision: Decision) -> Method:
    """The default agent's step begins a line, and a few-shot one's follows its number."""
    library = SkillLibrary({})
    return (
        Grounded(library, Oracle(library, ()))
        if decision.prompt.endswith("\n")
        else FewShot(library)
    )
