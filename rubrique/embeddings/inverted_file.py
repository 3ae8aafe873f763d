"""Nearest neighbours among int8 vectors: an inverted file, of whose lists a search reads the nearest few.

A search takes some tens of microseconds, which is less than one call into Java.
"""

from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import Self

import numpy as np

from rubrique.arrays import Array, Floats, Ints, StoredArrays, offsets_of
from rubrique.arrays.compiled import compiled, inlined, top_k

_MIN_SCANNED = 640
_MAX_LISTS = 32
_LISTS_SCANNED = 6  # Of the usual size, if they hold more than that.
_SAMPLE_PER_LIST = 64
_ROWS_PER_BATCH = 10_000

Lists = tuple[Array, Floats, Ints, Ints, Array, Floats]


def quantized(vectors: Floats) -> tuple[Array, Floats]:
    """Rows of int8, and each one's step."""
    steps = (np.abs(vectors).max(axis=1) / 127 + 1e-12).astype(np.float32)
    return np.rint(vectors / steps[:, None]).astype(np.int8), steps


@dataclass(frozen=True)
class InvertedFile(StoredArrays):
    """List i has the rows from starts[i] to starts[i + 1]."""

    rows: Array
    steps: Floats
    ids: Ints  # Of each row.
    starts: Ints
    centres: Array
    centre_steps: Floats

    @classmethod
    def of(cls, rows: Array, steps: Floats, ids: Ints) -> Self:
        from sklearn.cluster import KMeans

        centres = np.zeros((1, rows.shape[1]), np.float32)
        if len(rows) > _MIN_SCANNED:
            count = isqrt(len(rows))
            every = 1 + len(rows) // (count * _SAMPLE_PER_LIST)
            clustering = KMeans(count, init="random", n_init=1, max_iter=10, random_state=0)
            centres = clustering.fit(rows[::every] * steps[::every, None]).cluster_centers_
            centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
        parts = np.array_split(rows, 1 + len(rows) // _ROWS_PER_BATCH)
        lists = np.concatenate([(part @ centres.T).argmax(axis=1) for part in parts])
        order = lists.argsort(kind="stable")
        starts = offsets_of(np.bincount(lists, minlength=len(centres)))
        return cls(rows[order], steps[order], ids[order].astype(np.int32), starts, *quantized(centres))

    @cached_property
    def arrays(self) -> Lists:
        """As compiled code takes it."""
        return self.rows, self.steps, self.ids, self.starts, self.centres, self.centre_steps


@inlined
def product(row: Array, vector: Floats) -> np.float32:
    total = np.float32(0)
    for column in range(len(row)):
        total += np.float32(row[column]) * vector[column]
    return total


@compiled
def search(lists: Lists, vector: Floats, count: int) -> tuple[Ints, Floats]:
    """The ids of the rows whose product with the vector is largest and positive, and those products."""
    rows, steps, ids, starts, centres, centre_steps = lists
    nearness = np.empty(len(centres), np.float32)
    for number in range(len(centres)):
        nearness[number] = 2 + product(centres[number], vector) * centre_steps[number]  # Positive.
    room = min(len(rows), max(_MIN_SCANNED, _LISTS_SCANNED * len(rows) // len(centres)))
    found = np.empty(room, np.int32)
    products = np.empty(room, np.float32)
    size = 0
    for nearest in top_k(nearness, _MAX_LISTS):
        for row in range(starts[nearest], min(starts[nearest + 1], starts[nearest] + room - size)):
            found[size] = ids[row]
            products[size] = product(rows[row], vector) * steps[row]
            size += 1
    best = top_k(products[:size], count)
    return found[best], products[best]
