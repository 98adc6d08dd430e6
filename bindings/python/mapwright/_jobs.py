"""Long work as a row of small jobs, done here or on a Dask cluster.

Results are taken in the order of the jobs, so neither the cluster's size nor its mishaps show in
them.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, TypeAlias, TypeVar

if TYPE_CHECKING:
    from distributed import Client, Future

Job = TypeVar("Job")
Result = TypeVar("Result")

OnProgress: TypeAlias = Callable[[int, int | None], object]
"""Is told the pieces that are done, and those in all if that is known."""

JOBS_A_THREAD = 3
"""Enough that no worker waits for the next job, and few enough to hold all results at once."""


def cluster_threads(client: Client) -> int:
    """A cluster that has no worker yet may grow once it has work."""
    return max(1, sum(client.nthreads().values()))


def in_order(
    work: Callable[[str, Job], Result], shared: str, jobs: Iterable[Job], client: Client | None
) -> Generator[Result, None, None]:
    """Yields `work(shared, job)` for each job. Closing it cancels the jobs that are under way."""
    if client is None:
        yield from (work(shared, job) for job in jobs)
        return

    # Scattered data would die with its worker, while the result of a task is made again.
    sent = client.submit(str, shared, pure=False)
    pending: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            pending.append(client.submit(work, sent, job, pure=False))
            if len(pending) >= JOBS_A_THREAD * cluster_threads(client):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        if client.status == "running":
            client.cancel([*pending, sent])
