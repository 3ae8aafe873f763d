"""Array types and the few array operations that several modules share."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Keys = NDArray[np.uint64]


@dataclass(frozen=True)
class StoredArrays:
    """Base of the dataclasses of arrays that are kept as a folder of .npy files."""

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for field in fields(self):
            np.save(folder / f"{field.name}.npy", getattr(self, field.name))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map the files. Plain views spare every later operation the cost of the memmap subclass."""
        return cls(
            *(np.asarray(np.load(folder / f"{field.name}.npy", mmap_mode="r")) for field in fields(cls))
        )


def read_only(array: Array) -> Array:
    """As if it were mapped from a file: Numba would compile everything again for one that can be written."""
    view = np.ascontiguousarray(array).view()
    view.flags.writeable = False
    return view


def spans(starts: Ints, lengths: Ints) -> Ints:
    """The concatenation of range(start, start + length) over each pair."""
    ends = lengths.cumsum()
    positions: Ints = (starts - ends + lengths).repeat(lengths)
    positions += np.arange(len(positions))
    return positions


def top(values: Array, count: int) -> Ints:
    """Positions of the largest values, best first; ties keep their order."""
    return (-values).argsort(kind="stable")[:count]


def largest(values: Array, count: int) -> Ints:
    """Positions of the largest values, in no order. Quicker than `top`."""
    return values.argpartition(-count)[-count:] if len(values) > count else np.arange(len(values))


def run_starts(ordered: Array) -> Ints:
    """Where each distinct value of a sorted array starts."""
    starts = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=starts[1:])
    return starts.nonzero()[0]
