"""The planner's process, with a scripted world on the other side of its interfaces."""

import math
import re
import signal
import time

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionServer
from std_msgs.msg import String
from std_srvs.srv import Empty, Trigger

from ros_harness import until
from saycan_interfaces.action import ExecuteSkill, FollowInstruction
from saycan_interfaces.msg import SkillResult
from saycan_interfaces.srv import GetAffordances, Submit
from saycan_planner.nodes import topics
from saycan_planner.nodes.planner.episode_queue import MAX_QUEUE_LENGTH
from saycan_planner.nodes.planner.inbox import LAST_ANSWERED
from saycan_planner.planning.episode import MAX_INSTRUCTION_LENGTH
from scripted_world import ScriptedWorld

FETCH = ["find an apple", "pick up the apple", "bring it to you"]
STALL = "go to the table, go to the trash"  # the second skill runs until it is cancelled


@pytest.fixture
def world(ros):
    world = ScriptedWorld(ros)
    world.stalls_at = "trash"
    return world


@pytest.fixture
def outcomes(ros):
    return ros.listen(topics.OUTCOME)


@pytest.fixture
def planner(ros, world, outcomes):
    world.load_model()
    planner = ros.start_planner(state=ros.folder)
    planner.wait_until_ready()
    return planner


def follow(ros, instruction):
    return ros.send_goal(FollowInstruction, topics.FOLLOW_INSTRUCTION, instruction=instruction)


def endings(outcomes, count):
    until(lambda: len(outcomes) >= count)
    return [(outcome.instruction, outcome.ended) for outcome in outcomes]


def test_instructions_sent_while_the_model_loads_are_followed_in_order(ros, world, outcomes):
    decisions, planner = ros.listen(topics.DECISION), ros.start_planner()
    ros.tell(", ".join(FETCH), "go to the table")
    # By its log: so soon after it starts, it may not have discovered those who listen.
    until(lambda: planner.output.count(" received ") == 2)
    assert "saycan ready" not in planner.output

    world.load_model()

    assert endings(outcomes, 2) == [(", ".join(FETCH), "done"), ("go to the table", "done")]
    assert outcomes[0].steps == FETCH  # so each step saw the scene that the last one left
    assert [o.episode_id[:8] for o in outcomes] == re.findall(r"(\w+) received ", planner.output)
    assert [(o.started.sec, o.finished.sec) for o in outcomes] == [(0, 3), (3, 4)]
    first = until(lambda: len(decisions) == 6 and decisions[:4])
    assert [(d.episode_id, d.step) for d in first] == [
        (outcomes[0].episode_id, i) for i in range(4)
    ]
    scores = {candidate.skill.text: candidate for candidate in first[0].candidates}
    assert (scores["find an apple"].say, scores["find an apple"].total) == (-0.1, -0.1)
    assert scores["pick up the apple"].can == -math.inf
    assert first[1].prompt.startswith(first[0].prompt)


def test_bad_instructions_are_rejected_at_once_and_the_queue_has_a_limit(ros, planner, outcomes):
    too_long = "x" * (MAX_INSTRUCTION_LENGTH + 1)
    ros.tell(STALL, " ", too_long, *["done"] * (MAX_QUEUE_LENGTH - 1), "one too many")

    assert endings(outcomes, 3) == [(text, "rejected") for text in (" ", too_long, "one too many")]
    for outcome, cause in zip(outcomes, ("empty", "limit is 2,000", "queue is full"), strict=True):
        assert cause in outcome.reason
    assert planner.poll() is None


def test_each_instruction_of_a_flood_has_one_outcome(ros, world, outcomes):
    ros.start_node("inbox", state=ros.folder)
    planner, count = ros.start_planner(state=ros.folder), 3000  # with no model, none can start
    ros.tell(*map(str, range(count)), subscribers=2)
    until(lambda: len(outcomes) == count - MAX_QUEUE_LENGTH)
    planner.terminate()
    assert sorted(int(text) for text, _ in endings(outcomes, count)) == list(range(count))


