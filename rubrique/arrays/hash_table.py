"""The hash table of compiled loops. Keys stay in their own array, and a bucket holds 1 + an index in it.

A key's low bits choose its bucket, so they must be evenly spread.
"""

import numpy as np

from rubrique.arrays import Ints
from rubrique.arrays.compiled import compiled, inlined


@compiled
def empty_table(capacity: int) -> Ints:
    size = 64
    while size < 2 * capacity:
        size *= 2
    return np.zeros(size, np.int32)


@compiled
def empty_set(capacity: int) -> tuple[Ints, Ints]:
    """A table, and room for its keys."""
    return empty_table(capacity), np.empty(capacity, np.int32)


@inlined
def _bucket(buckets: Ints, keys: Ints, key: int) -> np.uint32:
    """The bucket that holds the key, or the free one for it."""
    bucket = np.uint32(key & (len(buckets) - 1))  # Unsigned indexes spare Numba's test for negative ones.
    while buckets[bucket] and keys[np.uint32(buckets[bucket] - 1)] != key:
        bucket = np.uint32((bucket + 1) & (len(buckets) - 1))
    return bucket


@inlined
def find_key(buckets: Ints, keys: Ints, key: int) -> int:
    """Its index, or -1."""
    return int(buckets[_bucket(buckets, keys, key)] - 1)


@inlined
def add_key(buckets: Ints, keys: Ints, count: int, key: int) -> tuple[int, int]:
    """Its index, and how many keys there are now. A new key goes after the first `count`."""
    bucket = _bucket(buckets, keys, key)
    if not buckets[bucket]:
        keys[count] = key
        count += 1
        buckets[bucket] = count
    return int(buckets[bucket] - 1), count


@compiled
def table_of(keys: Ints, capacity: int) -> Ints:
    buckets = empty_table(capacity)
    for index, key in enumerate(keys):
        buckets[_bucket(buckets, keys, key)] = index + 1
    return buckets
