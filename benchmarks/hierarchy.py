"""CPU time of subtrees and topics on a made-up graph: python -m benchmarks.hierarchy [CATEGORIES]."""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from rubrique.categorizer.database import DATABASE_FILE, CategoryDatabase
from rubrique.categorizer.hierarchy import Hierarchy

_SOURCES, _PARENTS = 40, 3


def _timed[Result](name: str, work: Callable[[], Result]) -> Result:
    start, result = process_time(), work()
    print(f"{name}: {1000 * (process_time() - start):.1f} ms")
    return result


def main(size: int) -> None:
    random = np.random.default_rng(0)
    children = np.arange(_SOURCES, size).repeat(_PARENTS)
    parents = (children * random.random(len(children))).astype(int)  # Earlier ones, so there is no cycle.
    with TemporaryDirectory() as folder:
        with closing(sqlite3.connect(Path(folder, DATABASE_FILE))) as connection, connection:
            connection.execute(
                "CREATE TABLE edges (child INT, parent INT, PRIMARY KEY (child, parent)) WITHOUT ROWID"
            )
            rows = zip(map(int, children), map(int, parents), strict=True)
            connection.executemany("INSERT OR IGNORE INTO edges VALUES (?, ?)", rows)
        with closing(CategoryDatabase(Path(folder))) as database:
            graph = _timed("Reading, once", lambda: Hierarchy(*database.edges(size), np.ones(size, int)))
    _timed("Finding the topics, once", lambda: graph.topics_of(0))
    _timed("Topics of ten categories", lambda: [graph.topics_of(last) for last in range(size - 10, size)])
    for name, root in (("A source's subtree", 0), ("Again", 0), ("A small subtree", size // 10)):
        print(f"  {_timed(name, partial(graph.subtree, frozenset([root]))).size:,} categories")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2_500_000)
