import pytest
from rich.console import Console

from saycan_planner.evaluation.reports import paper
from saycan_planner.evaluation.reports.report import CaseResult, State
from saycan_planner.evaluation.reports.tables import (
    episode_summary,
    family_table,
    verdict,
    wilson_interval,
)


def result(text, success=True):
    state = State(robot_at=None, visited=(), objects=())
    texts = dict.fromkeys(("id", "family", "instruction", "reason"), text)
    return CaseResult(**texts, success=success, ended="done", steps=(text,), state=state)


def shown(renderable):
    console = Console(width=200, color_system=None)
    with console.capture() as capture:
        console.print(renderable)
    return " ".join(capture.get().split())


@pytest.mark.parametrize(
    ("successes", "trials", "expected"),
    [(0, 10, (0, 0.2775)), (5, 10, (0.2366, 0.7634)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(successes, trials, expected):
    assert wilson_interval(successes, trials) == pytest.approx(expected, abs=1e-4)


def test_the_papers_figures_stand_only_beside_the_same_families():
    whole = [result(name, n < 5) for name, row in paper.FAMILIES.items() for n in range(row.cases)]
    table = shown(family_table(whole, executed=False))
    assert "nl_nouns 5/15 33 15–58 67 47" in table
    assert f"all 35/101 35 26–44 84 74 {paper.CAVEAT}" in table
    assert "84 74" not in shown(family_table(whole[:20], executed=False))
    assert "paper" not in shown(family_table([result("mine")], executed=False))


@pytest.mark.parametrize("show", [verdict, episode_summary, lambda one: family_table([one], True)])
def test_users_text_is_neither_markup_nor_an_escape(show):
    text = shown(show(result("[/red]:smile:\x1b[2J")))
    assert r"[/red]:smile:\x1b[2J" in text
    assert "\x1b" not in text
