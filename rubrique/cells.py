"""Hash tables for compiled loops. The keys stay in their own array, and a cell holds 1 + a position in it.

A key's low bits choose its cell, so they must be evenly spread.
"""

import numpy as np

from rubrique.arrays import Ints
from rubrique.compiled import compiled


@compiled
def empty_cells(count: int) -> Ints:
    size = 64
    while size < 2 * count:
        size *= 2
    return np.zeros(size, np.int32)


@compiled
def cell_of(cells: Ints, keys: Ints, key: int) -> np.uint32:
    """The cell that holds the key, or the free one for it."""
    cell = np.uint32(key & (len(cells) - 1))  # Unsigned positions spare Numba's test for negative ones.
    while cells[cell] and keys[np.uint32(cells[cell] - 1)] != key:
        cell = np.uint32((cell + 1) & (len(cells) - 1))
    return cell


@compiled
def cells_for(keys: Ints, room: int) -> Ints:
    cells = empty_cells(room)
    for position, key in enumerate(keys):
        cells[cell_of(cells, keys, key)] = position + 1
    return cells
