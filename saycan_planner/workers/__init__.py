"""Running independent jobs on this machine's cores, or on a Ray cluster."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from saycan_planner.progress import progress

Job = TypeVar("Job")
Result = TypeVar("Result")

_PROCESS_BYTES = 2**30  # with torch and a kitchen


@dataclass(frozen=True)
class Workers:
    count: int | None = None  # at most; by default, as many as there are cores and memory for
    ray: str = ""  # a cluster's address

    def map(
        self, work: Callable[[Job], Result], jobs: Sequence[Job], model_bytes: int = 0
    ) -> Generator[Result, None, None]:
        """In the jobs' order. Each worker may load a language model of `model_bytes`."""
        memory = _PROCESS_BYTES + model_bytes
        if self.ray:
            from saycan_planner.workers.cluster import on_cluster

            return on_cluster(work, jobs, self.ray, self.count, memory)
        from saycan_planner.workers.local import on_cores

        return on_cores(work, jobs, self.count, memory, shares_cores=model_bytes > 0)

    def run(self, work: Callable[[Job], Result], jobs: Sequence[Job], title: str) -> list[Result]:
        """With progress."""
        return list(progress(self.map(work, jobs), len(jobs), title))


LOCAL = Workers()
