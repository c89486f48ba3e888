"""The whole stack, with a real model."""

import json
import time

import pytest
from rosbags.highlevel import AnyReader

from ros_harness import SMALL_MODEL, is_alive, until
from saycan_interfaces.msg import SkillResult
from saycan_planner.evaluation.bags.reading import read_bag, read_recording
from saycan_planner.nodes import topics
from saycan_planner.nodes.launching.stack import EXECUTABLES
from saycan_planner.nodes.recording.recorder import KITCHEN_TOPICS, PLANNER_TOPICS

FETCH = "Bring me the apple"


def test_a_stack_fetches_survives_kills_stops_cleanly_and_repeats_from_its_seed(ros):
    """One story, since each start of the stack costs many seconds."""
    outcomes, decisions = ros.listen(topics.OUTCOME), ros.listen(topics.DECISION)
    stack = ros.saycan("up", SMALL_MODEL, "speed:=0", "seed:=3", "bag:=bag")
    ros.tell("", FETCH)
    stack.wait_until_ready()
    until(lambda: len(outcomes) == 2)
    assert [outcome.ended for outcome in outcomes] == ["rejected", "done"]
    first_run = read_recording(until(lambda: _recorded(ros.folder / "bag", 2)))
    nodes = stack.nodes()
    assert set(nodes) == set(EXECUTABLES) - {"simulator"}
    assert ros.node.count_subscribers("/saycan/instruction") == 2  # the planner and its inbox
    assert _cores_used(nodes.values()) < 0.25

    _kill_in_mid_skill(ros, stack, outcomes)

    heard = len(decisions)
    ros.tell("Bring me a coke", "Bring me a pepsi")
    until(lambda: len(decisions) > heard)
    nodes = stack.nodes()
    stack.press_ctrl_c()
    assert stack.finish() == 0
    assert "Traceback" not in stack.output
    assert not any(map(is_alive, nodes.values()))

    results = read_bag(ros.folder / "bag")
    assert [result.ended for result in results] == [outcome.ended for outcome in outcomes]
    assert [result.ended for result in results[-2:]] == ["cancelled", "cancelled"]
    apple = next(item for item in results[1].state.objects if item.name == "apple")
    assert (apple.origin, results[1].state.robot_at) == ("close counter", "user")
    assert apple.at in ("gripper", "user")
    assert "apple" in json.loads(first_run.kitchen)["objects"]
    _check_standard_bag(ros.folder / "bag")

    again = ros.saycan("run", FETCH, SMALL_MODEL, "speed:=7", "seed:=3", "bag:=again.bag")
    assert again.finish() == 0
    assert "1. find an apple" in again.output
    second_run = read_recording(ros.folder / "again.bag")
    assert second_run.truths == first_run.truths
    assert _scores(second_run) == _scores(first_run)


def _recorded(bag, count):
    return bag if len(read_recording(bag).outcomes) == count else None


def _scores(recording):
    return [(moment, repr(decision.candidates)) for moment, decision in recording.decisions]


def _cores_used(processes):
    def seconds():
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    time.sleep(1)
    before = seconds()
    time.sleep(2)
    return (seconds() - before) / 2


def _kill_in_mid_skill(ros, stack, outcomes):
    truths, reports = ros.listen(topics.TRUTH), ros.listen(topics.STEP_REPORT)
    nodes = stack.nodes()
    nodes["recorder"].kill()
    ros.tell("Go to the far counter")  # it waits for the recorder, so the bag will have it
    until(lambda: truths and truths[-1].robot.at == "")
    nodes["kitchen"].kill()
    until(lambda: len(outcomes) == 3)
    assert outcomes[2].ended == "failed"
    assert "step service did not answer" in outcomes[2].reason
    assert until(lambda: reports)[-1].result.error_code == SkillResult.UNAVAILABLE
    until(lambda: truths[-1].robot.at == "user")
    assert ros.saycan("ask", "Bring me the sponge").finish() == 0


def _check_standard_bag(bag):
    with AnyReader([bag]) as reader:
        expected = {topic.name.strip("/") for topic in KITCHEN_TOPICS + PLANNER_TOPICS}
        assert {name.removeprefix("/saycan").strip("/") for name in reader.topics} == expected
        for connection in reader.connections:
            assert connection.digest == reader.typestore.hash_rihs01(connection.msgtype)
            _, _, data = next(reader.messages([connection]))
            assert reader.deserialize(data, connection.msgtype)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("model:=./absent", "can't load the model './absent'"),
        ("kitchen:=broken.yaml", "broken.yaml: room: Field required"),
        ("method:=guess", "unknown method 'guess'"),
        ("method:=oracle", "only `saycan eval` can use it"),
        ("bag:=broken.yaml", "broken.yaml already exists"),
        ("bag:=broken.yaml/bag", "can't record to broken.yaml/bag"),
    ],
)
def test_a_bad_start_names_its_cause_and_leaves_nothing_behind(ros, word, cause):
    (ros.folder / "broken.yaml").write_text("format: 1")
    stack = ros.saycan("up", SMALL_MODEL, "bag:=bag", word)
    nodes = {}
    while stack.poll() is None:
        nodes |= stack.nodes()
        time.sleep(0.1)

    assert stack.returncode == 2
    assert cause in stack.output.splitlines()[-1]
    assert "Traceback" not in stack.output
    assert not any(map(is_alive, nodes.values()))
    assert not (ros.folder / "bag").exists()


@pytest.mark.parametrize("stop", ["press_ctrl_c", "terminate", "kill"])
def test_no_node_outlives_a_launcher_that_is_stopped_while_it_starts(ros, stop):
    stack = ros.saycan("up", SMALL_MODEL)
    nodes = until(lambda: len(stack.nodes()) == len(EXECUTABLES) - 2 and stack.nodes())
    until(lambda: "loading" in stack.output)

    getattr(stack, stop)()

    assert stack.finish() == (-9 if stop == "kill" else 0)
    until(lambda: not any(map(is_alive, nodes.values())), patience=20)
    assert "Traceback" not in stack.output
