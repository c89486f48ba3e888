"""The `saycan` command. Each subcommand keeps its heavy imports inside its function."""

import sys

import typer

from saycan_planner.cli import (
    ask,
    bench,
    check,
    doctor,
    experience,
    feedback,
    practice,
    replay,
    results,
    run,
    train,
    up,
    video,
)
from saycan_planner.cli.eval import evaluate
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.text import printable

_TEXT_MAY_START_WITH_A_DASH = {"ignore_unknown_options": True}

app = typer.Typer(
    help="SayCan for ROS 2: a language model plans, value functions ground it, a robot acts.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command(context_settings=_TEXT_MAY_START_WITH_A_DASH)(run.run)
app.command()(up.up)
app.command(context_settings=_TEXT_MAY_START_WITH_A_DASH)(ask.ask)
app.command("eval")(evaluate)
app.command()(practice.practice)
app.command()(experience.experience)
app.command()(feedback.feedback)
app.command()(results.results)
app.command()(replay.replay)
app.command()(doctor.doctor)
app.command()(video.video)
app.command()(bench.bench)
app.add_typer(train.app, name="train")
app.add_typer(check.app, name="check")


def main() -> None:
    try:
        app(prog_name="saycan")
    except (InputError, UnavailableError) as error:
        lines = "\n".join(printable(line) for line in str(error).splitlines())
        print(f"saycan: {lines}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


if __name__ == "__main__":
    main()
