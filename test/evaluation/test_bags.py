"""Bags, from the writer to the report."""

import errno
import os
import subprocess
import sys
from dataclasses import replace

import pytest
import yaml
from bag_builder import GO, Bag, scene
from mcap.reader import make_reader
from rosbags.highlevel import AnyReader
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from saycan_planner.evaluation.bags.mcap_ending import BARE_ENDING
from saycan_planner.evaluation.bags.reading import read_bag, read_recording
from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding
from saycan_planner.planning.episode import Decision, Ended, Step
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import SkillResult


@pytest.fixture
def bag(tmp_path):
    bag = Bag(tmp_path)
    bag.truths(scene(0, "user"))
    return bag


def test_each_instruction_is_judged_by_the_truth_of_its_own_time(bag, tmp_path):
    bag.begin("a", 0)
    bag.begin("b", 0)
    bag.end("c", Ended.REJECTED, 0, 0)  # heard before its echo
    bag.begin("c", 0)
    bag.truths(scene(1, None), scene(2, "table"))
    bag.end("a", Ended.DONE, 0, 3)  # heard before its last truth
    bag.truths(scene(3, "table", "gripper"), scene(4, "user", "user"))
    bag.end("b", Ended.DONE, 3, 4)
    bag.close()

    a, b, c = read_bag(tmp_path)
    assert [(r.instruction, r.ended) for r in (a, b, c)] == [
        ("do a", "done"),
        ("do b", "done"),
        ("do c", "rejected"),
    ]
    assert [r.state.visited for r in (a, b, c)] == [("user", "table"), ("table", "user"), ("user",)]
    moves = [(r.state.objects[0].origin, r.state.objects[0].at) for r in (a, b, c)]
    assert moves == [("table", "gripper"), ("gripper", "user"), ("table", "table")]
    assert read_bag(next(tmp_path.glob("*.mcap"))) == [a, b, c]


def test_a_bag_that_was_never_closed_is_whole_up_to_its_last_flush(bag, tmp_path):
    decision = Decision("a", 0, "prompt", (), GO)
    bag.begin("a", 0)
    bag.flush()
    bag.add(topics.DECISION, encoding.decision(decision, 0))
    bag.truths(scene(1, "table"))
    step = Step(GO, SkillResult(), scene(1, "table"))
    bag.add(topics.STEP_REPORT, encoding.step_report("a", 0, step, 1))
    bag.flush()
    bag.end("a", Ended.DONE, 0, 1)

    [result] = read_bag(tmp_path)
    assert (result.ended, result.steps, result.state.robot_at) == ("failed", (GO.text,), "table")
    assert "bag lacks its outcome" in result.reason
    recording = read_recording(tmp_path)
    assert recording.truths == [scene(0, "user"), scene(1, "table")]
    assert (recording.decisions, recording.outcomes) == ([(0, decision)], [])
    with next(tmp_path.glob("*.mcap")).open("rb") as file:
        assert len(list(make_reader(file, validate_crcs=True).iter_messages())) == 5


def test_an_episode_whose_outcome_is_missing_takes_no_credit_for_the_next(bag, tmp_path):
    bag.step("a", 0, {GO: (0, 0)})
    bag.truths(scene(1, "table"))
    bag.step("b", 1, {GO: (0, 0)})
    bag.truths(scene(2, "user", "user"))
    bag.close()
    assert [one.state.objects[0].at for one in read_bag(tmp_path)] == ["table", "user"]


def test_a_write_that_a_kill_cut_anywhere_costs_only_itself(bag, tmp_path, capsys):
    bag.flush()
    file = next(tmp_path.glob("*.mcap"))
    before = file.read_bytes()
    bag.truths(scene(1, "table"))
    bag.flush()
    after = file.read_bytes()
    for cut in range(len(before) - len(BARE_ENDING), len(after), 7):
        file.write_bytes(after[:cut])
        assert read_recording(tmp_path).truths[0] == scene(0, "user")
        assert "cut short" in capsys.readouterr().err


def test_a_full_disk_leaves_the_bag_readable(bag, tmp_path, monkeypatch):
    def fill_up(descriptor, data, offset):
        if (room := limit - offset) <= 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(descriptor, data[:room], offset)

    bag.flush()
    bag.truths(scene(1, "table"))
    write, limit = os.pwrite, next(tmp_path.glob("*.mcap")).stat().st_size + 20
    monkeypatch.setattr(os, "pwrite", fill_up)
    with pytest.raises(OSError, match="No space"):
        bag.flush()
    assert read_recording(tmp_path).truths == [scene(0, "user")]


