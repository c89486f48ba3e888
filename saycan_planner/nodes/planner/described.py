"""A described robot, as a client of the nodes that serve its skills and publish its state."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from saycan_interfaces.srv import GetAffordances
from saycan_planner import decoding
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, SavedState, StackNode
from saycan_planner.nodes.calls import POLL_PERIOD, GiveUp, call
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.planner.remote import PATIENCE, SkillClient, chances_in
from saycan_planner.nodes.planner.verbs import make_link
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.files import parse_yaml
from saycan_planner.planning.protocols import Affordances
from saycan_planner.planning.skills import Failure, Skill, SkillResult
from saycan_planner.planning.state import State
from saycan_planner.planning.text import printable
from saycan_planner.worlds.described.belief import Belief, Snapshot
from saycan_planner.worlds.described.file import StateEntries
from saycan_planner.worlds.described.world import DescribedWorld

_STATE_PATIENCE = 2.0  # seconds after a skill, for its effects to be published
_DISCOVERY = 1.5  # for the servers that are up to be found


class DescribedRobot:
    """The planning loop's Robot and Affordances."""

    def __init__(self, node: StackNode, world: DescribedWorld, give_up: GiveUp) -> None:
        self._node, self._world, self._give_up = node, world, give_up
        verbs = [schema.verb for schema in world.domain.schemas]
        self._links = {verb: make_link(node, topics.ros_name(verb)) for verb in verbs}
        self._skills = SkillClient(node, lambda: self._links)
        self._saved = SavedState(node, Snapshot, "belief")
        self._belief, self._lock = Belief(world.start, self._saved.load()), threading.Lock()
        self._heard = deque[tuple[int, str]](maxlen=topics.STATE.qos.depth)
        self._began = time.monotonic()
        for topic in (topics.STATE, topics.STATE_STREAM):
            node.subscription(topic, self._on_state)

    @property
    def time(self) -> float:
        return float(self._node.get_clock().now().nanoseconds / 1e9)

    def is_ready(self) -> bool:
        return time.monotonic() - self._began > _DISCOVERY

    def world(self) -> tuple[DescribedWorld, Affordances]:
        """With the verbs that are served now."""
        absent = [verb for verb, link in self._links.items() if not link.skill.server_is_ready()]
        where = self._node.resolve_topic_name(topics.SKILL.format(verb="VERB"))
        self._node.report(
            "skills", f"no node serves {where} for {', '.join(absent)}" * bool(absent)
        )
        if len(absent) == len(self._links):
            raise UnavailableError(f"no node serves {where}: start yours, or add simulate:=true")
        return self._world.with_verbs(self._links.keys() - absent), self

    def scene(self) -> State:
        return self._belief.state

    def execute(self, skill: Skill, cancelled: Callable[[], bool]) -> SkillResult:
        before = self.scene()
        (action,) = self._world.actions(skill, before)
        try:
            result = decoding.skill_result(self._skills.run(skill, cancelled).result)
        except UnavailableError as error:
            return SkillResult(Failure.UNAVAILABLE, str(error))
        if result.succeeded:
            self._change(lambda: self._belief.imply(action.changes(before)))
            deadline = time.monotonic() + _STATE_PATIENCE
            while self._belief.lags(action, before) and time.monotonic() < deadline:
                if cancelled() or STOPPING.wait(POLL_PERIOD / 10):
                    break
        return result

    def halt(self) -> None:
        self._skills.halt()

    def probabilities(self, scene: State, skills: Sequence[Skill]) -> list[float]:
        """A verb with no affordance service succeeds whenever its requirements hold."""
        chances = {skill: float(not self._world.unmet(skill, scene)) for skill in skills}
        for verb, link in self._links.items():
            batch = [skill for skill in skills if skill.verb == verb and chances[skill]]
            if batch and link.affordances.service_is_ready():
                request = GetAffordances.Request(skills=list(map(encoding.skill, batch)))
                response = call(link.affordances, request, PATIENCE, self._give_up)
                chances.update(zip(batch, chances_in(response, request), strict=True))
        return [chances[skill] for skill in skills]

    def _on_state(self, message: Any, info: Any) -> None:
        # Both subscriptions may hear it, and a late copy must not undo what came after.
        if (heard := (info["source_timestamp"], message.data)) in self._heard:
            return
        self._heard.append(heard)
        try:
            news = parse_yaml(message.data.encode(), StateEntries, topics.STATE.name)
            self._change(lambda: self._belief.hear(news))
        except InputError as error:
            self._node.report("state", printable(f"a state was ignored: {error}"))
        else:
            self._node.report("state")

    def _change(self, change: Callable[[], None]) -> None:
        with self._lock:
            change()
            self._saved.save(self._belief.snapshot())
