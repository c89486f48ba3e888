"""Every skill is sabotaged here, and the robot must tell from its own sensors."""

import pytest

from physics_harness import LIBRARY, SPEC, Robot
from saycan_planner.planning.skills import Failure
from saycan_planner.sim.sabotage import Saboteur
from saycan_planner.sim.start import Start
from saycan_planner.sim.symbolic import SymbolicKitchen

GONE, MOVED, SHUT = Failure.NOT_FOUND, Failure.TARGET_MOVED, Failure.DRAWER_SHUT
CASES = [  # the skill, the robot's place, the coke's, whether the drawer is open, and the causes
    ("find coke", "user", "table", False, {GONE}),
    ("pick coke", "table", "table", False, {GONE, MOVED, Failure.DROPPED}),
    ("go_to table", "user", None, False, {Failure.DROPPED}),
    ("put_down coke", "trash", None, False, {Failure.DROPPED}),
    ("open drawer", "drawer", "drawer", False, {SHUT}),
    ("close drawer", "drawer", "drawer", True, {Failure.NO_EFFECT}),
    ("take_out coke", "drawer", "drawer", True, {GONE, SHUT, Failure.DROPPED}),
    ("put_in coke", "drawer", None, True, {SHUT}),
]


@pytest.fixture(scope="module")
def unlucky():
    robot = Robot(disturb=1.0)
    yield robot
    robot.kitchen.close()


@pytest.mark.parametrize(
    ("step", "at", "coke", "is_open", "causes"), CASES, ids=[c[0] for c in CASES]
)
def test_both_worlds_fail_with_the_same_cause_and_end_alike(
    unlucky, step, at, coke, is_open, causes
):
    start = Start(
        robot={"at": at, "holding": None if coke else "coke"},
        objects={coke: ["coke"]} if coke else {},
        open=["drawer"] * is_open,
    )
    for seed in range(2 * len(causes)):
        unlucky.reset(start, seed)
        symbolic = SymbolicKitchen(LIBRARY, SPEC.scene_places(), start, Saboteur(1.0, seed))
        failure = unlucky.do(*step.split()).failure
        assert failure in causes
        # What is moved along the table may leave the camera's view.
        named_cause = symbolic.execute(LIBRARY.skill(*step.split())).failure
        assert failure is named_cause or (failure, named_cause) == (GONE, MOVED)
        [real], [named] = unlucky.kitchen.truth().objects, symbolic.truth.objects
        assert (real.at, real.displacements) == (named.at, named.displacements)
        assert all(item.at in (real.at, "unknown") for item in unlucky.look().objects)
        assert not any(item.displacements for item in unlucky.look().objects)


def test_a_load_that_slips_onto_the_right_surface_counts_as_put_down(unlucky):
    unlucky.start("table", holding="sponge")
    unlucky.succeed("put_down sponge")
    assert unlucky.truly() == {"sponge": "table"}


def test_a_skill_is_sabotaged_as_often_as_asked():
    truth = SymbolicKitchen(LIBRARY, SPEC.scene_places(), SPEC.start).truth
    saboteur = Saboteur(0.3, seed=0)
    mishaps = [saboteur.draw("at_object", "coke", truth) for _ in range(1000)]
    assert sum(map(bool, mishaps)) == pytest.approx(300, abs=40)
    assert {mishap.to for mishap in mishaps if mishap} == {"close counter", "far counter"}
