"""Running seeded jobs on every core, with progress. Results don't depend on the number of cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import torch
from rich.console import Console
from rich.progress import track

Job = TypeVar("Job")
Result = TypeVar("Result")


def progress(items: Sequence[Job] | Iterator[Job], total: int, description: str) -> Iterator[Job]:
    """A bar on a terminal; in a log, a line at every tenth."""
    console = Console(stderr=True)
    if console.is_terminal:
        yield from track(items, description, total, console=console)
        return
    for done, item in enumerate(items, start=1):
        yield item
        if done * 10 // total > (done - 1) * 10 // total:
            console.print(f"{description}: {done * 100 // total}%", markup=False)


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
