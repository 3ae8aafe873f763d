"""Find a text's terms in the stored rows of terms of articles and categories."""

from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.cells import cell_of, cells_for
from rubrique.compiled import compiled

_SIEVE_BITS = 15


class Finder(NamedTuple):
    """A text's terms, arranged for look-ups."""

    terms: Ints
    cells: Ints
    sieve: Array  # By a term's low bits, whether the text may hold it.


class Matches(NamedTuple):
    """Row i has the matches from starts[i] to starts[i + 1]."""

    starts: Ints
    columns: Ints  # Positions in the row.
    slots: Ints  # Positions in the text's vector.


@compiled
def finder_of(terms: Ints) -> Finder:
    cells, sieve = cells_for(terms, 2 * len(terms)), np.zeros(1 << _SIEVE_BITS, np.uint8)
    for term in terms:
        sieve[term & (len(sieve) - 1)] = 1
    return Finder(terms, cells, sieve)


@compiled
def match(finder: Finder, table: Ints, rows: Ints) -> Matches:
    terms, cells, sieve = finder
    room = len(rows) * table.shape[1] + 1
    starts, columns, slots = (
        np.zeros(len(rows) + 1, np.int32),
        np.empty(room, np.int32),
        np.empty(room, np.int32),
    )
    for row in rows:  # Touch each cache line first, so that the processor waits for many at once.
        for column in range(0, table.shape[1], 16):
            slots[0] += table[row, column]
    passed = np.uint32(0)
    for number, row in enumerate(rows):  # No branch here: most terms fail the sieve, unpredictably.
        own = table[row]
        for column in range(len(own)):
            columns[passed], slots[passed] = column, own[column]
            passed = np.uint32(passed + sieve[np.uint32(own[column] & ((1 << _SIEVE_BITS) - 1))])
        starts[number + 1] = passed
    kept, first = np.uint32(0), np.uint32(0)
    for number in range(len(rows)):
        for item in range(first, np.uint32(starts[number + 1])):
            columns[kept], slots[kept] = columns[item], cells[cell_of(cells, terms, slots[item])] - 1
            kept = np.uint32(kept + (slots[kept] >= 0))
        first, starts[number + 1] = np.uint32(starts[number + 1]), kept
    return Matches(starts, columns[:kept], slots[:kept])


@compiled
def unpacked(value: int) -> np.float32:
    """A number from 0 to 1 is stored in a byte, on a scale that is finer for small ones."""
    return np.float32(value) * np.float32(value) * np.float32(1 / 255**2)


def packed(values: Floats) -> Array:
    steps: Floats = np.rint(255 * np.sqrt(values.clip(0, 1)))
    return steps.astype(np.uint8)


@compiled
def cosines(matches: Matches, weights: Array, rows: Ints, text_weights: Floats) -> Floats:
    starts, columns, slots = matches
    sums = np.zeros(len(rows), np.float32)
    for number, row in enumerate(rows):
        for item in range(starts[number], starts[number + 1]):
            sums[number] += unpacked(weights[row, columns[item]]) * text_weights[slots[item]]
    return sums
