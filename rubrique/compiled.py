"""Loops that run for every word or candidate are compiled by Numba: on first use, then from its cache.

The cache notices a change only in a function's own file. After editing a compiled function that
another file's functions call, delete the __pycache__ folders.
"""

from collections.abc import Callable
from typing import Any, cast

import numba
import numba.cpython.hashing  # It defines symbols that cached code may refer to.
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys


class _QuickCache(FunctionCache):
    """Numba's own first loads all of the compiler and SciPy's BLAS: 0.25 s, which only a miss needs."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)  # type: ignore[no-untyped-call]


def compiled[Function: Callable[..., object]](function: Function, *, nogil: bool = False) -> Function:
    dispatcher: Any = numba.njit(error_model="numpy", fastmath=True, nogil=nogil)(function)
    dispatcher._cache = _QuickCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, dispatcher)


def threaded[Function: Callable[..., object]](function: Function) -> Function:
    """For long loops, which then let other threads run."""
    return compiled(function, nogil=True)
