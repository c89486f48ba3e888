"""Running a suite's cases through a stack of its own, which records them."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from saycan_interfaces.srv import Look, Reset
from saycan_planner.evaluation.suites.case import Case, case_seed
from saycan_planner.nodes import topics
from saycan_planner.nodes.calls import call
from saycan_planner.nodes.client import Client, connected
from saycan_planner.nodes.launching.arguments import Arguments
from saycan_planner.nodes.launching.supervisor import Supervisor
from saycan_planner.planning.errors import UnavailableError
from saycan_planner.progress import progress

_PATIENCE = 60.0  # seconds
_SCENE_ARRIVES = 0.3  # at the planner, which no message confirms


def run_live(cases: Sequence[Case], arguments: Arguments, interrupted: Callable[[], bool]) -> int:
    """How many ran before any interruption."""
    with Supervisor(arguments, log_level="warn") as supervisor, connected("localhost") as client:

        def should_stop() -> bool:
            supervisor.check()
            return interrupted()

        if not supervisor.wait_until_ready(interrupted):
            return 0
        reset = Resetter(client, should_stop)
        for count, case in enumerate(progress(cases, len(cases), "cases")):
            try:
                reset(case, case_seed(case, arguments.seed))
                list(client.follow(case.instruction, should_stop))
            except UnavailableError:
                if not interrupted():
                    raise
            if interrupted():
                return count
    return len(cases)


class Resetter:
    def __init__(self, client: Client, give_up: Callable[[], bool]) -> None:
        node, self._give_up = client.node, give_up
        names = topics.RESET_KITCHEN, topics.RESET_BELIEF
        self._resets: list[Any] = [node.create_client(Reset, name) for name in names]
        self._look: Any = node.create_client(Look, topics.LOOK)

    def __call__(self, case: Case, seed: int) -> None:
        request = Reset.Request(start=case.start.model_dump_json(), seed=seed)
        for service, asked in (
            *((one, request) for one in self._resets),
            (self._look, Look.Request()),
        ):
            if error := call(service, asked, _PATIENCE, self._give_up, _PATIENCE / 4).error:
                raise UnavailableError(f"{case.id}: {error}")
        time.sleep(_SCENE_ARRIVES)
