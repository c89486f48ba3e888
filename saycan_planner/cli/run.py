"""`saycan run`: up, ask, down."""

import typer

from saycan_planner.cli.ask import Instruction, follow_and_exit
from saycan_planner.cli.up import Assignments, catch_interrupts, require_ros
from saycan_planner.nodes.launching.arguments import Arguments, split_assignments
from saycan_planner.nodes.launching.supervisor import Supervisor
from saycan_planner.planning.episode import check_instruction
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.text import printable


def run(instruction: Instruction, assignments: Assignments = None) -> None:
    """Start the stack, carry out one instruction, and stop. Exits with 0 on done or answered."""
    check_instruction(instruction)
    arguments = Arguments.from_texts(split_assignments(assignments or ()))
    if arguments.scorer == "alone":
        raise InputError("scorer:=alone starts no planner to ask: use `saycan up`")
    require_ros()
    interrupted = catch_interrupts()
    with Supervisor(arguments, log_level="warn") as supervisor:

        def should_stop() -> bool:
            supervisor.check()
            return interrupted()

        model = "the scorer's host" if arguments.scorer == "external" else arguments.model
        typer.echo(f"starting the stack with {printable(model)}", err=True)
        if not supervisor.wait_until_ready(interrupted):
            raise typer.Exit(1)
        follow_and_exit(instruction, arguments.discovery, should_stop)
