"""Loops that run for every word or candidate are compiled by Numba: on first use, then from its cache.

The cache notices a change only in a function's own file. After editing a compiled function that
another file's functions call, delete the __pycache__ folders. Those of a query use
Python's `max` and `sum`: NumPy's would make every command import SciPy's linear algebra.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
import numba.cpython.hashing  # It defines symbols that cached code may refer to.
import numpy as np
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys

from rubrique.arrays import Floats, Ints


class _LazyCompilerCache(FunctionCache):
    """Numba's own loads all of the compiler first, which only a miss needs: 14% of a one-off command."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)  # type: ignore[no-untyped-call]


def compiled[Function: Callable[..., object]](function: Function, **options: Any) -> Function:
    dispatcher: Any = numba.njit(error_model="numpy", fastmath=True, **options)(function)
    dispatcher._cache = _LazyCompilerCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, dispatcher)


def inlined[Function: Callable[..., object]](function: Function) -> Function:
    """For a step of inner loops that allocates nothing. Counting references would double TF-IDF's time."""
    return compiled(function, forceinline=True, _nrt=False)


def compiled_nogil[Function: Callable[..., object]](function: Function) -> Function:
    """For long loops, which then let other threads run."""
    return compiled(function, nogil=True)


@compiled
def top_k(values: Floats, count: int) -> Ints:
    """Positions of the largest positive values, best first; ties keep their order."""
    order = np.empty(count + 1, np.int64)
    size = 0
    for position, value in enumerate(values):
        if value > 0 and (size < count or value > values[order[count - 1]]):
            place = size
            while place and values[order[place - 1]] < value:
                order[place] = order[place - 1]
                place -= 1
            order[place] = position
            size = min(size + 1, count)
    return order[:size]
