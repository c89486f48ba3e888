"""Writing frames as an MP4 or a GIF."""

from pathlib import Path

import imageio_ffmpeg

from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.planning.errors import InputError
from saycan_planner.progress import progress
from saycan_planner.video.frames import FRAMES_A_SECOND, SIZE, frames, moments

_PALETTE = "split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none"
_FORMATS: dict[str, dict[str, object]] = {
    ".mp4": {"codec": "libx264", "quality": 7},
    ".gif": {
        "codec": "gif",
        "quality": None,
        "pix_fmt_out": "pal8",
        "output_params": ["-vf", _PALETTE],
    },
}
_FINAL_PAUSE = 2 * FRAMES_A_SECOND


def write_video(recording: Recording, output: Path) -> None:
    if output.suffix.lower() not in _FORMATS:
        raise InputError(f"{output}: a video's name ends in {' or '.join(_FORMATS)}")
    if not (recording.kitchen and recording.truths):
        raise InputError(
            "a video needs /saycan/kitchen_spec and /saycan/truth; try `saycan replay`"
        )
    if not recording.decisions:
        raise InputError("there is nothing to show: the robot made no decision in this bag")
    try:
        output.touch(exist_ok=False)
    except OSError as error:
        raise InputError(f"{output}: {error.strerror}") from error
    truths = moments(recording)
    writer = imageio_ffmpeg.write_frames(
        str(output.resolve()), SIZE, fps=FRAMES_A_SECOND, **_FORMATS[output.suffix.lower()]
    )
    try:
        writer.send(None)
        for frame in progress(frames(recording, truths), len(truths), "video"):
            writer.send(frame.tobytes())
        for _ in range(_FINAL_PAUSE):
            writer.send(frame.tobytes())
    except BaseException:
        output.unlink()
        raise
    finally:
        writer.close()
