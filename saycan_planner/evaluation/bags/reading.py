"""What happened in a recorded run, from the bag alone: it holds its own message definitions."""

import math
from bisect import bisect_right
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from rosbags.rosbag2 import Reader
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from saycan_planner import decoding
from saycan_planner.evaluation.bags.mcap_ending import mended
from saycan_planner.evaluation.reports.report import CaseResult, State
from saycan_planner.planning.episode import Decision, Ended, Episode, Outcome, failure_text
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Skill, SkillResult

BAG_FORMAT = 1
FORMAT_KEY = "saycan_format"  # under custom_data in metadata.yaml

_time_of = attrgetter("time")


class StepReport(NamedTuple):
    time: float
    episode_id: str
    step: int
    skill: Skill
    result: SkillResult


@dataclass
class Trace:
    """One episode. Until its outcome is read, it stands as cut short."""

    outcome: Outcome
    truths: list[Scene]  # of the whole run
    started: float | None = None
    finished: float = math.inf
    decisions: list[Decision] = field(default_factory=list)
    reports: list[StepReport] = field(default_factory=list)
    beliefs: list[Scene] = field(default_factory=list)
    is_answered: bool = False  # in the bag

    def during(self) -> list[Scene]:
        started = self.finished if self.started is None else self.started
        first, last = (
            max(bisect_right(self.truths, moment, key=_time_of) - 1, 0)
            for moment in (started, self.finished)
        )
        return self.truths[min(first, last) : last + 1]

    def state(self) -> State | None:
        return State.through(self.during()) if self.truths else None

    def result(self) -> CaseResult:
        during, last = self.during(), self.decisions[-1] if self.decisions else None
        failures = [report for report in self.reports if not report.result.succeeded]
        return CaseResult(
            id=self.outcome.episode_id,
            episode=self.outcome.episode_id,
            instruction=self.outcome.instruction,
            ended=self.outcome.ended,
            reason=self.outcome.reason,
            explanation=last.explanation if last else "",
            experience=last.experience if last else (),
            steps=self.outcome.steps,
            failures=tuple(failure_text(one.skill, one.result) for one in failures),
            simulated_seconds=round(during[-1].time - during[0].time, 6) if during else 0.0,
            state=self.state(),
        )


@dataclass
class Recording:
    """Each list is in the order of recording, and each float is a simulated time."""

    kitchen: str = ""  # the KitchenSpec, as JSON
    truths: list[Scene] = field(default_factory=list)
    instructions: list[tuple[float, Episode]] = field(default_factory=list)  # as they arrived
    decisions: list[tuple[float, Decision]] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)  # as the robot believed them
    reports: list[StepReport] = field(default_factory=list)
    outcomes: list[tuple[float, Outcome]] = field(default_factory=list)
    pictures: list[tuple[float, bytes]] = field(
        default_factory=list
    )  # JPEG, if they were asked for
    traces: dict[str, Trace] = field(default_factory=dict)  # by id


def read_recording(path: Path, pictures: bool = False) -> Recording:
    return _Replay(path, pictures).recording


def read_bag(path: Path) -> list[CaseResult]:
    """An entry for every instruction, in order of arrival."""
    return [trace.result() for trace in read_recording(path).traces.values()]


