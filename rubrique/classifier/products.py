"""Sparse times dense, added to an array in place. SciPy's products allocate theirs, and take twice as long.

A line is a row of a CSR matrix, or a column of a CSC one. The source may be the target, if no row is
both read and written.
"""

import numpy as np
from scipy.sparse import csc_array, csr_array

from rubrique.arrays import Floats, Ints
from rubrique.compiled import threaded


def gather(matrix: csr_array | csc_array, source: Floats, target: Floats) -> Floats:
    """Add to the target's row for each line the source's rows that the line names."""
    _add(*_unsigned(matrix), source, target, True)
    return target


def scatter(matrix: csr_array | csc_array, source: Floats, target: Floats) -> Floats:
    """Add the source's row for each line to the target's rows that the line names."""
    _add(*_unsigned(matrix), source, target, False)
    return target


def _unsigned(matrix: csr_array | csc_array) -> tuple[Ints, Ints, Floats]:
    """Numba then need not allow for negative positions."""
    return (
        matrix.indptr.view(f"u{matrix.indptr.itemsize}"),
        matrix.indices.view(f"u{matrix.indices.itemsize}"),
        matrix.data,
    )


@threaded
def _add(starts: Ints, others: Ints, values: Floats, source: Floats, target: Floats, gathers: bool) -> None:
    for line in range(len(starts) - 1):
        for item in range(starts[line], starts[line + 1]):
            other, value = np.int64(others[item]), values[item]
            read, written = (other, line) if gathers else (line, other)
            for column in range(source.shape[1]):
                target[written, column] += value * source[read, column]