def test_a_restarted_recorder_adds_a_file(bag, tmp_path):
    bag.begin("a", 0)
    bag.flush()
    second = Bag(tmp_path)
    second.truths(scene(1, "table"))
    second.end("a", Ended.DONE, 0, 1)
    second.close()

    assert [(r.ended, r.state.visited) for r in read_bag(tmp_path)] == [("done", ("user", "table"))]
    with AnyReader([tmp_path]) as reader:
        assert reader.message_count == len(list(reader.messages())) == 4


def test_what_a_restarted_kitchen_undid_counts_only_for_its_own_episode(bag, tmp_path):
    bag.truths(scene(1, None), scene(2, "table", "floor"))
    bag.end("a", Ended.FAILED, 0, 2)
    bag.truths(scene(0, "user"), scene(1, "user"), scene(2, "user"))
    bag.end("b", Ended.DONE, 0, 2)
    bag.close()

    assert [r.state.objects[0].at for r in read_bag(tmp_path)] == ["floor", "table"]
    assert read_recording(tmp_path).truths == [replace(scene(0, "user"), time=t) for t in range(3)]


def test_reading_needs_no_ros(bag, tmp_path):
    bag.end("a", Ended.DONE, 0, 0)
    bag.close()
    code = (
        "import pathlib, sys; sys.modules.update(rclpy=None, saycan_interfaces=None)\n"
        "from saycan_planner.evaluation.bags import read_bag\n"
        "print(read_bag(pathlib.Path(sys.argv[1]))[0].instruction)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True) == "do a\n"


def test_what_is_not_a_bag_of_ours_is_named(bag, tmp_path):
    def refuses(path, cause):
        with pytest.raises(InputError, match=cause):
            read_bag(path)

    bag.close()
    refuses(tmp_path / "absent", "no such bag")
    (tmp_path / "other").mkdir()
    refuses(tmp_path / "other", r"no metadata\.yaml")
    other = Bag(tmp_path / "other")
    other.add(topics.ODOMETRY, topics.ODOMETRY.type())
    other.close()
    refuses(tmp_path / "other", "none of SayCan's topics")

    path = tmp_path / "metadata.yaml"
    metadata = yaml.safe_load(path.read_text())
    metadata["rosbag2_bagfile_information"]["custom_data"]["saycan_format"] = "2"
    path.write_text(yaml.safe_dump(metadata))
    refuses(tmp_path, "bag format 2; this version reads format 1")
    next(tmp_path.glob("*.mcap")).write_bytes(b"not this")
    refuses(tmp_path, "not a readable bag")


@pytest.mark.parametrize("storage", StoragePlugin)
@pytest.mark.parametrize("compression", [None, CompressionMode.FILE, CompressionMode.MESSAGE])
def test_another_recorders_split_bag_reads_as_ours_does(bag, tmp_path, storage, compression):
    bag.begin("a", 0)
    bag.truths(scene(1, "table"), scene(1, "table"))
    bag.step("a", 0, {GO: (0, 0)})
    bag.end("a", Ended.DONE, 0, 1)
    bag.close()
    with AnyReader([tmp_path]) as reader:
        messages, ours = list(reader.messages()), list(reader.connections)
    halves = [tmp_path / "first", tmp_path / "second"]
    for half, some in zip(halves, (messages[:3], messages[3:]), strict=True):
        writer = Writer(half, version=9, storage_plugin=storage)
        if compression:
            writer.set_compression(compression, CompressionFormat.ZSTD)
        with writer:
            copies = {
                c.topic: writer.add_connection(c.topic, c.msgtype, msgdef=c.msgdef.data, rihs01="0")
                for c in ours
            }
            for connection, time, data in some:
                writer.write(copies[connection.topic], time, data)
    first, second = (yaml.safe_load((half / "metadata.yaml").read_text()) for half in halves)
    (whole,), (rest,) = first.values(), second.values()
    for key in ("relative_file_paths", "files"):
        whole[key] += rest[key]
    for name in rest["relative_file_paths"]:
        (halves[1] / name).rename(halves[0] / name)
    (halves[0] / "metadata.yaml").write_text(yaml.safe_dump(first))
    assert read_bag(halves[0]) == read_bag(tmp_path)