def test_a_goal_can_be_cancelled_while_it_waits_or_runs(ros, world, planner, outcomes):
    running, waiting, last = (follow(ros, text) for text in (STALL, "done", "find an apple"))
    until(lambda: world.stalled)

    waiting.handle.cancel_goal_async()
    status, result = waiting.finish()
    assert (status, result.outcome.ended) == (GoalStatus.STATUS_CANCELED, "cancelled")
    assert world.stalled

    running.handle.cancel_goal_async()
    status, result = running.finish()
    assert (status, result.outcome.ended) == (GoalStatus.STATUS_CANCELED, "cancelled")
    assert [report.skill.text for report in running.feedback[1].steps] == ["go to the table"]
    assert not world.stalled

    status, result = last.finish()
    assert (status, result.outcome.steps) == (GoalStatus.STATUS_SUCCEEDED, ["find an apple"])
    assert [ended for _, ended in endings(outcomes, 3)] == ["cancelled", "cancelled", "done"]


def test_a_restarted_planner_answers_each_instruction_once(ros, world, outcomes):
    robot = "external"  # whose skills a new planner must find before it can cancel them
    world.load_model()
    ros.start_node("inbox", state=ros.folder)
    episodes, planner = ros.listen(topics.EPISODE), ros.start_planner(state=ros.folder, robot=robot)
    planner.wait_until_ready()
    ros.tell("done", STALL, subscribers=2)
    until(lambda: world.stalled)
    asking = ros.saycan("ask", "find an apple")
    until(lambda: len(episodes) == 3)
    stalling = ros.saycan("ask", "go to the trash")
    until(lambda: len(episodes) == 4)

    planner.kill()
    ros.start_planner(state=ros.folder, robot=robot)

    assert asking.finish() == 0
    assert endings(outcomes, 3) == [("done", "done"), (STALL, "failed"), ("find an apple", "done")]
    assert outcomes[1].steps == ["go to the table"]
    assert "planner died" in outcomes[1].reason
    stalling.press_ctrl_c()  # its goal died with the old planner
    assert endings(outcomes, 4)[3] == ("go to the trash", "cancelled")
    assert not world.stalled  # nor is the dead planner's skill still running


def test_nothing_is_said_until_a_listener_is_back_but_a_stop_is_heeded(ros, world, outcomes):
    def listen():
        name = topics.LISTENING.format(node="test")
        return ros.node.create_service(Empty, name, lambda _, response: response)

    world.load_model()
    listening = listen()
    ros.start_planner(audience="test").wait_until_ready()
    ros.tell(STALL)
    until(lambda: world.stalled)
    ros.executor.create_task(ros.node.destroy_service, listening)
    until(lambda: listening not in ros.node.services)
    ros.tell("done", "")
    assert ros.service(Trigger, topics.STOP)().success
    until(lambda: not world.stalled)
    time.sleep(1)
    assert not outcomes

    listen()
    assert sorted(text for text, _ in endings(outcomes, 3)) == ["", "done", STALL]


def test_the_inbox_keeps_what_a_dead_planner_misses_and_doubles_nothing(ros, world, outcomes):
    world.load_model()
    ros.start_node("inbox", state=ros.folder)
    planner = ros.start_planner(state=ros.folder)
    planner.wait_until_ready()
    ros.tell("done", "done", "", STALL, subscribers=2)
    until(lambda: world.stalled)
    journal = ros.folder / "planner.json"
    unanswered = journal.read_bytes()
    ros.service(Trigger, topics.STOP)()
    until(lambda: len(outcomes) == 4 and outcomes[3].episode_id in _saved(ros, LAST_ANSWERED))

    before = _ears(ros)
    planner.kill()
    planner.wait()
    journal.write_bytes(unanswered)  # as if it had died between answering and noting that
    ros.tell("find an apple", "pick up the apple", " ")
    ros.start_planner(state=ros.folder)
    until(lambda: _ears(ros) - before)
    ros.tell("bring it to you")

    assert [ended for _, ended in endings(outcomes, 8)].count("rejected") == 2
    assert [o.instruction for o in outcomes[4:] if o.ended == "done"] == FETCH
    time.sleep(1)  # for the last copy
    assert len({outcome.episode_id for outcome in outcomes}) == len(outcomes) == 8


def _ears(ros):
    ends = ros.node.get_subscriptions_info_by_topic("/saycan/instruction")
    return {bytes(end.endpoint_gid) for end in ends}


def _saved(ros, name):
    path = ros.folder / f"{name}.json"
    return path.read_text() if path.exists() else ""


