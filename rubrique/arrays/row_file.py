"""Rows of any length in a file, and an external sort that uses one.

Rows are read, not mapped: mapped pages would count as the job's memory until the system needed them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike

from rubrique.arrays import Array, Ints, Keys, offsets_of, run_starts
from rubrique.parallel import Workers


class Batch(NamedTuple):
    """Row i is values[starts[i] : starts[i + 1]]."""

    values: Array
    starts: Ints

    @classmethod
    def of(cls, rows: Sequence[Array], dtype: DTypeLike) -> Self:
        return cls(np.concatenate([np.empty(0, dtype), *rows]), offsets_of(np.fromiter(map(len, rows), int)))

    def rows(self) -> list[Array]:
        return [self.values[start:end] for start, end in pairwise(self.starts.tolist())]


def batches(sizes: Array, most: int) -> Iterator[slice]:
    """Runs of positions whose sizes add up to about `most`."""
    firsts = run_starts(offsets_of(sizes)[:-1] // most).tolist()
    return (slice(*ends) for ends in pairwise([*firsts, len(sizes)]))


def blocks(count: int, size: int) -> list[slice]:
    return [slice(first, min(first + size, count)) for first in range(0, count, size)]


class RowFile:
    """Threads may read the rows that are there while one thread appends."""

    def __init__(self, path: Path, dtype: DTypeLike) -> None:
        self._path = path
        self._dtype = np.dtype(dtype)
        self._starts = np.zeros(1, np.int64)
        self._count = 0
        path.touch()

    @classmethod
    def load(cls, path: Path, dtype: DTypeLike) -> Self:
        rows = cls(path, dtype)
        rows._starts = np.load(path.with_suffix(".npy"))
        rows._count = len(rows._starts) - 1
        return rows

    def save(self) -> None:
        np.save(self._path.with_suffix(".npy"), self._starts[: self._count + 1])

    def delete(self) -> None:
        self._path.unlink()

    def __len__(self) -> int:
        return self._count

    def lengths(self, rows: Ints) -> Ints:
        return self._starts[rows + 1] - self._starts[rows]

    def append(self, batch: Batch) -> None:
        with self._path.open("ab") as file:
            file.write(np.ascontiguousarray(batch.values, self._dtype).view(np.uint8).data)
        first = self._count
        end = self._count + len(batch.starts)
        if end > len(self._starts):
            self._starts = np.resize(self._starts, 2 * end)
        self._starts[first:end] = self._starts[first] + batch.starts
        self._count = end - 1

    def take(self, rows: Ints) -> Batch:
        starts = offsets_of(self.lengths(rows))
        size = self._dtype.itemsize
        values = np.empty(starts[-1], self._dtype)
        runs = run_starts(rows - np.arange(len(rows)))  # Neighbouring rows are read at once.
        bounds = pairwise((size * np.append(starts[runs], starts[-1])).tolist())
        target = values.view(np.uint8).data
        with self._path.open("rb", buffering=0) as file:
            for offset, (start, end) in zip((size * self._starts[rows[runs]]).tolist(), bounds, strict=True):
                file.seek(offset)
                if file.readinto(target[start:end]) != end - start:
                    raise OSError(f"{self._path} is damaged. Delete its folder, and run again.")
        return Batch(values, starts)


_PARTS = 256
_FIRST_KEYS = np.arange(_PARTS, dtype=np.uint64) << np.uint64(56)
_KEYS_PER_BATCH = 1_000_000


def reduce_sorted_parts[Item, Result](
    scratch: Path,
    workers: Workers,
    items: Iterable[Item],
    keys_of: Callable[[Item], Keys],
    summary_of: Callable[[Keys], Result],
) -> Iterator[Result]:
    """The summary of each part of all the items' keys, in the keys' order. Equal keys are in one part.

    Keys are hashes, so their top byte cuts them into equal parts, which are sorted in memory.
    """

    def parted(item: Item) -> Batch:
        keys = np.sort(keys_of(item))
        return Batch(keys, np.append(keys.searchsorted(_FIRST_KEYS), len(keys)))

    def summarized(parts: slice) -> list[Result]:
        keys = on_disk.take(rows[:, parts].ravel()).values
        keys.sort()
        return [
            summary_of(part)
            for part in np.split(keys, keys.searchsorted(_FIRST_KEYS[parts][1:]))
            if len(part)
        ]

    on_disk = RowFile(scratch, np.uint64)
    for batch in workers.map(parted, items):
        on_disk.append(batch)
    rows = np.arange(len(on_disk)).reshape(-1, _PARTS)
    for summaries in workers.map(summarized, batches(on_disk.lengths(rows).sum(axis=0), _KEYS_PER_BATCH)):
        yield from summaries
    on_disk.delete()
