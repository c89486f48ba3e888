"""A bag as the console's source."""

from bisect import bisect_right
from dataclasses import replace
from operator import attrgetter, itemgetter

from saycan_planner.console.history import History
from saycan_planner.console.source import Source
from saycan_planner.evaluation.bags.reading import Recording
from saycan_planner.planning.scene import Scene


def history_of(recording: Recording) -> History:
    history = History()
    for _, episode in recording.instructions:
        history.on_episode(episode)
    for time, decision in recording.decisions:
        history.on_decision(decision, time)
    for report in recording.reports:
        history.on_result(report.episode_id, report.step, report.skill.text, report.result)
    for _, outcome in recording.outcomes:
        history.on_outcome(outcome)
    return history


class Replay(Source):
    def __init__(self, recording: Recording) -> None:
        self.history = history_of(recording)
        self._beliefs = sorted(recording.scenes, key=attrgetter("time"))
        self._pictures = sorted(recording.pictures, key=itemgetter(0))
        self._truths = recording.truths
        times = [scene.time for scene in (*self._beliefs, *self._truths)] or [0.0]
        self.span = min(times), max(times)

    def scene(self, time: float) -> Scene | None:
        """As the robot believed it, with the robot where it was."""
        belief, truth = (
            scenes[max(0, bisect_right(scenes, time, key=attrgetter("time")) - 1)]
            if scenes
            else None
            for scenes in (self._beliefs, self._truths)
        )
        return replace(belief, robot=truth.robot) if belief and truth else belief or truth

    def picture(self, time: float) -> bytes:
        index = bisect_right(self._pictures, time, key=itemgetter(0))
        return self._pictures[max(0, index - 1)][1] if self._pictures else b""
