"""Serves each verb as an action, from a node of its own. They share one body."""

import math
import threading
import traceback
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.task import Future

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import BeginSkill, Look, Step
from saycan_planner import decoding
from saycan_planner.body import CONTROL_PERIOD, Command
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.nodes import topics
from saycan_planner.nodes.base import STOPPING, StackNode
from saycan_planner.nodes.calls import call
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.launching.claims import is_claimed
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.planning.scene import RobotState, Scene
from saycan_planner.planning.skills import Failure, Skill, SkillResult
from saycan_planner.resources import installed_skills
from saycan_planner.worlds.kitchen.library import SkillLibrary

_LOOK_PATIENCE = 25.0  # seconds; enough for the kitchen or perception to restart
_STEP_PATIENCE = 10.0
_HANDOVER = 1.0  # for a skill that was just cancelled to let go of the body
_FEEDBACK_PERIOD = 0.25


class BodyNode(StackNode):
    """The kitchen and perception as a Body, and the one skill at a time that drives it."""

    def __init__(self, library: SkillLibrary) -> None:
        super().__init__("skill_server")
        speed = self.settings("speed").speed
        self._slowness = max(1.0, 1 / speed) if speed else 1.0
        self._look_client: Any = self.create_client(Look, topics.LOOK)
        self._step_client: Any = self.create_client(Step, topics.STEP)
        self._begin_client: Any = self.create_client(BeginSkill, topics.BEGIN_SKILL)
        self._skills = SkillExecutor(library, self)
        self._skills.load_policies()
        self._in_use = threading.Lock()
        self.library = library
        self.looked_at = 0.0

    def begin(self, effect: str, argument: str) -> None:
        request = BeginSkill.Request(effect=effect, argument=argument)
        call(self._begin_client, request, _LOOK_PATIENCE, STOPPING.is_set)

    def look(self) -> Scene:
        response = call(self._look_client, Look.Request(), _LOOK_PATIENCE, STOPPING.is_set)
        if response.error:
            raise UnavailableError(response.error)
        scene = decoding.scene(response.scene)
        self.looked_at = scene.time
        return scene

    def step(self, command: Command) -> RobotState:
        request = Step.Request(command=encoding.command(command))
        patience = _STEP_PATIENCE + CONTROL_PERIOD * self._slowness
        # Sent once: a copy would move the robot twice.
        response = call(self._step_client, request, patience, STOPPING.is_set, resend=math.inf)
        if response.error:
            raise UnavailableError(response.error)
        return decoding.robot_state(response.robot)

    def perform(
        self,
        skill: Skill,
        deadline: float,
        cancelled: Callable[[], bool],
        on_progress: Callable[[float], None],
    ) -> SkillResult:
        if not deadline > 0:
            deadline = self.library.verbs[skill.verb].deadline * self._slowness
        if not self._in_use.acquire(timeout=_HANDOVER):
            return SkillResult(Failure.UNAVAILABLE, "the robot is busy with another skill")
        try:
            return self._skills.execute(skill, cancelled, on_progress, deadline)
        except Exception as error:  # the goal is still owed a result
            self.get_logger().error(traceback.format_exc())
            return SkillResult(Failure.UNAVAILABLE, f"the skill's controller broke: {error!r}")
        finally:
            self._in_use.release()


class SkillNode(StackNode):
    def __init__(self, verb: str, body: BodyNode) -> None:
        super().__init__(f"{verb}_skill")
        self._verb, self._body = verb, body
        self._open_goals = 0
        self._server: Any = ActionServer(
            self,
            ExecuteSkill,
            topics.SKILL.format(verb=verb),
            self._execute,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
        )

    def is_busy(self) -> bool:
        return self._open_goals > 0

    async def _execute(self, goal: Any) -> Any:
        """The skill runs on a thread, so that the executor is free to hear a cancel."""
        skill = self._body.library.skill(self._verb, goal.request.argument)
        feedback = ExecuteSkill.Feedback()
        finished: Future[SkillResult] = Future(executor=self.executor)

        had_planner = is_claimed("planner")

        def cancelled() -> bool:
            is_orphaned = had_planner and not is_claimed("planner")
            return goal.is_cancel_requested or is_orphaned or STOPPING.is_set()

        def on_progress(progress: float) -> None:
            feedback.progress = float(progress)

        def work() -> None:
            result = self._body.perform(skill, goal.request.deadline, cancelled, on_progress)
            self.resolve(finished, result)

        self._open_goals += 1
        goal.publish_feedback(feedback)
        heartbeat = self.create_timer(_FEEDBACK_PERIOD, lambda: goal.publish_feedback(feedback))
        threading.Thread(target=work, daemon=True).start()
        result: Any = await finished
        self.destroy_timer(heartbeat)
        self._open_goals -= 1

        if result.succeeded:
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        return ExecuteSkill.Result(
            result=encoding.skill_result(result), scene_stamp=encoding.stamp(self._body.looked_at)
        )


def create_nodes() -> list[StackNode]:
    body = BodyNode(installed_skills())
    return [body, *(SkillNode(verb, body) for verb in body.library.verbs)]
