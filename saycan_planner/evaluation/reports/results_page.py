"""The planning results as a Markdown page with a chart."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from saycan_planner.evaluation.reports import paper
from saycan_planner.evaluation.reports.report import CaseResult, Report
from saycan_planner.evaluation.reports.study import (
    DISTURBED,
    EXECUTED,
    HELD_OUT,
    PLANNED,
    Study,
    Variant,
    variants,
)
from saycan_planner.evaluation.reports.tables import wilson_interval
from saycan_planner.planning.episode import Ended

_MISSING = "not measured"
_TOTAL = "every family"  # not "all", which is the name of a held-out family
_IMPOSSIBLE = "impossible"  # the held-out family whose right ending is `cannot`
_PAGE = """# Planning results

`saycan results` writes this page. Each figure is one run with seed 0, with its 95% Wilson interval
in per cent. [Results](results.md) names the hardware.

## SayCan-101

*Planned* is in the symbolic kitchen. *Executed* is in physics, from the camera, and *disturbed*
adds `--disturb 0.3`.

{families}

![Success on SayCan-101 by family, here and in the paper]({chart})

## Held-out requests

The development suite, `heldout`: none of its objects or sentences is trained on, but its failures
shaped the design and the generator, so it flatters the planner.

{held_out}

{refusals}

## Ablations

Planned on SayCan-101. The symbolic kitchen's affordances are preconditions, and its mishaps are
those of `--disturb 0.3`. A model with no adapter is prompted few-shot, and has no reader.

{ablations}

## What differs from the paper

- The paper used PaLM 540B, a real robot and three human raters. Here a simulator's end state is
  checked against model-labelled goals.
- The paper's model was prompted. Ours are tuned, on generated data that has none of SayCan-101's
  objects or instructions.
- The paper's model scored each step from the instruction. Here one model restates it, code turns
  that into parts, and another scores the steps of each part. So the last has little to decide, and
  the variants that change only its scoring lose less than the paper's did.
- The robot is told which surface each object is on, and its prompt lists them, with each step's
  result.
- The paper scored 551 skills. The default kitchen has about 90, and only feasible ones are
  scored.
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
