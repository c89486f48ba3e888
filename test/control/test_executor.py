import math
from dataclasses import replace
from itertools import combinations, count

import pytest
import torch

from physics_harness import LIBRARY, SPEC, placed
from saycan_planner.control.controllers import policy_path
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.control.policy import Policy
from saycan_planner.control.weights import save_weights
from saycan_planner.embodiment import HIGHEST_PLACE
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import Failure, Skill
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.layout import lay_out
from saycan_planner.sim.spec import load_kitchen


def after(steps):
    calls = count()
    return lambda: next(calls) >= steps


def others_stay_put(robot, verb, name):
    before = [item for item in robot.kitchen.truth().objects if item.at != "gripper"]
    robot.succeed(f"{verb} {name}")
    truth = robot.kitchen.truth()
    return all(math.dist(old.position, truth.item(old.id).position) < 0.01 for old in before)


@pytest.mark.parametrize(
    ("name", "place"),
    [("coke", "user"), ("apple", "trash"), ("energy bar", "far counter"), ("rice chips", "table")],
)
def test_an_object_is_carried_to_a_place_and_nothing_else_moves(robot, name, place):
    robot.reset(SPEC.start, seed=0)
    before = robot.truly()
    for step in [("find", name), ("pick", name), ("go_to", place), ("put_down", name)]:
        progress = []
        result = robot.do(*step, on_progress=progress.append)
        assert result.succeeded, result
        assert progress == sorted(progress)
        assert progress[-1] == 1
    assert robot.truly() == robot.believes() == before | {name: place}


@pytest.mark.parametrize("kitchen", ["kitchen", "studio"])
@pytest.mark.slow
def test_every_drive_arrives_without_touching_anything(robot, kitchen):
    def touches_nothing(_):
        contacts = robot.kitchen.engine.getContactPoints(robot.kitchen.robot.body)
        assert all(contact[2] in robot.kitchen.bodies.values() for contact in contacts)

    robot.kitchen.spec = load_kitchen(kitchen)
    for here, there in combinations(SPEC.places, 2):
        robot.start(here, holding="water bottle", open="drawer")
        for place in (there, here):
            assert robot.do("go_to", place, on_progress=touches_nothing).succeeded
            assert robot.kitchen.truth().robot.at == place
        assert robot.truly() == {"water bottle": "gripper"}


def test_the_pick_is_the_networks_doing(robot, tmp_path):
    torch.manual_seed(0)
    save_weights(Policy(), policy_path("pick", tmp_path))
    robot.start("user", {"user": ["coke"]})
    untrained = SkillExecutor(LIBRARY, robot, tmp_path)
    assert not untrained.execute(LIBRARY.skill("pick", "coke")).succeeded
    assert robot.truly() == {"coke": "user"}


def test_damaged_weights_are_named(robot, tmp_path):
    path = policy_path("pick", tmp_path)
    path.parent.mkdir(parents=True)
    path.write_bytes(policy_path("pick").read_bytes()[:1000])
    with pytest.raises(InputError, match=r"pick/policy\.safetensors"):
        SkillExecutor(LIBRARY, robot, tmp_path).load_policies()


@pytest.mark.parametrize(("load", "steps"), [("coke", 35), ("water bottle", 45), ("apple", 55)])
def test_a_cancelled_drive_stops_in_two_periods_keeps_its_load_and_can_go_on(robot, load, steps):
    speeds, step = [], robot.step

    def timed_step(command):
        state = step(command)
        speeds.append(math.hypot(*robot.kitchen.robot.base_velocity()))
        return state

    robot.start("user", holding=load)
    robot.step = timed_step
    assert robot.do("go_to", "far counter", cancelled=after(steps)).failure is Failure.CANCELLED
    assert speeds[steps - 1] > 0.3
    assert max(speeds[steps + 1 :]) < 0.02
    assert robot.kitchen.truth().robot.at is None
    robot.succeed("go_to table", f"put_down {load}")
    assert robot.truly() == {load: "table"}


@pytest.mark.parametrize("steps", range(14, 54, 5))
def test_a_pick_cancelled_at_any_moment_leaves_a_robot_that_can_go_on(robot, steps):
    robot.start("user", {"user": ["tea"]}, seed=1)
    robot.do("pick", "tea", cancelled=after(steps))
    robot.succeed("go_to close counter")
    assert robot.believes() == robot.truly()
    assert robot.truly()["tea"] in ("gripper", "user")


@pytest.mark.parametrize("steps", range(30, 75, 9))
def test_an_opening_cancelled_at_any_moment_can_be_finished(robot, steps):
    robot.start("drawer", {"drawer": ["tea"]})
    robot.do("open", "drawer", cancelled=after(steps))
    if not robot.look().here.is_open:
        robot.succeed("open drawer")
    robot.succeed("go_to user", "go_to drawer", "take_out tea")


def test_a_deadline_ends_a_skill(robot):
    robot.start("user")
    assert robot.do("go_to", "trash", deadline=0.001).failure is Failure.DEADLINE


