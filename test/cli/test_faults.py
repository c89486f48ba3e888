"""The whole stack, through a full disk and a power cut."""

import resource
import time

from diagnostic_msgs.msg import DiagnosticStatus

from ros_harness import is_alive, until
from saycan_planner.evaluation.bags.reading import read_recording
from saycan_planner.nodes import topics

LIGHT = ("method:=no_language_model", "console:=false")


def test_a_full_disk_is_reported_and_killing_everything_needs_no_clean_up(ros):
    outcomes, health = ros.listen(topics.OUTCOME), ros.listen(topics.DIAGNOSTICS)
    truths, bag = ros.listen(topics.TRUTH), ros.folder / "bag"
    stack = ros.saycan("up", *LIGHT, "speed:=4", "bag:=bag")
    stack.wait_until_ready()
    nodes = stack.nodes()

    def recorder_says(level):
        health.clear()
        statuses = lambda: (one for message in list(health) for one in message.status)  # noqa: E731
        wanted = ("saycan: recorder", level)
        return until(lambda: [one for one in statuses() if (one.name, one.level) == wanted])[0]

    _, most = nodes["recorder"].rlimit(resource.RLIMIT_FSIZE)
    nodes["recorder"].rlimit(resource.RLIMIT_FSIZE, (next(bag.glob("*.mcap")).stat().st_size, most))
    ros.tell("go to the table")
    assert until(lambda: outcomes)[0].ended == "done"
    assert "recording to bag is paused" in recorder_says(DiagnosticStatus.ERROR).message
    assert not read_recording(bag).outcomes

    nodes["recorder"].rlimit(resource.RLIMIT_FSIZE, (most, most))
    recorder_says(DiagnosticStatus.OK)
    ros.tell("go to the trash")
    until(lambda: truths[-1].robot.at == "")
    a_second_before = truths[-1].header.stamp.sec
    time.sleep(1)
    for process in (stack, *nodes.values()):
        process.kill()
    until(lambda: not any(map(is_alive, nodes.values())))

    recording = read_recording(bag)
    assert recording.truths[-1].time >= a_second_before > 0
    assert recording.instructions[-1][1].instruction == "go to the trash"
    again = ros.saycan("run", "go to the table", *LIGHT, "speed:=0")
    assert again.finish() == 0
    assert [outcome.instruction for outcome in outcomes] == ["go to the table"] * 2
