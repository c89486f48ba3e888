"""Records the stack's topics into a new rosbag2."""

import shutil
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from rclpy.qos import DurabilityPolicy

from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.launching.arguments import check_new_bag
from saycan_planner.nodes.planner.listener_barrier import join_audience
from saycan_planner.nodes.recording.bag_writer import BagWriter
from saycan_planner.nodes.recording.definitions import full_definition, type_name
from saycan_planner.planning.errors import InputError

KITCHEN_TOPICS = (
    topics.KITCHEN_SPEC,
    topics.ROBOT_DESCRIPTION,
    topics.TRUTH,
    topics.SCENE,
    topics.CLOCK,
    topics.TF,
    topics.JOINT_STATES,
    topics.ODOMETRY,
    topics.JPEG,
    topics.CAMERA_INFO,
    topics.ANNOTATED_JPEG,
    topics.MARKERS,
)
# Not `instruction`: `ros2 topic pub --once` waits for any one subscriber, so each must be one that
# acts on it. `episode` is the planner's echo of it.
PLANNER_TOPICS = (topics.READY, topics.EPISODE, topics.DECISION, topics.STEP_REPORT, topics.OUTCOME)

_FLUSH_PERIOD = 0.5  # seconds
_BURST = 0.2  # outcomes that come faster share a flush
_QUIET = 0.2  # with nothing new for so long, every queue is empty


class RecorderNode(StackNode):
    def __init__(self) -> None:
        super().__init__("recorder")
        settings = self.settings("bag", "robot")
        self._name = settings.bag
        if not self._name:
            raise InputError("the recorder needs bag:=FOLDER")
        self._folder = Path(self._name).expanduser()
        self._claim = SavedState(self, str)
        self._is_new = False
        self._bag: BagWriter | None = None
        self._is_paused = False
        self._latest: dict[str, bytes] = {}
        self._heard = self._flushed_outcome = 0.0
        self._has_joined = False
        starting = (topics.TRUTH, topics.KITCHEN_SPEC) if settings.is_simulated else (topics.SCENE,)
        self._starting_state = {topic.name for topic in starting if not settings.is_described}

    def start(self) -> None:
        if STOPPING.is_set():  # too late to count on close()
            return
        if self._claim.load() != self._name:  # a restarted recorder goes on with its own bag
            self._begin_bag()
        self._flush()
        self._subscribe((*KITCHEN_TOPICS, topics.STATE, topics.STATE_STREAM, *PLANNER_TOPICS))
        self._join()
        self.create_timer(_FLUSH_PERIOD, self._flush)

    def is_busy(self) -> bool:
        """The planner's last words are the outcomes of what it had not finished."""
        outcomes = self.resolve_topic_name(topics.OUTCOME.name)
        return self.count_publishers(outcomes) > 0 or time.monotonic() - self._heard < _QUIET

    def close(self) -> None:
        if self._bag:
            with suppress(OSError):  # it is whole without its index
                self._bag.close()
        # A start that failed leaves nothing in the way of the next try.
        if self._is_new and self._latest.keys().isdisjoint(
            (topics.READY.name, topics.EPISODE.name)
        ):
            shutil.rmtree(self._folder)

    def _begin_bag(self) -> None:
        check_new_bag(self._name)
        try:
            self._folder.mkdir(parents=True)
        except OSError as error:
            raise InputError(f"can't record to {self._name}: {error.strerror}") from error
        self._claim.save(self._name)
        self._is_new = True

    def _subscribe(self, wanted: tuple[topics.Topic, ...]) -> None:
        for topic in wanted:
            callback = partial(self._on_message, topic)
            self.create_subscription(topic.type, topic.name, callback, topic.qos, raw=True)

    def _on_message(self, topic: topics.Topic, data: bytes) -> None:
        if data != self._latest.get(topic.name):  # an idle kitchen repeats itself
            self._latest[topic.name], self._heard = data, time.monotonic()
            self._write(topic, data)
        self._join()

    def _join(self) -> None:
        """The planner waits for its audience, so no episode precedes its starting state."""
        if self._starting_state <= self._latest.keys() and not self._has_joined:
            self._has_joined = True
            join_audience(self)

    def _write(self, topic: topics.Topic, data: bytes) -> None:
        if self._bag is None or self._is_paused:
            return
        name = self.resolve_topic_name(topic.name)
        if not self._bag.has_topic(name):
            kind = type_name(topic.type)
            ends = self.get_subscriptions_info_by_topic(name)
            ours = next(end for end in ends if end.node_name == self.get_name())
            latched = topic.qos.durability == DurabilityPolicy.TRANSIENT_LOCAL
            self._bag.add_topic(
                name, kind, full_definition(kind), str(ours.topic_type_hash), latched
            )
        self._bag.write(name, data)
        if topic is topics.OUTCOME and time.monotonic() - self._flushed_outcome > _BURST:
            self._flush()
            self._flushed_outcome = time.monotonic()

    def _flush(self) -> None:
        try:
            self._bag = self._bag or BagWriter(self._folder)
            self._bag.flush()
        except OSError as error:
            self.report("bag", f"recording to {self._folder} is paused: {error.strerror}")
            self._is_paused = True
            return
        if self._is_paused:
            self.report("bag")
            self._is_paused = False
            for topic in (topics.KITCHEN_SPEC, topics.TRUTH, topics.SCENE):  # they may not recur
                if topic.name in self._latest:
                    self._write(topic, self._latest[topic.name])


def create_nodes() -> list[StackNode]:
    return [RecorderNode()]
