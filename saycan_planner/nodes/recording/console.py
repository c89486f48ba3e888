"""Serves the web console from what it hears of the stack."""

import fnmatch
import math
import time
from pathlib import Path
from typing import Any

from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient
from rclpy.qos import QoSProfile
from std_srvs.srv import Trigger

from saycan_interfaces.action import FollowInstruction
from saycan_planner import decoding
from saycan_planner.console.app import make_app
from saycan_planner.console.health import Health
from saycan_planner.console.history import History, ShownEpisode
from saycan_planner.console.server import serve
from saycan_planner.console.source import Source
from saycan_planner.experience.store import Store
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import call, episode_id, send_goal
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.diagnostics import Monitor
from saycan_planner.nodes.launching.stack import executables
from saycan_planner.nodes.planner.listener_barrier import join_audience
from saycan_planner.planning.episode import Episode
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.scene import Pose2D, Scene

KEPT_EPISODES = 200
_PATIENCE = 20.0  # seconds for the planner to answer, which is enough for its restart
_HASTE, _BRAKING_PERIOD = 0.1, 0.5
_WATCHED_FOR = 3.0  # seconds after a page has asked


class Live(Source):
    """A Source and its Controls."""

    def __init__(self, node: StackNode) -> None:
        names = ("experience", "bag", "robot", "scorer", "console_port")
        self._node, self.settings = node, node.settings(*names)
        self.store = Store(Path(self.settings.experience)) if self.settings.experience else None
        self._saved = SavedState(node, list[ShownEpisode])
        self.history = History(KEPT_EPISODES, self._saved.load() or ())
        self._monitor = Monitor(node, executables(self.settings))
        self._scene: Scene | None = None
        self._base: Pose2D | None = None
        self._picture, self._asked_at = b"", -_WATCHED_FOR
        self._watching: list[Any] = []
        self._follow: Any = ActionClient(node, FollowInstruction, topics.FOLLOW_INSTRUCTION)
        self._stop: Any = node.create_client(Trigger, topics.STOP)
        self._stops, self._has_news = 0, False
        self._brakes: dict[str, Any] = {}
        node.subscription(topics.EPISODE, self._on_episode)
        node.subscription(topics.DECISION, self._on_decision)
        node.subscription(topics.STEP_REPORT, self._on_report)
        node.subscription(topics.OUTCOME, self._on_outcome)
        node.subscription(topics.SCENE, self._on_scene)
        join_audience(node)
        node.create_timer(0.5, self._watch)
        node.create_timer(0.25, self._remember_news)
        node.create_timer(1.0, self._find_brakes)

    def scene(self, _: float) -> Scene | None:
        self._asked_at = time.monotonic()
        return self._scene.with_base(self._base) if self._scene and self._base else self._scene

    def picture(self, _: float) -> bytes:
        return self._picture

    def health(self) -> list[Health]:
        return self._monitor.health()

    def instruct(self, instruction: str) -> str:
        assert self._node.executor
        stops = self._stops
        goal = send_goal(
            self._node.executor,
            self._follow,
            FollowInstruction.Goal(instruction=encoding.text(instruction)),
            what="the planner",
            on_feedback=None,
            patience=_PATIENCE,
            give_up=STOPPING.is_set,
        )
        if self._stops != stops:  # which overtook it, while the planner was away
            self._node.executor.create_task(goal.cancel_goal_async)
        return episode_id(goal)

    def stop(self) -> None:
        self._stops += 1
        deadline, patience = time.monotonic() + _PATIENCE, _HASTE
        while True:
            try:
                call(self._stop, Trigger.Request(), patience, STOPPING.is_set)
            except UnavailableError as error:
                if STOPPING.is_set() or time.monotonic() > deadline:
                    raise UnavailableError("the planner did not confirm the stop") from error
            else:
                return
            # An external robot goes on with a dead planner's skill, and may not be found yet.
            for brake in list(self._brakes.values()):
                brake.call_async(CancelGoal.Request())
            patience = _BRAKING_PERIOD

    def remember(self) -> None:
        """Not one that is under way: its outcome may come while no console is there to hear."""
        self._saved.save([episode for episode in self.history.episodes() if episode.ended])

    def _find_brakes(self) -> None:
        pattern = f"{self._node.get_namespace()}/{topics.CANCEL_SKILL.format(verb='*')}"
        names = (name for name, _ in self._node.get_service_names_and_types())
        for name in set(fnmatch.filter(names, pattern)) - self._brakes.keys():
            self._brakes[name] = self._node.create_client(CancelGoal, name)

    def _watch(self) -> None:
        """Only while a page is open, since the camera renders for whoever subscribes."""
        is_watched = time.monotonic() - self._asked_at < _WATCHED_FOR
        if is_watched and not self._watching:
            self._watching = [
                self._node.subscription(topics.JPEG, self._on_picture),
                self._node.subscription(
                    topics.ODOMETRY._replace(qos=QoSProfile(depth=1)), self._on_odometry
                ),
            ]
        while self._watching and not is_watched:
            self._node.destroy_subscription(self._watching.pop())
            self._base = None

    def _on_episode(self, message: Any) -> None:
        self.history.on_episode(Episode(message.id, message.instruction))

    def _on_decision(self, message: Any) -> None:
        self.history.on_decision(decoding.decision(message), decoding.seconds(message.stamp))

    def _on_report(self, message: Any) -> None:
        result = decoding.skill_result(message.result)
        self.history.on_result(message.episode_id, message.step, message.skill.text, result)

    def _on_outcome(self, message: Any) -> None:
        self.history.on_outcome(decoding.outcome(message))
        self._has_news = True

    def _remember_news(self) -> None:
        """On a timer, since a burst of outcomes would each save the whole history."""
        if self._has_news:
            self._has_news = False
            self.remember()

    def _on_scene(self, message: Any) -> None:
        self._scene = decoding.scene(message)

    def _on_picture(self, message: Any) -> None:
        self._picture = bytes(message.data)

    def _on_odometry(self, message: Any) -> None:
        (x, y, _), orientation = decoding.pose(message.pose.pose)
        self._base = Pose2D(x, y, 2 * math.atan2(orientation[2], orientation[3]))


def create_nodes() -> list[StackNode]:
    node = StackNode("console")
    live = Live(node)
    address = serve(make_app(live, live), live.settings.port, "console_port:= or console:=false")
    print(f"the console is at {address}", flush=True)
    return [node]
