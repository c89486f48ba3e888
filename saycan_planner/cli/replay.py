"""`saycan replay`: open a bag in the console."""

import time
from pathlib import Path
from typing import Annotated

import typer

from saycan_planner.cli.up import catch_interrupts
from saycan_planner.planning.errors import InputError


def replay(
    bag: Annotated[Path, typer.Argument(help="A bag's folder, or an .mcap or .db3 file.")],
    episode: Annotated[str, typer.Option(help="How its id begins; by default, the first.")] = "",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 is any that is free.")] = 0,
) -> None:
    """Serve the web console on a recording, until Ctrl-C. It needs no ROS."""
    from urllib.parse import quote

    from saycan_planner.console.app import make_app
    from saycan_planner.console.replay import Replay
    from saycan_planner.console.server import serve
    from saycan_planner.evaluation.bags.reading import read_recording

    recording, episode = read_recording(bag, pictures=True), episode.lower()
    if not any(identity.startswith(episode) for identity in recording.traces):
        which = f" whose id begins with {episode!r}" if episode else ""
        raise InputError(f"{bag}: the bag has no episode{which}")
    interrupted = catch_interrupts()
    address = serve(make_app(Replay(recording)), port, "--port")
    typer.echo(f"the console is at {address}" + (f"/#{quote(episode)}" if episode else ""))
    while not interrupted():
        time.sleep(0.1)
