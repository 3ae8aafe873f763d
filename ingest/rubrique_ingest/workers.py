"""Worker processes, here or on a Dask cluster, and the memory budget that says how many."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from rubrique.errors import InputError, ModelError
from rubrique.parallel import Workers, usable_cores

_QUEUED_PER_WORKER = 3
_CONNECT_SECONDS = 10


def exit_with_parent() -> None:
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
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), exit_with_parent)
    try:
        yield Workers(pool, count * _QUEUED_PER_WORKER)
    except BrokenExecutor as error:
        raise ModelError("A worker process was killed. If memory ran out, lower memory_mb.") from error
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


# Estimates, which stay above the peaks that benchmarks.scale measures.
_MAIN_MB = 1_300  # Python, the JVM, the table of analyzed words and the ranker's training data.
_PARSER_MB = 700
_THREAD_MB = 250
_BYTES_PER_CATEGORY = 500
_BYTES_PER_ARTICLE = 100
_BYTES_PER_LINK = 16


@dataclass(frozen=True)
class Budget:
    """How the memory_mb setting is shared out. It changes how much runs at once, never a result."""

    memory_mb: int

    @property
    def parsers(self) -> int:
        """Processes beside the main one. None of them outlives the reading of the dumps."""
        return min(usable_cores() - 1, (self.memory_mb - _MAIN_MB - self.engine_mb) // _PARSER_MB)

    @property
    def engine_mb(self) -> int:
        return self.memory_mb // 5

    @property
    def threads(self) -> int:
        return max(1, min(usable_cores(), self.engine_mb // _THREAD_MB))

    def is_memory_low(self) -> bool:
        return bool(psutil.Process().memory_info().rss > (self.memory_mb - self.engine_mb) * 10**6)

    def require_memory(self, categories: int, articles: int, links: int) -> None:
        """Text and vectors stay on disk, but the graph has to fit."""
        graph = categories * _BYTES_PER_CATEGORY + articles * _BYTES_PER_ARTICLE + links * _BYTES_PER_LINK
        if (needed := (_MAIN_MB + graph // 10**6) * 5 // 4) > self.memory_mb:
            raise InputError(
                f"A graph of {categories:,} categories and {links:,} links needs a memory_mb of {needed:,}, "
                f"not {self.memory_mb:,}. Raise it and run again: the dumps will not be read again."
            )