def test_a_stop_also_cancels_what_was_sent_before_it_and_arrives_late(ros, planner, outcomes):
    submit, sent = ros.service(Submit, topics.SUBMIT), time.time_ns()
    ros.service(Trigger, topics.STOP)()
    submit(id="a", instruction="find an apple", heard=sent)
    submit(id="b", instruction="done", heard=time.time_ns())
    assert endings(outcomes, 2) == [("find an apple", "cancelled"), ("done", "done")]


def test_a_node_that_hears_nothing_still_stops_promptly(ros):
    planner = ros.start_planner()
    until(lambda: ros.node.count_subscribers("/saycan/instruction"))
    time.sleep(1)
    planner.press_ctrl_c()
    assert (planner.finish(), planner.output) == (0, "")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_cancels_what_is_pending(ros, world, planner, outcomes, stop):
    episodes = ros.listen(topics.EPISODE)
    until(lambda: ros.node.count_publishers("/saycan/episode"))
    ros.tell(STALL, "done")
    until(lambda: world.stalled and episodes and episodes[-1].instruction == "done")
    goals = [follow(ros, "done") for _ in range(3)]

    planner.send_signal(stop)

    assert planner.finish() == 0
    assert sorted(endings(outcomes, 5)) == [("done", "cancelled")] * 4 + [(STALL, "cancelled")]
    assert [goal.finish()[1].outcome.ended for goal in goals] == ["cancelled"] * 3
    assert "Traceback" not in planner.output
    until(lambda: not world.stalled)


def test_a_faulty_server_fails_one_instruction_and_the_next_works(ros, world, planner):
    def reason(instruction):
        status, result = follow(ros, instruction).finish()
        assert (status, result.outcome.ended) == (GoalStatus.STATUS_ABORTED, "failed")
        return result.outcome.reason

    world.model.error = "the prompt is too long"
    assert reason("done") == "the prompt is too long"
    world.model.error, world.drops_goals = "", True
    assert "dropped the goal" in reason("go to the table")
    world.drops_goals, world.is_silent = False, True
    assert "went silent" in reason(STALL)
    assert follow(ros, "find an apple").finish()[1].outcome.ended == "done"


def test_ask_exits_with_0_only_on_done_and_ctrl_c_cancels(ros, world, planner, outcomes):
    odd_text = "--ros-args [/bold] {a: b} \x1b[2J \udcff"
    odd, empty = ros.saycan("ask", odd_text), ros.saycan("ask", "")
    assert (odd.finish(), empty.finish()) == (1, 1)
    assert "--ros-args [/bold] {a: b} \\x1b[2J" in odd.output
    assert "\x1b" not in odd.output + planner.output
    assert "rejected: the instruction is empty" in empty.output
    assert (odd_text[:-1] + "?", "cannot") in endings(outcomes, 2)

    stalled = ros.saycan("ask", STALL)
    until(lambda: world.stalled)
    stalled.press_ctrl_c()
    assert stalled.finish() == 1
    assert "cancelled after 2 steps" in stalled.output
    assert not world.stalled


def test_a_verb_that_is_served_later_joins_and_its_failure_reaches_the_prompt(ros, world, planner):
    chance = [1.0]

    def rate(request, response):
        response.probabilities = chance * len(request.skills)
        return response

    def execute(goal):
        goal.abort()
        return ExecuteSkill.Result(result=SkillResult(error_code=700, error_msg="low battery"))

    def verbs():
        return {c.skill.verb for c in follow(ros, "done").finish()[1].decisions[0].candidates}

    topic = topics.SKILL_DESCRIPTION
    broken = ros.node.create_publisher(String, topic.name.format(verb="dust"), topic.qos)
    broken.publish(String(data="format: 1\nwordng: dust"))
    for verb in ("dust", "warm_up"):
        ros.node.create_service(GetAffordances, topics.AFFORDANCES.format(verb=verb), rate)
        ActionServer(ros.node, ExecuteSkill, topics.SKILL.format(verb=verb), execute)
    until(lambda: "wordng: unknown key" in planner.output and "warm_up" in verbs())
    assert "dust" not in verbs()

    result = follow(ros, "warm up the tea").finish()[1]
    assert (result.outcome.ended, world.looks) == ("failed", 1)
    assert result.decisions[1].prompt.endswith(
        "warm up the tea, [failed: error 700: low battery] 2."
    )
    chance[0] = math.nan
    assert "not all from 0 to 1" in follow(ros, "done").finish()[1].outcome.reason
