"""Operations on the rows of sparse matrices."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from rubrique.arrays import Array, Ints, offsets_of, spans


def row_numbers(matrix: csr_array) -> Ints:
    """The row of each stored value."""
    return np.arange(matrix.shape[0], dtype=np.int32).repeat(np.diff(matrix.indptr))


def row_sums(matrix: csr_array, values: Array) -> Array:
    """`values` stand in for the stored ones."""
    return np.asarray(csr_array((values, matrix.indices, matrix.indptr), matrix.shape).sum(axis=1))


def scaled_rows(matrix: csr_array, factors: Array) -> csr_array:
    values = matrix.data * factors[row_numbers(matrix)]
    return csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def _picked(matrix: csr_array, places: Array, lengths: Ints) -> csr_array:
    starts = offsets_of(lengths).astype(matrix.indptr.dtype)
    return csr_array((matrix.data[places], matrix.indices[places], starts), matrix.shape)


def without_rows(matrix: csr_array, is_emptied: Array) -> csr_array:
    lengths = np.diff(matrix.indptr)
    return _picked(matrix, (~is_emptied).repeat(lengths), lengths * ~is_emptied)


def sampled(matrix: csr_array, count: int) -> csr_array:
    """The matrix with at most `count` values a row, evenly spread."""
    lengths = np.diff(matrix.indptr)
    kept = np.minimum(lengths, count)
    steps = spans(np.zeros(len(kept), np.int64), kept) * lengths.repeat(kept) // kept.repeat(kept)
    return _picked(matrix, matrix.indptr[:-1].repeat(kept) + steps, kept)


def strongest(matrix: csr_array, count: int, strength: Array | None = None) -> csr_array:
    """The matrix with at most `count` values a row, the largest."""
    strength = matrix.data if strength is None else strength
    lengths = np.diff(matrix.indptr)
    kept = np.minimum(lengths, count)
    places = spans(matrix.indptr[:-1], kept)
    starts = offsets_of(kept).tolist()
    bounds = matrix.indptr.tolist()
    for row in (lengths > count).nonzero()[0].tolist():
        heaviest = strength[bounds[row] : bounds[row + 1]].argpartition(-count)[-count:]
        places[starts[row] : starts[row + 1]] = bounds[row] + heaviest
    return _picked(matrix, places, kept)


def padded(matrix: csr_array, width: int) -> tuple[Ints, Array]:
    """The columns (padded with -1) and values (with 0) of rows that hold at most `width` values."""
    filled = np.arange(width) < np.diff(matrix.indptr)[:, None]
    columns = np.full(filled.shape, -1, np.int32)
    values = np.zeros(filled.shape, matrix.dtype)
    columns[filled] = matrix.indices
    values[filled] = matrix.data
    return columns, values


def unpadded(columns: Ints, values: Array, width: int) -> csr_array:
    filled = values != 0
    starts = offsets_of(filled.sum(axis=1)).astype(np.int32)
    return csr_array((values[filled], columns[filled], starts), (len(columns), width))


def row_reader(matrix: csr_array) -> Callable[[int], memoryview]:
    """A row's columns as Python's own integers, for loops over many short rows."""
    starts = matrix.indptr.data
    columns = matrix.indices.data
    return lambda row: columns[starts[row] : starts[row + 1]]
