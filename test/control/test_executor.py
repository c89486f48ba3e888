import math
from dataclasses import replace
from itertools import count, permutations

import pytest
import torch

from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.control.policy import Policy, policy_path
from saycan_planner.control.weights import save_weights
from saycan_planner.embodiment import HIGHEST_PLACE
from saycan_planner.planning.errors import InputError
from saycan_planner.planning.skills import Failure, Skill
from saycan_planner.resources import data_root, shipped_skills
from saycan_planner.sim.catalogue import ObjectKind
from saycan_planner.sim.furniture import Furniture
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start

SPEC = load_kitchen()
LIBRARY = shipped_skills()


@pytest.fixture
def kitchen():
    kitchen = Kitchen(SPEC, visible=False)
    kitchen.reset(SPEC.start, seed=0)
    yield kitchen
    kitchen.close()


@pytest.fixture
def do(kitchen):
    executor = SkillExecutor(LIBRARY, kitchen)
    return lambda verb, name, **options: executor.execute(LIBRARY.skill(verb, name), **options)


def after(steps):
    calls = count()
    return lambda: next(calls) >= steps


def where(kitchen):
    return {item.name: item.at for item in kitchen.truth().objects}


@pytest.mark.parametrize(
    ("name", "place"),
    [("coke", "user"), ("apple", "trash"), ("energy bar", "far counter"), ("rice chips", "table")],
)
def test_an_object_is_carried_to_a_place_and_nothing_else_moves(kitchen, do, name, place):
    before = where(kitchen)
    for step in [("find", name), ("pick", name), ("go_to", place), ("put_down", name)]:
        progress = []
        result = do(*step, on_progress=progress.append)
        assert result.succeeded, result
        assert progress == sorted(progress)
        assert progress[-1] == 1
    assert where(kitchen) == before | {name: place}


def test_every_drive_arrives_without_touching_anything(kitchen, do):
    def touches_nothing(_):
        contacts = kitchen.engine.getContactPoints(kitchen.robot.body)
        assert all(contact[2] in kitchen.bodies.values() for contact in contacts)

    for here, there in permutations(SPEC.places, 2):
        kitchen.reset(Start(robot={"at": here, "holding": "water bottle"}, objects={}), seed=0)
        assert do("go_to", there, on_progress=touches_nothing).succeeded
        assert kitchen.truth().robot.at == there
        assert where(kitchen) == {"water bottle": "gripper"}


def test_the_pick_is_the_networks_doing(kitchen, tmp_path):
    torch.manual_seed(0)
    for verb in ("pick", "put_down"):
        save_weights(Policy(), policy_path(tmp_path, verb))
    untrained = SkillExecutor(LIBRARY, kitchen, tmp_path)
    assert untrained.execute(LIBRARY.skill("find", "coke")).succeeded
    assert untrained.execute(LIBRARY.skill("pick", "coke")).failure is Failure.GRASP_MISSED


def test_damaged_weights_are_named(kitchen, tmp_path):
    path = policy_path(tmp_path, "pick")
    path.parent.mkdir(parents=True)
    path.write_bytes(policy_path(data_root(), "pick").read_bytes()[:1000])
    with pytest.raises(InputError, match=r"pick/policy\.safetensors"):
        SkillExecutor(LIBRARY, kitchen, tmp_path)


def test_a_cancelled_drive_stops_keeps_its_load_and_can_go_on(kitchen, do):
    kitchen.reset(Start(robot={"at": "user", "holding": "coke"}, objects={}), seed=0)
    assert do("go_to", "trash", cancelled=after(35)).failure is Failure.CANCELLED
    assert math.hypot(*kitchen.robot.base_velocity()) < 0.01
    assert kitchen.truth().robot.at is None
    assert do("go_to", "table").succeeded
    assert where(kitchen) == {"coke": "gripper"}


