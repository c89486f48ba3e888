from collections import deque
from random import Random

import pytest

from saycan_planner.planning.domain import Action, Effect, Schema
from saycan_planner.planning.expressions import Expression
from saycan_planner.planning.search import search
from saycan_planner.timing.searching import jobs, step_times
from saycan_planner.worlds.described.loading import load_robot


def possible(world, state):
    return [action for skill in world.skills(state) for action in world.actions(skill, state)]


@pytest.mark.parametrize("name", ["warehouse", "bakery", "museum", "aquarium"])
def test_whatever_a_random_walk_reaches_is_planned_for_by_steps_that_are_possible(name):
    world, random = load_robot(name), Random(0)
    for _ in range(12):
        state, goals = world.start, deque(maxlen=2)
        for _ in range(random.randint(1, 25)):
            options = [one for one in possible(world, state) if not one.schema.is_irreversible]
            verb = random.choice(sorted({one.schema.verb for one in options}))
            goals.append(random.choice([one for one in options if one.schema.verb == verb]))
            state = state.after(goals[-1].changes(state))
        for goal in goals:
            plan, state = search(world.domain, world.start, [goal]), world.start
            assert plan, goal
            for action in plan:
                assert action.is_possible(state)
                state = state.after(action.changes(state))
            assert plan[-1] == goal


def test_every_value_is_worked_out_before_any_is_set():
    makes = Effect.of("robot.at", "robot.battery"), Effect.of("robot.battery", "robot.at")
    changes = Action(Schema("swap", "swap", makes=makes)).changes(load_robot("warehouse").start)
    assert changes == {("robot", "at"): 35, ("robot", "battery"): "dock"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("robot.at.open and robot.at == 'dock'", True),
        ("robot.holding.scanned", None),
        ("robot.holding < 3", None),
        ("robot.battery / 0", None),
        ("'%z' % 3", None),
        ("10 ** 400", None),
        ("9 ** 9 ** 9 ** 9", None),
        ("0 < robot.battery - 5 <= 30 and robot.at in ['dock', 'x']", True),
    ],
)
def test_an_expression_has_a_value_or_none(text, value):
    assert Expression(text).value(load_robot("warehouse").start, {}) == value


def test_a_step_stays_quick_among_150_things_and_30_places():
    for _, *job in jobs(150, 30):
        assert max(step_times(*job)) < 1.0  # five times what `saycan bench search` should show
