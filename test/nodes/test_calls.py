import time

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionServer, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import Score
from saycan_planner.nodes.calls import call
from saycan_planner.planning.errors import UnavailableError


def client_of_a_server_that_ignores(ros, count):
    """To a caller, an ignored request is what a killed or restarting server leaves."""
    requests = []

    async def answer(request, response):
        requests.append(request)
        if len(requests) <= count:
            await Future()
        response.log_probabilities = [float(len(requests))]
        return response

    ros.node.create_service(Score, "flaky", answer, callback_group=ReentrantCallbackGroup())
    return ros.node.create_client(Score, "flaky")


def test_a_lost_request_is_sent_again(ros):
    client = client_of_a_server_that_ignores(ros, 2)
    response = call(client, Score.Request(), 60, lambda: False, resend=0.2)
    assert response.log_probabilities[0] >= 3


def test_a_server_that_looks_ready_but_never_answers_meets_a_deadline(ros):
    client = client_of_a_server_that_ignores(ros, 1000)
    with pytest.raises(UnavailableError, match="flaky service did not answer within 1 s"):
        call(client, Score.Request(), 1, lambda: False)


def test_a_caller_can_give_up_early(ros):
    client, began = ros.node.create_client(Score, "absent"), time.monotonic()
    with pytest.raises(UnavailableError, match="stopped waiting"):
        call(client, Score.Request(), 60, lambda: time.monotonic() - began > 0.1)


def serve_goals(ros, **callbacks):
    def execute(goal):
        taken.append(goal)
        goal.succeed()
        return ExecuteSkill.Result()

    taken = []
    return ActionServer(ros.node, ExecuteSkill, "skill", execute, **callbacks), taken


def test_a_goal_whose_acceptance_was_lost_is_still_followed(ros):
    class Forgetful:
        """As when the server has not yet found where its answer should go."""

        def __init__(self, handle):
            self._handle, self._has_forgotten = handle, False

        def __getattr__(self, name):
            if name == "send_goal_response" and not self._has_forgotten:
                self._has_forgotten = True
                return lambda *_: None
            return getattr(self._handle, name)

    server, taken = serve_goals(ros)
    server._handle = Forgetful(server._handle)
    goal = ros.send_goal(ExecuteSkill, "skill")
    assert (goal.finish()[0], len(taken)) == (GoalStatus.STATUS_SUCCEEDED, 1)


def test_a_refused_goal_is_an_error_at_once(ros):
    serve_goals(ros, goal_callback=lambda _: GoalResponse.REJECT)
    with pytest.raises(UnavailableError, match="refused the goal"):
        ros.send_goal(ExecuteSkill, "skill")