@pytest.mark.parametrize("steps", range(14, 50, 4))
def test_a_pick_cancelled_at_any_moment_leaves_a_robot_that_can_go_on(kitchen, do, steps):
    kitchen.reset(Start(robot={"at": "user"}, objects={"user": ["tea"]}), seed=1)
    do("pick", "tea", cancelled=after(steps))
    held = kitchen.truth().held
    assert do("go_to", "close counter").succeeded
    assert where(kitchen) == {"tea": "gripper" if held else "user"}


def test_a_deadline_ends_a_skill(do):
    assert do("go_to", "trash", deadline=0.001).failure is Failure.DEADLINE


def test_a_skill_that_cannot_start_says_why_and_moves_nothing(kitchen, do):
    result = do("pick", "coke")
    assert (result.failure, result.message) == (Failure.PRECONDITION, "there is no coke here")
    unknown = SkillExecutor(LIBRARY, kitchen).execute(Skill("fly", "", "fly"))
    assert unknown.failure is Failure.UNKNOWN_SKILL
    assert kitchen.time == 0


@pytest.mark.parametrize(("on_map", "failure"), [(True, Failure.NO_PATH), (False, Failure.BLOCKED)])
def test_a_barrier_across_the_room_is_reported(kitchen, do, on_map, failure):
    barrier = Furniture(kind="cabinet", at=(-0.6, 0), size=(0.2, 4, 0.5))
    scene = kitchen.truth()
    kitchen.spec = SPEC.model_copy(update={"obstacles": {"barrier": barrier}})
    obstacles = (*scene.obstacles, barrier.block) if on_map else scene.obstacles
    kitchen.restore(replace(scene, obstacles=obstacles), seed=0)
    assert do("go_to", "trash").failure is failure


def test_a_load_that_slips_on_the_way_is_reported(kitchen, do):
    kitchen.reset(Start(robot={"at": "user", "holding": "coke"}, objects={}), seed=0)
    kitchen.engine.changeDynamics(*kitchen.bodies.values(), -1, lateralFriction=0)
    assert do("go_to", "trash").failure is Failure.DROPPED


def add_kind(kitchen, name, shape, *size):
    kinds = SPEC.objects | {name: ObjectKind(shape=shape, size=size, mass=0.2)}
    kitchen.spec = SPEC.model_copy(update={"objects": kinds})


def test_a_carton_with_a_square_base_is_gripped_by_its_faces(kitchen, do):
    add_kind(kitchen, "carton", "box", 0.064, 0.064, 0.15)
    for seed in range(6):
        kitchen.reset(Start(robot={"at": "user"}, objects={"user": ["carton"]}), seed)
        assert do("pick", "carton").succeeded


def test_an_object_wider_than_the_hand_is_ruled_out(kitchen, do):
    add_kind(kitchen, "melon", "ball", 0.1, 0.1, 0.1)
    kitchen.reset(Start(robot={"at": "user"}, objects={"user": ["melon"]}), seed=0)
    pick = LIBRARY.skill("pick", "melon")
    assert LearnedAffordances(LIBRARY).probabilities(kitchen.look(), [pick]) == [0]
    assert do("pick", "melon").message == "the melon is too wide for the hand"


def test_a_bottle_is_carried_over_others_on_the_highest_place(kitchen, do):
    shelf = SPEC.places["user"].model_copy(update={"size": (0.5, 0.8, HIGHEST_PLACE)})
    kitchen.spec = SPEC.model_copy(update={"places": {"user": shelf}})
    bottle = "water bottle"
    for seed in range(4):
        start = Start(robot={"at": "user", "holding": bottle}, objects={"user": [bottle] * 5})
        kitchen.reset(start, seed)
        before = kitchen.truth().objects[:-1]
        assert do("put_down", bottle).succeeded
        for old, new in zip(before, kitchen.truth().objects[:-1], strict=True):
            assert math.dist(old.position, new.position) < 0.01


def test_find_does_not_fetch_a_delivered_object_back_when_another_is_here(kitchen, do):
    start = Start(robot={"at": "table"}, objects={"table": ["coke"], "user": ["coke"]})
    kitchen.reset(start, seed=0)
    assert do("find", "coke").failure is Failure.PRECONDITION
