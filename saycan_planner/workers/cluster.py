"""Jobs as tasks on a Ray cluster that is already running."""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable, Generator, Sequence
from copy import deepcopy
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from saycan_planner.planning.errors import InputError, UnavailableError
from saycan_planner.workers import Job, Result

_TIME_TO_CONNECT = 5.0  # seconds; Ray itself keeps trying for many minutes


def on_cluster(
    work: Callable[[Job], Result], jobs: Sequence[Job], address: str, count: int | None, memory: int
) -> Generator[Result, None, None]:
    if find_spec("ray") is None:
        raise InputError("Ray is not installed: install this package with its `ray` extra")
    _knock(address)
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    import ray

    try:
        ray.init(address, logging_level=logging.ERROR)
    except (ConnectionError, RuntimeError) as error:
        raise UnavailableError(
            f"can't join the Ray cluster at {address}; is this one of its nodes? {error}"
        ) from error
    try:
        _check_room(ray.nodes(), memory)  # type: ignore[no-untyped-call]
        task: Any = ray.remote(num_cpus=1, memory=memory)(_call)
        pending: deque[Any] = deque()
        for job in jobs:
            pending.append(task.remote(work, job))
            if len(pending) == count:
                yield deepcopy(ray.get(pending.popleft()))
        # Copies, since large arrays are views of the object store.
        yield from map(deepcopy, map(ray.get, pending))
    except ray.exceptions.RayError as error:
        if isinstance(cause := getattr(error, "cause", None), InputError | UnavailableError):
            raise cause from None
        raise UnavailableError(f"a job failed on the Ray cluster: {error}") from error
    finally:
        ray.shutdown()


def _call(work: Callable[[Job], Result], job: Job) -> Result:
    os.environ["CUDA_VISIBLE_DEVICES"] = ""  # or every task of a node would crowd its first GPU
    return work(job)


def _knock(address: str) -> None:
    try:
        parts = urlsplit(f"//{address}")
        if not (parts.hostname and parts.port) or parts.path:
            raise ValueError
        socket.create_connection((parts.hostname, parts.port), _TIME_TO_CONNECT).close()
    except OSError as error:
        raise UnavailableError(f"no Ray cluster answers at {address}: {error}") from error
    except ValueError:
        raise InputError(f"a Ray cluster's address is HOST:PORT, not {address!r}") from None


def _check_room(nodes: list[dict[str, Any]], memory: int) -> None:
    """Or its tasks would wait for ever. A head with no CPU may have workers yet to come."""
    offers = [node["Resources"] for node in nodes if node["Alive"]]
    largest = max((one.get("memory", 0) for one in offers if one.get("CPU")), default=memory)
    if largest < memory:
        raise UnavailableError(
            f"a worker needs {memory / 1e9:.1f} GB, and the Ray cluster's largest node "
            f"offers {largest / 1e9:.1f} GB"
        )
