"""Ordered work on every core, this process's included, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)
from contextlib import contextmanager
from dataclasses import dataclass

from rubrique.errors import InputError, ModelError

_QUEUED_PER_WORKER = 3
_CONNECT_SECONDS = 10


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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


def _serve_parent_only() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """Helper processes, spawned because a JVM does not survive a fork. There may be none."""
    if not count:
        yield Workers()
        return
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent_only)
    try:
        yield Workers(pool, count * _QUEUED_PER_WORKER)
    except BrokenExecutor as error:
        raise ModelError("A worker process was killed. If memory ran out, lower memory_mb.") from error
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def thread_workers(count: int) -> Iterator[Workers]:
    """For work that mostly runs without Python's lock."""
    pool = ThreadPoolExecutor(count)
    try:
        yield Workers(pool, count + 1, joins_in=False)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster_workers(scheduler: str) -> Iterator[Workers]:
    """The workers of a Dask scheduler, which gives a lost worker's items to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise InputError('--scheduler needs Dask: install Rubrique with the extra "cluster".') from error
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, _CONNECT_SECONDS)
        except TimeoutError as error:
            raise InputError(f"The Dask scheduler at {scheduler} has no worker.") from error
        room = _QUEUED_PER_WORKER * sum(client.nthreads().values())
        try:
            yield Workers(client.get_executor(pure=False), room, joins_in=False)
        except (KilledWorker, CancelledError) as error:
            raise ModelError(f"The Dask cluster at {scheduler} stopped, or its workers die.") from error
