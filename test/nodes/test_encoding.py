import math

import numpy as np
import pytest
from rclpy.serialization import deserialize_message, serialize_message

from saycan_interfaces import msg
from saycan_planner import decoding
from saycan_planner.body import Command
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.episode import Candidate, Decision, Ended, Outcome
from saycan_planner.planning.scene import Block, Place, Pose2D, RobotState, Scene, SceneObject
from saycan_planner.planning.skills import DONE, Failure, SkillResult


def over_the_wire(message):
    return deserialize_message(serialize_message(message), type(message))


@pytest.mark.parametrize("number", [int, float, np.float32, np.int64])
def test_any_kind_of_number_arrives_as_itself(number):
    one, two, three = map(number, (1, 2, 3))
    block = Block(Pose2D(one, two, three), (three, two, one))
    scene = Scene(
        places=(Place("trash", np.True_, block, np.True_, one),),
        objects=(
            SceneObject(
                "a#0",
                "jalapeño",
                "trash",
                block.size,
                (one,) * 4,
                block.size,
                True,
                np.True_,
                ("chilli",),
                ("table",),
            ),
        ),
        robot=RobotState(None, block.pose, block.size, one, two, np.True_, (one, two), block.size),
        obstacles=(block,),
        time=12.3,
    )
    assert decoding.scene(over_the_wire(encoding.scene(scene))) == scene
    command = Command((one, two, three), (three, two, one, two), np.True_)
    assert decoding.command(over_the_wire(encoding.command(command))) == command


def test_a_ruled_out_skill_keeps_its_scores():
    decision = Decision("id", 3, "prompt", (Candidate(DONE, math.nan, -math.inf, -math.inf),), DONE)
    assert repr(decoding.decision(over_the_wire(encoding.decision(decision, 0)))) == repr(decision)


def test_text_that_is_not_utf8_does_not_abort_the_process():
    outcome = Outcome("id", "caf\udce9", ("a", "b"), Ended.STEP_LIMIT, "\udcff")
    message = over_the_wire(encoding.outcome(outcome, 0.1, 1.9999999999))
    assert decoding.outcome(message) == Outcome("id", "caf?", ("a", "b"), Ended.STEP_LIMIT, "?")
    assert (decoding.seconds(message.started), decoding.seconds(message.finished)) == (0.1, 2)


def test_failures_are_the_actions_error_codes():
    codes = {name: getattr(msg.SkillResult, name) for name in Failure.__members__}
    assert codes == Failure.__members__


def test_an_outside_servers_own_error_code_is_still_a_failure():
    result = decoding.skill_result(msg.SkillResult(error_code=700, error_msg="low battery"))
    assert result == SkillResult(Failure.NO_EFFECT, "error 700: low battery")
