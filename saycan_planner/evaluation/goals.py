"""Whether an episode's end state meets a case's goal."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence

from saycan_planner.evaluation.case import Condition, ObjectsAt, RobotAt, Visited
from saycan_planner.evaluation.report import ObjectState, State
from saycan_planner.planning.scene import FLOOR, GRIPPER, USER

_SERVED = "served"  # the flow network's sink
_Network = defaultdict[Hashable, Counter[Hashable]]  # the capacity left on each edge


def unmet_goal(goal: Sequence[Condition], state: State, bins: Collection[str]) -> str | None:
    """In words, the first way in which the state misses the goal."""
    for condition in goal:
        if isinstance(condition, RobotAt) and state.robot_at != condition.robot_at:
            return f"the robot did not end at the {condition.robot_at}"
        if isinstance(condition, Visited):
            for place in condition.visited:
                if place not in state.visited:
                    return f"the robot never went to the {place}"
    wanted = [condition for condition in goal if isinstance(condition, ObjectsAt)]
    return _unmet_objects(wanted, state, bins)


def _unmet_objects(wanted: list[ObjectsAt], state: State, bins: Collection[str]) -> str | None:
    """Match objects to conditions as a maximum flow, since a greedy choice can miss a matching.

    Objects that moved go first: each must serve a condition, and later paths never unseat one.
    """
    network: _Network = defaultdict(Counter)
    for number, condition in enumerate(wanted):
        network["condition", number][_SERVED] = condition.count
        for index, item in enumerate(state.objects):
            if _could_serve(item, condition, state):
                network[index][number, item.name] = 1
                most = 1 if condition.different else condition.count
                network[number, item.name]["condition", number] = most
    by_need = sorted(enumerate(state.objects), key=lambda pair: _may_be_idle(pair[1], bins))
    idle = [item for index, item in by_need if not _push(network, index, set())]
    for number, condition in enumerate(wanted):
        if missing := network["condition", number][_SERVED]:
            names, places = " or ".join(condition.any_of), " or ".join(condition.at)
            return f"{missing} too few of {names} at the {places}"
    for item in idle:
        if not _may_be_idle(item, bins):
            return f"the {item.name} went from the {item.origin} to the {item.at}, unasked"
    return None


def _could_serve(item: ObjectState, condition: ObjectsAt, state: State) -> bool:
    is_delivered = item.at == GRIPPER and state.robot_at == USER
    return (
        item.name in condition.any_of
        and (item.at in condition.at or (is_delivered and USER in condition.at))
        and (condition.origin is None or item.origin in condition.origin)
    )


def _may_be_idle(item: ObjectState, bins: Collection[str]) -> bool:
    if item.origin == GRIPPER:
        return item.at != FLOOR and item.at not in bins
    return item.at == item.origin


def _push(network: _Network, node: Hashable, seen: set[Hashable]) -> bool:
    """Send one unit from the node to the sink, rerouting earlier units where that helps."""
    if node == _SERVED:
        return True
    seen.add(node)
    for onward, capacity in network[node].items():
        if capacity and onward not in seen and _push(network, onward, seen):
            network[node][onward] -= 1
            network[onward][node] += 1
            return True
    return False
