import math
import shutil

import pytest

from physics_harness import LIBRARY, SPEC, placed
from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.control.controllers import arm_skills, policy_path
from saycan_planner.control.policy import Policy
from saycan_planner.control.weights import save_weights
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root
from saycan_planner.training.judging import succeeded

AFFORDANCES = LearnedAffordances(LIBRARY)
RING = [(0.064 * math.cos(n * math.tau / 6), 0.064 * math.sin(n * math.tau / 6)) for n in range(6)]


def can(robot, verb, name):
    return AFFORDANCES.probabilities(robot.look(), [LIBRARY.skill(verb, name)])[0]


@pytest.mark.parametrize(
    ("objects", "works"),
    [
        ([placed("apple", 0.24, 0)], True),
        ([placed("apple", 0.24, 0.6)], True),
        ([placed("apple", 0.72, 0.65)], True),
        ([placed("apple", 0.7, 0)], False),
        (
            [placed("apple", 0.24, 0), *(placed("water bottle", 0.24 + x, y) for x, y in RING)],
            False,
        ),
    ],
    ids=["near", "a sidestep away", "from the table's end", "out of reach", "wedged"],
)
def test_the_critic_foresees_a_pick_that_no_precondition_decides(robot, objects, works):
    robot.start("table", {"table": objects})
    probability, before = can(robot, "pick", "apple"), robot.kitchen.truth()
    robot.do("pick", "apple")
    assert succeeded(arm_skills()["pick"], "apple", before, robot.kitchen.truth()) == works
    assert probability > 0.8 if works else 0 < probability < 0.3


@pytest.mark.parametrize(("at", "holding"), [("table", "tea"), ("drawer", "tea"), ("drawer", None)])
def test_a_skill_is_ruled_out_exactly_when_a_precondition_fails(robot, at, holding):
    robot.start(at, {**SPEC.start.objects, "drawer": ["coke"]}, holding, open="drawer")
    scene = robot.look()
    skills = LIBRARY.skills(scene)
    for skill, chance in zip(skills, AFFORDANCES.probabilities(scene, skills), strict=True):
        assert chance == 0 if LIBRARY.unmet(skill, scene) else chance > 0.8, skill


def test_a_drives_affordance_falls_with_distance(robot):
    robot.start("user")
    assert can(robot, "go_to", "close counter") > can(robot, "go_to", "far counter") > 0.9


def test_an_object_wider_than_the_hand_is_ruled_out(robot):
    robot.add_kind("melon", "ball", 0.1, 0.1, 0.1, colour="green")
    robot.start("user", {"user": ["melon"]})
    assert can(robot, "pick", "melon") == 0
    assert robot.do("pick", "melon").message == "the melon is too wide for the hand"


def test_a_critic_is_not_used_for_another_policy(tmp_path):
    for folder in ("skills", "value_functions"):
        shutil.copytree(data_root() / folder, tmp_path / folder)
    save_weights(Policy(), policy_path("pick", tmp_path))
    with pytest.raises(InputError, match="saycan train values"):
        LearnedAffordances(LIBRARY, tmp_path)
