"""`saycan video`: watch a recorded run."""

from pathlib import Path
from typing import Annotated

import typer


def video(
    bag: Annotated[Path, typer.Argument(help="A bag that the stack recorded.")],
    output: Annotated[Path, typer.Argument(help="A new .mp4 or .gif file.")],
) -> None:
    """Render a bag as a video of the robot beside its decisions."""
    from saycan_planner.evaluation.bags.reading import read_recording
    from saycan_planner.video.encoder import write_video

    write_video(read_recording(bag), output)
    typer.echo(f"video: {output}")
