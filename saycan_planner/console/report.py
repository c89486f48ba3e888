"""An evaluation as one HTML file, which needs no other and runs no script."""

import base64
from collections import Counter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from saycan_planner.console.replay import Replay
from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.evaluation.reports import paper
from saycan_planner.evaluation.reports.report import Report
from saycan_planner.evaluation.reports.tables import family_rows

_HERE = Path(__file__).parent


def render(report: Report, recording: Recording | None = None) -> str:
    """With a recording, each step has its bars, and each failure the camera's last picture."""
    recording, cases = recording or Recording(), report.cases
    replay, judged = Replay(recording), [case for case in cases if case.success is not None]
    pictures = {
        case.episode: base64.b64encode(replay.picture(recording.traces[case.episode].finished))
        for case in cases
        if case.cause
    }
    is_executed = report.settings.get("world") != "symbolic"
    environment = Environment(
        loader=FileSystemLoader(_HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return environment.get_template("report.html").render(
        report=report,
        table=family_rows(judged, is_executed) if judged else [],
        caveat=paper.CAVEAT,
        causes=Counter(case.cause for case in cases if case.cause).most_common(),
        episodes={episode.id: episode for episode in replay.history.episodes()},
        pictures={identity: picture.decode() for identity, picture in pictures.items()},
    )
