"""A bag's episodes as the robot saw them, to learn from."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from saycan_planner.evaluation.bags.reading import read_recording
from saycan_planner.experience.records import Trial
from saycan_planner.experience.trajectory import TrajectoryRecorder
from saycan_planner.planning.episode import Ended, Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Scene


def watch(bag: Path) -> Iterator[Trial]:
    recording = read_recording(bag)
    scenes = sorted(recording.scenes, key=lambda scene: scene.time)
    if not (scenes and recording.reports):
        raise InputError(f"{bag}: the bag shows no step to learn from")

    def believed(moment: float) -> Scene:
        return scenes[max(0, bisect_right(scenes, moment, key=lambda scene: scene.time) - 1)]

    episodes = {episode.id: episode for _, episode in recording.instructions}
    diaries: dict[str, TrajectoryRecorder] = {}
    for moment, decision in recording.decisions:
        if episode := episodes.get(decision.episode_id):
            diaries.setdefault(
                episode.id, TrajectoryRecorder(episode, believed(moment))
            ).on_decision(decision)
    for moment, identity, _, skill, result in recording.reports:
        if identity in diaries:
            diaries[identity].on_step(Step(skill, result, believed(moment)))
    return (trajectory.trial("bag") for trajectory in diaries.values())


def finished(bag: Path) -> list[Trial]:
    """Those that followed a plan, and ended done."""
    outcomes = read_recording(bag).outcomes
    done = {outcome.episode_id for _, outcome in outcomes if outcome.ended is Ended.DONE}
    trials = [trial for trial in watch(bag) if trial.task in done and trial.plan and trial.acts]
    if not trials:
        raise InputError(f'{bag}: no episode in the bag follows a plan to "done"')
    return trials