class _Replay:
    def __init__(self, path: Path, pictures: bool) -> None:
        self.recording = Recording()
        self.traces = self.recording.traces
        self._running: Trace | None = None  # the last to have had a decision
        handlers: dict[str, Callable[[Any], None]] = {
            "/saycan/kitchen_spec": self._on_kitchen_spec,
            "/saycan/truth": self._on_truth,
            "/saycan/scene": self._on_scene,
            "/saycan/episode": self._on_episode,
            "/saycan/decision": self._on_decision,
            "/saycan/step_report": self._on_step_report,
            "/saycan/outcome": self._on_outcome,
        }
        if pictures:
            handlers["/saycan/camera/image_raw/compressed"] = self._on_picture
        try:
            for topic, message in _messages(path, handlers):
                handlers[topic](message)
        except InputError:
            raise
        except Exception as error:  # a damaged file raises whatever its decoder trips over
            raise InputError(f"{path}: not a readable bag: {error}") from error

    def _on_kitchen_spec(self, message: Any) -> None:
        self.recording.kitchen = message.data

    def _on_scene(self, message: Any) -> None:
        self.recording.scenes.append(decoding.scene(message))
        if self._running:  # its last look may be recorded after its outcome
            self._running.beliefs.append(self.recording.scenes[-1])

    def _on_picture(self, message: Any) -> None:
        self.recording.pictures.append(
            (decoding.seconds(message.header.stamp), bytes(message.data))
        )

    def _on_truth(self, message: Any) -> None:
        truth, truths = decoding.scene(message), self.recording.truths
        if truths and truth.time < truths[-1].time:
            # A restarted kitchen went back to its last look. Ended episodes keep what they saw.
            truths = self.recording.truths = [past for past in truths if past.time < truth.time]
            for trace in self.traces.values():
                if trace.finished == math.inf:
                    trace.truths = truths
        if not truths or truth.time > truths[-1].time:
            truths.append(truth)
        elif [o.state for o in truth.objects] != [o.state for o in truths[-1].objects]:
            truths[-1] = truth  # a house's own skill takes no time

    def _on_episode(self, message: Any) -> None:
        episode = Episode(message.id, message.instruction)
        self.recording.instructions.append((decoding.seconds(message.stamp), episode))
        trace = self._trace(episode.id)
        trace.outcome = replace(trace.outcome, instruction=episode.instruction)
        self.traces[episode.id] = self.traces.pop(episode.id)  # this topic decides the order

    def _on_decision(self, message: Any) -> None:
        moment = decoding.seconds(message.stamp)
        self.recording.decisions.append((moment, decoding.decision(message)))
        trace = self._trace(message.episode_id)
        if trace is not self._running:
            if self._running and not self._running.is_answered:  # its outcome may be missing
                last = [self._running.started or 0.0, *(r.time for r in self._running.reports)]
                self._running.finished = max(last)
            self._running, trace.beliefs = trace, self.recording.scenes[-1:]
        trace.decisions.append(self.recording.decisions[-1][1])
        if trace.started is None:
            trace.started = moment

    def _on_step_report(self, message: Any) -> None:
        step = decoding.skill(message.skill), decoding.skill_result(message.result)
        report = StepReport(
            decoding.seconds(message.stamp), message.episode_id, message.step, *step
        )
        self.recording.reports.append(report)
        trace = self._trace(message.episode_id)
        trace.reports.append(report)
        if trace.finished == math.inf:
            trace.outcome = replace(trace.outcome, steps=(*trace.outcome.steps, message.skill.text))

    def _on_outcome(self, message: Any) -> None:
        trace = self._trace(message.episode_id)
        trace.outcome, trace.is_answered = decoding.outcome(message), True
        trace.started, trace.finished = map(decoding.seconds, (message.started, message.finished))
        self.recording.outcomes.append((trace.finished, trace.outcome))

    def _trace(self, episode_id: str) -> Trace:
        """Topics are recorded independently, so any of an episode's messages may come first."""
        cut_short = Outcome(episode_id, "", (), Ended.FAILED, "the bag lacks its outcome")
        return self.traces.setdefault(episode_id, Trace(cut_short, self.recording.truths))


def _messages(path: Path, topics: Container[str]) -> Iterator[tuple[str, Any]]:
    if not path.exists():
        raise InputError(f"{path}: no such bag")
    if path.is_dir() and not (path / "metadata.yaml").exists():
        raise InputError(
            f"{path}: not a bag: it has no metadata.yaml; `ros2 bag reindex` can write one"
        )
    if path.suffix.lower() == ".zstd":
        raise InputError(f"{path}: a compressed bag is read by its folder, {path.parent}")
    with mended(path) as whole, Reader(whole) as reader:
        found = (reader.storage.metadata.custom or {}).get(FORMAT_KEY, str(BAG_FORMAT))
        if found != str(BAG_FORMAT):
            raise InputError(f"{path}: bag format {found}; this version reads format {BAG_FORMAT}")
        ours = [connection for connection in reader.connections if connection.topic in topics]
        if not ours:
            raise InputError(f"{path}: the bag has none of SayCan's topics")
        types = get_typestore(Stores.EMPTY)
        for connection in ours:
            types.register(get_types_from_msg(connection.msgdef.data, connection.msgtype))
        for connection, _, data in reader.messages(ours):
            yield connection.topic, types.deserialize_cdr(data, connection.msgtype)
