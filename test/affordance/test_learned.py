import shutil
from dataclasses import replace

import pytest

from saycan_planner.affordance.learned import LearnedAffordances
from saycan_planner.control.arm_skills import arm_verbs
from saycan_planner.control.executor import SkillExecutor
from saycan_planner.control.policy import Policy, policy_path
from saycan_planner.control.weights import save_weights
from saycan_planner.geometry import to_world
from saycan_planner.planning.errors import InputError
from saycan_planner.resources import data_root, shipped_skills
from saycan_planner.sim.kitchen import Kitchen
from saycan_planner.sim.layout import lay_out
from saycan_planner.sim.spec import load_kitchen
from saycan_planner.sim.start import Start
from saycan_planner.training.environment import succeeded

SPEC = load_kitchen()
LIBRARY = shipped_skills()


def can(scene, verb, name):
    return LearnedAffordances(LIBRARY).probabilities(scene, [LIBRARY.skill(verb, name)])[0]


def at_the_table(*placed):
    """Each object is (name, metres ahead of the base, metres to its left)."""
    start = Start(robot={"at": "table"}, objects={"table": [name for name, *_ in placed]})
    scene = lay_out(SPEC, start, seed=0)
    objects = tuple(
        replace(item, position=(*to_world(scene.robot.base, spot), item.position[2]))
        for item, (_, *spot) in zip(scene.objects, placed, strict=True)
    )
    return replace(scene, objects=objects)


WEDGED = [("water bottle", 0.6 + x, y) for x, y in [(0.07, 0), (-0.07, 0), (0, 0.07), (0, -0.07)]]


@pytest.mark.parametrize(
    ("placed", "works"),
    [
        ([("apple", 0.6, 0)], True),
        ([("apple", 0.6, 0.6)], True),
        ([("apple", 1.02, 0)], False),
        ([("apple", 0.6, 0), *WEDGED], False),
    ],
    ids=["near", "a sidestep away", "out of reach", "wedged"],
)
def test_the_critic_foresees_a_pick_that_no_precondition_decides(placed, works):
    kitchen = Kitchen(SPEC, visible=False)
    kitchen.restore(at_the_table(*placed), seed=0)
    probability = can(kitchen.look(), "pick", "apple")
    pick, before = arm_verbs(LIBRARY)["pick"], kitchen.truth()
    SkillExecutor(LIBRARY, kitchen).execute(LIBRARY.skill("pick", "apple"))
    assert succeeded(pick, pick.goal(before, "apple"), before, kitchen.truth()) == works
    kitchen.close()
    assert probability > 0.8 if works else 0 < probability < 0.3


def test_a_skill_is_ruled_out_exactly_when_a_precondition_fails():
    scene = lay_out(
        SPEC, Start(robot={"at": "table", "holding": "tea"}, objects=SPEC.start.objects), 0
    )
    skills = LIBRARY.skills(scene)
    for skill, chance in zip(
        skills, LearnedAffordances(LIBRARY).probabilities(scene, skills), strict=True
    ):
        assert chance == 0 if LIBRARY.unmet(skill, scene) else chance > 0.8, skill


def test_a_drives_affordance_falls_with_distance():
    scene = lay_out(SPEC, SPEC.start, seed=0)
    assert can(scene, "go_to", "close counter") > can(scene, "go_to", "far counter") > 0.9


def test_a_critic_is_not_used_for_another_policy(tmp_path):
    for folder in ("skills", "value_functions"):
        shutil.copytree(data_root() / folder, tmp_path / folder)
    save_weights(Policy(), policy_path(tmp_path, "pick"))
    with pytest.raises(InputError, match="saycan train values"):
        LearnedAffordances(LIBRARY, tmp_path)
