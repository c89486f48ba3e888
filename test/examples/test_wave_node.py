import sys

from ros_harness import until
from saycan_interfaces.action import FollowInstruction
from saycan_planner.nodes import topics
from saycan_planner.resources import data_root
from scripted_world import ScriptedModel


def test_an_outside_node_adds_a_skill_to_a_running_planner(ros):
    ScriptedModel(ros)
    wave = ros.start(sys.executable, data_root() / "examples" / "wave_node.py")
    planner = ros.start_planner(robot="external")
    ros.start_node("perception")
    ros.start_node("kitchen", speed=0.0)  # last, so that the skill must wait for it
    planner.wait_until_ready()
    truths = ros.listen(topics.TRUTH)
    until(lambda: truths)

    goal = ros.send_goal(FollowInstruction, topics.FOLLOW_INSTRUCTION, instruction="wave to you")

    result = goal.finish()[1]
    assert (result.outcome.ended, result.outcome.steps) == ("done", ["wave to you"])
    assert {one.skill.verb for one in result.decisions[0].candidates} == {"wave", "done", "cannot"}
    until(lambda: len(truths) > 40)
    yaws = [truth.robot.hand_yaw for truth in truths]
    assert max(yaws) - min(yaws) > 0.5
    wave.press_ctrl_c()
    assert (wave.finish(), wave.output) == (0, "")
