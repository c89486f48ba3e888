import math
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import ImageColor

from saycan_planner.body import Command
from saycan_planner.embodiment import BASE_RADIUS
from saycan_planner.geometry import distance_to, rotation, to_local
from saycan_planner.sim.camera import capture
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.robot_model import JOINT_NAMES, robot_description
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

SPEC = load_kitchen()


@pytest.fixture
def kitchen():
    kitchen = Kitchen(SPEC, visible=False)
    yield kitchen
    kitchen.close()


def start(at, holding=None, **objects):
    return Start(robot={"at": at, "holding": holding}, objects=objects)


def repeat(kitchen, command, steps):
    return [kitchen.step(command) for _ in range(steps)][-1]


def test_objects_rest_where_the_start_puts_them(kitchen):
    everywhere = {place: ["apple", "water bottle", "energy bar"] for place in SPEC.places}
    kitchen.reset(start("user", **everywhere), seed=3)
    before = kitchen.truth()
    repeat(kitchen, Command(), 20)
    for place, old, new in zip(
        np.repeat(list(SPEC.places), 3), before.objects, kitchen.truth().objects, strict=True
    ):
        assert new.at == place
        assert math.dist(old.position, new.position) < 0.003


def test_a_run_repeats_from_its_seed_whatever_ran_before_and_whether_it_is_pictured(kitchen):
    def run(world, seed):
        world.reset(start("table", "coke", table=["apple", "tea"]), seed)
        for step in range(30):
            world.step(Command((0.1, 0.05, 0.2), (0.1, 0.1, -0.1, 0.1), grip=step < 15))
            if world is pictured and step % 10 == 0:
                capture(world, seed)
        return world.truth()

    pictured = Kitchen(SPEC)
    first = run(kitchen, seed=1)
    assert run(kitchen, seed=2) != first
    assert run(kitchen, seed=1) == run(pictured, seed=1) == first
    pictured.close()


@pytest.mark.parametrize("place", ["close counter", "table", "trash"])
def test_furniture_stops_the_base(kitchen, place):
    kitchen.reset(start(place), seed=0)
    base = repeat(kitchen, Command(base=(0.5, 0, 0)), 20).base
    gap = distance_to(SPEC.places[place].block, (base.x, base.y)) - BASE_RADIUS
    assert -0.04 < gap < 0.01


def test_a_grasp_holds_by_friction_alone(kitchen):
    def carry(friction):
        kitchen.reset(start("table", "water bottle"), seed=0)
        kitchen.engine.changeDynamics(*kitchen.bodies.values(), -1, lateralFriction=friction)
        repeat(kitchen, Command(base=(-0.4, 0, 1), grip=True), 15)
        return kitchen.truth().objects[0].at

    assert carry(friction=0.9) == "gripper"
    assert carry(friction=0.0) == "floor"


def test_the_hand_is_where_inverse_kinematics_puts_it(kitchen):
    kitchen.reset(start("user"), seed=0)
    robot, random = kitchen.truth().robot, np.random.default_rng(0)
    for *hand, yaw in random.uniform((0.42, -0.25, 0.65, -1.2), (0.7, 0.25, 1.1, 1.2), (30, 4)):
        kitchen.robot.place(replace(robot, hand=tuple(hand), hand_yaw=yaw, joints=()))
        state = kitchen.robot.state()
        assert (*state.hand, state.hand_yaw) == pytest.approx((*hand, yaw), abs=1e-4)
        assert rotation(kitchen.robot.link_pose("panda_hand")[1])[2, 2] == pytest.approx(-1)


def test_a_restored_kitchen_carries_on_with_its_time_and_its_grasp(kitchen):
    kitchen.reset(start("table", "coke", table=["apple"]), seed=0)
    repeat(kitchen, Command(base=(-0.2, 0, 0), grip=True), 5)
    saved = kitchen.truth()
    kitchen.restore(saved)
    repeat(kitchen, Command(grip=True), 10)
    assert kitchen.time == pytest.approx(1.5)
    assert kitchen.truth().held.position == pytest.approx(saved.held.position, abs=0.003)


def test_the_head_camera_shows_an_object_in_its_colour_and_at_its_depth_with_noise(robot):
    robot.start("user", {"user": ["apple"]})
    frame, other = capture(robot.kitchen, seed=0), capture(robot.kitchen, seed=1)
    centre = robot.kitchen.truth().objects[0].position
    column, row = frame.project(centre)[:2].round().astype(int)
    pixel, red = (
        frame.colour[row, column],
        np.array(ImageColor.getrgb(SPEC.objects["apple"].colour)),
    )
    assert pixel / pixel.sum() == pytest.approx(red / red.sum(), abs=0.07)
    assert math.dist(frame.points[row, column], centre) == pytest.approx(0.031, abs=0.007)
    tray = frame.points[..., 2][np.abs(frame.points[..., 2] - 0.76) < 0.008]
    assert (tray.mean(), tray.std()) == pytest.approx((0.76, 0.002), abs=0.001)
    assert (frame.colour != other.colour).mean() > 0.5


def test_the_description_has_the_joints_and_frames_that_are_published(kitchen):
    kitchen.reset(SPEC.start, seed=0)
    joints = ElementTree.fromstring(robot_description()).findall("joint")
    assert {j.get("name") for j in joints if j.get("type") != "fixed"} == set(JOINT_NAMES)
    described = {(j.find("parent").get("link"), j.find("child").get("link")) for j in joints}
    assert {transform[:2] for transform in kitchen.robot.link_transforms()} == described


def test_the_base_moves_in_its_own_frame(kitchen):
    kitchen.reset(start("table"), seed=0)
    before = kitchen.truth().robot.base
    after = repeat(kitchen, Command(base=(-0.2, 0.1, 0)), 10)
    assert to_local(before, (after.base.x, after.base.y)) == pytest.approx((-0.2, 0.1), abs=0.01)
    assert after.at is None