def test_a_skill_that_cannot_start_says_why_and_moves_nothing(robot):
    robot.reset(SPEC.start, seed=0)
    result = robot.do("pick", "coke")
    assert (result.failure, result.message) == (Failure.PRECONDITION, "there is no coke here")
    unknown = SkillExecutor(LIBRARY, robot).execute(Skill("fly", "", "fly"))
    assert unknown.failure is Failure.UNKNOWN_SKILL
    assert robot.kitchen.time == 0


@pytest.mark.parametrize(("on_map", "failure"), [(True, Failure.NO_PATH), (False, Failure.BLOCKED)])
def test_a_barrier_across_the_room_is_reported(robot, on_map, failure):
    barrier = Furniture(kind="cabinet", at=(-0.6, 0), size=(0.2, 4, 0.5))
    scene = lay_out(SPEC, SPEC.start, seed=0)
    robot.kitchen.spec = SPEC.model_copy(update={"obstacles": {"barrier": barrier}})
    obstacles = (*scene.obstacles, barrier.block) if on_map else scene.obstacles
    robot.restore(replace(scene, obstacles=obstacles), seed=0)
    assert robot.do("go_to", "trash").failure is failure


def test_a_load_that_slips_on_the_way_is_reported(robot):
    robot.start("user", holding="coke")
    robot.kitchen.engine.changeDynamics(*robot.kitchen.bodies.values(), -1, lateralFriction=0)
    assert robot.do("go_to", "trash").failure is Failure.DROPPED
    assert robot.believes() == {"coke": "unknown"}


def test_a_carton_with_a_square_base_is_gripped_by_its_faces(robot):
    robot.add_kind("carton", "box", 0.064, 0.064, 0.15, colour="navy")
    for seed in range(4):
        robot.start("user", {"user": ["carton"]}, seed=seed)
        robot.succeed("pick carton")


@pytest.mark.parametrize("name", ["coke", "water bottle", "kettle chips"])
def test_a_toppled_object_is_picked_and_put_down(robot, name):
    robot.start("table", {"table": [{"name": name, "toppled": True}]})
    robot.succeed(f"pick {name}", "go_to user", f"put_down {name}")
    assert robot.truly() == {name: "user"}


def test_a_crowded_surface_gets_the_load_on_its_one_free_spot(robot):
    robot.start("close counter", {"close counter": ["tea"] * 15}, holding="coke")
    assert others_stay_put(robot, "put_down", "coke")


def test_a_bottle_is_carried_over_others_on_the_highest_place(robot):
    shelf = SPEC.places["user"].model_copy(update={"size": (0.5, 0.8, HIGHEST_PLACE)})
    robot.kitchen.spec = SPEC.model_copy(update={"places": {"user": shelf}})
    for seed in range(3):
        robot.start("user", {"user": ["water bottle"] * 5}, "water bottle", seed)
        assert others_stay_put(robot, "put_down", "water bottle")


def test_what_no_side_of_the_table_reaches_is_reported_as_out_of_reach(robot):
    robot.start("table", {"table": [placed("coke", 0.72, 0)]})
    assert robot.do("pick", "coke").failure is Failure.OUT_OF_REACH


def test_find_does_not_fetch_a_delivered_object_back_when_another_is_here(robot):
    robot.start("table", {"table": ["coke"], "user": ["coke"]})
    assert robot.do("find", "coke").failure is Failure.PRECONDITION


def test_find_looks_along_a_counter_that_is_wider_than_the_view(robot):
    robot.kitchen.spec = load_kitchen("studio")
    robot.start("far counter", {"far counter": [placed("honey", 0.1, 1.04)]})
    assert robot.do("pick", "honey").failure is Failure.PRECONDITION
    robot.succeed("find honey", "pick honey")


def test_a_drawer_hides_its_contents_until_opened_and_keeps_what_is_put_in(robot):
    robot.start("drawer", {"drawer": ["apple", "tea"], "user": ["sponge"]})
    assert robot.believes() == {"sponge": "user"}
    robot.succeed("open drawer")
    assert robot.believes() == robot.truly()
    robot.succeed("take_out tea", "go_to user", "put_down tea", "pick sponge", "go_to drawer")
    robot.succeed("put_in sponge", "close drawer")
    assert robot.kitchen.truth().here.is_shut
    assert (
        robot.believes() == robot.truly() == {"apple": "drawer", "tea": "user", "sponge": "drawer"}
    )


def test_an_object_that_is_too_tall_is_not_put_in_a_drawer(robot):
    robot.add_kind("flask", "bottle", 0.05, 0.05, 0.22)
    robot.start("drawer", holding="flask", open="drawer")
    assert robot.do("put_in", "flask").failure is Failure.DOES_NOT_FIT


def test_a_load_does_not_stick_to_fingers_that_open(robot):
    """With this start, Bullet keeps a stale contact between the fingers and the bar."""
    bar = placed("energy bar", 0.268, -0.3, yaw=178)
    robot.start("far counter", {"far counter": [bar]})
    robot.succeed("pick energy bar", "bring user", "put_down energy bar")
