"""The launch file under the real `ros2 launch`, wherever that is installed."""

import shutil

import pytest

from ros_harness import SMALL_MODEL, is_alive, until
from saycan_planner.evaluation.bags.reading import read_bag
from saycan_planner.nodes import topics
from saycan_planner.nodes.launching.stack import EXECUTABLES

pytestmark = pytest.mark.skipif(not shutil.which("ros2"), reason="needs the ros2 command")

LAUNCH = ("ros2", "launch", "saycan_planner", "kitchen.launch.py", SMALL_MODEL)


def test_it_follows_ros2_topic_pub_and_stops_on_ctrl_c(ros):
    outcomes, decisions = ros.listen(topics.OUTCOME), ros.listen(topics.DECISION)
    launch = ros.start(*LAUNCH, "speed:=0", "bag:=bag")
    publish = ("ros2", "topic", "pub", "--once", "/saycan/instruction", "std_msgs/msg/String")
    assert ros.start(*publish, "{data: 'Bring me the apple'}").finish() == 0
    launch.wait_until_ready()
    assert until(lambda: outcomes)[0].ended == "done"
    assert set(launch.nodes()) == set(EXECUTABLES) - {"simulator"}

    launch.nodes()["affordance_server"].kill()
    heard = len(decisions)
    ros.tell("Bring me a coke")
    until(lambda: len(decisions) > heard)
    nodes = launch.nodes()
    launch.press_ctrl_c()

    assert launch.finish() == 0
    assert "Traceback" not in launch.output
    assert not any(map(is_alive, nodes.values()))
    assert [result.ended for result in read_bag(ros.folder / "bag")] == ["done", "cancelled"]


def test_no_node_outlives_sigterm(ros):
    launch = ros.start(*LAUNCH)
    launch.wait_until_ready()
    nodes = launch.nodes()
    launch.terminate()
    launch.finish()
    until(lambda: not any(map(is_alive, nodes.values())), patience=20)
    assert "Traceback" not in launch.output


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("sped:=1", "unknown argument 'sped'"),
        ("bag:=.", "never overwritten"),
        ("kitchen:=absent", "no kitchen 'absent'"),
        ("model:=./absent", "can't load the model './absent'"),
    ],
)
def test_a_bad_argument_ends_the_launch_with_its_cause(ros, word, cause):
    launch = ros.start(*LAUNCH, word)
    assert launch.finish() == 1
    assert cause in launch.output
    assert "Traceback" not in launch.output
