"""Find a text's terms in the stored rows of terms of articles and categories."""

from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.arrays.hash_table import find_key, table_of

# How much of its weight a term keeps when it first comes at a position: in the opening, and in the lead.
OPENING, LEAD = np.exp(-np.arange(800) / np.array([[25], [120]])).astype(np.float32)

_PREFILTER_BITS = 15


class TermLookup(NamedTuple):
    """A text's terms, arranged for look-ups."""

    terms: Ints
    buckets: Ints
    prefilter: Array  # By a term's low bits, whether the text may hold it.


class Matches(NamedTuple):
    """Row i has the matches from starts[i] to starts[i + 1]."""

    starts: Ints
    columns: Ints  # Positions in the row.
    entries: Ints  # Positions in the text's vector.


@compiled
def term_lookup(terms: Ints) -> TermLookup:
    buckets = table_of(terms, 2 * len(terms))
    prefilter = np.zeros(1 << _PREFILTER_BITS, np.uint8)
    for term in terms:
        prefilter[term & (len(prefilter) - 1)] = 1
    return TermLookup(terms, buckets, prefilter)


@compiled
def match(lookup: TermLookup, table: Ints, rows: Ints) -> Matches:
    terms, buckets, prefilter = lookup
    room = len(rows) * table.shape[1] + 1
    starts = np.zeros(len(rows) + 1, np.int32)
    columns = np.empty(room, np.int32)
    entries = np.empty(room, np.int32)
    for row in rows:  # Touch each cache line first, so that the processor waits for many at once.
        for column in range(0, table.shape[1], 16):
            entries[0] += table[row, column]
    passed = np.uint32(0)
    for number, row in enumerate(rows):  # No branch here: most terms fail the prefilter, unpredictably.
        own = table[row]
        for column in range(len(own)):
            columns[passed] = column
            entries[passed] = own[column]
            passed = np.uint32(passed + prefilter[np.uint32(own[column] & ((1 << _PREFILTER_BITS) - 1))])
        starts[number + 1] = passed
    kept = np.uint32(0)
    first = np.uint32(0)
    for number in range(len(rows)):
        for item in range(first, np.uint32(starts[number + 1])):
            columns[kept] = columns[item]
            entries[kept] = find_key(buckets, terms, entries[item])
            kept = np.uint32(kept + (entries[kept] >= 0))
        first = np.uint32(starts[number + 1])
        starts[number + 1] = kept
    return Matches(starts, columns[:kept], entries[:kept])


@compiled
def unpacked(value: int) -> np.float32:
    """A number from 0 to 1 is stored in a byte, on a scale that is finer for small ones."""
    return np.float32(value) * np.float32(value) * np.float32(1 / 255**2)


def packed(values: Floats) -> Array:
    steps: Floats = np.rint(255 * np.sqrt(values.clip(0, 1)))
    return steps.astype(np.uint8)


@compiled
def cosines(matches: Matches, weights: Array, rows: Ints, text_weights: Floats) -> Floats:
    starts, columns, entries = matches
    sums = np.zeros(len(rows), np.float32)
    for number, row in enumerate(rows):
        for item in range(starts[number], starts[number + 1]):
            sums[number] += unpacked(weights[row, columns[item]]) * text_weights[entries[item]]
    return sums
