"""Whether an episode's end state meets a case's goal."""

from collections import Counter
from collections.abc import Collection, Sequence

from saycan_planner.evaluation.reports.report import ObjectState, State
from saycan_planner.evaluation.suites.case import Condition, ObjectsAt, Open, RobotAt, Shut, Visited
from saycan_planner.evaluation.suites.matching import match
from saycan_planner.planning.scene import FLOOR, GRIPPER, USER


def unmet_goal(goal: Sequence[Condition], state: State, bins: Collection[str]) -> str | None:
    """In words, the first way in which the state misses the goal."""
    for condition in goal:
        if isinstance(condition, RobotAt) and state.robot_at != condition.robot_at:
            return f"the robot did not end at the {condition.robot_at}"
        if isinstance(condition, Open) and state.drawers.get(condition.open) != "open":
            return f"the {condition.open} is not open"
        if isinstance(condition, Shut) and state.drawers.get(condition.shut) != "shut":
            return f"the {condition.shut} is not shut"
        if isinstance(condition, Visited):
            for place in condition.visited:
                if place not in state.visited:
                    return f"the robot never went to the {place}"
    wanted = [condition for condition in goal if isinstance(condition, ObjectsAt)]
    return _unmet_objects(wanted, state, bins)


def _unmet_objects(wanted: list[ObjectsAt], state: State, bins: Collection[str]) -> str | None:
    objects = state.objects
    serving = match(
        wanted,
        [item.name for item in objects],
        lambda index, number: _could_serve(objects[index], wanted[number], state, bins),
        # Objects that moved go first, since each of them must serve a condition.
        sorted(range(len(objects)), key=lambda index: _may_be_idle(objects[index], bins)),
    )
    served = Counter(serving.values())
    for number, condition in enumerate(wanted):
        if missing := condition.count - served[number]:
            names, places = " or ".join(condition.any_of), " or ".join(condition.at)
            names = f"{condition.state} {names}".lstrip()
            return f"{missing} too few of {names} at the {places}"
    for index, item in enumerate(objects):
        if index not in serving and item.state:
            return f"the {item.name} was made {item.state}, unasked"
        if index not in serving and not _may_be_idle(item, bins):
            return f"the {item.name} went from the {item.origin} to the {item.at}, unasked"
    return None


def _could_serve(
    item: ObjectState, condition: ObjectsAt, state: State, bins: Collection[str]
) -> bool:
    is_delivered = item.at == GRIPPER and state.robot_at == USER
    is_there = item.at in condition.at or (is_delivered and USER in condition.at)
    is_there &= item.state == condition.state or (item.at in bins and not condition.state)
    return is_there and (condition.origin is None or item.origin in condition.origin)


def _may_be_idle(item: ObjectState, bins: Collection[str]) -> bool:
    if item.origin == GRIPPER:
        return item.at != FLOOR and item.at not in bins
    return item.at in (item.origin, item.displaced_to)
