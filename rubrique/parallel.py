"""Ordered work on several cores, and progress reports."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

# Called with a stage's name and size; returns the function that takes how much of it is done.
Progress = Callable[[str, int], Callable[[int], None]]


def silent(stage: str, total: int) -> Callable[[int], None]:
    return lambda done: None


def usable_cores() -> int:
    return os.process_cpu_count() or 1


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None
    room: int = 0  # How many items the executor may have at once.
    joins_in: bool = True  # Whether this process takes an item when the executor has enough.

    def map[Item, Result](
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """Results in the items' order. Few items and results are held at once, however many there are."""
        pending: deque[Future[Result]] = deque()
        most_pending = 4 * self.room if self.joins_in else self.room
        for item in items:
            if self.executor and sum(not future.done() for future in pending) < self.room:
                pending.append(self.executor.submit(function, item))
            else:
                pending.append(Future())
                pending[-1].set_result(function(item))
            while pending and (pending[0].done() or len(pending) >= most_pending):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def thread_workers(count: int) -> Iterator[Workers]:
    """For work that mostly runs without Python's lock."""
    pool = ThreadPoolExecutor(count)
    try:
        yield Workers(pool, count + 1, joins_in=False)
    finally:
        pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Resources:
    """What a long job runs on, and whom it tells."""

    workers: Workers = Workers()
    progress: Progress = silent
    is_memory_low: Callable[[], bool] = lambda: False
