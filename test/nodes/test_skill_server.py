"""The skill and affordance servers, on the physics kitchen."""

import time

import pytest
from action_msgs.msg import GoalStatus

from ros_harness import until
from saycan_interfaces.action import ExecuteSkill
from saycan_interfaces.srv import GetAffordances, Look
from saycan_planner import decoding
from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding
from saycan_planner.nodes.launching.claims import claim
from saycan_planner.planning.skills import Failure
from scripted_world import LIBRARY


@pytest.fixture(scope="module")
def robot(shared_ros):
    shared_ros.start_node("kitchen", speed=2.0)
    shared_ros.start_node("perception")
    shared_ros.start_node("skill_server", speed=2.0)
    shared_ros.start_node("affordance_server")
    return shared_ros


@pytest.fixture(scope="module")
def look(robot):
    service = robot.service(Look, topics.LOOK)
    return lambda: decoding.scene(service().scene)


def begin(robot, verb, argument, **fields):
    name = topics.SKILL.format(verb=verb)
    return robot.send_goal(ExecuteSkill, name, argument=argument, **fields)


def failure(goal):
    return Failure(goal.finish()[1].result.error_code)


def under_way(goal):
    return until(lambda: goal.feedback and goal.feedback[-1].progress > 0)


def test_a_skill_reports_progress_and_when_its_effect_can_be_seen(robot, look):
    goal = begin(robot, "go_to", "table")
    status, result = goal.finish()

    assert (status, result.result.error_code) == (GoalStatus.STATUS_SUCCEEDED, Failure.NONE)
    assert (look().robot.at, look().time) == ("table", decoding.seconds(result.scene_stamp))
    assert any(0 < feedback.progress < 1 for feedback in goal.feedback)


def test_an_unmet_precondition_is_a_typed_failure(robot):
    status, result = begin(robot, "pick", "unicorn").finish()
    assert status == GoalStatus.STATUS_ABORTED
    assert decoding.skill_result(result.result).failure is Failure.PRECONDITION
    assert "unicorn" in result.result.error_msg


def test_one_skill_runs_at_a_time_until_it_is_cancelled(robot, look):
    goal = begin(robot, "go_to", "far counter")
    under_way(goal)
    assert failure(begin(robot, "find", "apple")) is Failure.UNAVAILABLE

    goal.handle.cancel_goal_async()

    assert (goal.finish()[0], failure(goal)) == (GoalStatus.STATUS_CANCELED, Failure.CANCELLED)
    stopped = look()
    time.sleep(0.3)
    assert stopped.robot.at != "far counter"
    assert look() == stopped


def test_a_skill_stops_when_the_planner_dies(robot, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", str(robot.id))
    with claim("planner"):
        goal = begin(robot, "go_to", "user")
        under_way(goal)
    assert failure(goal) is Failure.CANCELLED


def test_a_deadline_ends_a_skill(robot):
    assert failure(begin(robot, "go_to", "trash", deadline=0.2)) is Failure.DEADLINE


def test_each_verb_has_its_own_affordance_node(robot, look):
    def rate(verb, *skills):
        service = robot.service(GetAffordances, topics.AFFORDANCES.format(verb=verb))
        messages = [encoding.skill(LIBRARY.skill(*skill)) for skill in skills]
        return service(scene=encoding.scene(look()), skills=messages)

    apple, unicorn = rate("find", ("find", "apple"), ("find", "unicorn")).probabilities
    assert (apple > 0.5, unicorn) == (True, 0)
    assert "rates 'pick', not 'find'" in rate("pick", ("find", "apple")).error
    nodes = {f"{verb}_{kind}" for verb in LIBRARY.verbs for kind in ("affordance", "skill")}
    until(lambda: nodes <= set(robot.node.get_node_names()))
