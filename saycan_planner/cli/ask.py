"""`saycan ask`: give a running stack an instruction, and show how it decides."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from saycan_planner.cli.up import catch_interrupts, require_ros
from saycan_planner.planning.episode import Decision, Ended, Outcome, contenders
from saycan_planner.planning.skills import SkillResult
from saycan_planner.planning.text import printable

Instruction = Annotated[str, typer.Argument(metavar="TEXT", help="What the robot should do.")]


def ask(
    instruction: Instruction,
    discovery: Annotated[
        Literal["localhost", "subnet"], typer.Option(help="Where to look for the stack.")
    ] = "localhost",
) -> None:
    """Send an instruction to the running stack and follow it. Exits with 0 on done or answered."""
    require_ros()
    follow_and_exit(instruction, discovery, catch_interrupts())


def follow_and_exit(instruction: str, discovery: str, interrupted: Callable[[], bool]) -> None:
    from saycan_planner.nodes.client import follow

    ended = show(Console(), instruction, follow(instruction, discovery, interrupted))
    raise typer.Exit(0 if ended and ended.is_success else 1)


def show(
    console: Console, instruction: str, events: Iterable[Decision | SkillResult | Outcome]
) -> Ended | None:
    """Everything is printed as Text, so nothing that a user wrote is read as markup."""
    console.print(Text.assemble(("Human: ", "bold"), printable(instruction)), soft_wrap=True)
    ended, explanation = None, ""
    for event in events:
        if isinstance(event, Decision):
            for entry in event.experience if event.step == 0 else ():
                console.print(Text(f"Recalls {printable(entry)}", "dim"), soft_wrap=True)
            if event.explanation != explanation:
                explanation = event.explanation
                console.print(
                    Text.assemble(("Robot: ", "bold"), printable(explanation)), soft_wrap=True
                )
            console.print(Text(f"\n{event.step + 1}. {printable(event.choice.text)}", "bold"))
            for line in _coaching(event):
                console.print(Text(f"   {printable(line)}", "yellow"), soft_wrap=True)
            console.print(Padding(_scores(event), (0, 0, 0, 3), expand=False))
        elif isinstance(event, SkillResult):
            console.print(_verdict(event), soft_wrap=True)
        else:
            ended = event.ended
            console.print(_ending(event), soft_wrap=True)
    return ended


def _coaching(decision: Decision) -> Iterator[str]:
    if decision.summary:
        yield f"state: {decision.summary}"
    if decision.original_choice:
        cause = "judged noisy" if decision.label == "noisy" else "outvoted"
        yield f"{cause}: {decision.original_choice} ({decision.original_thought})"
        yield f"edited to: {decision.choice.text} ({decision.thought})"
    elif decision.label:
        yield f"judged {decision.label} ({decision.thought})"


def _scores(decision: Decision) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("log-probabilities", min_width=30)
    has_vote = any(not math.isnan(candidate.vote) for candidate in decision.candidates)
    for heading in ("say", "can", *["vote"] * has_vote, "sum"):
        table.add_column(heading, justify="right", min_width=6)
    for candidate in contenders(decision, 4):
        table.add_row(
            Text(printable(candidate.skill.text)),
            *(f"{score:z.2f}" for score in (candidate.say, candidate.can)),
            *[f"{candidate.vote:.0%}"] * has_vote,
            f"{candidate.total:z.2f}",
            style="cyan" if candidate.skill == decision.choice else "dim",
        )
    return table


def _verdict(result: SkillResult) -> Text:
    if result.succeeded:
        return Text(
            f"   succeeded{': ' * bool(result.message)}{printable(result.message)}", "green"
        )
    return Text(f"   failed ({result.failure.words}): {printable(result.message)}", "red")


def _ending(outcome: Outcome) -> Text:
    count = len(outcome.steps)
    return Text.assemble(
        "\n",
        (outcome.ended.value, "bold green" if outcome.ended.is_success else "bold red"),
        f" after {count} step{'s' * (count != 1)}" if count else "",
        f": {printable(outcome.reason)}" if outcome.reason else "",
    )
