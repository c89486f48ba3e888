"""Results for the terminal. Users' text goes in as plain Text, never as markup."""

import math
from collections.abc import Sequence
from statistics import NormalDist

from rich import box
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from saycan_planner.evaluation.reports import paper
from saycan_planner.evaluation.reports.report import CaseResult
from saycan_planner.planning.text import printable


def wilson_interval(successes: int, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    """Wilson's score interval, which stays honest for few trials and at 0 or 100%."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    centre = successes + z**2 / 2
    spread = z * math.sqrt(successes * (trials - successes) / trials + z**2 / 4)
    low, high = ((centre + sign * spread) / (trials + z**2) for sign in (-1, 1))
    return max(low, 0.0), min(high, 1.0)


def family_rows(results: Sequence[CaseResult], executed: bool) -> list[list[str]]:
    """Headings, and success by family, beside the paper's wherever a family is one of its own."""
    families: dict[str, list[CaseResult]] = {}
    for result in results:
        families.setdefault(result.family, []).append(result)
    theirs = {name: paper.FAMILIES.get(name.lower()) for name in families}
    is_compared = any(theirs.values())
    sizes = {name.lower(): len(members) for name, members in families.items()}
    is_whole = sizes == {name: row.cases for name, row in paper.FAMILIES.items()}

    headings = ["family", "executed" if executed else "planned", "%", "95% interval"]
    return [
        headings + ["paper plan %", "paper exec. %"] * is_compared,
        *([name or "(none)", *_cells(members, theirs[name])] for name, members in families.items()),
        ["all", *_cells(results, paper.OVERALL if is_whole else None)],
    ]


def family_table(results: Sequence[CaseResult], executed: bool) -> Group:
    (first, *headings), *families, overall = family_rows(results, executed)
    numbers = (Column(heading, justify="right") for heading in headings)
    table = Table(Column(first, overflow="fold"), *numbers, box=box.SIMPLE_HEAD, pad_edge=False)
    for name, *cells in families:
        table.add_row(Text(printable(name)), *cells)
    table.add_row(*overall, style="bold")
    return Group(table, paper.CAVEAT) if "paper plan %" in headings else Group(table)


def _cells(results: Sequence[CaseResult], theirs: paper.PaperResult | None) -> list[str]:
    successes, trials = sum(bool(result.success) for result in results), len(results)
    low, high = wilson_interval(successes, trials)
    cells = [
        f"{successes}/{trials}",
        f"{100 * successes / trials:.0f}",
        f"{100 * low:.0f}–{100 * high:.0f}",
    ]
    return [*cells, str(theirs.plan), str(theirs.execution)] if theirs else cells


def verdict(result: CaseResult) -> Text:
    """One line on a case that has just run."""
    mark = ("pass", "green") if result.success else ("FAIL", "red")
    why = "; ".join(part for part in (result.unmet, result.reason) if part)
    return Text.assemble(mark, " ", printable(f"{result.id}: {why}" if why else result.id))


def episode_summary(result: CaseResult) -> Text:
    """A recorded episode: its steps, its ending and what it moved."""
    lines = [f"{number}. {step}" for number, step in enumerate(result.steps, start=1)]
    lines.append(f"ended {result.ended.value}" + (f": {result.reason}" if result.reason else ""))
    lines += [
        f"{item.name}: {item.origin} -> {item.at}"
        for item in (result.state.objects if result.state else ())
        if item.at != item.origin
    ]
    lines += [f"goal missed: {result.unmet}"] * bool(result.unmet)
    lines += [f"cause: {result.cause}; {result.evidence}"] * bool(result.cause)
    lines += [
        f'at step {one.step + 1} the other model would "{one.other}", not "{one.recorded}"'
        for one in result.differences
    ]
    heading = printable(f"{result.id}: {result.instruction}")
    return Text.assemble((heading, "bold"), *(f"\n  {printable(line)}" for line in lines))
