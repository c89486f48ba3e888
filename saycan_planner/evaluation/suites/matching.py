"""Matching objects to a goal's conditions as a maximum flow, since a greedy choice can miss one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from saycan_planner.evaluation.suites.case import ObjectsAt

_SERVED = "served"  # the network's sink
_Network = defaultdict[Hashable, Counter[Hashable]]  # the capacity left on each edge


def match(
    wanted: Sequence[ObjectsAt],
    names: Sequence[str],
    may_serve: Callable[[int, int], bool],
    order: Iterable[int],
) -> dict[int, int]:
    """As many objects as can serve, each with its condition. Both go by their indices.

    An object early in `order` is never left out for the sake of a later one.
    """
    network: _Network = defaultdict(Counter)
    for number, condition in enumerate(wanted):
        network["condition", number][_SERVED] = condition.count
        for index, name in enumerate(names):
            if name in condition.any_of and may_serve(index, number):
                network[index][number, name] = 1
                most = 1 if condition.different else condition.count
                network[number, name]["condition", number] = most
    serving = [index for index in order if _push(network, index, set())]
    return {
        index: number
        for index in serving
        for number in range(len(wanted))
        if network[number, names[index]][index]
    }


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
