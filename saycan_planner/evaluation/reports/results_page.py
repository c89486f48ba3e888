"""The planning results as a Markdown page with a chart."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from saycan_planner.evaluation.reports import paper
from saycan_planner.evaluation.reports.report import CaseResult, Report
from saycan_planner.evaluation.reports.study import (
    DEVELOPMENT,
    DISTURBED,
    EXECUTED,
    HELD_OUT,
    PLANNED,
    REACH,
    Study,
    Variant,
    development,
    variants,
    with_preconditions,
)
from saycan_planner.evaluation.reports.tables import wilson_interval
from saycan_planner.planning.episode import Ended

_MISSING = "not measured"
_TOTAL = "every family"  # not "all", which is the name of a held-out family
_IMPOSSIBLE = "impossible"  # the held-out family whose right ending is `cannot`
_COMPARED = ("saycan", "no_language_model")
_PAGE = """# Planning results

`saycan results docs/planning_results.md` writes this page, from one version of the code. Each
figure is one run with seed 0, with its 95% Wilson interval in per cent. [Results](results.md)
names the hardware.

## SayCan-101

*Planned* is in the symbolic kitchen. *Executed* is in physics, from the camera, and *disturbed*
adds `--disturb 0.3`. The reader's training data has none of the suite's objects or instructions,
but it shares the suite's room and many of its sentence forms, so these figures flatter it.

{families}

![Success on SayCan-101 by family, here and in the paper]({chart})

## Other robots and harder requests

Planned on [development suites](../suites/README.md), which were written with no sight of the
training data. Their failures were read while the planner was built. The control runs the one
skill that is nearest to the instruction by sentence embedding.

{development}

## Held-out requests

The development suite `heldout`. None of its sentences is trained on, and 12 of its 134 objects
are. Its failures shaped the design and the generator, so it flatters the planner.

{held_out}

{refusals}

## The value functions

Executed in physics. With `--affordances preconditions`, every skill that is possible counts as
certain. In each case of `reach`, five objects would do and one stands free.

{values}

## Other methods

Planned on SayCan-101. The mishaps are those of `--disturb 0.3`. A few-shot model has no adapter
and no search: it scores every step, as in the paper.

{ablations}

## What differs from the paper

- The paper used PaLM 540B, a real robot and three human raters. Here a simulator's end state is
  checked against model-labelled goals.
- The paper's model was prompted, and scored each step. The default's is tuned. It restates the
  request and rates the objects, and a search supplies the steps.
- The robot is told which surface each object is on, and its prompt lists them.
- The paper scored 551 skills. The default kitchen has about 90.
"""


def write_page(page: Path, study: Study, other_models: Sequence[str] = ()) -> None:
    planned, executed, disturbed, held_out = map(
        study.report, (PLANNED, EXECUTED, DISTURBED, HELD_OUT)
    )
    chart = page.parent / "images" / f"{page.stem}.png"
    chart.parent.mkdir(parents=True, exist_ok=True)
    _draw(chart, planned, executed)
    rows = [
        Variant("the default", PLANNED, f"{paper.OVERALL.plan}%"),
        *variants(other_models).values(),
    ]
    text = _PAGE.format(
        families=_table(
            ("family", "planned", "executed", "disturbed", "paper, planned", "paper, executed"),
            (
                (
                    name,
                    *(_rate(_cases(one, name)) for one in (planned, executed, disturbed)),
                    *(f"{theirs.plan}%", f"{theirs.execution}%"),
                )
                for name, theirs in (paper.FAMILIES | {_TOTAL: paper.OVERALL}).items()
            ),
        ),
        chart=f"images/{chart.name}",
        development=_table(
            ("suite", "planned", "control"),
            (
                (
                    f"`{suite}`",
                    *(_rate(_cases(study.report(development(suite, m)))) for m in _COMPARED),
                )
                for suite in DEVELOPMENT
            ),
        ),
        values=_table(
            ("suite", "learned", "failed steps", "preconditions", "failed steps"),
            (
                (
                    f"`{one.source}`",
                    *_outcomes(study.report(one)),
                    *_outcomes(study.report(with_preconditions(one))),
                )
                for one in (REACH, EXECUTED)
            ),
        ),
        held_out=_held_out(held_out),
        refusals=_refusals(held_out),
        ablations=_table(
            ("variant", "planned", "paper"),
            ((label, _rate(_cases(study.report(one))), theirs) for label, one, theirs in rows),
        ),
    )
    page.write_text(text, encoding="utf-8")


def _cases(report: Report | None, family: str = _TOTAL) -> list[CaseResult]:
    return [case for case in report.cases if family in (_TOTAL, case.family)] if report else []


def _rate(cases: Sequence[CaseResult]) -> str:
    return _share(sum(bool(case.success) for case in cases), len(cases))


def _outcomes(report: Report | None) -> tuple[str, str]:
    cases = _cases(report)
    failed, steps = (sum(len(getattr(one, key)) for one in cases) for key in ("failures", "steps"))
    return _rate(cases), f"{failed} of {steps}" if cases else _MISSING


def _share(count: int, total: int) -> str:
    if not total:
        return _MISSING
    low, high = wilson_interval(count, total)
    return f"{count}/{total}, {count / total:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def _held_out(report: Report | None) -> str:
    names = [*sorted({case.family for case in _cases(report)}), _TOTAL]
    return _table(("family", "planned"), ((name, _rate(_cases(report, name))) for name in names))


def _refusals(report: Report | None) -> str:
    rows = []
    for label, is_impossible in (("impossible requests", True), ("possible requests", False)):
        cases = [case for case in _cases(report) if (case.family == _IMPOSSIBLE) == is_impossible]
        rows.append((label, _share(sum(case.ended is Ended.CANNOT for case in cases), len(cases))))
    return _table(("", "ended in `cannot`"), rows)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _draw(path: Path, planned: Report | None, executed: Report | None) -> None:
    families = paper.FAMILIES | {_TOTAL: paper.OVERALL}
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for axes, report, title in zip(panels, (planned, executed), ("plan", "execution"), strict=True):
        theirs = [getattr(row, title) for row in families.values()]
        rows = range(len(families))
        axes.barh([row + 0.2 for row in rows], theirs, 0.38, color="#b4bac4", label="PaLM 540B")
        for row, name in enumerate(families):
            if cases := _cases(report, name):
                count = sum(bool(case.success) for case in cases)
                rate, (low, high) = count / len(cases), wilson_interval(count, len(cases))
                errors = [[100 * abs(rate - low)], [100 * abs(high - rate)]]
                label = None if row else "here, with its 95% interval"
                axes.barh(row - 0.2, 100 * rate, 0.38, xerr=errors, color="#3f8fdb", label=label)
        axes.set(yticks=rows, yticklabels=list(families), xlim=(0, 101))
        axes.set_xlabel(f"{title} success, %")
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    handles, labels = panels[0].get_legend_handles_labels()
    figure.legend(handles[::-1], labels[::-1], loc="outside upper center", ncols=2, frameon=False)
    figure.savefig(path, dpi=100)
