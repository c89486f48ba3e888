"""The planning loop's scorer, affordances and robot, as clients of the nodes that serve them."""

import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import BeginSkill, DescribeScorer, GetAffordances, Look, Score, Write
from saycan_planner import decoding
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, StackNode
from saycan_planner.nodes.calls import POLL_PERIOD, GiveUp, call, send_goal
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.planner.verbs import Link, VerbDirectory
from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.planning.methods import LanguageModels
from saycan_planner.planning.protocols import Affordances
from saycan_planner.planning.scene import Scene
from saycan_planner.planning.skills import Failure, Skill, SkillResult
from saycan_planner.worlds.kitchen.library import SkillLibrary

SCORE_PATIENCE = 300.0  # seconds; a large model on a CPU is slow
PATIENCE = 30.0  # enough for any other node to restart
MAX_SILENCE = 10.0  # between a running skill's feedback


def _numbers(response: Any, values: Sequence[float], count: int) -> list[float]:
    if response.error:
        raise UnavailableError(response.error)
    if len(values) != count:
        raise UnavailableError(f"a service gave {len(values)} numbers for {count} skills")
    return list(values)


class RemoteScorer:
    def __init__(self, node: StackNode, give_up: GiveUp, service: str = topics.SCORE) -> None:
        self._client: Any = node.create_client(Score, service)
        self._give_up = give_up

    def is_ready(self) -> bool:
        return bool(self._client.service_is_ready())

    def score(self, prompt: str, continuations: Sequence[str]) -> list[float]:
        request = Score.Request(prompt=encoding.text(prompt), continuations=list(continuations))
        response = call(self._client, request, SCORE_PATIENCE, self._give_up)
        return _numbers(response, response.log_probabilities, len(continuations))


class RemoteReader(RemoteScorer):
    def __init__(self, node: StackNode, give_up: GiveUp) -> None:
        super().__init__(node, give_up, topics.JUDGE)
        self._writer: Any = node.create_client(Write, topics.WRITE)

    def write(self, prompt: str, stops: str, limit: int) -> str:
        request = Write.Request(prompt=encoding.text(prompt), stops=stops, limit=limit)
        response = call(self._writer, request, SCORE_PATIENCE, self._give_up)
        if response.error:
            raise UnavailableError(response.error)
        return str(response.text)


class RemoteModels:
    """The scorer node may be on another host, and may come back with another model."""

    def __init__(self, node: StackNode, give_up: GiveUp) -> None:
        self._scorer, self._reader = RemoteScorer(node, give_up), RemoteReader(node, give_up)
        self._describe: Any = node.create_client(DescribeScorer, topics.DESCRIBE_SCORER)
        self.reader_identity = ""  # as of the last call
        self._give_up = give_up

    def is_ready(self) -> bool:
        return self._scorer.is_ready()

    def for_method(self, method: str) -> LanguageModels:
        served = call(self._describe, DescribeScorer.Request(), SCORE_PATIENCE, self._give_up)
        if served.method != method:
            raise InputError(
                f"the scorer was started with method:={served.method}, "
                f"and the planner with method:={method}"
            )
        self.reader_identity = str(served.reader)
        return LanguageModels(self._scorer, self._reader if served.reader else None)


def chances_in(response: Any, request: Any) -> list[float]:
    numbers = _numbers(response, response.probabilities, len(request.skills))
    if not all(0 <= number <= 1 for number in numbers):
        verb = request.skills[0].verb
        raise UnavailableError(f"the {verb} skill's affordances are not all from 0 to 1")
    return numbers


class RemoteAffordances:
    """It asks only about skills whose preconditions hold, so a server need not check those."""

    def __init__(self, verbs: VerbDirectory, library: SkillLibrary, give_up: GiveUp) -> None:
        self._verbs, self._library, self._give_up = verbs, library, give_up

    def probabilities(self, scene: Scene, skills: Sequence[Skill]) -> list[float]:
        seen = encoding.scene(scene)
        chances = dict.fromkeys(skills, 0.0)
        allowed = [skill for skill in skills if not self._library.unmet(skill, scene)]
        for verb in dict.fromkeys(skill.verb for skill in allowed):
            batch = [skill for skill in allowed if skill.verb == verb]
            request = GetAffordances.Request(scene=seen, skills=list(map(encoding.skill, batch)))
            link, is_extra = self._verbs.links[verb], self._verbs.is_extra(verb)
            try:
                if is_extra and not link.is_served():
                    continue
                response = call(link.affordances, request, PATIENCE, self._give_up)
            except UnavailableError:
                if is_extra and not self._give_up():
                    continue  # the robot goes on without that verb
                raise
            chances.update(zip(batch, chances_in(response, request), strict=True))
        return [chances[skill] for skill in skills]


