"""The planning methods, by the name that `--method` takes."""

from collections.abc import Callable

from saycan_planner.planning.errors import InputError
from saycan_planner.planning.few_shot import FewShot
from saycan_planner.planning.protocols import Method

DEFAULT_METHOD = "saycan"
ORACLE = "oracle"  # not among the methods, since it needs a case's goal
METHODS: dict[str, Callable[[], Method]] = {"saycan": FewShot}


def load_method(name: str) -> Method:
    if name == ORACLE:
        raise InputError("the oracle plans from a suite's goals, so only `saycan eval` can use it")
    if name not in METHODS:
        raise InputError(f"unknown method {name!r}; choose from {', '.join([*METHODS, ORACLE])}")
    return METHODS[name]()
