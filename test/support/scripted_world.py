"""An outside robot and scorer that join the planner by serving its interfaces, and misbehave."""

from dataclasses import replace

from rclpy.action import ActionServer, CancelResponse
from rclpy.task import Future

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import BeginSkill, DescribeScorer, GetAffordances, Look, Score
from saycan_planner import decoding
from saycan_planner.affordance.preconditions import PreconditionAffordances
from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.skills import Failure, SkillResult
from saycan_planner.resources import installed_skills
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.symbolic import SymbolicKitchen

LIBRARY = installed_skills()


class ScriptedModel:
    """An instruction is its own plan: "go to the table, find an apple" is those, then done."""

    def __init__(self, domain):
        self.error = ""
        domain.node.create_service(Score, topics.SCORE, self._score)
        self.description = DescribeScorer.Response(method="saycan")
        domain.node.create_service(
            DescribeScorer, topics.DESCRIBE_SCORER, lambda _, __: self.description
        )

    def _score(self, request, response):
        instruction, _, plan = request.prompt.rpartition("Human: ")[2].partition("\n")
        number = int(plan.split()[-1].strip("."))
        ranks = {[*instruction.split(", "), "done"][number - 1]: -0.1, "cannot": -5.0}
        texts = (text.strip(" ,.\n") for text in request.continuations)
        response.log_probabilities = [ranks.get(text, -20.0) for text in texts]
        response.error = self.error
        return response


class ScriptedWorld:
    def __init__(self, domain):
        self._domain, self._node, self._executor = domain, domain.node, domain.executor
        spec = load_kitchen()
        self._kitchen = SymbolicKitchen(LIBRARY, spec.scene_places(), spec.start)
        self._scenes = self._node.create_publisher(
            topics.SCENE.type, topics.SCENE.name, topics.SCENE.qos
        )
        self._time = 0
        self.stalls_at = None  # the argument of a skill that runs until it is cancelled
        self.is_silent = False  # a stalled skill sends no feedback
        self.drops_goals = False
        self.stalled = []
        self._node.create_timer(0.1, self._tick)
        self.looks = 0
        self._node.create_service(BeginSkill, topics.BEGIN_SKILL, lambda _, response: response)
        self._node.create_service(Look, topics.LOOK, self._look)
        for verb in LIBRARY.verbs:
            self._node.create_service(
                GetAffordances, topics.AFFORDANCES.format(verb=verb), self._rate
            )
            self._serve(verb)

    def load_model(self):
        self.model = ScriptedModel(self._domain)

    def _tick(self):
        """The scene comes on a timer, so always some time after a skill's result."""
        scene = replace(self._kitchen.scene(), time=self._time)
        self._scenes.publish(encoding.scene(scene))
        for goal, released in self.stalled:
            if goal.is_cancel_requested:
                released.set_result(None)
            elif not self.is_silent:
                goal.publish_feedback(ExecuteSkill.Feedback())

    def _look(self, _, response):
        self.looks += 1
        return response

    def _rate(self, request, response):
        response.probabilities = PreconditionAffordances(LIBRARY).probabilities(
            decoding.scene(request.scene), [decoding.skill(skill) for skill in request.skills]
        )
        return response

    def _serve(self, verb):
        async def execute(goal):
            if self.drops_goals:
                goal.abort()
                return ExecuteSkill.Result()
            if goal.request.argument == self.stalls_at:
                stall = goal, Future(executor=self._executor)
                self.stalled.append(stall)
                await stall[1]
                self.stalled.remove(stall)
                result = SkillResult(Failure.CANCELLED)
                goal.canceled()
            else:
                result = self._kitchen.execute(LIBRARY.skill(verb, goal.request.argument))
                self._time += 1
                goal.succeed()
            return ExecuteSkill.Result(
                result=encoding.skill_result(result), scene_stamp=encoding.stamp(self._time)
            )

        name = topics.SKILL.format(verb=verb)
        ActionServer(
            self._node, ExecuteSkill, name, execute, cancel_callback=lambda _: CancelResponse.ACCEPT
        )
