"""Worker processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from saycan_planner.planning.errors import UnavailableError
from saycan_planner.workers import Job, Result

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def on_cores(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    count: int | None,
    memory: int,
    shares_cores: bool,
) -> Generator[Result, None, None]:
    """Each worker has one thread, or if it `shares_cores`, its share of them."""
    cores = len(os.sched_getaffinity(0))
    count = max(1, min(count or min(cores, _free_memory() // memory), len(jobs)))
    share = int(os.environ.get("OMP_NUM_THREADS") or max(1, cores // count))
    threads = share if shares_cores else 1
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, _start, (threads, lifeline))
    try:
        # Not pool.map, whose cancelled futures trip the pool up when its workers are cut off.
        for future in [pool.submit(work, job) for job in jobs]:
            yield future.result()
    except BrokenExecutor:
        raise UnavailableError(
            f"one of {count} workers died, perhaps for lack of memory: try fewer, with --workers"
        ) from None
    except BaseException:
        our_end.close()  # rather than wait for the jobs under way
        raise
    finally:
        pool.shutdown()


def _free_memory() -> int:
    amounts = [psutil.virtual_memory().available]
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # there is no such file, or it says "max"
            amounts.append(int(Path(path).read_text()))
    return min(amounts)


def _start(threads: int, lifeline: Connection) -> None:
    os.environ["OMP_NUM_THREADS"] = str(threads)
    if torch := sys.modules.get("torch"):  # it has read that variable already
        torch.set_num_threads(threads)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent winds the pool down
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """Which happens too when the parent is killed."""
    lifeline.poll(None)
    os._exit(1)
