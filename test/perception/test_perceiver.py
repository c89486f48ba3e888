import math
from dataclasses import replace

import numpy as np
import pytest

from physics_harness import SPEC, placed
from saycan_planner.body import Command
from saycan_planner.drawers import TRAVEL, slid
from saycan_planner.evaluation.sightings import Sightings
from saycan_planner.perception.annotation import annotated
from saycan_planner.perception.perceiver import Perceiver
from saycan_planner.sim.camera import capture
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.layout import as_told
from saycan_planner.sim.spec import load_kitchen


def perceive(robot, told, frame=None):
    return Perceiver(SPEC.objects, told).observe(frame or capture(robot.kitchen, seed=0))


@pytest.mark.parametrize("kitchen", ["kitchen", "studio"])
def test_objects_are_named_and_placed_from_the_picture_alone(kitchen):
    errors, imagined = Sightings(load_kitchen(kitchen), seed=1).run(range(15))
    assert len(errors) > 50
    assert np.isfinite(errors).mean() >= 0.97
    assert 0 < np.median(errors) < 0.005
    assert imagined <= 1


def test_the_robot_is_told_places_but_no_pose_and_nothing_of_a_drawers_contents(robot):
    robot.start("user", {"table": ["coke"], "drawer": ["tea"]})
    [coke] = robot.look().objects
    assert (coke.at, coke.is_unseen, coke.position) == ("table", True, (0, 0, 0))


def test_what_it_sees_overrides_what_it_was_told(robot):
    robot.start("table", {"table": ["tea"], "far counter": ["coke"]})
    told = as_told(robot.kitchen.truth())
    tea, coke = told.objects
    told = replace(told, objects=(replace(tea, at="far counter"), replace(coke, at="table")))
    seen = perceive(robot, told).objects
    assert [(item.id, item.at) for item in seen] == [(tea.id, "table"), (coke.id, "unknown")]


def test_a_name_comes_from_the_colours_in_the_picture(robot):
    robot.start("user", {"user": ["coke"]})
    frame, nothing = capture(robot.kitchen, 0), replace(robot.kitchen.truth(), objects=())
    red, green, blue = np.moveaxis(frame.colour, -1, 0)
    swapped = replace(frame, colour=np.dstack([blue, green // 2 + red // 4, red]))
    assert [item.name for item in perceive(robot, nothing, frame).objects] == ["coke"]
    assert [item.name for item in perceive(robot, nothing, swapped).objects] == ["pepsi"]


def test_a_new_kind_needs_only_its_entry_in_the_catalogue(robot):
    robot.add_kind("jalapeño", "box", 0.1, 0.03, 0.03, colour="magenta", also_called="chilli")
    robot.start("user", {"user": ["jalapeño"]})
    [seen], [true] = robot.look().objects, robot.kitchen.truth().objects
    assert (seen.name, seen.also_called) == ("jalapeño", ("chilli",))
    assert math.dist(seen.position, true.position) < 0.005


def test_twins_that_touch_are_two_objects_and_keep_their_ids(robot):
    robot.start("user", {"user": [placed("coke", 0.2, 0), placed("coke", 0.2, 0.058)]})
    first = robot.look().objects
    for _ in range(3):
        robot.step(Command(base=(0, 0.1, 0)))
    robot.step(Command())
    assert len(first) == 2
    for was, now in zip(first, robot.look().objects, strict=True):
        assert math.dist(was.position, now.position) < 0.008


def test_an_object_that_is_out_of_view_is_remembered(robot):
    robot.start("table", {"table": [placed("apple", 0.1, 0.7), placed("tea", 0.1, -0.7)]})
    robot.succeed("pick tea")
    assert robot.believes() == {"apple": "table", "tea": "gripper"}


@pytest.mark.parametrize("opening", [0, 0.1, 0.5, 1])
def test_a_drawers_opening_is_measured(robot, opening):
    robot.start("drawer", {"drawer": ["water bottle"]})
    truth = robot.kitchen.truth()
    robot.kitchen.rearrange(slid(truth, truth.here, opening))
    assert perceive(robot, as_told(truth)).here.opening == pytest.approx(
        opening, abs=0.005 / TRAVEL
    )


def test_the_annotated_picture_marks_each_object_where_it_is(robot):
    robot.start("user", {"user": ["apple"]})
    frame = capture(robot.kitchen, seed=0)
    marked, plain = (annotated(frame, found) for found in (robot.look().objects, []))
    rows, columns = (marked != plain).any(axis=-1).nonzero()
    column, row, _ = 2 * frame.project(robot.kitchen.truth().objects[0].position)
    assert math.dist((columns.mean(), rows.mean()), (column, row)) < 30


def test_an_absent_double_in_the_catalogue_does_not_take_an_objects_name(robot):
    robot.add_kind("diet coke", "can", 0.056, 0.056, 0.115, colour="#d3141e")
    robot.start("user", {"user": ["coke"]})
    assert robot.believes() == {"coke": "user"}


@pytest.mark.parametrize(
    ("size", "spot"), [((0.6, 1.6, 0.95), (0.04, 0.76)), ((1.6, 1.0, 0.85), (1.5, 0))]
)
def test_find_sees_the_corner_of_a_high_counter_and_the_back_of_an_island(robot, size, spot):
    island = Furniture(kind="counter", at=(0.6, 0), size=size)
    places = {"island": island, "user": SPEC.places["user"]}
    robot.kitchen.spec = SPEC.model_copy(update={"places": places, "obstacles": {}})
    robot.start("user", {"island": [placed("water bottle", *spot)]})
    robot.succeed("find water bottle", "pick water bottle")
