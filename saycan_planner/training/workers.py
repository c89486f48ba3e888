"""Running seeded jobs on every core, with progress. Results don't depend on the number of cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import torch

from saycan_planner.progress import progress

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job], description: str
) -> list[Result]:
    cores = min(len(os.sched_getaffinity(0)), len(jobs))
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _start_worker)
    try:
        return list(progress(pool.map(work, jobs), len(jobs), description))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    torch.set_num_threads(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent winds the pool down
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed can't wind the pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
