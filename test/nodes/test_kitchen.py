import io
import math
import time
from xml.etree import ElementTree

import numpy as np
import PIL.Image
import pytest

from ros_harness import until
from saycan_interfaces.srv import BeginSkill, Look, Step
from saycan_planner import decoding
from saycan_planner.body import Command
from saycan_planner.nodes import topics
from saycan_planner.nodes.convert import encoding
from saycan_planner.resources import data_root
from saycan_planner.sim.body import SimulatedBody
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import KitchenSpec, load_kitchen

BACK_AWAY = encoding.command(Command(base=(-0.2, 0, 0)))


@pytest.fixture(scope="module")
def kitchen(shared_ros):
    shared_ros.start_node("kitchen", speed=2.0)
    shared_ros.start_node("perception")
    shared_ros.service(Look, topics.LOOK)()
    return shared_ros


def test_an_idle_kitchen_repeats_its_state_and_its_clock_stands_still(kitchen):
    clocks, joints = kitchen.listen(topics.CLOCK), kitchen.listen(topics.JOINT_STATES)
    until(lambda: len(clocks) >= 2 and joints)
    assert clocks[0] == clocks[1]
    assert len(joints[0].name) == len(joints[0].position) == 9


def test_a_late_listener_gets_the_spec_and_a_tf_tree_that_matches_the_description(kitchen):
    specs, urdfs, trees = map(
        kitchen.listen, (topics.KITCHEN_SPEC, topics.ROBOT_DESCRIPTION, topics.TF)
    )
    until(lambda: specs and urdfs and trees)
    assert KitchenSpec.model_validate_json(specs[0].data) == load_kitchen()
    joints = ElementTree.fromstring(urdfs[0].data).findall("joint")
    described = {(j.find("parent").get("link"), j.find("child").get("link")) for j in joints}
    sent = {(t.header.frame_id, t.child_frame_id) for t in trees[0].transforms}
    assert sent == described | {("odom", "base_link")}


def test_steps_are_paced_and_each_publishes_the_truth(kitchen):
    truths, odometry = kitchen.listen(topics.TRUTH), kitchen.listen(topics.ODOMETRY)
    until(lambda: truths and odometry)
    step, began = kitchen.service(Step, topics.STEP), time.monotonic()

    robot = [step(command=BACK_AWAY).robot for _ in range(20)][-1]

    assert time.monotonic() - began > 0.9  # two simulated seconds at speed 2
    until(lambda: truths[-1].robot == robot and odometry[-1].header == truths[-1].header)
    assert len({decoding.seconds(truth.header.stamp) for truth in truths}) == 21
    assert odometry[-1].pose.pose.position.x == robot.base.x
    assert odometry[-1].twist.twist.linear.x == pytest.approx(-0.2, abs=0.02)


def test_a_command_that_is_not_a_number_is_refused(kitchen):
    look = kitchen.service(Look, topics.LOOK)
    before = look().scene
    command = encoding.command(Command(base=(math.nan, 0, 0)))
    assert "finite" in kitchen.service(Step, topics.STEP)(command=command).error
    assert look().scene == before


def test_every_picture_arrives_with_its_camera_info(kitchen):
    streams = topics.IMAGE, topics.JPEG, topics.DEPTH, topics.CAMERA_INFO
    images, jpegs, depths, infos = heard_on = list(map(kitchen.listen, streams))
    until(lambda: all(heard_on))
    step, look = kitchen.service(Step, topics.STEP), kitchen.service(Look, topics.LOOK)
    for _ in range(5):
        step(command=encoding.command(Command()))
        last = look().scene.header.stamp
    until(lambda: all(heard[-1].header.stamp == last for heard in heard_on))

    assert len({decoding.seconds(image.header.stamp) for image in images}) == 6
    pixels = np.reshape(images[-1].data, (infos[-1].height, infos[-1].width, 3))
    decoded = np.asarray(PIL.Image.open(io.BytesIO(jpegs[-1].data)), dtype=float)
    assert pixels.std() > 10
    assert np.abs(decoded - pixels).mean() < 6
    assert (depths[-1].encoding, len(depths[-1].data)) == ("16UC1", 2 * pixels[..., 0].size)


def test_it_matches_the_plain_simulator_and_restarts_from_its_last_look(ros):
    text = (data_root() / "sim_worlds" / "kitchen.yaml").read_text()
    (ros.folder / "mine.yaml").write_text(text.replace("{at: user}", "{at: table}"))
    shared = {"kitchen": "mine.yaml", "state": ros.folder}
    settings = {"speed": 0.0, "seed": 7, "disturb": 1.0, **shared}
    first = ros.start_node("kitchen", **settings), ros.start_node("perception", **shared)
    step, look = ros.service(Step, topics.STEP), ros.service(Look, topics.LOOK)
    plain = SimulatedBody(Kitchen(load_kitchen(str(ros.folder / "mine.yaml"))), disturb=1.0)
    plain.reset(plain.kitchen.spec.start, 7)
    assert decoding.scene(look().scene) == plain.look()
    pictures, markers = ros.listen(topics.ANNOTATED), ros.listen(topics.MARKERS)
    until(lambda: pictures and markers)
    assert {"coke", "table"} <= {marker.text for marker in markers[0].markers}
    assert sum(marker.ns == "objects" for marker in markers[0].markers) == 6

    ros.service(BeginSkill, topics.BEGIN_SKILL)(effect="at_object", argument="apple")
    plain.begin("at_object", "apple")
    for _ in range(10):
        robot = decoding.robot_state(step(command=BACK_AWAY).robot)
        assert robot == plain.step(decoding.command(BACK_AWAY))
    seen = decoding.scene(look().scene)
    assert seen == plain.look()
    for _ in range(10):
        step(command=BACK_AWAY)

    for process in first:
        process.kill()
        process.finish()
    scenes, truths = ros.listen(topics.SCENE), ros.listen(topics.TRUTH)
    ros.start_node("kitchen", **settings)
    ros.start_node("perception", **shared)

    restored = decoding.scene(until(lambda: scenes)[0])
    assert restored.time == seen.time == 1.0
    assert restored.robot.base.x == pytest.approx(seen.robot.base.x, abs=1e-3)
    assert [(o.at, o.is_unseen) for o in restored.objects] == [
        (o.at, o.is_unseen) for o in seen.objects
    ]
    moved = [item.name for item in until(lambda: truths)[0].objects if item.displacements]
    assert moved == ["apple"]
    plain.kitchen.close()
