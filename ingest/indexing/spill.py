"""Sort more 64-bit keys than memory holds.

Keys are hashes, so their top byte cuts them into equal parts, each of which NumPy sorts in memory.
DuckDB's GROUP BY took 7 s for 40 million of them, and NumPy's sort takes 0.3 s.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from ingest.parallel import Workers
from ingest.rows import Batch, RowFile, batches
from rubrique.arrays import Keys

PARTS = 256
_FIRST_KEYS = np.arange(PARTS, dtype=np.uint64) << np.uint64(56)
_KEYS_AT_ONCE = 1_000_000


def over_sorted_parts[Item, Result](
    scratch: Path,
    workers: Workers,
    items: Iterable[Item],
    keys_of: Callable[[Item], Keys],
    summary_of: Callable[[Keys], Result],
) -> Iterator[Result]:
    """The summary of each part of all the items' keys, in the keys' order. Equal keys are in one part."""

    def parted(item: Item) -> Batch:
        keys = np.sort(keys_of(item))
        return Batch(keys, np.append(keys.searchsorted(_FIRST_KEYS), len(keys)))

    def summarized(parts: slice) -> list[Result]:
        keys = spilled.take(rows[:, parts].ravel()).values
        keys.sort()
        return [
            summary_of(part)
            for part in np.split(keys, keys.searchsorted(_FIRST_KEYS[parts][1:]))
            if len(part)
        ]

    spilled = RowFile(scratch, np.uint64)
    for batch in workers.map(parted, items):
        spilled.append(batch)
    rows = np.arange(len(spilled)).reshape(-1, PARTS)
    for summaries in workers.map(summarized, batches(spilled.lengths(rows).sum(axis=0), _KEYS_AT_ONCE)):
        yield from summaries
    spilled.delete()
