"""The results of Ahn et al. (arXiv 2204.01691, Table 2) with PaLM 540B, in per cent."""

from typing import NamedTuple


class PaperResult(NamedTuple):
    cases: int
    plan: int
    execution: int


FAMILIES = {
    "nl_single": PaperResult(15, 100, 100),
    "nl_nouns": PaperResult(15, 67, 47),
    "nl_verbs": PaperResult(15, 100, 93),
    "structured": PaperResult(15, 93, 87),
    "embodiment": PaperResult(11, 64, 55),
    "crowd_sourced": PaperResult(15, 87, 87),
    "long_horizon": PaperResult(15, 73, 47),
}
OVERALL = PaperResult(101, 84, 74)
CAVEAT = (
    "The paper used PaLM 540B, a real robot and three human raters. "
    "Here a simulator's end state is checked against model-labelled goals."
)