class SkillClient:
    """Runs skills on the servers of their verbs."""

    def __init__(self, node: StackNode, links: Callable[[], Mapping[str, Link]]) -> None:
        self._node, self._links, self._heard = node, links, 0.0

    def run(self, skill: Skill, cancelled: Callable[[], bool]) -> Any:
        return self._follow(self._send(skill), cancelled)

    def halt(self) -> None:
        """Cancel whatever skill is running, such as one that a dead planner began."""
        for link in self._links().values():
            if link.cancel.service_is_ready():
                link.cancel.call_async(CancelGoal.Request())

    def _send(self, skill: Skill) -> Any:
        assert self._node.executor
        return send_goal(
            self._node.executor,
            self._links()[skill.verb].skill,
            ExecuteSkill.Goal(argument=skill.argument),
            what=f"the {skill.verb} skill's server",
            on_feedback=self._on_feedback,
            patience=PATIENCE,
            give_up=STOPPING.is_set,
        )

    def _follow(self, goal: Any, cancelled: Callable[[], bool]) -> Any:
        self._heard = time.monotonic()
        finished = threading.Event()
        result = goal.get_result_async()
        result.add_done_callback(lambda _: finished.set())
        told_to_stop = False
        while not finished.wait(POLL_PERIOD / 10):  # each wait delays a stop
            is_lost = STOPPING.is_set() or time.monotonic() - self._heard > MAX_SILENCE
            if (is_lost or cancelled()) and not told_to_stop:
                goal.cancel_goal_async()
                told_to_stop = True
            if is_lost:
                raise UnavailableError("the skill's server went silent")
        response = result.result()
        # An empty result reads as a success, and a server that lost the goal sends just that.
        if response.status != GoalStatus.STATUS_SUCCEEDED and not response.result.result.error_code:
            raise UnavailableError("the skill's server dropped the goal")
        return response.result

    def _on_feedback(self, _: Any) -> None:
        self._heard = time.monotonic()


class RemoteRobot:
    """The kitchen's robot, or an outside one that publishes a scene."""

    def __init__(self, node: StackNode, verbs: VerbDirectory, give_up: GiveUp) -> None:
        self._verbs, self._give_up = verbs, give_up
        self._skills = SkillClient(node, lambda: verbs.links)
        self._begin: Any = node.create_client(BeginSkill, topics.BEGIN_SKILL)
        self._look: Any = node.create_client(Look, topics.LOOK)
        self._scene: Scene | None = None
        self._clock = self._acted_until = 0.0
        node.create_subscription(
            topics.SCENE.type, topics.SCENE.name, self._on_scene, topics.SCENE.qos
        )
        node.create_subscription(topics.CLOCK.type, topics.CLOCK.name, self._on_clock, 1)

    @property
    def time(self) -> float:
        return max(self._clock, self._scene.time if self._scene else 0.0)

    def is_ready(self) -> bool:
        return self._scene is not None and self._verbs.is_ready()

    def scene(self) -> Scene:
        oldest, self._acted_until = self._acted_until, -math.inf
        deadline = time.monotonic() + PATIENCE
        while (scene := self._scene) is None or scene.time < oldest:
            if STOPPING.wait(POLL_PERIOD / 10) or time.monotonic() > deadline:
                raise UnavailableError("no scene has arrived since the last skill")
        return scene

    def execute(self, skill: Skill, cancelled: Callable[[], bool]) -> SkillResult:
        # The skill server tells the kitchen and has perception look. An outside node need not.
        is_extra, verb = (
            self._verbs.is_extra(skill.verb),
            self._verbs.library().verbs.get(skill.verb),
        )
        try:
            if is_extra and verb:
                request = BeginSkill.Request(effect=verb.effect, argument=skill.argument)
                call(self._begin, request, PATIENCE, STOPPING.is_set)
            outcome = self._skills.run(skill, cancelled)
            stamp = outcome.scene_stamp
            if is_extra:
                stamp = call(
                    self._look, Look.Request(), PATIENCE, STOPPING.is_set
                ).scene.header.stamp
        except UnavailableError as error:
            return SkillResult(Failure.UNAVAILABLE, str(error))
        self._acted_until = decoding.seconds(stamp)
        return decoding.skill_result(outcome.result)

    def halt(self) -> None:
        self._skills.halt()

    def world(self) -> tuple[SkillLibrary, Affordances]:
        """With the verbs that are served now."""
        library = self._verbs.library()
        return library, RemoteAffordances(self._verbs, library, self._give_up)

    def _on_scene(self, message: Any) -> None:
        self._scene = decoding.scene(message)

    def _on_clock(self, message: Any) -> None:
        self._clock = decoding.seconds(message.clock)
